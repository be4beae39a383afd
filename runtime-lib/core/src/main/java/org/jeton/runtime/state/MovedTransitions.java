package org.jeton.runtime.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lets saved steps follow the transitions that have since moved into a subnet, or out of one. */
public final class MovedTransitions {
    private MovedTransitions() {}

    /** A name that the net lacks is kept, unless exactly one of the transitions that the steps do not name can have had it. */
    public static List<Step> follow(List<Step> steps, List<String> transitions) {
        Set<String> named = new HashSet<>();
        steps.forEach(step -> named.add(step.transition()));
        List<String> unnamed =
                transitions.stream().filter(name -> !named.contains(name)).toList();
        transitions.forEach(named::remove);
        Map<String, String> moved = new HashMap<>();
        for (String old : named) {
            List<String> heirs = unnamed.stream()
                    .filter(now -> isDeeper(now, old) || isDeeper(old, now))
                    .toList();
            if (heirs.size() == 1) {
                moved.put(old, heirs.getFirst());
            }
        }
        if (moved.isEmpty() || Set.copyOf(moved.values()).size() < moved.size()) {
            return steps;
        }
        // A long sequence has few different steps, which share their objects.
        Map<Step, Step> renamed = new HashMap<>();
        return steps.stream()
                .map(step -> moved.containsKey(step.transition())
                        ? renamed.computeIfAbsent(
                                step,
                                _ -> Step.start(step.rank(), step.worker(), moved.getOrDefault(step.transition(), ""))
                                        .withChoice(step.choice()))
                        : step)
                .toList();
    }

    /** Whether one name is the other with more subnets on its path. */
    private static boolean isDeeper(String deep, String shallow) {
        return deep.endsWith("." + shallow.substring(shallow.lastIndexOf('.') + 1))
                && deep.matches(Stream.of(shallow.split("\\.", -1))
                        .map(part -> "([^.]+\\.)*" + Pattern.quote(part))
                        .collect(Collectors.joining("\\.")));
    }
}
