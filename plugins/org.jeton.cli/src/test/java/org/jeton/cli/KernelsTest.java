package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.runtime.jvm.ExternalCommands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code jeton kernels}, with the real Oclgrind and a real device. */
class KernelsTest {
    @TempDir
    Path folder;

    /** The cache is that of the module's own tests, so that the plug-in is compiled once. */
    private static Shell kernels(Object... words) throws IOException {
        return new Shell(Shell.JETON, "kernels", List.of(words))
                .with("JETON_CACHE", Shell.ROOT.resolve("target/kernel-tests").toString());
    }

    private InspectionReport report(Shell.Result result, int exit) throws IOException {
        assertThat(result.exit()).as(result.err()).isEqualTo(exit);
        InspectionReport report =
                InspectionReport.parse(new StringReader(Files.readString(folder.resolve("saved.json"))));
        assertThat(result.out()).isEqualTo(report.json(false) + "\n");
        return report;
    }

    @Test
    void theGalleryHasEachFaultOnceAndItsPageWorksInABrowser() throws Exception {
        Path home = Files.createDirectory(folder.resolve("<i>é a"));
        Path net = Files.copy(Shell.ROOT.resolve("examples/faults/faults.jeton"), home.resolve("<i>.jeton"));
        String source = Files.readString(Shell.ROOT.resolve("examples/faults/faults.cl"));
        Path file = Files.writeString(
                home.resolve("faults.cl"),
                "\uFEFF"
                        + source.replace("Each fault", "</script><i>ü /* data */")
                                .replace("\n", "\r\n"));
        Path page = home.resolve("page.html");
        Shell.Result result = kernels(
                        net,
                        "-p",
                        "FAULTY=true",
                        "--groups",
                        "all",
                        "-o",
                        page,
                        "--json",
                        "--save",
                        folder.resolve("saved.json"))
                .run();

        InspectionReport report = report(result, 3);
        assertThat(report.findings())
                .allMatch(finding -> finding.file().equals(file.toString()))
                .map(finding -> finding.kind() + " " + finding.kernel() + " " + finding.buffer() + " "
                        + source.lines().toList().get(finding.line() - 1).substring(finding.column() - 1))
                .containsExactly(
                        "RACE rotate_faulty row row[(i + 1) % get_local_size(0)];",
                        "RACE histogram_faulty bins ++;",
                        "BARRIER_DIVERGENCE sum_faulty  barrier(CLK_LOCAL_MEM_FENCE);",
                        "OUT_OF_BOUNDS slope_faulty data data[i + 1] - data[i];",
                        "DEADLOCK count_faulty lock atomic_cmpxchg(lock, 0, 1) != 0) {}");
        assertThat(report.complete()).isTrue();
        assertThat(result.err())
                .contains(
                        "sum: 130816\n", "count: 512\n", file + ":54:17: error: out-of-bounds access in slope_faulty");

        assertThat(Browser.use(page, "use-timeline.js"))
                .contains(
                        ">SEEN findings=5 | launch=4. slope_faulty | fault=R | line=slopes[i] = data[i + 1] - data[i];"
                                + " | rows=7 | partings=6 | barrier=barrier(CLK_LOCAL_MEM_FENCE); | injected=0 | fetched=0 | sideways=false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "backprop", "pathfinder"})
    void anExampleIsCleanAndPrintsWhatItsRunDoes(String name) throws Exception {
        Path net = Shell.ROOT.resolve("examples/" + name + "/" + name + ".jeton");
        List<String> expected = Files.readAllLines(net.resolveSibling("expected.txt"));
        Shell.Result result = kernels(Stream.concat(
                                Stream.of(net),
                                Stream.of(expected.getFirst().substring(2).split(" ")))
                        .toArray())
                .run();
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.lines())
                .startsWith(expected.subList(1, expected.size()).toArray(String[]::new));
        assertThat(result.out())
                .contains("races with them, were not looked for")
                .containsPattern("Nothing found in \\d+ launches.\n$");
    }

    @Test
    void argumentsOfEveryKindArriveAndTheDeviceGetsTheSameGroups() throws Exception {
        Path net = Files.writeString(folder.resolve("kinds.jeton"), """
                net Kinds;
                opencl {
                    typedef struct { char tag; double weight; } Rule;
                    kernel void k(global int* kept, Rule rule, int3 v, short s, long n, float f) {
                        size_t i = get_global_id(0);
                        if (rule.tag == 1 && rule.weight == 2.5 && v.z == 3 && s == 4 && n == 1L << 40 && f == 6 && kept[i] == 0) {
                            if (i % 2) kept[i] = get_local_size(0);
                        }
                    }
                }
                place go: int = [1000] @ all;
                transition t {
                    in go: n;
                    device {
                        var kept = DeviceArray.of(new int[n]);
                        for (int size : List.of(0, n, n)) kernels.k(Work.of(size), kept, new Rule((byte) 1, 2.5), new Int3(1, 2, 3), (short) 4, 1L << 40, 6f);
                        System.out.println("groups of " + kept.download()[n - 1]);
                    }
                }
                quit when idle;
                """);
        Shell.Result result = kernels(net, "-n", 2, "--json").run();
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.err()).contains("groups of 250\ngroups of 250\n");
        JsonObject json = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(json.getAsJsonArray("findings")).isEmpty();
        assertThat(json.getAsJsonArray("launches"))
                .map(launch -> Stream.of("kernel", "work_items", "group_size", "classes", "repeats")
                        .map(launch.getAsJsonObject()::get)
                        .toList()
                        .toString())
                .containsExactly("[\"k\", 1000, [250], 2, 2]", "[\"k\", 1000, [250], 2, 2]");
    }

