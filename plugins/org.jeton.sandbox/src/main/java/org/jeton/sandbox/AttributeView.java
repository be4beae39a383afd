package org.jeton.sandbox;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttributeView;
import java.util.List;
import org.jeton.sandbox.jdk.Interception;
import org.jspecify.annotations.Nullable;

/** A view of a file's attributes that finds the file in the overlay at each call, and copies it there before a change. */
record AttributeView(FileOverlay overlay, Path path, Class<? extends FileAttributeView> type, List<LinkOption> options)
        implements InvocationHandler {
    /** Null if the system has no such view. */
    static @Nullable Object of(FileOverlay overlay, Path path, Class<?> type, LinkOption[] options) {
        AttributeView view =
                new AttributeView(overlay, path, type.asSubclass(FileAttributeView.class), List.of(options));
        return view.at(path) == null ? null : Proxy.newProxyInstance(null, new Class<?>[] {type}, view);
    }

    private @Nullable Object at(Path actual) {
        return Files.getFileAttributeView(actual, type, options.toArray(LinkOption[]::new));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object[] arguments) throws Throwable {
        overlay.observer().beforeCall();
        return Interception.bypassing(() -> {
            Path actual = method.getName().matches("set.*|write|delete")
                    ? overlay.amend(path, options.isEmpty())
                    : method.getExceptionTypes().length == 0 ? path : overlay.read(path, options.isEmpty());
            try {
                return method.invoke(at(actual), arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
