package org.jeton.runtime.place;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A token as users read it: {@code String.valueOf}, with arrays shown by content, also inside collections and records. */
public final class DisplayText {
    private static final int MOST_DEPTH = 200;

    /** The components of a record whose text the compiler wrote; else none. Its first instance decides. */
    private static final ClassValue<AtomicReference<@Nullable List<RecordComponent>>> COMPONENTS = new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable List<RecordComponent>> computeValue(Class<?> type) {
            return new AtomicReference<>();
        }
    };

    private final StringBuilder text = new StringBuilder();
    private final int length;

    private DisplayText(int length) {
        this.length = length;
    }

    /** The text, cut to a length; of a huge array or list no more is read than shows. */
    public static String of(@Nullable Object token, int length) {
        if (token instanceof Integer || token instanceof Long) {
            String digits = token.toString();
            if (digits.length() <= length) {
                return digits;
            }
        }
        DisplayText shown = new DisplayText(length);
        try {
            shown.append(token, 0);
        } catch (ReflectiveOperationException | RuntimeException | AssertionError | StackOverflowError e) {
            return "(its toString threw " + e.getClass().getSimpleName() + ")";
        }
        if (shown.text.length() <= length) {
            return shown.text.toString();
        }
        return shown.text.substring(0, Character.isLowSurrogate(shown.text.charAt(length)) ? length - 1 : length)
                + "...";
    }

    /** The same on one line. */
    public static String line(@Nullable Object token, int length) {
        return of(token, length).replaceAll("\\R", " ");
    }

    /** The compiler's toString is final, but so may a user's be; then only the text tells them apart. */
    private static List<RecordComponent> componentsOf(Record record) {
        Class<?> type = record.getClass();
        List<RecordComponent> known = COMPONENTS.get(type).get();
        if (known == null) {
            List<RecordComponent> all = List.of(type.getRecordComponents());
            boolean generated = !all.isEmpty()
                    && Stream.of(type.getDeclaredMethods())
                            .anyMatch(method ->
                                    method.getName().equals("toString") && Modifier.isFinal(method.getModifiers()))
                    && all.stream().allMatch(part -> part.getAccessor().trySetAccessible())
                    && record.toString()
                            .startsWith(
                                    type.getSimpleName() + "[" + all.getFirst().getName() + "=");
            known = generated ? all : List.of();
            COMPONENTS.get(type).set(known);
        }
        return known;
    }

    private void append(@Nullable Object value, int depth) throws ReflectiveOperationException {
        if (depth > MOST_DEPTH) {
            text.append("...");
        } else if (value != null && value.getClass().isArray()) {
            text.append('[');
            for (int i = 0; i < Array.getLength(value) && text.length() <= length; i++) {
                text.append(i == 0 ? "" : ", ");
                append(Array.get(value, i), depth + 1);
            }
            text.append(']');
        } else if (value instanceof Collection<?> elements
                && (value.getClass().getClassLoader() == null
                        || value.getClass().getNestHost() == Tokens.class)) {
            text.append('[');
            for (Iterator<?> each = elements.iterator(); each.hasNext() && text.length() <= length; ) {
                append(each.next(), depth + 1);
                text.append(each.hasNext() ? ", " : "");
            }
            text.append(']');
        } else if (value instanceof Map<?, ?> entries && value.getClass().getClassLoader() == null) {
            text.append('{');
            for (Iterator<? extends Map.Entry<?, ?>> each = entries.entrySet().iterator();
                    each.hasNext() && text.length() <= length; ) {
                appendEntry(each.next(), depth);
                text.append(each.hasNext() ? ", " : "");
            }
            text.append('}');
        } else if (value instanceof Map.Entry<?, ?> entry && value.getClass().getClassLoader() == null) {
            appendEntry(entry, depth);
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            text.append("Optional[");
            append(optional.get(), depth + 1);
            text.append(']');
        } else if (value instanceof Record record && !componentsOf(record).isEmpty()) {
            String separator = value.getClass().getSimpleName() + "[";
            for (RecordComponent component : componentsOf(record)) {
                text.append(separator).append(component.getName()).append('=');
                append(text.length() <= length ? component.getAccessor().invoke(value) : "", depth + 1);
                separator = ", ";
            }
            text.append(']');
        } else {
            text.append(value);
        }
    }

    private void appendEntry(Map.Entry<?, ?> entry, int depth) throws ReflectiveOperationException {
        append(entry.getKey(), depth + 1);
        text.append('=');
        append(entry.getValue(), depth + 1);
    }
}
