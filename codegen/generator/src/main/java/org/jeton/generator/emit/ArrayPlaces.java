package org.jeton.generator.emit;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.generator.javac.Declarations;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.resolver.TracingLabel;

/**
 * Finds the places of arrays whose tokens, but for initial ones, are all copies that only plain {@code in} lines see. If the
 * compiler then proves that no variable of those lines escapes, a firing is the last to hold its arrays.
 */
final class ArrayPlaces {
    private static final Pattern TYPES =
            Pattern.compile("(java\\.util\\.List<)?(byte|short|char|int|long|float|double)\\[]>?");

    private ArrayPlaces() {}

    /** By their indexes. */
    static Set<Integer> of(ResolvedNet net, Declarations declarations) {
        Set<Integer> fed = new HashSet<>();
        Set<Integer> shared = new HashSet<>();
        for (ResolvedTransition transition : net.transitions()) {
            for (ResolvedLine.Output line : transition.lines(ResolvedLine.Output.class)) {
                (line.copies() ? fed : shared).add(line.place().index());
            }
            List<ResolvedLine.Input> inputs = transition.lines(ResolvedLine.Input.class);
            // A scan remembers the tokens that its verdicts rest on.
            boolean scans = inputs.stream()
                    .anyMatch(line -> line.options().hasAny(LineOption.Kind.FILTER, LineOption.Kind.SEARCH));
            inputs.stream()
                    .filter(line -> scans || line.mode() != InputMode.IN || line.has(LineOption.Kind.BULK))
                    .forEach(line -> shared.add(line.place().index()));
        }
        fed.removeAll(shared);
        fed.removeIf(index -> !holdsPlainArrays(net.places().get(index), declarations));
        return fed;
    }

    private static boolean holdsPlainArrays(ResolvedPlace place, Declarations declarations) {
        ResolvedPlace.Declared declared = place.declaration();
        return declared != null
                && declared.key() == null
                && declared.order() == null
                && TYPES.matcher(declarations.typeOf(place).toString()).matches();
    }

    /** Whether an output's value is a variable of its own transition that nothing evaluated after that line can reach. */
    static boolean isLastUse(ResolvedTransition transition, ResolvedLine.Output line) {
        String variable = line.expression().value();
        Set<String> aliases = new HashSet<>(Set.of(variable));
        Stream.concat(transition.code().stream(), transition.device().stream())
                .map(block -> JavaWords.all(block.java().value()))
                .filter(words -> words.contains(variable))
                .forEach(aliases::addAll);
        Stream<Text> later = Stream.of(
                        transition.lines(ResolvedLine.Output.class).stream()
                                .dropWhile(other -> !other.equals(line))
                                .skip(1)
                                .flatMap(ResolvedLine.Output::java),
                        transition.quits().stream()
                                .map(ResolvedTransition.Quit::condition)
                                .filter(Objects::nonNull),
                        transition.label().endValues().stream().map(TracingLabel.NamedValue::expression))
                .flatMap(texts -> texts);
        return later.noneMatch(text -> text.value().contains("\\u")
                || JavaWords.variables(text.value()).stream().anyMatch(aliases::contains));
    }
}
