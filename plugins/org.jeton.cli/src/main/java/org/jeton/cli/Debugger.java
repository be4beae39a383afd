package org.jeton.cli;

import org.jeton.runtime.BadInputException;
import org.jeton.runtime.watch.Watching;
import org.jeton.simulator.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that lets a Java debugger into a simulation. */
final class Debugger {
    @Option(
            names = "--debugger",
            paramLabel = "[HOST:]PORT",
            description =
                    "Connects to a Java debugger that listens there, as jdb -listen does. It sees the lines of the net's file.")
    private @Nullable String address;

    Setup applyTo(Setup setup) {
        if (address != null && !address.matches("([\\w.-]+:)?\\d{1,5}")) {
            throw new BadInputException("--debugger takes PORT or HOST:PORT, not '" + address + "'");
        }
        return address == null ? setup : setup.withDebugger(Watching.address(address));
    }
}
