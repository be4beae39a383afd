package org.jeton.runtime.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lets saved steps follow the transitions that have since moved into a subnet, or out of one. */
public final class MovedTransitions {
    private MovedTransitions() {}

    /** For steps whose net is no longer known. */
    public static List<Step> follow(List<Step> steps, List<String> transitions) {
        Set<String> named = new HashSet<>();
        steps.forEach(step -> named.add(step.transition()));
        return steps.stream().map(between(named, transitions)).toList();
    }

    /** A name that has gone is kept, unless exactly one of the new transitions can have had it. For one thread. */
    public static UnaryOperator<Step> between(Set<String> before, List<String> transitions) {
        List<String> added =
                transitions.stream().filter(name -> !before.contains(name)).toList();
        Set<String> gone = new HashSet<>(before);
        transitions.forEach(gone::remove);
        Map<String, String> moved = new HashMap<>();
        for (String old : gone) {
            List<String> heirs = added.stream()
                    .filter(now -> isDeeper(now, old) || isDeeper(old, now))
                    .toList();
            if (heirs.size() == 1) {
                moved.put(old, heirs.getFirst());
            }
        }
        if (Set.copyOf(moved.values()).size() < moved.size()) {
            return UnaryOperator.identity();
        }
        // A long sequence has few different steps, which share their objects.
        Map<Step, Step> renamed = new HashMap<>();
        return step -> moved.containsKey(step.transition())
                ? renamed.computeIfAbsent(
                        step,
                        _ -> Step.start(step.rank(), step.worker(), moved.getOrDefault(step.transition(), ""))
                                .withChoice(step.choice()))
                : step;
    }

    /** Whether one name is the other with more subnets on its path. */
    private static boolean isDeeper(String deep, String shallow) {
        return deep.endsWith("." + shallow.substring(shallow.lastIndexOf('.') + 1))
                && deep.matches(Stream.of(shallow.split("\\.", -1))
                        .map(part -> "([^.]+\\.)*" + Pattern.quote(part))
                        .collect(Collectors.joining("\\.")));
    }
}
