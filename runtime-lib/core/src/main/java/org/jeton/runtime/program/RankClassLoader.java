package org.jeton.runtime.program;

import java.io.IOException;
import java.io.InputStream;
import java.security.ProtectionDomain;
import java.util.Objects;

/**
 * Defines the classes of a program's own jar once more, so that a rank has static fields of its own. Libraries stay
 * shared, since a native library can belong to one loader only; so do the classes of an embedding application.
 */
final class RankClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ProtectionDomain programJar;

    /** Takes the net's class as the first rank has it. */
    RankClassLoader(Class<?> net) {
        super(net.getClassLoader());
        programJar = net.getProtectionDomain();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> own = findLoadedClass(name);
            if (own != null) {
                return own;
            }
            Class<?> first = getParent().loadClass(name);
            return first.getProtectionDomain().equals(programJar) ? findClass(name) : first;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] bytes = Objects.requireNonNull(in, name).readAllBytes();
            if (getParent() instanceof RewritingLoader first) {
                bytes = first.rewritten(bytes);
            }
            return defineClass(name, bytes, 0, bytes.length, programJar);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
