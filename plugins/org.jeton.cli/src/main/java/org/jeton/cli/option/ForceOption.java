package org.jeton.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jeton.runtime.file.OutputKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that lets a command replace a file that may be the user's own work. */
public final class ForceOption {
    @Option(names = "--force", description = "Replaces an output file even if this command did not write it.")
    private boolean given;

    public boolean isGiven() {
        return given;
    }

    /** Refuses a file that is not to be replaced. A sequence may go to a pipe or a device. */
    public void check(@Nullable Path file, OutputKind kind) {
        if (file != null && (kind != OutputKind.SEQUENCE || Files.isRegularFile(file))) {
            kind.requireReplaceable(file, given);
        }
    }
}
