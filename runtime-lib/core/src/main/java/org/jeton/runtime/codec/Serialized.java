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

/** Java serialization, the last resort, limited at both ends to the {@link KnownTypes}. */
final class Serialized {
    private Serialized() {}

    /** Whether a collection or map is of a class that a stand-in from the JDK would lose. */
    static boolean keepsItsClass(Class<?> type) {
        return Serializable.class.isAssignableFrom(type) && !KnownTypes.isOfJdk(type) && !type.isAnonymousClass();
    }

    static void write(Encoder out, Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes) {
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
        out.writeMessage(new Message(bytes.toByteArray(), bytes.size()));
    }

    static Object read(Decoder in, Class<?> declared) {
        Message message = in.readMessage();
        try (ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(message.bytes())) {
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
