package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The verbs, as a user meets them. */
class CommandLineTest {
    private static final String GREETER = """
            /** Greets. */
            net Grüße;
            sources "src";
            library "lib/word s.jar";
            /** Whom to greet. */
            param String WHO = "wörld";
            place go: int = [0] @ ctx.size() - 1;
            transition greet {
                in go: _;
                code { System.out.println(words.Hello.WORD + " " + WHO + util.Marks.end() + ctx.size()); }
                quit;
            }
            """;

    @TempDir
    Path folder;

    private Path project() throws Exception {
        Path project = Files.createDirectories(folder.resolve("my nét's $folder"));
        Path library = Files.writeString(
                folder.resolve("Hello.java"),
                "package words; public class Hello { public static String WORD = \"hello\"; }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", folder.toString(), library.toString()))
                .isZero();
        try (var jar = new JarOutputStream(Files.newOutputStream(
                Files.createDirectories(project.resolve("lib")).resolve("word s.jar")))) {
            jar.putNextEntry(new JarEntry("words/Hello.class"));
            jar.write(Files.readAllBytes(folder.resolve("words/Hello.class")));
        }
        marks(project, "return \"!\";");
        return Files.writeString(project.resolve("grüße.jeton"), "\uFEFF" + GREETER.replace("\n", "\r\n"));
    }

    private static void marks(Path project, String body) throws IOException {
        Files.writeString(
                Files.createDirectories(project.resolve("src/util")).resolve("Marks.java"),
                "\uFEFFpackage util;\npublic class Marks { public static String end() { " + body + " } }\n");
    }

    @Test
    void aRunFollowsEditsOfTheNetAndItsSources() throws Exception {
        Path net = project();
        assertThat(new Shell(Shell.JETON, "run", net.getFileName(), "-p", "WHO=ž")
                        .in(net.getParent())
                        .with("LC_ALL", "C")
                        .run())
                .isEqualTo(new Shell.Result(0, "hello ž!1\n", ""));
        marks(net.getParent(), "return \"?\";");
        assertThat(Shell.jeton("run", net).out()).isEqualTo("hello wörld?1\n");
        Files.writeString(net, GREETER.replace("wörld", "you"));
        assertThat(Shell.jeton("run", net, "-n2", "--on=mpj").out()).isEqualTo("hello you?2\n");
        marks(net.getParent(), "return 1;");
        Shell.Result broken = Shell.jeton("run", net);
        assertThat(broken.exit()).isEqualTo(2);
        assertThat(broken.err())
                .startsWith(net.resolveSibling("src/util/Marks.java") + ":2:58: error: incompatible types");
    }

    @Test
    void aDamagedOrUnwritableCacheCostsOnlyTime() throws Exception {
        Path net = project();
        Path cache = folder.resolve("cache");
        assertThat(new Shell(Shell.JETON, "run", net)
                        .with("JETON_CACHE", cache.toString())
                        .run()
                        .exit())
                .isZero();
        try (Stream<Path> files = Files.list(cache.resolve("programs"))) {
            Files.writeString(
                    files.filter(file -> file.toString().endsWith(".jar"))
                            .findFirst()
                            .orElseThrow(),
                    "rubbish");
        }
        for (Path place : List.of(cache, net.resolve("not a folder"))) {
            assertThat(new Shell(Shell.JETON, "run", net)
                            .with("JETON_CACHE", place.toString())
                            .run())
                    .isEqualTo(new Shell.Result(0, "hello wörld!1\n", ""));
        }
    }

    @Test
    void aBuiltFolderRunsElsewhere() throws Exception {
        Path net = project();
        for (int time = 0; time < 2; time++) {
            assertThat(Shell.jeton("build", net, "-o", folder.resolve("built")).exit())
                    .isZero();
        }
        Path run = Files.move(folder.resolve("built"), folder.resolve("mövèd here"))
                .resolve("run");
        Files.move(net.getParent(), folder.resolve("gone"));
        assertThat(run.resolveSibling("src/GrueNet.java"))
                .content(StandardCharsets.UTF_8)
                .contains("class GreetFiring");
        assertThat(new Shell(run, "--help").run().out())
                .contains("Greets.", "-p WHO=<String>  (default \"wörld\")", "Whom to greet.");
        for (String backEnd : List.of("threads", "mpj", "mpi")) {
            assertThat(new Shell(run, "-n", 2, "--on", backEnd).in(folder).run())
                    .isEqualTo(new Shell.Result(0, "hello wörld!2\n", ""));
        }
        assertThat(Shell.mpirun(3, run).run()).isEqualTo(new Shell.Result(0, "hello wörld!3\n", ""));
    }

    @Test
    void aBuildReplacesNothingOfTheUsers() throws Exception {
        Path mine = Files.writeString(folder.resolve("run"), "mine");
        Shell.Result result = Shell.jeton("build", project(), "-o", folder);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).startsWith(mine + ": error:");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("lib")).doesNotExist();
    }

    @Test
    void checkShowsTheLineAndACaret() throws Exception {
        Path net = Files.writeString(
                folder.resolve("n.jeton"), "net N;\nplace a: int;\ntransition t {\n\tin a: x;\n\tout a: y;\n}\n");
        assertThat(Shell.jeton("check", net))
                .isEqualTo(
                        new Shell.Result(2, "", net + ":5:9: error: unknown variable 'y'.\n\tout a: y;\n\t       ^\n"));
        Files.write(net, "net N;\n// café\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(Shell.jeton("check", net).err()).startsWith(net + ":2:7: error: this is not UTF-8 text");
    }

    @Test
    void formatRewritesOnlyWhenAsked() throws Exception {
        Path net = Files.writeString(folder.resolve("n.jeton"), "net   N;place a:int;");
        assertThat(Shell.jeton("format", "--check", net)).isEqualTo(new Shell.Result(3, net + "\n", ""));
        assertThat(Shell.jeton("format", net).exit()).isZero();
        assertThat(net).content().contains("net N;\n", "place a: int;\n");
    }

    @ParameterizedTest
    @CsvSource({
        "run, which net?",
        "run none.jeton, none.jeton: error: there is no such file",
        "run examples, this is a folder",
        "run examples/primes/primes.jeton -n 0, from 1 to 4096",
        "run examples/primes/primes.jeton --on pvm, no back end 'pvm'",
        "run examples/primes/primes.jeton --fast, no option --fast",
        "run examples/primes/primes.jeton --on mpi --hosts none, cannot read the host file none",
        "run examples/primes/primes.jeton --debugger host, takes the number of a port",
        "run examples/primes/primes.jeton --debugger 5005 --on mpj --hosts none, starts on this host",
        "build examples/primes/primes.jeton, --output",
        "chek, Did you mean 'check'?"
    })
    void badUsageIsExitTwo(String words, String message) throws Exception {
        Shell.Result result = new Shell(Shell.JETON, List.of(words.split(" "))).run();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aMissingLibraryComesWithAdvice() throws Exception {
        Shell.Result result = new Shell(Shell.JETON, "run", "examples/primes/primes.jeton", "--on", "mpj")
                .with("MPJ_HOME", folder.toString())
                .run();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("libmpj-java");
        assertThat(new Shell(Shell.JETON, "doctor")
                        .with("MPJ_HOME", folder.toString())
                        .run()
                        .out())
                .containsPattern("MPJ Express +missing .*libmpj-java")
                .containsPattern("MPI +found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "check", "build", "format", "ide", "doctor"})
    void everyVerbHasHelp(String verb) throws Exception {
        Shell.Result result = Shell.jeton(verb, "--help");
        assertThat(result.exit()).isZero();
        assertThat(result.out()).startsWith("Usage: jeton " + verb);
    }

    @Test
    void aStandardModuleIsPrinted() throws Exception {
        assertThat(Shell.jeton("module", "Halo").out()).contains("module Halo");
        assertThat(Shell.jeton("module", "Hallo").err()).contains("no standard module 'Hallo'", "Halo");
    }
}
