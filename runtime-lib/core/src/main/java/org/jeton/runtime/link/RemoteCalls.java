package org.jeton.runtime.link;

import java.io.DataInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.state.BinaryText;
import org.jspecify.annotations.Nullable;

/** Calls of an interface's methods as bytes, so that they can be made in another thread or process. */
public final class RemoteCalls {
    // The first byte of an answer.
    private static final int REFUSED = 0;
    private static final int RETURNED = 1;
    private static final int FAILED = 2;

    private RemoteCalls() {}

    /** An implementation that hands each call to a line, which gives the answer. */
    public static <I> I through(Class<I> face, UnaryOperator<byte[]> line) {
        return face.cast(Proxy.newProxyInstance(
                face.getClassLoader(), new Class<?>[] {face}, (_, method, arguments) -> {
                    DataInputStream answer = BinaryText.reading(line.apply(BinaryText.bytesOf(out -> {
                        BinaryText.write(out, method.getName());
                        for (int i = 0; i < method.getParameterCount(); i++) {
                            ValueCodec.write(out, method.getGenericParameterTypes()[i], arguments[i]);
                        }
                    })));
                    return switch (answer.readUnsignedByte()) {
                        case REFUSED -> throw new CallException(BinaryText.read(answer));
                        case FAILED -> throw new RunException(BinaryText.read(answer));
                        default -> ValueCodec.read(answer, method.getGenericReturnType());
                    };
                }));
    }

    /**
     * Makes a call, and gives its answer. A {@link CallException} becomes the answer; anything else that the target
     * throws is thrown on.
     */
    public static <I> byte[] answer(Class<I> face, I target, byte[] call) throws Throwable {
        DataInputStream in = BinaryText.reading(call);
        String name = BinaryText.read(in);
        Method method = Stream.of(face.getMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElse(null);
        if (method == null) {
            return refusal("the program does not know the request '" + name + "'");
        }
        @Nullable Object[] arguments = new Object[method.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = ValueCodec.read(in, method.getGenericParameterTypes()[i]);
        }
        try {
            Object result = method.invoke(target, arguments);
            return BinaryText.bytesOf(out -> {
                out.writeByte(RETURNED);
                ValueCodec.write(out, method.getGenericReturnType(), result);
            });
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof CallException refused) {
                return refusal(refused.reason());
            }
            throw Objects.requireNonNullElse(e.getCause(), e);
        }
    }

    /** An answer that makes the caller throw a {@link CallException}. */
    public static byte[] refusal(String reason) {
        return noResult(REFUSED, reason);
    }

    /** An answer that makes the caller throw a {@link RunException}: the call was right, but the net's code failed. */
    public static byte[] failure(String reason) {
        return noResult(FAILED, reason);
    }

    private static byte[] noResult(int kind, String reason) {
        return BinaryText.bytesOf(out -> {
            out.writeByte(kind);
            BinaryText.write(out, reason);
        });
    }
}
