package org.jeton.runtime.engine;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.TokenRow;
import org.jspecify.annotations.Nullable;

/** A token as a tree of its elements, entries and fields. Only the rows that are asked for are made. */
final class TokenTree {
    private record Child(String name, @Nullable Object value) {}

    private TokenTree() {}

    /** The rows under the part that a path of indexes leads to. */
    static List<TokenRow> page(Object root, List<Integer> path, int from) {
        Object value = root;
        for (int index : path) {
            if (index < 0 || index >= count(value)) {
                throw new CallException(
                        count(value) == 0
                                ? "there is nothing in it"
                                : "there is no part " + index + " here; there are " + count(value));
            }
            value = children(value, index, 1).getFirst().value;
        }
        return children(value, Math.max(0, from), TokenRow.PAGE).stream()
                .map(child -> new TokenRow(
                        child.name,
                        child.value == null ? "" : child.value.getClass().getSimpleName(),
                        DisplayText.line(child.value, NetState.Detail.GLANCE.length()),
                        count(child.value)))
                .toList();
    }

    private static int count(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case Collection<?> elements -> elements.size();
            case Map<?, ?> entries -> entries.size();
            case Optional<?> optional -> optional.isPresent() ? 1 : 0;
            default ->
                value.getClass().isArray()
                        ? Array.getLength(value)
                        : fields(value).size();
        };
    }

    private static List<Child> children(@Nullable Object value, int from, int most) {
        IntStream indexes = IntStream.range(from, (int) Math.min(count(value), (long) from + most));
        return switch (value) {
            case null -> List.of();
            case Collection<?> elements -> {
                Iterator<?> each = elements.stream().skip(from).iterator();
                yield indexes.mapToObj(i -> new Child("[" + i + "]", each.next()))
                        .toList();
            }
            case Map<?, ?> entries ->
                entries.entrySet().stream()
                        .skip(from)
                        .limit(most)
                        .map(entry -> new Child(
                                DisplayText.line(entry.getKey(), NetState.Detail.GLANCE.length()), entry.getValue()))
                        .toList();
            case Optional<?> optional ->
                indexes.mapToObj(_ -> new Child("value", optional.orElseThrow()))
                        .toList();
            default ->
                indexes.mapToObj(i -> value.getClass().isArray()
                                ? new Child("[" + i + "]", Array.get(value, i))
                                : field(value, fields(value).get(i)))
                        .toList();
        };
    }

    /** The JDK's own classes keep their fields closed, and so are leaves. */
    private static List<Field> fields(Object value) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = value.getClass();
                type != null && !type.getModule().isNamed();
                type = type.getSuperclass()) {
            fields.addAll(
                    0,
                    Stream.of(type.getDeclaredFields())
                            .filter(field -> !Modifier.isStatic(field.getModifiers())
                                    && !field.isSynthetic()
                                    && field.trySetAccessible())
                            .toList());
        }
        return fields;
    }

    private static Child field(Object owner, Field field) {
        try {
            return new Child(field.getName(), field.get(owner));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
