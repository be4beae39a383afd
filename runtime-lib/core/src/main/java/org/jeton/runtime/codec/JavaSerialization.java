package org.jeton.runtime.codec;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Java serialization, the last resort, limited at both ends to the {@link KnownTypes}. */
final class JavaSerialization {
    private JavaSerialization() {}

    /** Stands in for a record that is inside a serializable object, and not serializable itself. */
    @SuppressWarnings("ArrayRecordComponent") // It exists only inside a stream.
    record Components(Class<?> type, @Nullable Object[] values) implements Serializable {}

    static void write(Encoder out, Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object object) {
                RecordShape shape = object instanceof Serializable ? null : RecordShape.of(object.getClass());
                return shape == null
                        ? object
                        : new Components(
                                object.getClass(),
                                IntStream.range(0, shape.size())
                                        .mapToObj(i -> shape.get(object, i))
                                        .toArray());
            }

            @Override
            protected void annotateClass(Class<?> type) {
                // The stream writes its own failure into itself before it throws.
                if (type != IOException.class && !java.io.ObjectStreamException.class.isAssignableFrom(type)) {
                    out.types().require(type);
                }
            }
        }) {
            stream.writeObject(value);
        } catch (NotSerializableException e) {
            throw new RunException(
                    "a token cannot travel: " + e.getMessage() + " is neither a record nor Serializable", e);
        } catch (IOException e) {
            throw new RunException("a token cannot travel: " + e, e);
        }
        out.noteUnordered();
        out.writeMessage(new Message(bytes.toByteArray(), bytes.size()));
    }

    static Object read(Decoder in, Class<?> declared) {
        Message message = in.readMessage();
        try (ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(message.bytes())) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Object resolveObject(Object object) {
                if (!(object instanceof Components record)) {
                    return object;
                }
                RecordShape shape = RecordShape.of(record.type());
                if (shape == null || shape.size() != record.values().length) {
                    throw Decoder.damaged();
                }
                return shape.create(record.values());
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass description) {
                return in.types().named(description.getName(), Object.class);
            }

            @Override
            protected Class<?> resolveProxyClass(String[] interfaces) {
                throw Decoder.damaged();
            }
        }) {
            // Hash tables ask for a few slots per element, but nothing honest needs an array beyond that.
            stream.setObjectInputFilter(seen -> seen.arrayLength() > 1024 + 16L * message.length()
                    ? ObjectInputFilter.Status.REJECTED
                    : ObjectInputFilter.Status.UNDECIDED);
            Object value = stream.readObject();
            if (!declared.isInstance(value)) {
                throw Decoder.damaged();
            }
            return value;
        } catch (IOException | ClassNotFoundException e) {
            throw new RunException("a received token cannot be read: " + e, e);
        }
    }
}
