package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.runtime.trace.DeviceActivity;
import org.jeton.tracelog.load.RunOpener;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nets on a real OpenCL device. */
class DevicesTest {
    private static final Path RACE = Shell.net("device-race");
    private static final String BOTH = """
            net Both;
            opencl "my kernels é.cl";
            place go: int = [3];
            transition t {
                in go: n;
                device { int[] box = {n}; kernels.grow(Work.of(1), box); String who = "device " + box[0]; }
                code { String who = "processor"; }
                out go: [if(System.out.printf("%s%n", who) == null)] 0;
                quit;
            }
            """;
    private static final String GROW = "\uFEFF// Ä\r\nkernel void grow(global int* n) {\r\n\tn[0] *= 2;\r\n}\r\n";

    @TempDir
    Path folder;

    private Path both(String net, String kernels) throws Exception {
        Files.writeString(folder.resolve("my kernels é.cl"), kernels);
        return Files.writeString(folder.resolve("both.jeton"), net);
    }

    private Shell.Result withoutDrivers(Object... words) throws Exception {
        return new Shell(Shell.JETON, List.of(words))
                .with("OCL_ICD_FILENAMES", "")
                .with(
                        "OCL_ICD_VENDORS",
                        Files.createDirectories(folder.resolve("none")).toString())
                .run();
    }

    @Test
    void everyKindOfArgumentArrivesAndComesBack() throws Exception {
        assertThat(jeton("run", Shell.net("device-types"), "-n", 2)).isEqualTo(new Shell.Result(0, """
                2 Float3[x=1.0, y=2.0, z=3.5] Point[x=7, y=13] 1099511627840 12
                1 Float3[x=0.0, y=0.0, z=0.5] Point[x=0, y=5] 64 9
                [2.0, 4.0][3, 2, 1, 6, 5, 4][50, 51, 60, 61]
                a division by zero still throws
                DeviceArray of 2 float [6.0, 106.0]
                """, ""));
    }

    @Test
    void theDeviceComesFirstAndTheCodeBlockStandsIn() throws Exception {
        Path net = both(BOTH, GROW);
        assertThat(jeton("run", net, "-t", 3)).isEqualTo(new Shell.Result(0, "device 6\n", ""));
        assertThat(jeton("run", net, "--devices", "none").out()).isEqualTo("processor\n");
        assertThat(withoutDrivers("run", net)).isEqualTo(new Shell.Result(0, "processor\n", ""));
        assertThat(jeton("run", net, "--devices", "0,99").err())
                .startsWith("error: there is no OpenCL device 99; there");

        // The cache must notice the kernels' file, and a built program must do without it.
        both(BOTH, GROW.replace("2", "5"));
        assertThat(jeton("run", net).out()).isEqualTo("device 15\n");
        assertThat(jeton("build", net, "-o", folder.resolve("built")).exit()).isZero();
        Files.delete(folder.resolve("my kernels é.cl"));
        assertThat(new Shell(folder.resolve("built/run")).run().out()).isEqualTo("device 15\n");
    }

    @Test
    void aBlockThatOnlyThrowsLeavesTheOtherItsOutputs() throws Exception {
        Path net = both(BOTH.replace("String who = \"processor\";", "throw new IllegalStateException(\"no\");"), GROW);
        assertThat(jeton("run", net).out()).isEqualTo("device 6\n");
        both(BOTH.replaceFirst("device \\{.*", "device { throw new IllegalStateException(\"no\"); }"), GROW);
        assertThat(jeton("run", net, "--devices", "none").out()).isEqualTo("processor\n");
    }

    @Test
    void errorsPointIntoTheUsersFiles() throws Exception {
        Path net = both(BOTH, GROW.replace("*= 2", "*= missing"));
        String inFile = folder.resolve("my kernels é.cl") + ":3:10: error: ";
        for (String verb : List.of("run", "check")) {
            Shell.Result result = jeton(verb, net);
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains(inFile, "missing", "\t        ^");
        }
        both(
                BOTH.replace(
                        "opencl \"my kernels é.cl\";", "opencl { kernel void grow(global int* n) { n = nothing; } }"),
                "");
        assertThat(jeton("check", net).err()).startsWith(net + ":2:48: error: ");
        assertThat(jeton("run", net).err()).contains(net + ":2:48: error: ");
        both(BOTH.replace("box);", "1.5);"), GROW);
        assertThat(withoutDrivers("check", net).err()).startsWith(net + ":6:").contains("grow");
    }