    @Test
    void aLaunchThatNeitherOclgrindNorTheDeviceEndsGivesNoVerdict() throws Exception {
        Path net = Files.writeString(folder.resolve("long.jeton"), """
                net Lengthy;
                opencl { kernel void k(volatile global long* a) { while (a[0] < 1L << 60) a[0]++; } }
                place go: int = [1];
                transition t { in go: n; device { kernels.k(Work.of(n), new long[1]); } quit; }
                """);
        InspectionReport report = report(
                kernels(net, "--budget", 100_000, "--patience", 1, "--json", "--save", folder.resolve("saved.json"))
                        .run(),
                4);
        assertThat(report.findings()).isEmpty();
        assertThat(report.notes())
                .hasSize(2)
                .anyMatch(note -> note.contains("long.jeton:2"))
                .anyMatch(note -> note.contains("--patience"));
    }

    @Test
    void aNetWithoutKernelsRunsAndItsOwnDeadlockIsNoted() throws Exception {
        Path net = Files.writeString(folder.resolve("idle.jeton"), "net Idle;\nplace left: int = [1];\n");
        InspectionReport report = report(
                kernels(net, "--json", "--save", folder.resolve("saved.json")).run(), 3);
        assertThat(report.verdict()).isEqualTo("The net launched no kernel.");
        assertThat(report.notes()).containsExactly("The net itself ended in a deadlock.");
    }

    @Test
    void saysWhatToInstallAndRefusesBadInput() throws Exception {
        Path tools = Files.createDirectory(folder.resolve("bin"));
        for (String tool : List.of("readlink", "find", "sed", "grep", "locale", "dirname")) {
            Files.copy(
                    ExternalCommands.find(tool).orElseThrow(), tools.resolve(tool), StandardCopyOption.COPY_ATTRIBUTES);
        }
        String net = "examples/faults/faults.jeton";
        Shell.Result bare =
                kernels(net, "--json").with("PATH", tools.toString()).run();
        assertThat(bare.exit()).isEqualTo(2);
        assertThat(JsonParser.parseString(bare.out())
                        .getAsJsonObject()
                        .get("error")
                        .getAsString())
                .isEqualTo(
                        "error: inspecting kernels needs Oclgrind, and a C++ compiler; on Debian or Ubuntu: sudo apt-get install oclgrind g++"
                                + " (for Debian 13, which has no Oclgrind, see docs/kernels.md)");

        Path precious = Files.writeString(folder.resolve("notes.txt"), "keep");
        Map<List<Object>, String> refusals = Map.of(
                List.of(net, "--warp", 0), "--warp takes a width from 1 to 4096",
                List.of(net, "--devices", "none"), "no kernel would be launched",
                List.of(net, "-p", "SIZE=1"), "has no parameter SIZE",
                List.of(net, "-o", precious), "is not replaced");
        for (Map.Entry<List<Object>, String> refusal : refusals.entrySet()) {
            Shell.Result result = kernels(refusal.getKey().toArray()).run();
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains(refusal.getValue());
        }
        assertThat(precious).hasContent("keep");
    }
}
