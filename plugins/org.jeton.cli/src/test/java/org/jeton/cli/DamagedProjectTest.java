package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import org.jeton.generator.CompileReport;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.runtime.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to the files that a net draws on. The time limit only guards against hanging. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedProjectTest {
    private static final int ROUNDS = Integer.getInteger("damage.rounds", 150);

    private final Random random = new Random(Long.getLong("damage.seed", 1));

    @TempDir
    Path folder;

    /** The net is sound at first. Whatever the file then holds, a check ends, and names a file and a line for each error. */
    private void fuzz(Path net, Path file, int rounds) throws Exception {
        assertThat(NetCompiler.check(NetFile.read(net)).report().text()).isEmpty();
        byte[] sample = Files.readAllBytes(file);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] damaged = Mutations.of(sample, random);
            Files.write(file, damaged);
            try {
                CompileReport report = NetCompiler.check(NetFile.read(net)).report();
                assertThat(report.located()).allMatch(problem -> !problem.file().isEmpty() && problem.line() > 0);
                assertThat(report.text()).doesNotContain("Exception");
                refused += report.hasErrors() ? 1 : 0;
            } catch (FileException e) {
                assertThat(e).hasMessageContaining(file.getFileName().toString());
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(new String(damaged, StandardCharsets.UTF_8), e);
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aFileOfModules() throws Exception {
        Path modules = Files.writeString(folder.resolve("parts.jeton"), """
        import java.util.function.Function;
        java { record Job(int id) {} }
        module Remote<T, R> {
            param Function<T, R> work;
            port input: T;
            port output: R;
            group row = ctx.rank() / 2;
            place there: T;
            subnet stage: Stage<T, T> { input = input; output = there; work = x -> x; }
            transition answer { within row; in there: [any, source(s)] x; out output: [bcast(row.member(0))] work.apply(x); }
            layout { port input at 10, 10; subnet stage at 90, 10 note "a"; }
        }
        """);
        fuzz(Files.writeString(folder.resolve("net.jeton"), """
        net N; use "parts.jeton"; place jobs: Job = [new Job(1)]; place ids: Integer;
        subnet remote: Remote<Job, Integer> { input = jobs; output = ids; work = Job::id; }
        trace remote.answer; quit when idle;
        """), modules, ROUNDS / 3);
    }

    @Test
    void aHeaderOfKernels() throws Exception {
        Path header = Files.writeString(folder.resolve("types.h"), """
        #ifndef TYPES_H
        #define TYPES_H
        #include "types.h"
        #if defined(SINGLE) && (N > 1 || N / 2 == 0)
        typedef float real;
        #else
        typedef double real;
        #endif
        #define ARRAY(type, name) global type* name##s
        typedef struct { real at[N]; int id; } body;
        #endif
        """);
        Files.writeString(
                folder.resolve("k.cl"),
                "#include \"types.h\"\nkernel void k(ARRAY(body, item)) { items[0].id = 1; }\n");
        fuzz(Files.writeString(folder.resolve("net.jeton"), """
        net N; param int N = 2; opencl options "-DSINGLE -DN=${N}"; opencl "k.cl"; place go: int = [1];
        transition t { in go: _; device { kernels.k(Work.of(1), new Body[1]); } quit; }
        """), header, ROUNDS / 6);
    }

    /** With a checksum that fits, so that the damage reaches the reader. */
    @ParameterizedTest
    @ValueSource(strings = {"manifest", "rank-0"})
    void aCheckpoint(String name) throws Exception {
        Path saved = Files.createDirectories(folder.resolve("saved/checkpoint-1"));
        for (String each : List.of("manifest", "rank-0", "rank-1")) {
            Files.copy(Path.of("src/test/resources/checkpoint-version-1", each), saved.resolve(each));
        }
        byte[] sample = Files.readAllBytes(saved.resolve(name));
        int refused = 0;
        for (int round = 0; round < ROUNDS / 25; round++) {
            byte[] damaged = Mutations.of(Arrays.copyOf(sample, sample.length - Integer.BYTES), random);
            CRC32C check = new CRC32C();
            check.update(damaged);
            Files.write(
                    saved.resolve(name),
                    ByteBuffer.allocate(damaged.length + Integer.BYTES)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .put(damaged)
                            .putInt((int) check.getValue())
                            .array());
            Shell.Result result = new Shell(Shell.JETON, "sim", Shell.net("ledger"), "--from", saved.getParent())
                    .with("JETON_JAVA_OPTS", "-Xmx200m")
                    .typing("quit")
                    .run();

            assertThat(result.exit()).as(result.err()).isIn(0, 2);
            assertThat(result.err()).doesNotContain("\tat ", "OutOfMemory");
            refused += result.exit() / 2;
        }
        assertThat(refused).isPositive();
    }
}
