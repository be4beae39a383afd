package org.jeton.verifier.token;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Java serialization, for objects whose fields the JDK hides. The bytes never leave this process. */
final class SerialForm {
    private record Member(int index) implements Serializable {}

    private SerialForm() {}

    /** Adds the classes that it meets to one list, and to the other the members that it cannot write. */
    static byte[] write(Object value, List<Class<?>> classes, List<Object> members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object object) {
                if (object instanceof Serializable) {
                    return object;
                }
                members.add(object);
                return new Member(members.size() - 1);
            }

            @Override
            protected void annotateClass(Class<?> type) {
                classes.add(type);
            }
        }) {
            stream.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object read(byte[] bytes, List<Class<?>> classes, List<@Nullable Object> members)
            throws IOException, ClassNotFoundException {
        Iterator<Class<?>> next = classes.iterator();
        try (ObjectInputStream stream = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Object resolveObject(Object object) {
                return object instanceof Member member ? Objects.requireNonNull(members.get(member.index())) : object;
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass description) {
                return next.next();
            }
        }) {
            return stream.readObject();
        }
    }
}
