package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kernels as C programs have them: with headers, macros, build options and images. */
class ForeignKernelsTest {
    private static final String NET = """
            net Foreign;
            param int STEP = 2;
            param boolean WIDE = false;
            opencl options "-DSTEP=${STEP} -D WIDE=${WIDE} -I 'my headers' -cl-mad-enable";
            opencl "cl/grow.cl";
            place go: int = [0] @ 0;
            transition t {
                in go: _;
                device { float[] x = {1, 1}; kernels.grow(Work.of(2), x); System.out.println(x[1]); }
                quit;
            }
            """;

    @TempDir
    Path folder;

    private Path net;

    private Path write(String name, String text) throws Exception {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @BeforeEach
    void writeTheFiles() throws Exception {
        net = write("foreign.jeton", NET);
        write("my headers/factor.h", "#define FACTOR 10\r\n");
        write("cl/real.h", """
                #pragma once
                #include <factor.h>
                #if WIDE
                typedef double real;
                #else
                typedef float real;
                #endif
                void put(global real* x, real value) { x[get_global_id(0) * (STEP > 0)] = value; }
                """);
        write("cl/grow.cl", """
                #include "real.h"
                #ifdef ON_THE_HOST
                #include "real.h"
                #include "host.h"
                #endif
                kernel void grow(global real* x) { put(x, FACTOR + STEP + get_global_id(0)); }
                """);
    }

    private static Shell.Result printing(String out) {
        return new Shell.Result(0, out + "\n", "");
    }

    private static Shell.Result inspect(Object... words) throws Exception {
        return new Shell(Shell.JETON, "kernels", List.of(words))
                .with("JETON_CACHE", Shell.ROOT.resolve("target/kernel-tests").toString())
                .run();
    }

    @Test
    void headersAndParametersReachRunsBuiltFoldersAndReplays() throws Exception {
        assertThat(jeton("run", net)).isEqualTo(printing("13.0"));
        write("my headers/factor.h", "#define FACTOR 20\n");
        assertThat(jeton("run", net, "-n", 2, "--on", "mpj", "-p", "STEP=5")).isEqualTo(printing("26.0"));

        // This one is nearer, so the cache must notice that it has turned up.
        Path nearer = write("cl/factor.h", "#define FACTOR 30\n");
        Path trace = folder.resolve("t.trace");
        assertThat(jeton("run", net, "-p", "STEP=7", "--trace", trace)).isEqualTo(printing("38.0"));
        assertThat(jeton("build", net, "-o", folder.resolve("built")).exit()).isZero();
        assertThat(jeton("verify", net, "-p", "STEP=3").exit()).isZero();

        Files.delete(nearer);
        Files.delete(folder.resolve("cl/real.h"));
        assertThat(folder.resolve("built/src/cl/real.h")).exists();
        assertThat(new Shell(folder.resolve("built/run"), "-p", "STEP=1").run()).isEqualTo(printing("32.0"));
        assertThat(jeton("replay", trace).out()).startsWith("38.0\n");
        assertThat(jeton("check", net).err())
                .startsWith(folder.resolve("cl/grow.cl") + ":1:1: error: cannot include real.h");
    }

    @Test
    void errorsKeepTheirLinesAroundHeaders() throws Exception {
        write("my headers/factor.h", "#define FACTOR 1\nconstant int A = one;\n");
        Path kernels = folder.resolve("cl/grow.cl");
        Files.writeString(kernels, Files.readString(kernels).replace("put(x,", "put(two,"));
        for (String verb : List.of("check", "run")) {
            assertThat(jeton(verb, net).err())
                    .contains(folder.resolve("my headers/factor.h") + ":2:18: error: ", kernels + ":6:40: error: ");
        }
        write("foreign.jeton", NET.replace("${STEP}", "${STEPS}"));
        assertThat(jeton("check", net).err()).contains(net + ":4:16: error: the net has no parameter 'STEPS'.");
    }

    @Test
    void aParameterCannotChangeAKernelsTypesOrLeaveItsMacro() throws Exception {
        Shell.Result wide = jeton("run", net, "-p", "WIDE=true");
        assertThat(wide.exit()).isEqualTo(2);
        assertThat(wide.err()).contains("take other types here than Java was compiled for");
        write("foreign.jeton", NET.replace("int STEP = 2", "String STEP = \"1 + 2\""));
        assertThat(jeton("run", net)).isEqualTo(printing("14.0"));
        assertThat(jeton("run", net, "-p", "STEP=1\n#undef FACTOR").err()).contains("puts a line break");
    }

    @Test
    void theInspectionHasTheSameHeadersAndValues() throws Exception {
        assertThat(inspect(net).exit()).isZero();
        Shell.Result racing = inspect(net, "-p", "STEP=0");
        assertThat(racing.exit()).isEqualTo(3);
        assertThat(racing.err()).contains(folder.resolve("cl/real.h") + ":8:", "data race in grow");
    }

    @Test
    void imagesAndSamplersArriveAndAreInspected() throws Exception {
        Path images = Shell.net("device-images");
        assertThat(jeton("run", images, "--trace", folder.resolve("t.trace")))
                .isEqualTo(printing("3.0 6.0 1.0\n[5, 6, 7, 8, 1, 2, 3, 4, 9, 9, 9, 9, 9, 9, 9, 9]\n-6"));
        Shell.Result sound = inspect(images);
        assertThat(sound.exit()).as(sound.err()).isZero();
        Path racing = write("racing.jeton", Files.readString(images).replace("- 1 - x", "- 1"));
        assertThat(inspect(racing).err()).contains("data race in mirror");
    }

    @Test
    void aLargeArrayGoesInSlicesAlsoBesideAnotherKernel() throws Exception {
        Path large = write("large.jeton", """
                net Large;
                opencl { kernel void more(global int* x) { x[get_global_id(0)]++; } }
                place go: int = range(0, 4);
                transition t {
                    in go: n;
                    device {
                        int[] x = java.util.stream.IntStream.range(n, n + 4_500_000).toArray();
                        kernels.more(Work.of(x.length), x);
                        System.out.print(java.util.stream.IntStream.range(0, x.length).allMatch(i -> x[i] == n + i + 1));
                    }
                }
                quit when idle;
                """);
        assertThat(jeton("run", large, "--devices", "0,0", "--trace", folder.resolve("t.trace")))
                .isEqualTo(new Shell.Result(0, "true".repeat(4), ""));
    }
}
