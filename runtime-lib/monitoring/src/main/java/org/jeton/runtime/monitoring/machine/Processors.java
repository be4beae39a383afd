package org.jeton.runtime.monitoring.machine;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * A host's cores and memory, from Linux's {@code /proc}. A library for this would be loaded into every rank, and take
 * longer to start than all the monitoring may cost.
 */
public final class Processors {
    private static final int IDLE = 4;
    private static final int WAITING = 5;

    /** The columns after this one count guests, whose time is in the first two already. */
    private static final int STOLEN = 8;

    private record Ticks(long busy, long all) {}

    private final Path proc;
    private final Consumer<MachineProperty> facts;
    private final Map<Integer, Ticks> before = new HashMap<>();
    private final Set<Quantity> lacking = new HashSet<>();

    /** Takes the first sample, against which the next is measured. */
    public Processors(Path proc, Consumer<MachineProperty> facts) {
        this.proc = proc;
        this.facts = facts;
        readCores(_ -> {});
    }

    /** Tells the host's properties. */
    public void describe() {
        for (String line : lines("sys/kernel/hostname", 1)) {
            facts.accept(MachineProperty.ofHost("Name", line));
        }
        facts.accept(MachineProperty.ofHost(
                "System",
                System.getProperty("os.name") + " " + System.getProperty("os.version") + ", "
                        + System.getProperty("os.arch")));
        facts.accept(MachineProperty.ofHost(
                "Processor", Objects.requireNonNullElse(field(lines("cpuinfo", 12), "model name"), "cannot be read")));
        facts.accept(MachineProperty.ofHost(
                "Cores",
                String.valueOf(before.isEmpty() ? Runtime.getRuntime().availableProcessors() : before.size())));
        long memory = bytes(lines("meminfo", 3), "MemTotal");
        facts.accept(MachineProperty.ofHost("Memory", memory < 0 ? "cannot be read" : MachineProperty.size(memory)));
    }

    public void read(Consumer<MachineSample.Level> levels) {
        readCores(levels);
        List<String> lines = lines("meminfo", 3);
        long total = bytes(lines, "MemTotal");
        long free = bytes(lines, "MemAvailable");
        if (total < 0 || free < 0) {
            lack(Quantity.MEMORY, "meminfo");
        } else {
            levels.accept(new MachineSample.Level(Quantity.MEMORY, 0, (float) (total - free)));
        }
    }

    private void readCores(Consumer<MachineSample.Level> levels) {
        // What follows the cores' lines is long, and of no use here.
        for (String line : lines("stat", before.isEmpty() ? Integer.MAX_VALUE : before.size() + 1)) {
            String[] words = line.split(" ", -1);
            if (words[0].startsWith("cpu") && words.length > STOLEN && number(words[0].substring(3)) >= 0) {
                long all = 0;
                for (int i = 1; i <= STOLEN; i++) {
                    all += number(words[i]);
                }
                int core = (int) number(words[0].substring(3));
                Ticks now = new Ticks(all - number(words[IDLE]) - number(words[WAITING]), all);
                Ticks then = before.put(core, now);
                if (then != null && now.all > then.all) {
                    float share = (float) (now.busy - then.busy) / (float) (now.all - then.all);
                    levels.accept(new MachineSample.Level(Quantity.CPU, core, Math.clamp(share, 0, 1)));
                }
            }
        }
        if (before.isEmpty()) {
            lack(Quantity.CPU, "stat");
        }
    }

    private void lack(Quantity quantity, String file) {
        if (lacking.add(quantity)) {
            facts.accept(MachineProperty.lack(quantity, proc.resolve(file) + " does not tell it"));
        }
    }

    /** The first lines of a file, or none. */
    private List<String> lines(String file, int most) {
        List<String> lines = new ArrayList<>();
        try (BufferedReader in =
                new BufferedReader(new FileReader(proc.resolve(file).toFile(), StandardCharsets.UTF_8))) {
            for (String line = in.readLine(); line != null; line = lines.size() < most ? in.readLine() : null) {
                lines.add(line);
            }
        } catch (IOException _) {
            lines.clear();
        }
        return lines;
    }

    private static @Nullable String field(List<String> lines, String name) {
        for (String line : lines) {
            if (line.startsWith(name)) {
                return line.substring(line.indexOf(':') + 1).strip();
            }
        }
        return null;
    }

    /** Negative if the field is missing. */
    private static long bytes(List<String> lines, String name) {
        return 1024 * number(Objects.requireNonNullElse(field(lines, name), "").replace(" kB", ""));
    }

    private static long number(String text) {
        if (text.isEmpty()) {
            return -1;
        }
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException _) {
            return -1;
        }
    }
}
