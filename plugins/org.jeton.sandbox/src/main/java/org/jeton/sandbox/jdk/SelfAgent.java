package org.jeton.sandbox.jdk;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jspecify.annotations.Nullable;

/** Gets this JVM's {@link Instrumentation} when it is first needed, as {@code java -jar} does for a launcher agent. */
public final class SelfAgent {
    private static volatile @Nullable Instrumentation instrumentation;

    private SelfAgent() {}

    /** For the JVM to call. */
    public static void agentmain(String options, Instrumentation given) {
        instrumentation = given;
    }

    /** The folder holds the agent's jar for a moment. */
    static synchronized Instrumentation instrumentation(Path folder) throws IOException {
        if (instrumentation == null) {
            Manifest manifest = new Manifest();
            Attributes attributes = manifest.getMainAttributes();
            attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
            attributes.putValue("Launcher-Agent-Class", SelfAgent.class.getName());
            attributes.putValue("Can-Redefine-Classes", "true");
            Path jar = folder.resolve("jeton-agent-" + System.nanoTime() + ".jar");
            new JarOutputStream(Files.newOutputStream(jar, StandardOpenOption.CREATE_NEW), manifest).close();
            try {
                JdkAccess.LOOKUP
                        .findStatic(
                                JdkAccess.type("sun.instrument.InstrumentationImpl"),
                                "loadAgent",
                                MethodType.methodType(void.class, String.class))
                        .invokeExact(jar.toString());
            } catch (Throwable e) {
                throw JdkAccess.unsupported(e);
            } finally {
                var _ = jar.toFile().delete();
            }
        }
        return Objects.requireNonNull(instrumentation);
    }
}
