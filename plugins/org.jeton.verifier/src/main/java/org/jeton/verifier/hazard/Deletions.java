package org.jeton.verifier.hazard;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Opcode;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tells whether code that deletes a file if there is one wants to know if there was. */
final class Deletions {
    private static final int CALL_BYTES = 3;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private static final ClassValue<Map<String, Boolean>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<String, Boolean> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private Deletions() {}

    /** For a thread that is inside {@link File#delete} or {@link Files#deleteIfExists}. */
    static boolean isResultDropped() {
        Optional<StackWalker.StackFrame> caller = WALKER.walk(frames -> frames.dropWhile(
                        frame -> frame.getDeclaringClass() != File.class && frame.getDeclaringClass() != Files.class)
                .skip(1)
                .findFirst());
        return caller.filter(frame -> KNOWN.get(frame.getDeclaringClass())
                        .computeIfAbsent(
                                frame.getMethodName() + frame.getDescriptor() + frame.getByteCodeIndex(),
                                _ -> pops(frame)))
                .isPresent();
    }

    private static boolean pops(StackWalker.StackFrame frame) {
        Class<?> type = frame.getDeclaringClass();
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in != null
                    && ClassFile.of().parse(in.readAllBytes()).methods().stream()
                            .filter(method -> method.methodName().equalsString(frame.getMethodName())
                                    && method.methodType().equalsString(frame.getDescriptor()))
                            .flatMap(method -> method.findAttribute(Attributes.code()).stream())
                            .anyMatch(code ->
                                    code.codeArray()[frame.getByteCodeIndex() + CALL_BYTES] == Opcode.POP.bytecode());
        } catch (IOException _) {
            return false;
        }
    }
}
