package org.jeton.verifier.pnml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.model.Init;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;

/** Reads from a net's text how many tokens its Java makes, and whether those of a place are all alike. */
final class TokenCounts {
    /** So many tokens, with the literals that they are; {@link #UNKNOWN} stands for any other value. */
    record Batch(int count, Set<String> values) {}

    private static final String UNKNOWN = "?";
    private static final String LITERAL = "-?[0-9][\\w.]*|true|false|\"[^\"\\\\]*\"|'[^'\\\\]'";
    private static final Pattern CALL = Pattern.compile(
            "(ones|range|Collections\\.nCopies)\\(\\s*([0-9]{1,6}|1000000)\\s*(?:,\\s*([^(),]+?)\\s*)?\\)");

    private final boolean hasOnes;
    private final Map<Integer, Set<String>> values = new HashMap<>();

    /** From a place to those that its tokens are passed on to. */
    private final Map<Integer, Set<Integer>> flows = new HashMap<>();

    TokenCounts(ResolvedNet net) {
        hasOnes = net.files()
                .getFirst()
                .text()
                .replaceAll("\\s", "")
                .contains(PlainInscriptions.ONES.replaceAll("\\s", ""));
    }

    /** Empty if the text does not tell. */
    Optional<Batch> initial(ResolvedPlace place) {
        return switch (Objects.requireNonNull(place.declaration()).init()) {
            case null -> Optional.of(new Batch(0, Set.of()));
            case Init.Listed listed -> Optional.of(listed(listed.items().value()));
            case Init.Computed computed -> bulk(computed.expression().value());
            case Init.Block _ -> Optional.empty();
        };
    }

    private static Batch listed(String items) {
        String flat = items.replaceAll("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'|//.*|(?s:/\\*.*?\\*/)", "x");
        int count = flat.isBlank() ? 0 : 1;
        int depth = 0;
        for (int i = 0; i < flat.length(); i++) {
            char each = flat.charAt(i);
            depth += "([{".indexOf(each) >= 0 ? 1 : ")]}".indexOf(each) >= 0 ? -1 : 0;
            count += each == ',' && depth == 0 ? 1 : 0;
        }
        return new Batch(
                count,
                Stream.of(items.split(",", -1))
                        .limit(count)
                        .map(TokenCounts::literal)
                        .collect(Collectors.toSet()));
    }

    static String literal(String java) {
        return java.strip().matches(LITERAL) ? java.strip() : UNKNOWN;
    }

    /** What a {@code bulk} output makes; empty if the text does not tell. */
    Optional<Batch> bulk(String java) {
        Matcher call = CALL.matcher(java);
        if (!call.matches()) {
            return Optional.empty();
        }
        int first = Integer.parseInt(call.group(2));
        String second = Objects.requireNonNullElse(call.group(3), "");
        return switch (call.group(1)) {
            case "ones" -> Optional.of(new Batch(first, Set.of("1"))).filter(_ -> hasOnes);
            case "range" ->
                Optional.of(second)
                        .filter(to -> to.matches("[0-9]{1,6}"))
                        .map(to -> new Batch(Math.max(0, Integer.parseInt(to) - first), Set.of(UNKNOWN)));
            default -> Optional.of(new Batch(first, Set.of(literal(second))));
        };
    }

    void add(ResolvedPlace place, Set<String> more) {
        values.computeIfAbsent(place.index(), _ -> new HashSet<>()).addAll(more);
    }

    void pass(ResolvedPlace from, ResolvedPlace to) {
        flows.computeIfAbsent(from.index(), _ -> new HashSet<>()).add(to.index());
    }

    /** The indexes of the places whose tokens may differ, by all that was added and passed. */
    Set<Integer> mixed() {
        Deque<Integer> changed = new ArrayDeque<>(values.keySet());
        while (!changed.isEmpty()) {
            int place = changed.remove();
            Set<String> own = Objects.requireNonNull(values.get(place));
            Set<String> passed = own.size() > 1 ? Set.of(UNKNOWN) : Set.copyOf(own);
            for (int next : flows.getOrDefault(place, Set.of())) {
                if (values.computeIfAbsent(next, _ -> new HashSet<>()).addAll(passed)) {
                    changed.add(next);
                }
            }
        }
        return values.entrySet().stream()
                .filter(entry -> entry.getValue().size() > 1 || entry.getValue().contains(UNKNOWN))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
