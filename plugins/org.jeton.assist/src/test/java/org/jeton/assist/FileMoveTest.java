package org.jeton.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileMoveTest {
    private static final Path ROOT = Path.of("/project");

    private static String afterMove(String from, String to, String text) {
        return new FileMove(ROOT.resolve(from), ROOT.resolve(to)).follow(ROOT.resolve("app/main.jeton"), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app/a.jeton    | app/b.jeton    | use "a.jeton";           | use "b.jeton";
            app/a.jeton    | lib/a.jeton    | use "./a.jeton";         | use "../lib/a.jeton";
            app/lib        | app/parts      | use "lib/a.jeton";       | use "parts/a.jeton";
            app/src        | app/java       | sources "src/";          | sources "java";
            app/src        | app/java       | sources "src2";          | sources "src2";
            app/src/A.java | app/A.java     | sources "src";           | sources "src";
            app/k.cl       | app/a"b.cl     | opencl "k.cl";           | opencl "a\\"b.cl";
            app/lib        | jars           | library "lib/*.jar";     | library "../jars/*.jar";
            app/main.jeton | main.jeton     | sources ".";             | sources "app";
            app/main.jeton | main.jeton     | sources "..";            | sources ".";
            app/main.jeton | main.jeton     | library "org:a:1";       | library "org:a:1";
            app/main.jeton | main.jeton     | use "/other/a.jeton";    | use "/other/a.jeton";
            lib            | parts          | sources "/project/lib";  | sources "/project/parts";
            app            | deep/app       | use "./a.jeton";         | use "./a.jeton";
            app            | deep/app       | use "../a.jeton";        | use "../../a.jeton";
            """)
    void aPathNamesTheSameFileAfterwards(String from, String to, String before, String after) {
        assertThat(afterMove(from, to, "net N;\n" + before)).isEqualTo("net N;\n" + after);
    }

    @Test
    void changesNothingButThePathsEvenBesideASyntaxError() {
        String text = """
                // use "lib/a.jeton";
                use "%1$s/a.jeton";
                sources   "%1$s";
                java { String name = "lib/a.jeton"; }
                module M { place broken; }
                """;
        assertThat(afterMove("app/lib", "app/longer", text.formatted("lib"))).isEqualTo(text.formatted("longer"));
    }
}
