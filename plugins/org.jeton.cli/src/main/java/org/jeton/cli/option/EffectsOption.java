package org.jeton.cli.option;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jeton.generator.ProgramCache;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.sandbox.Confinement;
import org.jeton.sandbox.FileOverlay;
import org.jeton.sandbox.ScratchFolders;
import picocli.CommandLine.Option;

/** The option that lets a net under a tool change the world outside. */
public final class EffectsOption {
    @Option(
            names = "--allow-effects",
            description = "Lets the net's code change real files, start processes and open sockets.")
    private boolean allowed;

    public boolean areAllowed() {
        return allowed;
    }

    /** For a tool that runs the net in this process. Gives nothing if effects are allowed. */
    public Optional<FileOverlay> confine(Terminal terminal, Consumer<RunException> onRefusal) throws IOException {
        return allowed
                ? Optional.empty()
                : Optional.of(Confinement.begin(
                        ScratchFolders.next(ProgramCache.home()), note -> terminal.print(true, note), onRefusal));
    }
}
