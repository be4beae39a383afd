package org.jeton.generator.kernel;

import java.util.List;
import java.util.Optional;
import org.jeton.runtime.program.KernelSource;

/** Where a net's headers come from. All paths but the header's own name are from the net's folder. */
public interface HeaderFiles {
    /**
     * Looks beside the file that includes it, then in some folders, and then beside the net.
     *
     * @throws org.jeton.runtime.file.FileException if it is there, but is huge or not text
     */
    Optional<KernelSource> find(String name, String includer, List<String> folders);
}