    @Test
    void aKernelGetsTheGroupsThatItRequiresAndNoMoreLocalMemoryThanThereIs() throws Exception {
        String net = BOTH.replace("Work.of(1), box", "Work.of(6), box, ROOM") + "param int ROOM = 3;";
        Path file = both(net, """
                __attribute__((reqd_work_group_size(3, 1, 1)))
                kernel void grow(global int* n, local int* room) { atomic_add(n, get_local_size(0)); }
                """);
        assertThat(jeton("run", file)).isEqualTo(new Shell.Result(0, "device 21\n", ""));
        Shell.Result tooMuch = jeton("run", file, "-p", "ROOM=500000000");
        assertThat(tooMuch.exit()).isEqualTo(1);
        // A driver may add a few bytes of its own.
        assertThat(tooMuch.err()).containsPattern("grow needs 20000000\\d\\d bytes of local memory");
    }

    @Test
    void aTransitionWithoutCodeNeedsADevice() throws Exception {
        for (Shell.Result result : List.of(jeton("run", RACE, "--devices", "none"), withoutDrivers("run", RACE))) {
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).startsWith("error: transition onDevice has only a device block");
        }
    }

    @Test
    void aNetWithoutDeviceBlocksNeverLoadsOpenCl() throws Exception {
        Path net = both("""
                net Plain;
                opencl "my kernels é.cl";
                place go: int = [0];
                transition t {
                    in go: _;
                    code { System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("/proc/self/maps"))); }
                    quit;
                }
                """, GROW);
        assertThat(jeton("run", net, "--devices", "all").out())
                .contains("libjvm")
                .doesNotContain("OpenCL", "JOCL");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-n 1", "-n 2 -t 2", "-n 2 --on sequential", "-n 2 --on mpj", "-n 2 --on mpi --devices 0,0,0"})
    void aMixedRunEndsAndItsTraceReplaysOnTheSameKindsOfWorker(String options) throws Exception {
        Path trace = folder.resolve("race.trace");
        String sum = 20540 * (options.startsWith("-n 1") ? 1 : 2) + "\n";
        assertThat(jeton("run", RACE, List.of(options.split(" ")), "--trace", trace))
                .isEqualTo(new Shell.Result(0, sum, ""));
        Shell.Result replay = jeton("replay", trace);
        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out()).startsWith(sum);
        try (Run run = RunOpener.open(trace, WorkProgress.NONE)) {
            Firings firings = run.firings();
            List<Integer> launches = new ArrayList<>();
            for (int firing = 0; firing < firings.count(); firing++) {
                boolean onDevice =
                        run.workers().get(firings.worker(firing)).name().contains(".d");
                String name = run.transitionName(firings.transition(firing));
                if (!name.equals("either")) {
                    assertThat(onDevice).as(name).isEqualTo(name.matches("onDevice|meet"));
                } else if (onDevice) {
                    launches.add(firing);
                }
            }
            assertThat(launches).isNotEmpty();
            assertThat(IntStream.range(0, run.workers().size())
                            .mapToObj(worker -> run.activities().between(worker, 0, 2 * run.makespan(), 1000))
                            .flatMap(List::stream)
                            .map(activity -> activity.kind() + " " + activity.name() + " " + activity.amount()))
                    .hasSize(3 * launches.size())
                    .startsWith(DeviceActivity.Kind.UPLOAD + " n 4", "KERNEL square 1", "DOWNLOAD n 4");
        }
    }

    @Test
    void theSimulatorStepsADevice() throws Exception {
        Path net = both(BOTH, GROW);
        Path sequence = Files.writeString(folder.resolve("device.seq"), "0.d0 start t\n");
        assertThat(jeton("sim", net, "--sequence", sequence).out())
                .contains("device 6", "worker d0 is running t", "0.d0 finish");
        Files.writeString(sequence, "");
        assertThat(jeton("sim", net, "--sequence", sequence, "--json").out()).contains("\"enabled\":[\"0 start t\"]");
        assertThat(jeton("sim", net, "--sequence", sequence, "--json", "--devices", "0")
                        .out())
                .contains("\"enabled\":[\"0 start t\",\"0.d0 start t\"]");
        Files.writeString(sequence, "0 start onDevice\n");
        assertThat(jeton("sim", RACE, "--sequence", sequence).err()).contains("onDevice has only a device block");
    }
}
