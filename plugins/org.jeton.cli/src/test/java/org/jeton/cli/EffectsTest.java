package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jeton.cli.Shell.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulator, a replay, the verifier, the predictor and the previews change nothing outside. */
class EffectsTest {
    private static final String NOTE = "note: the files that the net writes go to ";

    private static final String COUNTER = """
            place step: int = [1];
            quit when idle;
            transition log {
                in step: i; guard i <= 3;
                code {
                    Files.writeString(Path.of("log.txt"), "" + i, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    System.out.println(Files.readString(Path.of("log.txt")));
                }
                out step: i + 1;
            }
            """;

    @TempDir
    Path folder;

    /** The statements begin on line 2. */
    private void net(String statements) throws IOException {
        Files.writeString(
                folder.resolve("net.jeton"), "net Sample; import java.io.*; import java.nio.file.*;\n" + statements);
    }

    private Result jeton(String words, String... typed) throws IOException, InterruptedException {
        return new Shell(Shell.JETON, List.of(words.split(" ")))
                .in(folder)
                .typing(typed)
                .run();
    }

    private static Path furnished(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("tree/sub"));
        Files.createDirectories(folder.resolve("kept"));
        for (String name : List.of(
                "old renamed gone stamped kept linked replaced mode closed mapped pooled target tree/sub/leaf kept/in"
                        .split(" "))) {
            Files.writeString(folder.resolve(name + ".txt"), name);
        }
        Files.createSymbolicLink(folder.resolve("link"), Path.of("target.txt"));
        return folder;
    }

    private static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(
                        path,
                        (Files.isRegularFile(path) ? Files.readString(path) : "")
                                + Files.readAttributes(
                                        path, "unix:mode,lastModifiedTime,nlink", LinkOption.NOFOLLOW_LINKS));
            }
        }
        return contents;
    }

    @Test
    void theNetSeesWhatItWouldInARunAndTheRealFilesStay() throws IOException, InterruptedException {
        Result real = new Shell(Shell.JETON, "run", Shell.net("files"))
                .in(furnished(folder.resolve("real")))
                .run();
        assertThat(real.out()).contains("stream: oLd+", "a/tree/sub/more.txt = more", "unzip: 6");
        Path kept = furnished(folder.resolve("kept"));
        Map<Path, String> before = contents(kept);
        for (String verb : List.of("predict", "sim")) {
            Result confined = new Shell(Shell.JETON, verb, Shell.net("files"))
                    .in(kept)
                    .typing("run")
                    .run();
            assertThat(confined.out()).as(confined.err()).startsWith(real.out());
            assertThat(confined.err()).containsOnlyOnce(NOTE);
            assertThat(contents(kept)).isEqualTo(before);
        }
    }

    @Test
    void goingBackUndoesTheFilesAndAReplayLeavesThoseOfItsRun() throws IOException, InterruptedException {
        net(COUNTER);
        Result stepped = jeton("sim net.jeton", "0 fire log", "0 fire log", "back 2", "0 fire log", "back 2");
        assertThat(stepped.out().lines().filter(line -> line.matches("\\d+"))).containsExactly("1", "12", "12");
        assertThat(stepped.err()).containsOnlyOnce(NOTE);
        Path scratch = Path.of(stepped.err().replaceFirst("(?s).*" + NOTE + "([^;]*);.*", "$1"));
        assertThat(Path.of(scratch.toString(), folder.toRealPath().toString(), "log.txt"))
                .hasContent("1");
        assertThat(folder.resolve("log.txt")).doesNotExist();

        net(COUNTER.replace("StandardOpenOption.APPEND", "StandardOpenOption.TRUNCATE_EXISTING"));
        assertThat(jeton("run net.jeton --trace net.trace").exit()).isZero();
        assertThat(jeton("replay net.trace --to 4").out()).startsWith("1\n2\n");
        assertThat(folder.resolve("log.txt")).hasContent("3");
        assertThat(jeton("replay net.trace --to 4 --allow-effects").err()).isEmpty();
        assertThat(folder.resolve("log.txt")).hasContent("2");
    }

    @Test
    void eachRunOfAPredictionStartsFromTheRealFilesAndJetonsOwnAreWritten() throws IOException, InterruptedException {
        net(COUNTER.replace("System.out", "System.err"));
        Result result = jeton("predict net.jeton -n 1,2 --trace net.trace -o times.csv");
        assertThat(result.err().lines().filter(line -> line.matches("\\d+")))
                .containsExactly("1", "12", "123", "1", "12", "123");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("net.jeton", "net-1.trace", "net-2.trace", "times.csv");
    }

    @Test
    void aPreviewLeavesTheFilesOfItsRun() throws IOException, InterruptedException {
        net("""
                java {
                    static final PrintWriter LOG = open();
                    static PrintWriter open() { try { return new PrintWriter("log.txt"); } catch (IOException e) { return null; } }
                }
                place a: int = [1];
                transition t { in a: _; code { LOG.print("of the run"); LOG.close(); } quit; }
                preview a { new File("log.txt").delete(); }
                """);
        assertThat(jeton("run net.jeton --preview a.png").exit()).isZero();
        assertThat(folder.resolve("log.txt")).hasContent("of the run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sim     | 1 | starts a child process | new ProcessBuilder("touch", "made").start().waitFor()
            predict | 1 | starts a child process | Runtime.getRuntime().exec(new String[] {"touch", "made"}).waitFor()
            verify  | 4 | starts a child process | new ProcessBuilder("touch", "made").start().waitFor()
            sim     | 1 | opens a socket | new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()).close()
            predict | 1 | opens a socket | java.nio.channels.SocketChannel.open(java.net.StandardProtocolFamily.UNIX).close()
            verify  | 4 | opens a socket | java.nio.channels.DatagramChannel.open().close()
            """)
    void aProcessOrASocketStopsTheToolEvenIfTheCodeCatchesIt(String verb, int exit, String what, String code)
            throws IOException, InterruptedException {
        net("place a: int = [1]; transition t { in a: _; code {\ntry { " + code
                + "; } catch (Throwable e) {} } quit; }");
        Result stopped = jeton(verb + " net.jeton", "run");
        assertThat(stopped.exit()).as(stopped.err()).isEqualTo(exit);
        assertThat(stopped.err()).containsOnlyOnce(what).contains("net.jeton:3:", "--allow-effects");
        assertThat(folder.resolve("made")).doesNotExist();
        if (code.contains("made")) {
            assertThat(jeton(verb + " net.jeton --allow-effects", "run").exit()).isZero();
            assertThat(folder.resolve("made")).exists();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 2 | Files.createDirectories(Path.of("out")); Files.writeString(Path.of("out/" + x), "x") | Files.deleteIfExists(Path.of("out/1"))
            0 | 1 | Files.writeString(Path.of("own"), "x"); Files.readString(Path.of("own")) | Files.size(Path.of("net.jeton"))
            4 | 2 | Files.writeString(Path.of("own"), "x"); Files.readString(Path.of("own")) | x++
            4 | 1 | Files.writeString(Path.of("flag"), "x") | if (!new File("flag").exists()) throw new Error()
            4 | 1 | new File("net.jeton").delete() | Files.list(Path.of(".")).close()
            4 | 1 | if (!new File("lock").mkdir()) throw new Error() | x++
            """)
    void theVerifierGivesNoVerdictOnFilesThatAreReadBack(int exit, int ranks, String first, String second)
            throws IOException, InterruptedException {
        net("""
                place a: int = [1] @ all; place b: int; quit when idle;
                transition s { in a: x; code { %s; } out b: x; } transition t { in b: x; code { %s; } }
                """.formatted(first, second));
        Result result = jeton("verify net.jeton -n " + ranks);
        assertThat(result.exit()).as(result.err()).isEqualTo(exit);
        assertThat(result.err().contains("net.jeton:3:")).as(result.err()).isEqualTo(exit == 4);
        assertThat(folder.toFile().list()).containsExactly("net.jeton");
    }
}
