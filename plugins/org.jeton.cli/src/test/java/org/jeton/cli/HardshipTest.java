package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unfriendly surroundings and awkward text. */
class HardshipTest {
    private static final Path NET = Shell.net("monitored");
    private static final String TRACE_OF_STACK = "(?m)^\\s+at (org\\.jeton|java)\\.";

    @TempDir
    Path folder;

    @Test
    void textStaysTextInEveryOutput() throws Exception {
        String text = "=1+1,\"q\" 'a' <b>&amp; </script> %s $(x) #\\u0022 \\ é";
        Shell.Result all = new Shell("sh", "-ec", """
                        "$0" run "$1" -n 2 --on mpj --trace t -p "TEXT=$2"
                        "$0" export t -o tables; "$0" export t --format paje -o t.paje; "$0" export t --format perfetto -o t.json
                        "$0" replay t --json >state.json; "$0" draw "$1" -o net.svg; "$0" report t -o t.html
                        pj_dump t.paje >dump
                        """, Shell.JETON, Shell.net("awkward"), text)
                .in(folder)
                .run();
        assertThat(all.exit()).as(all.err()).isZero();
        String state = Files.readString(folder.resolve("state.json"));
        assertThat(JsonParser.parseString(state)
                        .getAsJsonObject()
                        .getAsJsonObject("places")
                        .getAsJsonObject("größe")
                        .getAsJsonArray("1"))
                .map(token -> token.getAsString())
                .containsExactly(text, "two\nlines");
        assertThat(JsonParser.parseString(Files.readString(folder.resolve("t.json")))
                        .toString())
                .contains(new JsonPrimitive(text).toString());
        try (CSVParser rows = CSVParser.parse(
                Files.readString(folder.resolve("tables/firings.csv")),
                CSVFormat.DEFAULT.builder().setHeader().get())) {
            assertThat(rows.getRecords()).map(row -> row.get("said")).containsExactly("'" + text, "two\nlines");
        }
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("net.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("=\"<i>, & </svg>", "a=b <\"c\">");
        assertThat(folder.resolve("t.html")).content().doesNotContain("<b>&", "<i>,", "</script> %s");
        assertThat(Files.readAllLines(folder.resolve("dump")))
                .filteredOn(line -> line.startsWith("State") && line.contains("say"))
                .hasSize(2);
    }

    @Test
    void runsShareACacheAndOutliveItsCorruption() throws Exception {
        Path cache = folder.resolve("cache");
        List<Shell> runs = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            runs.add(new Shell(Shell.JETON, "run", NET).with("JETON_CACHE", cache.toString()));
            runs.getLast().start();
        }
        for (Shell run : runs) {
            assertThat(run.finish()).isEqualTo(new Shell.Result(0, "done\n", ""));
        }
        try (Stream<Path> files = Files.walk(cache)) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                byte[] bytes = Files.readAllBytes(jar);
                // Within a class, where the jar's directory does not notice.
                int at = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("WorkFiring.class") + 200;
                Arrays.fill(bytes, at, at + 200, (byte) 7);
                Files.write(jar, bytes);
            }
        }

        assertThat(new Shell(Shell.JETON, "run", NET)
                        .with("JETON_CACHE", cache.toString())
                        .run())
                .isEqualTo(new Shell.Result(0, "done\n", ""));
    }

    @Test
    void aFullDiskIsReportedAndLosesNothing() throws Exception {
        Shell.assumeNamespaces();
        String script = """
                mount -t tmpfs -o size=64k none "$1" && cd "$1" || exit 99
                printf 'net  Untidy;place p:int;' >net.jeton
                cat /dev/zero >ballast 2>/dev/null
                export JETON_CACHE=$1/cache
                "$0" run "$2"; echo "run $?"
                "$0" format net.jeton; echo "format $?"
                "$0" draw net.jeton -o net.svg; echo "draw $?"
                cat net.jeton; echo; ls -A | grep -v cache
                """;

        Shell.Result result = new Shell(
                        "unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, Shell.JETON, folder, NET)
                .run();

        assertThat(result.lines())
                .containsExactly(
                        "done", "run 0", "format 2", "draw 2", "net  Untidy;place p:int;", "ballast", "net.jeton");
        assertThat(result.err())
                .contains("net.jeton", "net.svg", "No space left")
                .doesNotContainPattern(TRACE_OF_STACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void aLocaleChangesNothing(String language) throws Exception {
        String script = """
                "$0" predict "$1" -n 1..2 -p WORK=1.5e6 --bandwidth 1.5GiB/s --latency 0.5us --trace t.trace -o t.csv -o t.svg 2>/dev/null
                "$0" stats t-2.trace; "$0" export t-2.trace -o tables >/dev/null 2>&1
                cat t.csv t.svg tables/*.csv
                """;
        Shell.Result plain = new Shell("sh", "-c", script, Shell.JETON, Shell.net("farm"))
                .in(folder)
                .run();

        assertThat(plain.out()).contains("Farm took 63 ms", "firing,rank,worker");
        assertThat(new Shell("sh", "-c", script, Shell.JETON, Shell.net("farm"))
                        .in(folder)
                        .with("JETON_JAVA_OPTS", "-Duser.language=" + language)
                        .run())
                .isEqualTo(plain);
    }
}
