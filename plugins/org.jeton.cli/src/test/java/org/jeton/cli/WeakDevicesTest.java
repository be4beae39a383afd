package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Devices that lack something, which a library in front of the real driver makes of PoCL's. */
class WeakDevicesTest {
    private static final String ROOTS = """
            net Roots;
            opencl { kernel void root(global double* x) { x[0] = sqrt(x[0]); } }
            place go: int = [49];
            transition t {
                in go: n;
                device { double[] x = {n}; kernels.root(Work.of(1), x); System.out.println("device " + x[0]); }
                code { System.out.println("code " + Math.sqrt(n)); }
                quit;
            }
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void compileTheLibrary() throws Exception {
        // It takes the loader's name, so it must know the loader by another.
        Shell.Result built = new Shell(
                        "sh",
                        "-ec",
                        """
                        cd "$1"
                        cc -shared -x c /dev/null -o libloader.so
                        cc -shared -fPIC -Wl,--no-as-needed "$2" -L. -lloader -o libOpenCL.so.1
                        ln -sf "$(cc -print-file-name=libOpenCL.so.1)" libloader.so
                        ln -s libOpenCL.so.1 libOpenCL.so
                        """,
                        "sh",
                        folder,
                        Path.of("src/test/resources/weak-driver.c").toAbsolutePath())
                .run();
        assertThat(built.exit()).as(built.err()).isZero();
    }

    private static Shell lacking(String what, Object... words) throws Exception {
        return new Shell(Shell.JETON, List.of(words)).with("WEAK", what).with("LD_LIBRARY_PATH", folder.toString());
    }

    private static Path net(String text) throws Exception {
        return Files.writeString(folder.resolve("weak.jeton"), text);
    }

    @Test
    void aDeviceThatCannotBuildIsLeftOut() throws Exception {
        Path net = net(ROOTS);
        Shell.Result alone = lacking("doubles", "run", net).run();
        assertThat(alone.out()).isEqualTo("code 7.0\n");
        assertThat(alone.err()).contains("warning: device 0 is left out.").contains("has no doubles", net + ":2:");
        Shell.Result beside = lacking("doubles", "run", net)
                .with("POCL_DEVICES", "pthread pthread")
                .run();
        assertThat(beside.out()).isEqualTo("device 7.0\n");
        assertThat(beside.err()).contains("warning: device 0 is left out.");
        assertThat(lacking("doubles", "check", net).run().exit()).isZero();

        // It is an error where nothing may stand in.
        assertThat(lacking("doubles", "run", net, "--devices", "0").run().exit())
                .isEqualTo(2);
        Shell.Result needed = lacking("doubles", "run", net(ROOTS.replaceFirst("code \\{.*", "")))
                .run();
        assertThat(needed.exit()).isEqualTo(2);
        assertThat(needed.err()).contains("error: the kernels do not build").contains("has no doubles");
    }

    @Test
    void aPlatformThatFailsIsReported() throws Exception {
        Shell.Result result = lacking("list", "run", net(ROOTS)).run();
        assertThat(result.out()).isEqualTo("code 7.0\n");
        assertThat(result.err())
                .startsWith("warning: OpenCL failed while listing")
                .contains("CL_INVALID_DEVICE_TYPE");
        assertThat(lacking("list", "doctor").run().out()).contains("CL_INVALID_DEVICE_TYPE");
        Path gone = Files.writeString(folder.resolve("gone.icd"), folder.resolve("gone.so") + "\n");
        Shell doctor = new Shell(Shell.JETON, "doctor").with("OCL_ICD_VENDORS", folder.toString());
        assertThat(doctor.run().out()).contains("the driver in " + gone + " does not load");
    }

    @ParameterizedTest
    @ValueSource(strings = {"allocate", "upload", "launch"})
    void spareBuffersAndDeadArraysMakeRoom(String failing) throws Exception {
        Path net = net("""
                net Room;
                param int SIZE = 100_000;
                opencl { kernel void more(global int* x) { x[0]++; } }
                place go: int = [0];
                transition t {
                    in go: _;
                    device {
                        int sum = 0;
                        for (int i = 0; i < 6; i++) {
                            var copied = new int[SIZE + i];
                            kernels.more(Work.of(1), copied);
                            sum += copied[0];
                        }
                        for (int i = 0; i < 6; i++) {
                            var kept = DeviceArray.of(new int[SIZE]);
                            kernels.more(Work.of(1), kept);
                            sum += kept.download()[0];
                        }
                        System.out.println(sum);
                    }
                    quit;
                }
                """);
        assertThat(lacking(failing, "run", net, "--trace", folder.resolve("room.trace"))
                        .run())
                .isEqualTo(new Shell.Result(0, "12\n", ""));
        Shell.Result tooLarge =
                lacking(failing, "run", net, "-p", "SIZE=300000").run();
        assertThat(tooLarge.exit()).isEqualTo(1);
        assertThat(tooLarge.err()).contains("OpenCL failed while " + failing.substring(0, 6));
    }
}
