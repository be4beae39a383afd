package org.jeton.resolver;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/**
 * Where the files of a net's modules come from. Each is known by its {@link UsedFile#name}.
 *
 * @param net null if the disk is not to be asked
 * @param known texts that count instead of the disk's: a trace's, or an editor's
 */
public record ModuleFiles(@Nullable Path net, Map<String, String> known) {
    /** The standard modules alone. */
    public static final ModuleFiles NONE = new ModuleFiles(null, Map.of());

    /** Each has a file of its own. */
    public static final List<String> STANDARD =
            List.of("DeviceHalo", "Farm", "Halo", "Shuffle", "Stage", "WorkStealing");

    public static ModuleFiles beside(Path net) {
        return new ModuleFiles(net, Map.of());
    }

    /** These texts too. */
    public ModuleFiles with(List<UsedFile> files) {
        Map<String, String> more = new HashMap<>(known);
        files.forEach(file -> more.put(file.name(), file.text()));
        return new ModuleFiles(net, more);
    }

    public static String standardFile(String module) {
        return UsedFile.STANDARD + module + ".jeton";
    }

    /**
     * Gives a file's text.
     *
     * @throws FileException if it is missing, huge or not text
     */
    public String read(String name) {
        String text = known.get(name);
        if (text != null) {
            return text;
        }
        if (STANDARD.stream().map(ModuleFiles::standardFile).anyMatch(name::equals)) {
            try (InputStream in = Objects.requireNonNull(
                    ModuleFiles.class.getResourceAsStream("standard/" + name.substring(UsedFile.STANDARD.length())),
                    name)) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        if (net == null) {
            throw new FileException(name + ": error: no such file");
        }
        return TextFile.readOrRefuse(net.resolveSibling(name)).text();
    }
}
