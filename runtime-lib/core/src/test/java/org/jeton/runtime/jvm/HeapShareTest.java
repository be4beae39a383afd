package org.jeton.runtime.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Asks real JVMs, to which {@code MaxRAM} stands for a cgroup's limit. */
class HeapShareTest {
    private static long megabytesOfAll(int jvms, long granted, String memory) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseParallelGC",
                "-XX:MaxRAM=" + memory));
        words.addAll(new HeapShare(jvms, granted, false).flags());
        words.addAll(List.of("-XX:+PrintFlagsFinal", "--version"));
        String line = new ProcessBuilder(words)
                .start().inputReader().readAllLines().stream()
                        .filter(flag -> flag.contains(" MaxHeapSize "))
                        .findFirst()
                        .orElseThrow();
        return (jvms * Long.parseLong(line.replaceAll("\\D", ""))) >> 20;
    }

    @Test
    void smallSharesAreNotRaised() throws IOException {
        assertThat(megabytesOfAll(8, 0, "1g")).isEqualTo(768);
    }

    @Test
    void theLesserOfGrantAndMemoryCounts() throws IOException {
        assertThat(megabytesOfAll(2, 4096, "1g")).isEqualTo(768);
        assertThat(megabytesOfAll(2, 1024, "4g")).isEqualTo(768);
    }
}
