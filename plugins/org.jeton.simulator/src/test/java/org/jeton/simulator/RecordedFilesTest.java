package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jeton.runtime.terminal.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files a trace holds, which it only knows, and when it replaces another. */
class RecordedFilesTest extends ReplayCase {
    private static final String WITH_LIBRARY = """
            net Borrower;
            library "dice.jar";
            transition t { code { System.out.println(dice.Dice.roll()); } quit; }
            """;

    private String traceAsText() throws IOException {
        return Files.readString(trace(), StandardCharsets.ISO_8859_1);
    }

    private void assertRefused(String message) {
        assertThatThrownBy(this::replay).isInstanceOfSatisfying(SimulationException.class, refusal -> {
            assertThat(refusal.getMessage()).contains(message);
            assertThat(refusal.exitCode()).isEqualTo(Outcome.FINDING);
        });
    }

    /** A jar whose size and time do not depend on its word. */
    private Path library(String word) throws IOException {
        Path source = Files.writeString(folder.resolve("Dice.java"), """
                package dice;
                public class Dice {
                    static final long SEED = new java.util.SplittableRandom().nextLong();
                    public static String roll() { return "%s " + SEED + " " + Math.random() + " " + System.nanoTime(); }
                }
                """.formatted(word));
        Path jar = folder.resolve("dice.jar");
        String classes = folder.resolve("classes").toString();
        assertThat(tool("javac", "-d", classes, source.toString())).isZero();
        assertThat(tool("jar", "-c0f", jar.toString(), "-C", classes, ".")).isZero();
        return Files.setLastModifiedTime(jar, FileTime.fromMillis(1_000_000));
    }

    private static int tool(String name, String... words) {
        return ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words);
    }

    @Test
    void holdsSourceCodeAndKnowsOtherFilesByTheirChecksums() throws Exception {
        Path secret = Files.writeString(folder.resolve("db.properties"), "password=hunter2");
        Path notes = Files.writeString(folder.resolve("notes.txt"), "private notes");
        Path source =
                Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("B.java"), """
                package a;
                public class B {
                    public static int length() throws Exception {
                        return B.class.getResourceAsStream("/db.properties").readAllBytes().length;
                    }
                }
                """);
        String text = "net Own; sources \".\"; transition t { code { System.out.println(a.B.length()); } quit; }";
        record(text);
        record(text);
        assertThat(traceAsText()).contains("public class B").doesNotContain("hunter2", "private notes", "run.trace");

        Files.delete(source);
        Files.delete(net());
        assertThat(replay()).isEmpty();
        assertThat(replayed.out()).isEqualTo("16\n");
        assertThat(replayed.err()).isEmpty();

        Files.writeString(notes, "other notes");
        assertThat(replay()).isEmpty();
        assertThat(replayed.err()).contains("warning: " + notes + " differs");
        Files.writeString(secret, "password=hunter3");
        assertRefused(secret + " differs");
        Files.delete(secret);
        assertRefused(secret + " is missing");
    }

    @Test
    void aLibraryIsRepeatedAndKnownByItsContent() throws Exception {
        Path jar = library("first");
        long size = Files.size(jar);
        record(WITH_LIBRARY);
        assertThat(traceAsText()).doesNotContain("dice/Dice");
        assertThat(replay()).isEmpty();
        assertThat(replayed.out()).startsWith("first ").isEqualTo(real.out());
        assertThat(library("other")).hasSize(size);
        assertRefused(jar + " differs");
    }

    @ParameterizedTest
    @CsvSource({"threads, constant", "threads, tokens", "mpj, tokens", "mpi, constant"})
    void aRunThatFailsToStartLeavesTheEarlierTrace(String backEnd, String fault) throws Exception {
        String text = """
                net Shaky;
                param String FAULT;
                java {
                    static final int FINE = check("constant");
                    static int check(String where) { if (where.equals(FAULT)) throw new Error(where); return 0; }
                }
                place p: int = [ctx.rank() == 1 ? check("tokens") : 0] @ all;
                transition t { in p: _; code { check("code"); } }
                quit when idle;
                """;
        record(text, "-pFAULT=none");
        String earlier = traceAsText();
        assertThat(tryToRecord(text, "-n", 2, "--on", backEnd, "-pFAULT=" + fault))
                .isEqualTo(1);
        assertThat(traceAsText()).isEqualTo(earlier);
        assertThat(real.err()).contains("still the earlier trace");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactlyInAnyOrder(net(), trace());
        }
        assertThat(tryToRecord(text, "-n", 2, "-pFAULT=code")).isEqualTo(1);
        assertThat(traceAsText()).contains("java.lang.Error: code");
    }
}
