package org.jeton.simulator;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.generator.NetFile;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * What to simulate.
 *
 * @param parameters as {@code -p} gives them
 * @param unfinished whether to leave out the parts of the net that have errors, rather than refuse it
 * @param debugger where a Java debugger listens for the simulation to connect, or null
 * @param folder the working directory of the net's code
 */
public record Setup(
        NetFile file,
        int ranks,
        int workers,
        Map<String, String> parameters,
        boolean unfinished,
        @Nullable InetSocketAddress debugger,
        Path folder) {
    public Setup(NetFile file, int ranks, int workers, Map<String, String> parameters) {
        this(file, ranks, workers, parameters, false, null, Path.of("").toAbsolutePath());
    }

    public Setup withDebugger(@Nullable InetSocketAddress address) {
        return new Setup(file, ranks, workers, parameters, unfinished, address, folder);
    }

    public Setup withFile(NetFile other) {
        return new Setup(other, ranks, workers, parameters, unfinished, debugger, folder);
    }

    public Setup leavingOutErrors(boolean leave) {
        return new Setup(file, ranks, workers, parameters, leave, debugger, folder);
    }

    public Setup in(Path workingDirectory) {
        return new Setup(file, ranks, workers, parameters, unfinished, debugger, workingDirectory);
    }

    Setup withParametersOf(Description net) {
        Map<String, String> kept = new LinkedHashMap<>(parameters);
        kept.keySet().retainAll(net.parameters().stream().map(Parameter::name).toList());
        return new Setup(file, ranks, workers, kept, unfinished, debugger, folder);
    }

    /** The options of a run that say the same. */
    List<String> words() {
        List<String> words = new ArrayList<>(List.of("-n", String.valueOf(ranks), "-t", String.valueOf(workers)));
        parameters.forEach((name, value) -> words.addAll(List.of("-p", name + "=" + value)));
        return words;
    }
}
