package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.imageio.ImageIO;
import org.jeton.cli.Shell.Result;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command replaces a file that may be the user's own work, and each replaces what it has written itself. */
class OutputFilesTest {
    private static final String MINE = "ranks 1 # the user's own\n";

    @TempDir
    static Path folder;

    @BeforeAll
    static void makeInputs() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("in.pnml"), "<pnml><net id='n'><place id='p'/></net></pnml>");
        Files.writeString(folder.resolve("in.jeton"), """
                net Small;
                quit when idle;
                place a: int = [1];
                transition t { in a: _; }
                invariant full = a.size() == 1;
                preview a { g.drawString("" + tokens, 0, height); }
                """);
        assertThat(jeton("run in.jeton --trace in.trace").exit()).isZero();
    }

    private static Result jeton(String words) throws IOException, InterruptedException {
        return new Shell(Shell.JETON, List.of(words.split(" "))).in(folder).run();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            import in.pnml -o,        net.jeton
            predict in.jeton -o,      times.csv
            predict in.jeton -o,      times.svg
            predict in.jeton -o,      times.png
            draw in.jeton -o,         net.svg
            draw in.jeton -o,         net.png
            sequence in.trace -o,     steps.seq
            verify in.jeton --witness, witness.seq
            report in.trace -o,       report.html
            kernels in.jeton -o,      kernels.html
            kernels in.jeton --save,  kernels.json
            run in.jeton --preview,   preview.png
            """)
    void aStrangeFileNeedsForceAndAnOwnOneDoesNot(String words, String name) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve(name), MINE);
        Result refused = jeton(words + " " + name);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains(name, "--force");
        assertThat(file).hasContent(MINE);

        int done = words.startsWith("verify") ? 3 : 0;
        for (String more : List.of(" --force", "")) {
            Result result = jeton(words + " " + name + more);
            assertThat(result.exit()).as(result.err()).isEqualTo(done);
            assertThat(Files.readAllBytes(file)).isNotEqualTo(MINE.getBytes(StandardCharsets.UTF_8));
        }
        if (name.endsWith(".png")) {
            assertThat(ImageIO.read(file.toFile()).getWidth()).isPositive();
        }
    }

    @Test
    void anImportedNetIsTheUsersOnceItIsEdited() throws IOException, InterruptedException {
        assertThat(jeton("import in.pnml -o edited.jeton").exit()).isZero();
        Path net = Files.writeString(folder.resolve("edited.jeton"), "// mine\n", StandardOpenOption.APPEND);
        assertThat(jeton("import in.pnml -o edited.jeton").exit()).isEqualTo(2);
        assertThat(net).content().endsWith("// mine\n");
    }

    @Test
    void theSimulatorSavesOverItsOwnSequenceOnly() throws IOException, InterruptedException {
        Path mine = Files.writeString(folder.resolve("mine.seq"), MINE);
        Result result = new Shell(Shell.JETON, "sim", "in.jeton")
                .in(folder)
                .typing("save own.seq", "0 fire t", "save own.seq", "save mine.seq")
                .run();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("mine.seq exists").doesNotContain("own.seq");
        assertThat(folder.resolve("own.seq")).content().contains("0 start t");
        assertThat(mine).hasContent(MINE);
    }
}
