package org.jeton.runtime.program;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.Context;
import org.jeton.runtime.codec.KnownTypes;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.NetCopy;
import org.jspecify.annotations.Nullable;

/** A compiled net, loaded by a class loader of its own. */
public final class Program implements AutoCloseable {
    private final List<Path> classPath;
    private final URLClassLoader loader;
    private final Description description;
    private final Class<? extends NetCopy> netClass;
    private final String shownName;
    private final KnownTypes types;
    private @Nullable SourceText source;

    /**
     * Loads a program without running any of its code.
     *
     * @param classPath the program's jar, then its libraries
     * @param shownName what messages call the net's file; null for its name when it was compiled
     */
    public Program(List<Path> classPath, @Nullable String shownName) throws IOException {
        this.classPath = List.copyOf(classPath);
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        loader = new URLClassLoader(urls, Program.class.getClassLoader());
        try (InputStream in = loader.getResourceAsStream(Description.RESOURCE)) {
            if (in == null) {
                throw new IOException(classPath.getFirst() + " is missing, or is not a Jeton program");
            }
            description = Description.read(in);
            netClass = loader.loadClass(description.className()).asSubclass(NetCopy.class);
        } catch (ClassNotFoundException e) {
            throw new IOException(classPath.getFirst() + " is damaged", e);
        }
        this.shownName = shownName == null ? description.fileName() : shownName;
        types = new KnownTypes(netClass, description.text());
    }

    public List<Path> classPath() {
        return classPath;
    }

    public ClassLoader loader() {
        return loader;
    }

    public Description description() {
        return description;
    }

    public String shownName() {
        return shownName;
    }

    public KnownTypes types() {
        return types;
    }

    public synchronized SourceText source() {
        if (source == null) {
            source = new SourceText(shownName, description.text());
        }
        return source;
    }

    /** Fixes the parameters, which runs their defaults and the initialisers of the net's constants. */
    public void initialise(Map<String, Object> arguments) throws ClassNotFoundException {
        Arguments.initialise(netClass, arguments);
    }

    public NetCopy instantiate(Context context) {
        try {
            return netClass.getConstructor(Context.class).newInstance(context);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    /** The values that the parameters have, defaults included, as {@code -p} would give them. */
    public Map<String, String> parameterValues() throws ReflectiveOperationException {
        Map<String, String> values = new LinkedHashMap<>();
        for (Parameter parameter : description.parameters()) {
            Field field = netClass.getDeclaredField(parameter.name());
            field.setAccessible(true);
            Object value = field.get(null);
            if (value != null) {
                values.put(parameter.name(), value.toString());
            }
        }
        return values;
    }
}
