package org.jeton.generator.kernel;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.generator.text.FreshNames;

/** A type of OpenCL C that Java can pass. Each is aligned as the OpenCL specification has it. */
sealed interface CType {
    int size();

    int alignment();

    /** A number; an unsigned one is the signed Java type of its size. */
    record Scalar(Class<?> java, int size) implements CType {
        private static final Map<String, Scalar> ALL = Map.of(
                "char", new Scalar(byte.class, 1),
                "short", new Scalar(short.class, 2),
                "int", new Scalar(int.class, 4),
                "long", new Scalar(long.class, 8),
                "float", new Scalar(float.class, 4),
                "double", new Scalar(double.class, 8));
        private static final Pattern NAME = Pattern.compile("u?(char|short|int|long|float|double)(2|3|4|8|16)?");

        @Override
        public int alignment() {
            return size;
        }
    }

    /** A member of a struct or a vector; {@code length} is 0 unless it is an array. */
    record Field(String name, CType type, int length, int offset) {}

    /** A struct or a vector, which becomes a record. */
    record Composite(String name, List<Field> fields, int size, int alignment) implements CType {
        /** Gives fields their offsets. */
        static Composite struct(String name, List<Field> members, int leastAlignment) {
            List<Field> fields = new ArrayList<>();
            int end = 0;
            int alignment = leastAlignment;
            for (Field member : members) {
                int offset = Math.ceilDiv(end, member.type.alignment()) * member.type.alignment();
                fields.add(new Field(member.name, member.type, member.length, offset));
                end = Math.addExact(offset, Math.multiplyExact(member.type.size(), Math.max(1, member.length)));
                alignment = Math.max(alignment, member.type.alignment());
            }
            return new Composite(javaName(name), fields, Math.ceilDiv(end, alignment) * alignment, alignment);
        }

        /** A record must not hide a class that every net can use. */
        private static String javaName(String name) {
            String wanted = FreshNames.capitalised(name);
            boolean taken = Set.of(
                                    "Work",
                                    "DeviceArray",
                                    "KernelImage",
                                    "KernelSampler",
                                    "Context",
                                    "Elements",
                                    KernelJava.CLASS)
                            .contains(wanted)
                    || Stream.of("java.lang.", "java.util.")
                            .map(home -> Class.forName(Object.class.getModule(), home + wanted))
                            .anyMatch(type -> type != null && Modifier.isPublic(type.getModifiers()));
            return taken ? wanted + "Struct" : wanted;
        }
    }

    /** A scalar or a vector by its name, such as {@code uint} or {@code float4}. */
    static Optional<CType> builtIn(String name) {
        Matcher parts = Scalar.NAME.matcher(name);
        Scalar scalar = parts.matches() ? Scalar.ALL.get(parts.group(1)) : null;
        if (scalar == null || parts.group(2) == null) {
            return Optional.ofNullable(scalar);
        }
        int length = Integer.parseInt(parts.group(2));
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            String field = length <= 4 ? "xyzw".substring(i, i + 1) : "s" + Integer.toHexString(i);
            fields.add(new Field(field, scalar, 0, i * scalar.size));
        }
        int size = (length == 3 ? 4 : length) * scalar.size;
        return Optional.of(new Composite(FreshNames.capitalised(name), fields, size, size));
    }
}
