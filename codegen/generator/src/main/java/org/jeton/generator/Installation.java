package org.jeton.generator;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import org.jeton.language.model.Span;
import org.jeton.runtime.Context;

/** Where this copy of Jeton has its parts. */
public final class Installation {
    private static String identity = "";

    private Installation() {}

    /** The runtime's jar, or its folder of classes in a development build. */
    public static Path runtime() {
        return locationOf(Context.class);
    }

    /** A text that differs between any two builds of the parts that shape a program. */
    static synchronized String identity() throws IOException {
        if (identity.isEmpty()) {
            StringBuilder parts = new StringBuilder(Runtime.version().toString());
            for (Class<?> part : List.of(Context.class, Span.class, Installation.class)) {
                parts.append('\n').append(Fingerprints.quick(locationOf(part)));
            }
            identity = parts.toString();
        }
        return identity;
    }

    private static Path locationOf(Class<?> type) {
        URL location = type.getProtectionDomain().getCodeSource().getLocation();
        // Equinox does not encode the path in its URLs, as the JDK's class loaders do.
        File plain = new File(location.getPath());
        try {
            return plain.exists() ? plain.toPath() : Path.of(location.toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
