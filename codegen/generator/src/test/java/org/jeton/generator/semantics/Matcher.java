package org.jeton.generator.semantics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jeton.generator.semantics.Plan.Amount;
import org.jeton.generator.semantics.Plan.Input;
import org.jeton.generator.semantics.Queues.Slot;
import org.jeton.generator.semantics.Queues.Token;

/** The language's rules of matching, with no index and no memory of earlier attempts. */
record Matcher(Queues queues, Plan.Transition transition) {
    /** The variables so far, and the tokens that each line has picked, by the line's position. */
    record Match(Map<String, Integer> variables, Map<Integer, List<Slot>> picked) {}

    /** One number for a list, which depends on its order. */
    static int digest(List<Integer> numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum = (31 * sum + number + 1) % 1_000_003;
        }
        return sum;
    }

    Optional<Match> match(Map<String, Integer> context) {
        return from(0, new Match(context, Map.of()));
    }

    private Optional<Match> from(int line, Match above) {
        if (line == transition.lines().size()) {
            return Optional.of(above);
        }
        return switch (transition.lines().get(line)) {
            case Input input -> input(line, input, above);
            case Plan.Output _ -> from(line + 1, above);
            case Plan.Guard guard ->
                guard.condition().holds(above.variables()) ? from(line + 1, above) : Optional.empty();
            case Plan.Test test -> {
                var variables = new HashMap<>(above.variables());
                variables.put("size", queues.of(test.place()).size());
                yield test.condition().holds(variables) ? from(line + 1, above) : Optional.empty();
            }
        };
    }

    private Optional<Match> input(int line, Input input, Match above) {
        if (input.when() != null && !input.when().holds(above.variables())) {
            return from(line + 1, pick(line, input, above, List.of(), 0, 0));
        }
        var candidates = new ArrayList<>(candidates(line, input, above));
        if (input.amount().isBulk()) {
            if (input.amount() == Amount.BULK_BY_SOURCE) {
                candidates.sort(Comparator.comparingInt(slot -> queues.at(slot).source()));
            }
            int values =
                    digest(candidates.stream().map(queues::at).map(Token::value).toList());
            int sources = digest(
                    candidates.stream().map(queues::at).map(Token::source).toList());
            return from(line + 1, pick(line, input, above, candidates, values, sources));
        }
        return candidates.stream()
                .limit(input.amount() == Amount.SEARCH ? candidates.size() : 1)
                .filter(slot -> input.equal() == null
                        || input.equal().value(above.variables())
                                == queues.at(slot).value())
                .flatMap(slot -> from(line + 1, pickOne(line, input, above, slot)).stream())
                .findFirst();
    }

    private List<Slot> candidates(int line, Input input, Match above) {
        Map<String, Integer> variables = above.variables();
        return IntStream.range(0, queues.of(input.place()).size())
                .mapToObj(index -> new Slot(input.place(), index))
                .filter(slot -> above.picked().values().stream().noneMatch(slots -> slots.contains(slot)))
                .filter(slot -> input.from() == null
                        || input.from().value(variables) == queues.at(slot).source())
                .filter(slot -> input.key() == null
                        || input.key().value(variables)
                                == input.place()
                                        .key()
                                        .value(Map.of("token", queues.at(slot).value())))
                .filter(slot -> input.filter() == null
                        || input.filter()
                                .holds(pickOne(line, input, above, slot).variables()))
                .toList();
    }

    private Match pickOne(int line, Input input, Match above, Slot slot) {
        Token token = queues.at(slot);
        return pick(line, input, above, List.of(slot), token.value(), token.source());
    }

    private static Match pick(int line, Input input, Match above, List<Slot> slots, int value, int source) {
        var variables = new HashMap<>(above.variables());
        if (input.variable() != null) {
            variables.put(input.variable(), value);
        }
        if (input.source() != null) {
            variables.put(input.source(), source);
        }
        var picked = new HashMap<>(above.picked());
        picked.put(line, slots);
        return new Match(variables, picked);
    }
}
