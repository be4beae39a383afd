package org.jeton.runtime.monitoring.machine;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.Quantity;
import org.jspecify.annotations.Nullable;

/** A host's GPUs, as one {@code nvidia-smi} reports them for as long as it is left running. Any thread may read. */
public final class Gpus implements AutoCloseable {
    private static final List<Quantity> COLUMNS = List.of(Quantity.GPU_LOAD, Quantity.GPU_MEMORY, Quantity.GPU_FAN);
    private static final int MEBIBYTE = 1 << 20;

    private final Consumer<MachineProperty> facts;
    private final Map<Integer, List<MachineSample.Level>> latest = new ConcurrentSkipListMap<>();
    private @Nullable Process process;
    private volatile boolean closed;

    /** The facts come from another thread. */
    public Gpus(Consumer<MachineProperty> facts) {
        this.facts = facts;
    }

    /** Starts the command, if the host has it. */
    public void start(Optional<Path> command, long millis) {
        if (command.isEmpty()) {
            lackAll("nvidia-smi is not installed");
            return;
        }
        try {
            Process started = new ProcessBuilder(
                            command.get().toString(),
                            "--query-gpu=index,utilization.gpu,memory.used,fan.speed,memory.total,driver_version,name",
                            "--format=csv,noheader,nounits",
                            "--loop-ms=" + millis)
                    .redirectErrorStream(true)
                    .start();
            process = started;
            Thread.ofPlatform().daemon().name("nvidia-smi").start(() -> follow(started));
        } catch (IOException e) {
            lackAll(String.valueOf(e.getMessage()));
        }
    }

    public void read(Consumer<MachineSample.Level> levels) {
        latest.values().forEach(gpu -> gpu.forEach(levels));
    }

    private void follow(Process started) {
        String complaint = "";
        try (BufferedReader lines = started.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] cells = line.split(",", 7);
                if (cells.length == 7 && number(cells[0]) >= 0) {
                    take(cells);
                } else if (complaint.isEmpty()) {
                    complaint = line.strip();
                }
            }
        } catch (IOException e) {
            complaint = String.valueOf(e.getMessage());
        }
        latest.clear();
        if (!closed) {
            lackAll("nvidia-smi has ended" + (complaint.isEmpty() ? "" : ": " + complaint));
        }
    }

    private void take(String[] cells) {
        int gpu = (int) number(cells[0]);
        boolean first = !latest.containsKey(gpu);
        List<MachineSample.Level> levels = new ArrayList<>();
        for (int i = 0; i < COLUMNS.size(); i++) {
            Quantity quantity = COLUMNS.get(i);
            float value = number(cells[1 + i]);
            if (value >= 0) {
                levels.add(new MachineSample.Level(quantity, gpu, quantity.isShare() ? value / 100 : value * MEBIBYTE));
            } else if (first) {
                facts.accept(MachineProperty.lack(quantity, "nvidia-smi says " + cells[1 + i].strip()));
            }
        }
        latest.put(gpu, levels);
        if (first) {
            float memory = number(cells[4]);
            facts.accept(new MachineProperty(MachineProperty.About.GPU, gpu, "Name", cells[6].strip()));
            facts.accept(new MachineProperty(
                    MachineProperty.About.GPU,
                    gpu,
                    "Memory",
                    memory >= 0 ? MachineProperty.size((long) (memory * MEBIBYTE)) : "cannot be read"));
            facts.accept(new MachineProperty(MachineProperty.About.GPU, gpu, "Driver", cells[5].strip()));
        }
    }

    /** Negative for a cell such as {@code [N/A]}. */
    private static float number(String cell) {
        try {
            return Float.parseFloat(cell);
        } catch (NumberFormatException _) {
            return -1;
        }
    }

    private void lackAll(String reason) {
        COLUMNS.forEach(quantity -> facts.accept(MachineProperty.lack(quantity, reason)));
    }

    @Override
    public void close() {
        closed = true;
        if (process != null) {
            process.destroy();
        }
    }
}
