package org.jeton.runtime.watch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceHeader;

/** Gathers what a trace needs to stand alone. */
final class Headers {
    /** Larger jars are named, but not taken along. */
    private static final long MOST_LIBRARY_BYTES = 16 << 20;

    private Headers() {}

    static TraceHeader of(Program program, Outline outline, String backEnd, List<String> hosts, int workers)
            throws IOException {
        List<TraceHeader.Library> libraries = new ArrayList<>();
        long room = MOST_LIBRARY_BYTES;
        for (Path jar : program.classPath().subList(1, program.classPath().size())) {
            byte[] content = Files.size(jar) <= room ? Files.readAllBytes(jar) : new byte[0];
            room -= content.length;
            libraries.add(new TraceHeader.Library(jar.toAbsolutePath().toString(), content));
        }
        Description net = program.description();
        try (InputStream inputs = program.loader().getResourceAsStream(Description.INPUTS)) {
            return new TraceHeader(
                    net.name(),
                    net.fileName(),
                    Path.of(program.shownName()).toAbsolutePath().toString(),
                    net.text(),
                    backEnd,
                    System.currentTimeMillis(),
                    hosts,
                    workers,
                    outline,
                    inputs == null ? new byte[0] : inputs.readAllBytes(),
                    libraries);
        }
    }
}
