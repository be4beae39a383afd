package org.jeton.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jeton.language.model.Span;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.Context;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.opencl.OpenCl;

/** Where this copy of Jeton has its parts. */
final class Installation {
    private static String identity = "";

    private Installation() {}

    /** The jars that generated code uses: the runtime's core and its OpenCL part. */
    static List<Path> runtime() {
        return List.of(Jars.of(Context.class), Jars.of(OpenCl.class));
    }

    /** A text that differs between any two builds of the parts that shape a program. */
    static synchronized String identity() throws IOException {
        if (identity.isEmpty()) {
            StringBuilder parts = new StringBuilder(Runtime.version().toString());
            for (Class<?> part :
                    List.of(Context.class, OpenCl.class, Span.class, Resolution.class, Installation.class)) {
                parts.append('\n').append(Fingerprints.quick(Jars.of(part)));
            }
            identity = parts.toString();
        }
        return identity;
    }
}
