package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grids that stay on a real OpenCL device. */
class DeviceGridTest {
    private static final Path GRID = Shell.net("device-grid");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "-n 4 -pW=2 -pP=false -pX=3 -pY=1 -pZ=1, 3",
        "-n 4 -pW=2 -pP=true -pX=4 -pY=5 -pZ=1 --on sequential, 20",
        "-n 2 -pW=2 -pP=false -pX=6 -pY=5 -pZ=4 --on mpi, 120"
    })
    void theHaloHasItsNeighboursCellsStepAfterStep(String options, int cells) throws Exception {
        assertThat(jeton("run", GRID, List.of(options.split(" ")))).isEqualTo(new Shell.Result(0, cells + "\n", ""));
    }

    @Test
    void itsTraceReplaysAndTellsKernelsFromCopies() throws Exception {
        Path trace = folder.resolve("grid.trace");
        String options = "-n 2 -pW=1 -pP=true -pX=4 -pY=3 -pZ=6 --trace-all";
        assertThat(jeton("run", GRID, List.of(options.split(" ")), "--trace", trace))
                .isEqualTo(new Shell.Result(0, "72\n", ""));

        assertThat(jeton("replay", trace).out()).startsWith("72\n");
        // On each rank, two arrays of 6 x 5 x 5 cells go up once and down three times, and 114 cells of the halo both
        // ways three times.
        assertThat(jeton("stats", trace).out().replaceAll("\\s+", " "))
                .containsPattern(
                        "The devices spend .{1,12} in kernels, .{1,12} in uploading 10.3 kB, and .{1,12} in downloading 19.9 kB");
        try (Run run = RunOpener.open(trace, WorkProgress.NONE)) {
            assertThat(WaitAnalysis.of(run, List.of(), WorkProgress.NONE).causes().stream()
                            .map(cause -> run.transitionName(cause.transition()) + " "
                                    + cause.activity().text()))
                    .contains("advance hand-over", "halo.cut hand-over", "halo.fill matching")
                    .doesNotContain("advance matching");
        }
    }

    @Test
    void aPartOfRecordsIsCopiedAndOneBeyondTheArrayIsRefused() throws Exception {
        Path net = Files.writeString(folder.resolve("part.jeton"), """
                net Part;
                import org.jeton.runtime.GridBlock.Cells;
                opencl { kernel void number(global int2* p) { p[get_global_id(0)] = (int2) (get_global_id(0), 7); } }
                place go: int = [6];
                transition t {
                    in go: n;
                    device {
                        var points = DeviceArray.of(new Int2[n]);
                        var whole = new Cells(1, 4, 0, 2, 0, 1);
                        kernels.number(Work.of(n), points);
                        points.upload(new Cells(2, 3, 1, 2, 0, 1), whole, new Int2[] {new Int2(-1, -2)});
                        System.out.println(List.of(points.download(new Cells(2, 3, 0, 2, 0, 1), whole)));
                        points.download(new Cells(2, 5, 0, 1, 0, 1), whole);
                    }
                }
                """);
        Shell.Result result = jeton("run", net);

        assertThat(result.out()).isEqualTo("[Int2[x=1, y=7], Int2[x=-1, y=-2]]\n");
        assertThat(result.err()).contains("part.jeton:13:", "a DeviceArray of 6 Int2 has no Cells[x0=2, x1=5,");
    }
}
