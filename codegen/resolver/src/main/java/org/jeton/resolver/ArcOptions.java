package org.jeton.resolver;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Text;

/** The options of a line, each with its argument if it takes one. {@code any} brings {@code search} with it. */
public record ArcOptions(Set<LineOption.Kind> kinds, Map<LineOption.Kind, Text> arguments) {
    static ArcOptions of(List<LineOption> written) {
        Set<LineOption.Kind> kinds = EnumSet.noneOf(LineOption.Kind.class);
        Map<LineOption.Kind, Text> arguments = new EnumMap<>(LineOption.Kind.class);
        for (LineOption option : written) {
            option.kind()
                    .filter(kinds::add)
                    .ifPresent(kind -> Optional.ofNullable(option.argument())
                            .ifPresent(argument -> arguments.put(kind, argument)));
        }
        if (kinds.contains(LineOption.Kind.ANY)) {
            kinds.add(LineOption.Kind.SEARCH);
        }
        return new ArcOptions(Collections.unmodifiableSet(kinds), Collections.unmodifiableMap(arguments));
    }

    public boolean hasAny(LineOption.Kind... wanted) {
        return Stream.of(wanted).anyMatch(kinds::contains);
    }

    public Optional<LineOption.Kind> collective() {
        return kinds.stream().filter(LineOption.Kind::isCollective).findFirst();
    }

    /** Whether the line is a collective that gives a list with a part from each rank. */
    public boolean collectsList() {
        return hasAny(LineOption.Kind.GATHER, LineOption.Kind.ALLGATHER, LineOption.Kind.ALLTOALL);
    }

    /** Whether an output with these options encodes tokens of its place's own type. */
    public boolean encodesTokens(boolean addressed) {
        return collective().isPresent() ? !collectsList() : addressed || hasAny(LineOption.Kind.COPY);
    }
}
