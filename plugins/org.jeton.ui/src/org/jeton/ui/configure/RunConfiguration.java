package org.jeton.ui.configure;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeton.language.model.Statement;
import org.jeton.ui.Folders;
import org.jeton.ui.Settings;
import org.osgi.service.prefs.Preferences;

/**
 * How to run or simulate a net. The last that were used are remembered for each file, apart from its configurations.
 *
 * @param hosts the host file, from the net's folder; empty for this machine alone
 * @param devices as {@code --devices} takes them; empty for the default
 * @param parameters one that is not named has its default
 */
public record RunConfiguration(
        BackEnd backEnd,
        int ranks,
        int workers,
        String hosts,
        String devices,
        Map<String, String> parameters,
        Set<Watch> watches,
        Saving saving) {
    /** The option that gets its port when the run starts. */
    public static final String DEBUGGER = "--debugger";
    /**
     * A run's checkpoints.
     *
     * @param folder from the net's folder; empty for none
     * @param every as {@code --every} takes it; empty for no regular ones
     */
    public record Saving(String folder, String every, boolean resume) {
        public static final Saving NONE = new Saving("", "", false);

        List<String> words() {
            var words = new ArrayList<>(List.of("--checkpoint=" + folder));
            if (!every.isEmpty()) {
                words.add("--every=" + every);
            }
            if (resume) {
                words.add("--resume");
            }
            return folder.isEmpty() ? List.of() : words;
        }
    }

    /** The values of {@code --on}. */
    public enum BackEnd {
        THREADS("Threads in one JVM"),
        SEQUENTIAL("Sequential, deterministic"),
        MPJ("MPJ Express"),
        MPI("Native MPI");

        final String label;

        BackEnd(String label) {
            this.label = label;
        }

        boolean takesHosts() {
            return this == MPJ || this == MPI;
        }

        String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The ways to watch a run. The second and the third add to the first. */
    public enum Watch {
        TRACE("Trace, and replay it afterwards"),
        TRACE_ALL("Trace all: every transition and place"),
        PROFILE("Profile: the hot lines, allocation and pauses"),
        MONITOR("Open the monitor"),
        WAIT("Start paused, until the IDE attaches"),
        DEBUG("Debug: stop at breakpoints");

        final String label;

        Watch(String label) {
            this.label = label;
        }
    }

    public static boolean areKnown(Path file) {
        return node(file).get("on", null) != null;
    }

    /** Parameters that the net no longer has are left out. */
    public static RunConfiguration recall(Path file, List<Statement.Parameter> declared) {
        return read(node(file), declared);
    }

    /** The options that a tool such as the verifier has remembered in a node of its own, or else the last run's. */
    public static RunConfiguration recall(Path file, Preferences own, List<Statement.Parameter> declared) {
        return read(own.get("on", null) == null ? node(file) : own, declared);
    }

    /** A verification remembers its own options, since its tiny sizes would not suit the next run. */
    public static Preferences verifyNode(Path file) {
        return node(file).node("verify");
    }

    /** Those of the last verification, if there was one. */
    public static Optional<RunConfiguration> verified(Path file, List<Statement.Parameter> declared) {
        return Optional.of(verifyNode(file))
                .filter(own -> own.get("on", null) != null)
                .map(own -> read(own, declared));
    }

    /** These with the ranks, workers, devices and parameters of others. */
    RunConfiguration sizedAs(RunConfiguration other) {
        return new RunConfiguration(
                backEnd, other.ranks, other.workers, hosts, other.devices, other.parameters, watches, saving);
    }

    public void remember(Path file, List<Statement.Parameter> declared) {
        write(node(file), declared);
    }

    public static RunConfiguration read(Preferences node, List<Statement.Parameter> declared) {
        var parameters = new LinkedHashMap<String, String>();
        for (var parameter : declared) {
            var value = node.get("parameter." + parameter.name().value(), "");
            if (!value.isEmpty()) {
                parameters.put(parameter.name().value(), value);
            }
        }
        var backEnd = Arrays.stream(BackEnd.values())
                .filter(each -> each.spelling().equals(node.get("on", "")))
                .findFirst();
        var watches = Arrays.stream(Watch.values())
                .filter(watch -> node.getBoolean(watch.name(), false))
                .collect(Collectors.toSet());
        return new RunConfiguration(
                backEnd.orElse(BackEnd.THREADS),
                node.getInt("ranks", 2),
                node.getInt("workers", 1),
                node.get("hosts", ""),
                node.get("devices", ""),
                parameters,
                watches,
                new Saving(node.get("checkpoint", ""), node.get("every", ""), node.getBoolean("resume", false)));
    }

    public void write(Preferences node, List<Statement.Parameter> declared) {
        node.put("on", backEnd.spelling());
        node.putInt("ranks", ranks);
        node.putInt("workers", workers);
        node.put("hosts", hosts);
        node.put("devices", devices);
        node.put("checkpoint", saving.folder());
        node.put("every", saving.every());
        node.putBoolean("resume", saving.resume());
        Arrays.stream(Watch.values()).forEach(watch -> node.putBoolean(watch.name(), watches.contains(watch)));
        declared.stream()
                .map(parameter -> parameter.name().value())
                .forEach(name -> node.put("parameter." + name, parameters.getOrDefault(name, "")));
    }

    /** Where the run of a net leaves its trace, if it is traced. */
    public Optional<Path> trace(Path net) {
        return watches.contains(Watch.TRACE)
                ? Optional.of(
                        net.resolveSibling(String.valueOf(net.getFileName()).replaceFirst("\\.jeton$", "") + ".trace"))
                : Optional.empty();
    }

    /** The host file, if the back end takes one and there is one. */
    Optional<Path> hostFile(Path net) {
        return backEnd.takesHosts() && !hosts.isEmpty() ? Optional.of(net.resolveSibling(hosts)) : Optional.empty();
    }

    /** Its own, or else those of the preferences. */
    private String chosenDevices() {
        return devices.isEmpty() ? ToolSettings.get(ToolSettings.DEVICES) : devices;
    }

    public RunConfiguration debugged() {
        var more = EnumSet.of(Watch.DEBUG);
        more.addAll(watches);
        return new RunConfiguration(backEnd, ranks, workers, hosts, devices, parameters, more, saving);
    }

    /** For a run in the net's folder. */
    public List<String> words(Path net) {
        var words = new ArrayList<>(
                List.of("-n", String.valueOf(ranks), "-t", String.valueOf(workers), "--on", backEnd.spelling()));
        hostFile(net).ifPresent(file -> words.addAll(List.of("--hosts", file.toString())));
        if (!chosenDevices().isEmpty()) {
            words.addAll(List.of("--devices", chosenDevices()));
        }
        parameters.forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        trace(net).ifPresent(file -> words.addAll(List.of("--trace", JetonProcess.nameOf(file))));
        words.addAll(saving.words());
        if (watches.contains(Watch.TRACE_ALL)) {
            words.add("--trace-all");
        }
        if (watches.contains(Watch.PROFILE)) {
            words.add("--profile");
        }
        if (watches.contains(Watch.DEBUG)) {
            words.add(DEBUGGER);
        }
        if (watches.contains(Watch.WAIT)) {
            words.addAll(List.of("--listen", "--wait"));
        }
        return words;
    }

    public static Preferences node(Path file) {
        return Settings.node("run").node(Folders.nameFor(file.toString()));
    }
}
