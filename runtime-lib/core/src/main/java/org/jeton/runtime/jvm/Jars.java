package org.jeton.runtime.jvm;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Finds the jars of Jeton's parts, and the parts that the runtime's core knows only by an interface. */
public final class Jars {
    private Jars() {}

    /** The jar that a class was loaded from, or its folder of classes in a development build. */
    public static Path of(Class<?> type) {
        URL location = type.getProtectionDomain().getCodeSource().getLocation();
        // Equinox does not encode the path in its URLs, as the JDK's class loaders do.
        File plain = new File(location.getPath());
        try {
            return plain.exists() ? plain.toPath().toAbsolutePath() : Path.of(location.toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The implementation that another part registers as a service. */
    public static <T> T provider(Class<T> service) {
        return ServiceLoader.load(service, service.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the class path lacks the jar with " + service.getName()));
    }

    /** The class of that implementation; none if its jar is not on the class path. */
    public static Stream<Class<?>> providerClass(Class<?> service) {
        return ServiceLoader.load(service, service.getClassLoader()).stream().map(ServiceLoader.Provider::type);
    }
}
