package org.jeton.runtime.monitoring.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.Quantity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachinesTest {
    private final BlockingQueue<MachineProperty> facts = new LinkedBlockingQueue<>();
    private final List<MachineSample.Level> levels = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aCoresLoadIsItsBusyShareSinceTheLastReading() throws Exception {
        Files.writeString(
                folder.resolve("stat"),
                "cpu  0 0 0 0 0 0 0 0\ncpu0 10 0 10 80 0 0 0 0 5 0\ncpu1 0 0 0 0 0 0 0 0\nintr 1\n");
        Files.writeString(folder.resolve("meminfo"), "MemTotal:   1000 kB\nMemFree: 1 kB\nMemAvailable:    400 kB\n");
        Processors host = new Processors(folder, facts::add);
        Files.writeString(folder.resolve("stat"), "cpu0 60 0 35 100 5 0 0 0 50 0\ncpu1 0 0 0 100 0 0 0 0\n");

        host.read(levels::add);

        assertThat(levels)
                .containsExactly(
                        new MachineSample.Level(Quantity.CPU, 0, 0.75f),
                        new MachineSample.Level(Quantity.CPU, 1, 0),
                        new MachineSample.Level(Quantity.MEMORY, 0, 600 * 1024));
        assertThat(MachineSample.read(new MachineSample(1, 2, levels).toBytes()))
                .isEqualTo(new MachineSample(1, 2, levels));
        assertThat(facts).isEmpty();
    }

    @Test
    void whatCannotBeReadSaysSoOnce() {
        Processors host = new Processors(folder, facts::add);
        host.read(levels::add);
        host.read(levels::add);

        assertThat(levels).isEmpty();
        assertThat(facts).extracting(MachineProperty::name).containsExactly("CPU", "MEMORY");
        assertThat(facts)
                .allMatch(fact -> fact.about() == MachineProperty.About.LACK
                        && fact.value().contains(folder.toString()));
    }

    @Test
    void aGpuWithoutAFanHasItsOtherReadings() throws Exception {
        try (Gpus gpus = gpus("echo '0, 37, 512, [N/A], 16384, 550.54, Card, large'; exec sleep 600")) {
            assertThat(facts.take()).isEqualTo(MachineProperty.lack(Quantity.GPU_FAN, "nvidia-smi says [N/A]"));
            assertThat(facts.take().value()).isEqualTo("Card, large");
            gpus.read(levels::add);
        }
        assertThat(levels)
                .containsExactly(
                        new MachineSample.Level(Quantity.GPU_LOAD, 0, 0.37f),
                        new MachineSample.Level(Quantity.GPU_MEMORY, 0, 512 << 20));
    }

    @Test
    void aFailingNvidiaSmiIsQuoted() throws Exception {
        try (Gpus _ = gpus("echo 'No devices were found'; exit 6")) {
            assertThat(facts.take().value()).isEqualTo("nvidia-smi has ended: No devices were found");
        }
    }

    @Test
    void historyKeepsOnlyItsNewestPoints() {
        MachineHistory history = new MachineHistory(40);
        for (int i = 0; i < 100; i++) {
            history.add(
                    "host", 2, new MachineSample(i, i + 1, List.of(new MachineSample.Level(Quantity.HEAP, 0, 2 * i))));
        }

        MachineHistory.Gauge gauge = history.gauges(Quantity.HEAP).getFirst();
        assertThat(gauge.times()).isEqualTo(LongStream.range(60, 100).toArray());
        assertThat(gauge.values()).startsWith(120).endsWith(198);
        assertThat(List.of(gauge.unit(), gauge.end())).isEqualTo(List.of(2, 100L));
    }

    private Gpus gpus(String script) throws Exception {
        Path command = Files.writeString(folder.resolve("nvidia-smi"), "#!/bin/sh\n" + script + "\n");
        assertThat(command.toFile().setExecutable(true)).isTrue();
        Gpus gpus = new Gpus(facts::add);
        gpus.start(Optional.of(command), 500);
        return gpus;
    }
}
