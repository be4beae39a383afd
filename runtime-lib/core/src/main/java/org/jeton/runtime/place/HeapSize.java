package org.jeton.runtime.place;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Estimates what a place's tokens take on the heap, from a few of them and from a few elements of each of their parts. */
public final class HeapSize {
    private static final int SAMPLED_TOKENS = 7;
    private static final int SAMPLED_ELEMENTS = 8;
    private static final int MOST_OBJECTS_A_TOKEN = 512;
    private static final int HEADER = 16;
    private static final int REFERENCE = 4;
    private static final int NODE = 40;
    private static final int OPAQUE = 32;

    /** A ring's slot, and the room that it has to double; and the slot of an indexed place in all its arrays. */
    private static final int RING_SLOT = 16;

    private static final int INDEXED_SLOT = 64;

    /** A lambda may refer to a generated class, and so to its rank's places, which are no part of a token. */
    private static final String NET_PACKAGE = "org.jeton.runtime.net";

    /** An object's own bytes, and those of its references that may be read. */
    private record Layout(long bytes, List<Field> references) {}

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            long bytes = HEADER;
            List<Field> references = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        bytes += widthOf(field.getType());
                        if (!field.getType().isPrimitive() && isOpen(field)) {
                            references.add(field);
                        }
                    }
                }
            }
            return new Layout(bytes, references);
        }
    };

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private int objectsLeft;

    private HeapSize() {}

    /** The bytes that one more token adds. What the sampled tokens share does not count. */
    public static long ofToken(Place<?> place) {
        long slot = place instanceof Fifo ? RING_SLOT : INDEXED_SLOT;
        if (place.scalar != null || place.isEmpty()) {
            return slot;
        }
        HeapSize walk = new HeapSize();
        List<Object> tokens = place.sample(SAMPLED_TOKENS).reversed();
        long first = walk.token(tokens.getFirst());
        long others = 0;
        for (Object token : tokens.subList(1, tokens.size())) {
            others += walk.token(token);
        }
        return slot + (tokens.size() == 1 ? first : others / (tokens.size() - 1));
    }

    private long token(Object token) {
        objectsLeft = MOST_OBJECTS_A_TOKEN;
        try {
            return (long) Math.min(of(token), (double) Runtime.getRuntime().maxMemory());
        } catch (RuntimeException | IllegalAccessException | LinkageError _) {
            // Another worker may be changing a part of it, and a guess must not fail the run.
            return OPAQUE;
        }
    }

    private double of(@Nullable Object value) throws IllegalAccessException {
        if (value == null || value instanceof Enum || value instanceof Class || !seen.add(value)) {
            return 0;
        }
        Class<?> type = value.getClass();
        if (type.isArray() && type.getComponentType().isPrimitive()) {
            return HEADER + (double) Array.getLength(value) * widthOf(type.getComponentType());
        }
        if (--objectsLeft < 0) {
            return OPAQUE;
        }
        if (value instanceof Object[] array) {
            return HEADER + elements(Arrays.asList(array).iterator(), array.length, REFERENCE);
        }
        if (isOfJdk(type)) {
            return OPAQUE + inside(value);
        }
        if (type.getSuperclass() != null
                && type.getSuperclass().getPackageName().equals(NET_PACKAGE)) {
            return 0;
        }
        Layout layout = LAYOUTS.get(type);
        double bytes = layout.bytes();
        for (Field field : layout.references()) {
            bytes += of(field.get(value));
        }
        Class<?> base = type.getSuperclass();
        return base != null && isOfJdk(base) && !Modifier.isAbstract(base.getModifiers())
                ? bytes + inside(value)
                : bytes;
    }

    /** What one of the JDK's objects holds, whose fields cannot be read. */
    private double inside(Object value) throws IllegalAccessException {
        return switch (value) {
            case CharSequence text -> HEADER + text.length();
            case Collection<?> items ->
                elements(items.iterator(), items.size(), items instanceof RandomAccess ? REFERENCE : NODE);
            case Map<?, ?> map ->
                elements(map.keySet().iterator(), map.size(), NODE)
                        + elements(map.values().iterator(), map.size(), 0);
            case Map.Entry<?, ?> entry -> of(entry.getKey()) + of(entry.getValue());
            case Optional<?> optional -> of(optional.orElse(null));
            case AtomicReference<?> holder -> of(holder.get());
            case CompletableFuture<?> future
            when future.isDone() && !future.isCompletedExceptionally() -> of(future.getNow(null));
            case BigInteger number -> number.bitLength() / (double) Byte.SIZE;
            case BigDecimal number -> of(number.unscaledValue());
            case BitSet bits -> bits.size() / (double) Byte.SIZE;
            case ByteBuffer bytes -> bytes.capacity();
            case Buffer buffer -> (double) buffer.capacity() * Long.BYTES;
            case java.lang.foreign.MemorySegment memory -> memory.isMapped() ? 0 : (double) memory.byteSize();
            case java.io.ByteArrayOutputStream bytes -> bytes.size();
            case java.io.ByteArrayInputStream bytes -> bytes.available();
            default -> value.getClass().getName().equals("java.awt.image.BufferedImage") ? ofImage(value) : 0;
        };
    }

    /** Apart, so that only a net with images loads their classes. */
    private static double ofImage(Object value) {
        java.awt.image.BufferedImage image = (java.awt.image.BufferedImage) value;
        return (double) image.getWidth() * image.getHeight() * Integer.BYTES;
    }

    private double elements(Iterator<?> elements, int count, int overhead) throws IllegalAccessException {
        double bytes = 0;
        int sampled = 0;
        for (; sampled < SAMPLED_ELEMENTS && (sampled == 0 || objectsLeft > 0) && elements.hasNext(); sampled++) {
            bytes += of(elements.next());
        }
        return count * (overhead + bytes / Math.max(1, sampled));
    }

    private static boolean isOfJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader().equals(ClassLoader.getPlatformClassLoader());
    }

    private static boolean isOpen(Field field) {
        return !isOfJdk(field.getDeclaringClass()) && field.trySetAccessible();
    }

    private static int widthOf(Class<?> type) {
        return switch (type.getName()) {
            case "boolean", "byte" -> Byte.BYTES;
            case "short", "char" -> Short.BYTES;
            case "long", "double" -> Long.BYTES;
            default -> REFERENCE;
        };
    }
}
