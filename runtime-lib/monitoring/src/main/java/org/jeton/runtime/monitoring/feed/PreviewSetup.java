package org.jeton.runtime.monitoring.feed;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;

/**
 * All that it takes to paint a net's previews.
 *
 * @param places those that have a preview
 * @param jars the program and its libraries
 * @param parameters those that were given, as {@code NAME=VALUE}
 * @param ranks what {@code ctx.size()} is to give
 * @param folder the run's working directory
 */
public record PreviewSetup(
        List<String> places, List<Jar> jars, String shownName, List<String> parameters, int ranks, String folder) {
    private static final long MOST_BYTES = 64 << 20;

    /** Without content, it must be found at its path. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Jar(String path, byte[] content) {}

    public static PreviewSetup of(Program program, Map<String, String> parameters, int ranks, Path folder) {
        return new PreviewSetup(
                program.description().previews(),
                program.classPath().stream()
                        .map(jar -> new Jar(jar.toAbsolutePath().toString(), new byte[0]))
                        .toList(),
                program.shownName(),
                parameters.entrySet().stream()
                        .map(given -> given.getKey() + "=" + given.getValue())
                        .toList(),
                ranks,
                folder.toAbsolutePath().toString());
    }

    /**
     * With the jars' contents, for a viewer that may be on another machine. Of the program's own it has only the code:
     * the other files of the net's folders may be secrets, so the viewer finds them only if it can read that jar itself.
     */
    PreviewSetup packed() {
        List<Jar> filled = new ArrayList<>();
        long room = places.isEmpty() ? 0 : MOST_BYTES;
        for (Jar jar : jars) {
            try {
                Path file = Path.of(jar.path);
                if (filled.isEmpty() && room > 0) {
                    filled.add(new Jar(jar.path, codeOf(file)));
                } else {
                    filled.add(Files.size(file) <= room ? new Jar(jar.path, Files.readAllBytes(file)) : jar);
                }
                room -= filled.getLast().content.length;
            } catch (IOException _) {
                filled.add(jar);
            }
        }
        filled.add(jars.getFirst());
        return with(filled);
    }

    private static byte[] codeOf(Path jar) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(jar));
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (entry.getName().endsWith(".class") || entry.getName().equals(Description.RESOURCE)) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    in.transferTo(out);
                }
            }
        }
        return bytes.toByteArray();
    }

    public PreviewSetup with(List<Jar> other) {
        return new PreviewSetup(places, other, shownName, parameters, ranks, folder);
    }
}
