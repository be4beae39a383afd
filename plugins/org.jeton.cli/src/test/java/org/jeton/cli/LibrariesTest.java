package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibrariesTest {
    private static final String SHOW =
            "place p: int = [0]; transition t { in p: _; code { System.out.println(new com.google.gson.Gson()); } quit; }\n";

    @TempDir
    Path folder;

    /** A class that Jeton has too, which needs a second library. */
    private void writeJars(Path first, Path second) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        Path gson = Files.writeString(
                classes.resolve("Gson.java"),
                "package com.google.gson; public class Gson { public String toString() { return deep.Deep.name(); } }");
        Path deep = Files.writeString(
                classes.resolve("Deep.java"),
                "package deep; public class Deep { public static String name() { return \"the user's own\"; } }");
        assertThat(tool("javac", gson, deep, "-d", classes)).isZero();
        assertThat(tool("jar", "cf", first, "-C", classes, "com") + tool("jar", "cf", second, "-C", classes, "deep"))
                .isZero();
    }

    private static int tool(String name, Object... words) {
        return ToolProvider.findFirst(name)
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        Stream.of(words).map(Object::toString).toArray(String[]::new));
    }

    /** Writes an artifact's POM, and gives the path for its jar. */
    private Path publish(String name, String dependencies) throws IOException {
        Path home = Files.createDirectories(folder.resolve("remote/test/" + name + "/1"));
        Files.writeString(
                home.resolve(name + "-1.pom"),
                "<project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>" + name
                        + "</artifactId><version>1</version><dependencies>" + dependencies
                        + "</dependencies></project>");
        return home.resolve(name + "-1.jar");
    }

    private Shell.Result jeton(String cache, Object... words) throws IOException, InterruptedException {
        return new Shell(Shell.JETON, List.of(words))
                .in(folder)
                .with("JETON_JAVA_OPTS", "-Duser.home=" + folder)
                .with("JETON_CACHE", folder.resolve(cache).toString())
                .run();
    }

    @Test
    void coordinatesResolveThroughTheUsersSettingsAndThenOffline() throws Exception {
        writeJars(
                publish(
                        "top",
                        "<dependency><groupId>test</groupId><artifactId>deep</artifactId><version>1</version></dependency>"),
                publish("deep", ""));
        Files.writeString(
                Files.createDirectory(folder.resolve(".m2")).resolve("settings.xml"),
                "<settings><mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>"
                        + folder.resolve("remote").toUri() + "</url></mirror></mirrors></settings>");
        Files.writeString(folder.resolve("n.jeton"), "net N;\nlibrary \"test:top:1\";\n" + SHOW);
        Files.writeString(
                folder.resolve("bad.jeton"),
                "net N;\nlibrary \"test:top:1\";\nlibrary \"test:none:1\";\nlibrary \"lib/*.jar\";\n");

        Shell.Result first = jeton("cache", "run", "n.jeton", "--trace", "t.trace");
        assertThat(first.out()).as(first.err()).isEqualTo("the user's own\n");
        assertThat(first.err()).contains("Fetching deep-1.jar");
        Shell.Result bad = jeton("cache", "check", "bad.jeton");
        assertThat(bad.exit()).isEqualTo(2);
        assertThat(bad.err())
                .contains(
                        "bad.jeton:3:9: error: test:none:1 cannot be resolved",
                        "bad.jeton:4:9: error: no jar matches lib/*.jar");

        Files.move(folder.resolve("remote"), folder.resolve("gone"));
        assertThat(jeton("another cache", "build", "n.jeton", "-o", "built").exit())
                .isZero();
        assertThat(jeton("another cache", "replay", "t.trace").exit()).isZero();
        Files.move(folder.resolve(".m2"), folder.resolve("no repository"));
        assertThat(new Shell(folder.resolve("built/run"), "--on", "mpj").run().out())
                .isEqualTo("the user's own\n");
    }

    @Test
    void aPatternTakesAFoldersJars() throws Exception {
        Path lib = Files.createDirectory(folder.resolve("lib"));
        writeJars(lib.resolve("a.jar"), lib.resolve("b.jar"));
        Files.writeString(folder.resolve("n.jeton"), "net N; library \"lib/*.jar\";" + SHOW);
        assertThat(jeton("cache", "run", "n.jeton")).isEqualTo(new Shell.Result(0, "the user's own\n", ""));
        Files.delete(lib.resolve("b.jar"));
        assertThat(jeton("cache", "run", "n.jeton").err()).contains("NoClassDefFoundError");
    }
}
