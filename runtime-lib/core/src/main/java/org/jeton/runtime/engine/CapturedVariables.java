package org.jeton.runtime.engine;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.InputVariable;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.state.NetState;
import org.jspecify.annotations.Nullable;

/** A firing's input variables, kept from before its code could change them. */
final class CapturedVariables {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.of(type.getDeclaredFields())
                    .filter(field -> field.isAnnotationPresent(InputVariable.class) && field.trySetAccessible())
                    .toList();
        }
    };

    private final List<@Nullable Object> values = new ArrayList<>();
    private List<Field> fields = List.of();

    private @Nullable List<NetState.Variable> recalled;

    void recall(List<NetState.Variable> shown) {
        recalled = shown;
    }

    void capture(Firing firing) throws IllegalAccessException {
        fields = FIELDS.get(firing.getClass());
        values.clear();
        recalled = null;
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            Object value = field.get(firing);
            values.add(
                    field.getType().isPrimitive() ? value : DisplayText.show(value, NetState.Detail.GLANCE.length()));
        }
    }

    List<NetState.Variable> shown() {
        return recalled != null
                ? recalled
                : IntStream.range(0, fields.size())
                        .mapToObj(i -> new NetState.Variable(
                                fields.get(i).getAnnotation(InputVariable.class).value(),
                                String.valueOf(values.get(i))))
                        .toList();
    }
}
