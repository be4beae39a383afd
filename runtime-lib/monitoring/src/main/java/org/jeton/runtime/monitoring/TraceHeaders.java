package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceHeader;

/** Gathers what a trace tells about the program. Of its files it takes along only source code. */
final class TraceHeaders {
    /** A built program has its resources in this jar, and no longer knows where they came from. */
    private static final String BUILT_JAR = "lib/program.jar";

    private TraceHeaders() {}

    static TraceHeader of(Program program, Outline outline, String backEnd, List<String> hosts, int workers)
            throws IOException {
        List<Path> jars = new ArrayList<>(program.classPath());
        Path own = jars.removeFirst();
        if (own.endsWith(BUILT_JAR)) {
            jars.add(own);
        }
        List<TraceHeader.Library> libraries = jars.stream()
                .map(jar -> new TraceHeader.Library(jar.toAbsolutePath().toString(), new byte[0]))
                .toList();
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
                    libraries,
                    net.used());
        }
    }
}
