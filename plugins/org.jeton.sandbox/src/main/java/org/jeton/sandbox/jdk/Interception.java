package org.jeton.sandbox.jdk;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jspecify.annotations.Nullable;

/** A set of the JDK's methods with their interceptors. Once installed, they last as long as the JVM. */
public final class Interception {
    private static final ThreadLocal<boolean[]> INSIDE = ThreadLocal.withInitial(() -> new boolean[1]);
    private static final List<InvocationHandler> HANDLERS = new CopyOnWriteArrayList<>();

    private final Map<Class<?>, Group> groups = new LinkedHashMap<>();

    private record Group(Set<String> methods, Interceptor interceptor) {}

    private record Handler(String name, Interceptor interceptor) implements InvocationHandler {
        @Override
        public @Nullable Object invoke(Object receiver, @Nullable Method unknown, Object[] arguments) throws Throwable {
            boolean[] inside = INSIDE.get();
            if (inside[0]) {
                return arguments;
            }
            // Nothing may load a class before this, since that reads files.
            inside[0] = true;
            try {
                return interceptor.intercept(receiver, name, arguments);
            } finally {
                inside[0] = false;
            }
        }
    }

    /** Runs something whose calls are not intercepted. */
    public static <T extends @Nullable Object, X extends Throwable> T bypassing(ScopedValue.CallableOp<T, X> work)
            throws X {
        return call(true, work);
    }

    /** For an interceptor: runs something whose calls are intercepted again. */
    public static <T extends @Nullable Object, X extends Throwable> T resuming(ScopedValue.CallableOp<T, X> work)
            throws X {
        return call(false, work);
    }

    private static <T extends @Nullable Object, X extends Throwable> T call(
            boolean bypass, ScopedValue.CallableOp<T, X> work) throws X {
        boolean[] inside = INSIDE.get();
        boolean before = inside[0];
        inside[0] = bypass;
        try {
            return work.call();
        } finally {
            inside[0] = before;
        }
    }

    /** Adds the methods of these names that a class of {@code java.base} has or inherits. Each class has one interceptor. */
    public Interception add(Class<?> type, Set<String> methods, Interceptor interceptor) {
        Set<String> missing = new HashSet<>(methods);
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                if (methods.contains(method.getName())
                        && !java.lang.reflect.Modifier.isAbstract(method.getModifiers())) {
                    missing.remove(method.getName());
                    groups.put(level, new Group(methods, interceptor));
                }
            }
        }
        if (!missing.isEmpty()) {
            throw JdkAccess.unsupported(new NoSuchMethodException(type.getName() + " " + missing));
        }
        return this;
    }

    /** Adds those methods of these names that the class itself declares. */
    public Interception addDeclared(Class<?> type, Set<String> methods, Interceptor interceptor) {
        groups.put(type, new Group(methods, interceptor));
        return this;
    }

    /** Changes the classes. The folder holds a file for a moment. */
    public void install(Path folder) throws IOException {
        synchronized (HANDLERS) {
            if (HANDLERS.isEmpty()) {
                HookCode.defineTable(HANDLERS);
            }
            List<ClassDefinition> definitions = new ArrayList<>();
            for (Map.Entry<Class<?>, Group> group : groups.entrySet()) {
                definitions.add(
                        new ClassDefinition(group.getKey(), withHooks(group.getKey(), group.getValue(), HANDLERS)));
            }
            try {
                SelfAgent.instrumentation(folder).redefineClasses(definitions.toArray(ClassDefinition[]::new));
            } catch (ClassNotFoundException | UnmodifiableClassException e) {
                throw JdkAccess.unsupported(e);
            }
        }
    }

    /** Does all but change the classes. */
    public void rehearse() throws IOException {
        for (Map.Entry<Class<?>, Group> group : groups.entrySet()) {
            withHooks(group.getKey(), group.getValue(), new ArrayList<>());
        }
    }

    private static byte[] withHooks(Class<?> type, Group group, List<InvocationHandler> handlers) throws IOException {
        String resource = type.getName().replace('.', '/') + ".class";
        try (InputStream in = Objects.requireNonNull(type.getModule().getResourceAsStream(resource), resource)) {
            ClassFile files = ClassFile.of();
            ClassTransform transform = (builder, element) -> {
                if (element instanceof MethodModel method
                        && method.code().isPresent()
                        && group.methods.contains(method.methodName().stringValue())) {
                    handlers.add(new Handler(method.methodName().stringValue(), group.interceptor));
                    builder.transformMethod(
                            method, MethodTransform.transformingCode(new HookCode(method, handlers.size() - 1)));
                } else {
                    builder.with(element);
                }
            };
            return files.transformClass(files.parse(in.readAllBytes()), transform);
        }
    }
}
