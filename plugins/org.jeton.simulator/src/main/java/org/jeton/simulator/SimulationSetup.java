package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.generator.NetFile;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.checkpoint.Checkpoint;
import org.jeton.runtime.checkpoint.Manifest;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.local.RankDevices;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.Program;
import org.jspecify.annotations.Nullable;

/**
 * What to simulate.
 *
 * @param parameters as {@code -p} gives them
 * @param unfinished whether to leave out the parts of the net that have errors, rather than refuse it
 * @param debugger where a Java debugger listens for the simulation to connect, or null
 * @param folder the working directory of the net's code
 * @param devices null for none, unless a transition has only a device block
 * @param effects whether the net's code may change real files, start processes and open sockets
 * @param checkpoint the one to start from; null for the initial tokens
 */
public record SimulationSetup(
        NetFile file,
        int ranks,
        int workers,
        Map<String, String> parameters,
        boolean unfinished,
        @Nullable DebuggerAddress debugger,
        Path folder,
        @Nullable DeviceChoice devices,
        boolean effects,
        @Nullable Path checkpoint) {
    public SimulationSetup(NetFile file, int ranks, int workers, Map<String, String> parameters) {
        this(file, ranks, workers, parameters, false, null, Path.of("").toAbsolutePath(), null, false, null);
    }

    public SimulationSetup withDebugger(@Nullable DebuggerAddress address) {
        return new SimulationSetup(
                file, ranks, workers, parameters, unfinished, address, folder, devices, effects, checkpoint);
    }

    public SimulationSetup withFile(NetFile other) {
        return new SimulationSetup(
                other, ranks, workers, parameters, unfinished, debugger, folder, devices, effects, checkpoint);
    }

    public SimulationSetup leavingOutErrors(boolean leave) {
        return new SimulationSetup(
                file, ranks, workers, parameters, leave, debugger, folder, devices, effects, checkpoint);
    }

    public SimulationSetup in(Path workingDirectory) {
        return new SimulationSetup(
                file, ranks, workers, parameters, unfinished, debugger, workingDirectory, devices, effects, checkpoint);
    }

    public SimulationSetup on(@Nullable DeviceChoice choice) {
        return new SimulationSetup(
                file, ranks, workers, parameters, unfinished, debugger, folder, choice, effects, checkpoint);
    }

    public SimulationSetup allowingEffects(boolean allow) {
        return new SimulationSetup(
                file, ranks, workers, parameters, unfinished, debugger, folder, devices, allow, checkpoint);
    }

    /** With as many devices on every rank as some steps use, unless there is a choice already. */
    public SimulationSetup withDevices(int each) {
        return devices != null || each == 0 ? this : on(DeviceChoice.each(each));
    }

    /** Takes more parameters, each as {@code NAME=VALUE}. */
    SimulationSetup withParameters(List<String> more) {
        Map<String, String> all = new LinkedHashMap<>(parameters);
        more.forEach(pair -> all.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1)));
        return new SimulationSetup(
                file, ranks, workers, all, unfinished, debugger, folder, devices, effects, checkpoint);
    }

    SimulationSetup withParametersOf(Description net) {
        Map<String, String> kept = new LinkedHashMap<>(parameters);
        kept.keySet().retainAll(net.parameters().stream().map(Parameter::name).toList());
        return new SimulationSetup(
                file, ranks, workers, kept, unfinished, debugger, folder, devices, effects, checkpoint);
    }

    NetSettings settings(Description net) {
        return new NetSettings(ranks, workers, parameters, RankDevices.onlyIfNeeded(net, devices));
    }

    /** Starts from a checkpoint, whose parameters it takes. */
    public SimulationSetup from(Path saved) {
        return new SimulationSetup(
                file,
                ranks,
                workers,
                parameters,
                unfinished,
                debugger,
                folder,
                devices,
                effects,
                saved.toAbsolutePath());
    }

    /** With all the parameters of its checkpoint, which must fit the program. */
    SimulationSetup fitted(Program program) throws IOException {
        if (checkpoint == null) {
            return this;
        }
        Manifest manifest = new Checkpoint(checkpoint)
                .manifest()
                .orElseThrow(() -> new BadInputException(checkpoint + " is gone or damaged"));
        return new SimulationSetup(
                file,
                ranks,
                workers,
                manifest.requireFit(checkpoint, program, ranks, parameters),
                unfinished,
                debugger,
                folder,
                devices,
                effects,
                checkpoint);
    }
}
