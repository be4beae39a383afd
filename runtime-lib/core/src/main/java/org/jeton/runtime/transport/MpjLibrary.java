package org.jeton.runtime.transport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;

/** MPJ Express, which is found when a run needs it, so that neither Jeton nor a program is built against it. */
public final class MpjLibrary {
    /** How to get it. */
    public static final String ADVICE =
            "install Debian's or Ubuntu's libmpj-java, or unpack MPJ Express 0.44 and set MPJ_HOME";

    private MpjLibrary() {}

    /** The folder that it is looked for in, and where it looks for its own settings. */
    public static Path home() {
        String home = System.getenv("MPJ_HOME");
        return Path.of(home == null || home.isEmpty() ? "/usr/share/mpj" : home).toAbsolutePath();
    }

    /** The jars, MPJ's own first; none if it is not installed. */
    public static List<Path> find() {
        Path lib = home().resolve("lib");
        if (!Files.isRegularFile(lib.resolve("mpj.jar"))) {
            return List.of();
        }
        return Stream.of(
                        lib.resolve("mpj.jar"),
                        lib.resolve("log4j-1.2.11.jar"),
                        Path.of("/usr/share/java/log4j-1.2.jar"))
                .filter(Files::isRegularFile)
                .toList();
    }

    public static List<Path> require() {
        List<Path> jars = find();
        if (jars.isEmpty()) {
            throw new BadInputException("--on mpj needs MPJ Express, which was not found; " + ADVICE);
        }
        return jars;
    }

    /** The calls that the transport makes, as constants that the JIT compiler can inline. */
    static final class Calls {
        private static final ClassLoader LOADER = load();

        static final Class<?> MPI = type("mpi.MPI");
        static final Class<?> COMM = type("mpi.Comm");
        static final Class<?> STATUS = type("mpi.Status");
        static final Class<?> DATATYPE = type("mpi.Datatype");

        /** {@code (comm, buffer, offset, count, datatype, target, tag)}. */
        static final MethodHandle SEND =
                method(COMM, "Send", void.class, Object.class, int.class, int.class, DATATYPE, int.class, int.class);

        /** {@code (comm, buffer, offset, count, datatype, source, tag)}, giving a status. */
        static final MethodHandle RECV =
                method(COMM, "Recv", STATUS, Object.class, int.class, int.class, DATATYPE, int.class, int.class);

        /** {@code (comm, source, tag)}, giving a status or null. */
        static final MethodHandle IPROBE = method(COMM, "Iprobe", STATUS, int.class, int.class);

        static final MethodHandle COUNT = method(STATUS, "Get_count", int.class, DATATYPE);
        static final MethodHandle SOURCE = field("source");
        static final MethodHandle TAG = field("tag");

        private Calls() {}

        private static ClassLoader load() {
            List<URL> urls = new ArrayList<>();
            try {
                for (Path jar : require()) {
                    urls.add(jar.toUri().toURL());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        }

        private static Class<?> type(String name) {
            try {
                return Class.forName(name, false, LOADER);
            } catch (ClassNotFoundException e) {
                throw unusable(e);
            }
        }

        private static MethodHandle method(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
            try {
                MethodHandle handle = MethodHandles.publicLookup()
                        .findVirtual(owner, name, MethodType.methodType(result, parameters));
                return handle.asType(handle.type().erase());
            } catch (ReflectiveOperationException e) {
                throw unusable(e);
            }
        }

        private static MethodHandle field(String name) {
            try {
                MethodHandle handle = MethodHandles.publicLookup().findGetter(STATUS, name, int.class);
                return handle.asType(handle.type().erase());
            } catch (ReflectiveOperationException e) {
                throw unusable(e);
            }
        }

        private static BadInputException unusable(Exception cause) {
            return new BadInputException("this MPJ Express cannot be used (" + cause + "); " + ADVICE, cause);
        }
    }
}
