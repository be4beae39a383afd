package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.terminal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's commands, nets and links are real. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$");

    @TempDir
    Path folder;

    private static Map<Path, String> pages() throws IOException {
        Map<Path, String> pages = new TreeMap<>();
        for (String top : List.of("README.md", "NOTICE.md", "docs", "examples")) {
            try (Stream<Path> files = Files.walk(Shell.ROOT.resolve(top), 2)) {
                for (Path page :
                        files.filter(file -> file.toString().endsWith(".md")).toList()) {
                    pages.put(page, Files.readString(page));
                }
            }
        }
        return pages;
    }

    private static Stream<String> nets(String page) {
        return BLOCK.matcher(page)
                .results()
                .map(block -> block.group(2))
                .filter(Pattern.compile("(?m)^net \\w+;").asPredicate());
    }

    /** In what a command is said to print, an ellipsis stands for any text. */
    @Test
    void theTutorialWorksFromItsFirstCommandToItsLast() throws Exception {
        String page = Files.readString(Shell.ROOT.resolve("docs/tutorial.md"));
        Files.writeString(
                folder.resolve("collatz.jeton"), nets(page).findFirst().orElseThrow());
        List<String> steps = BLOCK.matcher(page)
                .results()
                .filter(block -> block.group(1).equals("console"))
                .flatMap(block -> Stream.of(block.group(2).split("(?m)^\\$ ")).skip(1))
                .toList();

        for (String step : steps) {
            String[] parts = step.split("\n", 2);
            Shell.Result result = new Shell("sh", "-c", parts[0])
                    .in(folder)
                    .with("PATH", Shell.ROOT + ":" + System.getenv("PATH"))
                    .run();
            assertThat(result.exit()).as(parts[0] + "\n" + result.err()).isZero();
            assertThat(result.out().strip())
                    .as(parts[0])
                    .matches(Stream.of(parts[1].strip().split("…", -1))
                            .map(Pattern::quote)
                            .collect(Collectors.joining("(?s:.*)")));
        }
        assertThat(folder.resolve("chains.pdf")).isNotEmptyFile();
    }

    @Test
    void everyWholeNetIsSound() throws Exception {
        List<Path> files = new ArrayList<>();
        for (String net : pages().values().stream().flatMap(ManualTest::nets).toList()) {
            files.add(Files.writeString(folder.resolve("net" + files.size() + ".jeton"), net));
        }

        assertThat(files).hasSizeGreaterThan(2);
        assertThat(new Shell(Shell.JETON, "check", files).run()).isEqualTo(new Shell.Result(0, "", ""));
    }

    @Test
    void everyCommandHasItsVerbItsOptionsAndItsNet() throws Exception {
        Map<String, String> helps = new HashMap<>();
        for (Map.Entry<Path, String> page : pages().entrySet()) {
            for (MatchResult command : Pattern.compile("(?m)(?:^|`|\\./|\\$ )jeton ([a-z]+)([^`#&|\n]*)")
                    .matcher(page.getValue())
                    .results()
                    .toList()) {
                if (!helps.containsKey(command.group(1))) {
                    ByteArrayOutputStream help = new ByteArrayOutputStream();
                    assertThat(Main.execute(List.of(command.group(1), "--help"), Terminal.of(help, help)))
                            .as(page.getKey() + ": " + command.group())
                            .isZero();
                    helps.put(command.group(1), help.toString(StandardCharsets.UTF_8));
                }
                Pattern.compile("(?<=[ \\[])--[a-z-]+")
                        .matcher(command.group(2))
                        .results()
                        .forEach(option -> assertThat(helps.get(command.group(1)))
                                .as(page.getKey() + ": " + command.group())
                                .contains(option.group()));
                Pattern.compile("examples/\\S+\\.jeton")
                        .matcher(command.group(2))
                        .results()
                        .forEach(net ->
                                assertThat(Shell.ROOT.resolve(net.group())).exists());
            }
        }
        assertThat(helps).containsKeys("run", "sim", "stats");
    }

    @Test
    void everyLinkLeadsSomewhere() throws Exception {
        Map<Path, String> pages = pages();
        List<String> broken = new ArrayList<>();
        pages.forEach((page, text) -> Pattern.compile("\\]\\((?!https?:)([^)#\\s]*)(?:#([^)]+))?\\)")
                .matcher(BLOCK.matcher(text).replaceAll("").replaceAll("`[^`\n]*`", ""))
                .results()
                .forEach(link -> {
                    Path target = link.group(1).isEmpty()
                            ? page
                            : page.resolveSibling(link.group(1)).normalize();
                    boolean anchored = link.group(2) == null
                            || pages.getOrDefault(target, "")
                                    .lines()
                                    .filter(line -> line.startsWith("#"))
                                    .anyMatch(line -> line.toLowerCase(Locale.ROOT)
                                            .replaceAll("[^\\w -]", "")
                                            .strip()
                                            .replace(' ', '-')
                                            .equals(link.group(2)));
                    if (!Files.exists(target) || !anchored) {
                        broken.add(Shell.ROOT.relativize(page) + ": " + link.group());
                    }
                }));
        assertThat(broken).isEmpty();
    }
}
