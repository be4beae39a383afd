package org.jeton.runtime.program;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.util.Enumeration;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Loads the classes of some jars after a function has rewritten them, and tells which other entries are asked for. */
final class RewritingLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final UnaryOperator<byte[]> rewriter;
    private final Consumer<String> resources;

    RewritingLoader(URL[] jars, ClassLoader parent, UnaryOperator<byte[]> rewriter, Consumer<String> resources) {
        super(jars, parent);
        this.rewriter = rewriter;
        this.resources = resources;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String path = name.replace('.', '/') + ".class";
        URL url = super.findResource(path);
        // The stream is asked of the loader, which thus knows the jar as one that it has to close.
        try (InputStream in = url == null ? null : getResourceAsStream(path)) {
            if (url == null || in == null || !(url.openConnection() instanceof JarURLConnection jar)) {
                return super.findClass(name);
            }
            byte[] bytes = rewritten(in.readAllBytes());
            definePackageOf(name, jar.getManifest(), jar.getJarFileURL());
            CodeSource source =
                    new CodeSource(jar.getJarFileURL(), jar.getJarEntry().getCodeSigners());
            return defineClass(name, bytes, 0, bytes.length, source);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    byte[] rewritten(byte[] original) {
        return rewriter.apply(original);
    }

    private synchronized void definePackageOf(String className, @Nullable Manifest manifest, URL jar) {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
            definePackage(name, manifest, jar);
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        note(name);
        return super.findResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        note(name);
        return super.findResources(name);
    }

    private void note(String name) {
        if (!name.endsWith(".class") && !name.startsWith("META-INF/jeton/")) {
            resources.accept(name);
        }
    }
}
