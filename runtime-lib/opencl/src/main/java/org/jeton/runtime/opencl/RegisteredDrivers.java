package org.jeton.runtime.opencl;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The drivers that Linux's OpenCL loader knows of. It passes in silence over one whose library does not load. */
final class RegisteredDrivers {
    private RegisteredDrivers() {}

    /** A sentence on each such driver. This loads their libraries. */
    static List<String> unloadable() {
        Path folder = Path.of(Objects.requireNonNullElse(System.getenv("OCL_ICD_VENDORS"), "/etc/OpenCL/vendors"));
        List<String> troubles = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.icd")) {
            for (Path file : files) {
                failure(Files.readString(file).strip())
                        .ifPresent(reason -> troubles.add("the driver in " + file + " does not load: " + reason));
            }
        } catch (IOException _) {
            // Other systems and loaders keep their lists elsewhere.
        }
        return troubles;
    }

    @SuppressWarnings("restricted")
    private static Optional<String> failure(String library) {
        try {
            if (library.startsWith("/")) {
                // Only this way tells the reason.
                System.load(library);
            } else {
                var _ = SymbolLookup.libraryLookup(library, Arena.global());
            }
            return Optional.empty();
        } catch (UnsatisfiedLinkError | IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()).replace(library + ": ", ""));
        }
    }
}
