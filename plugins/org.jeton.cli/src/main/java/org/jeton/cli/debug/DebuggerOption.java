package org.jeton.cli.debug;

import org.jeton.runtime.BadInputException;
import org.jeton.runtime.options.WatchOptions;
import org.jeton.simulator.DebuggerAddress;
import org.jeton.simulator.SimulationSetup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that lets a Java debugger into a simulation. */
final class DebuggerOption {
    @Option(
            names = "--debugger",
            paramLabel = "[HOST:]PORT",
            description =
                    "Connects to a Java debugger that listens there, as jdb -listen does. It sees the lines of the net's file.")
    private @Nullable String address;

    SimulationSetup applyTo(SimulationSetup setup) {
        if (address != null && !address.matches("([\\w.-]+:)?\\d{1,5}")) {
            throw new BadInputException("--debugger takes PORT or HOST:PORT, not '" + address + "'");
        }
        return address == null ? setup : setup.withDebugger(new DebuggerAddress(WatchOptions.address(address), null));
    }
}
