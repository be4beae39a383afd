package org.jeton.runtime.place;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jeton.runtime.codec.HashOrder;
import org.jspecify.annotations.Nullable;

/** A token as users read it: {@code String.valueOf}, with arrays shown by content, also inside collections and records. */
public final class DisplayText {
    private static final int MOST_DEPTH = 200;

    /** A {@code toString} that gives more characters takes milliseconds, or the whole heap. */
    private static final int HUGE = 1 << 18;

    /** Stands for an object whose class has given a huge text before. */
    public static final String TOO_LONG = " (text too long)";

    private static final ClassValue<AtomicBoolean> HAS_HUGE_TEXT = new ClassValue<>() {
        @Override
        protected AtomicBoolean computeValue(Class<?> type) {
            return new AtomicBoolean();
        }
    };

    private final StringBuilder text = new StringBuilder();
    private final int length;
    private final boolean sparing;
    private boolean ordered = true;

    private DisplayText(@Nullable Object token, int length, boolean sparing) {
        this.length = length;
        this.sparing = sparing;
        try {
            append(token, 0);
        } catch (ReflectiveOperationException | RuntimeException | AssertionError | StackOverflowError e) {
            text.setLength(0);
            text.append("(its toString threw ")
                    .append(e.getClass().getSimpleName())
                    .append(')');
            return;
        }
        if (text.length() > length) {
            text.setLength(Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
            text.append("...");
        }
    }

    /** The text, cut to a length; of a huge array or list no more is read than shows. */
    public static String of(@Nullable Object token, int length) {
        return new DisplayText(token, length, false).toString();
    }

    /** The same for what is shown at every step. Once a class's {@code toString} has proved huge, only its name shows. */
    public static DisplayText show(@Nullable Object token, int length) {
        return new DisplayText(token, length, true);
    }

    /** False if it lists a set or a map whose order may be another in another JVM. */
    public boolean isOrdered() {
        return ordered;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    /** The same on one line. */
    public static String line(@Nullable Object token, int length) {
        return of(token, length).replaceAll("\\R", " ");
    }

    private void append(@Nullable Object value, int depth) throws ReflectiveOperationException {
        ordered &= !HashOrder.mayVary(value);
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
        } else if (value instanceof Record record
                && !RecordTexts.generatedFrom(record).isEmpty()) {
            String separator = value.getClass().getSimpleName() + "[";
            for (RecordComponent component : RecordTexts.generatedFrom(record)) {
                text.append(separator).append(component.getName()).append('=');
                append(text.length() <= length ? component.getAccessor().invoke(value) : "", depth + 1);
                separator = ", ";
            }
            text.append(']');
        } else if (value instanceof String || value instanceof StringBuilder) {
            appendStart((CharSequence) value);
        } else if (value == null || value instanceof Integer || value instanceof Long || value instanceof Double) {
            text.append(value);
        } else if (text.length() <= length) {
            appendOwnText(value);
        }
    }

    private void appendOwnText(Object value) {
        AtomicBoolean huge = HAS_HUGE_TEXT.get(value.getClass());
        if (sparing && huge.get()) {
            text.append(value.getClass().getSimpleName()).append(TOO_LONG);
            return;
        }
        try {
            String own = Objects.requireNonNullElse(value.toString(), "null");
            if (own.length() > HUGE) {
                huge.set(true);
            }
            appendStart(own);
        } catch (OutOfMemoryError _) {
            huge.set(true);
            text.append(value.getClass().getSimpleName()).append(TOO_LONG);
        }
    }

    /** One character more than fits, which tells that the text is cut. */
    private void appendStart(CharSequence whole) {
        text.append(whole, 0, Math.clamp(length + 1L - text.length(), 0, whole.length()));
    }

    private void appendEntry(Map.Entry<?, ?> entry, int depth) throws ReflectiveOperationException {
        append(entry.getKey(), depth + 1);
        text.append('=');
        append(entry.getValue(), depth + 1);
    }
}
