package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;

/** The place/transition net in a net: exact if its tokens are all alike and its lines only count them, and else its structure. */
final class NetSkeleton {
    private static final Pattern TEST = Pattern.compile("size\\s*(>=|>|==|<=|<)\\s*(-?[0-9]{1,6}|1000000)");
    private static final Pattern REST = Pattern.compile("(\\w+)\\.subList\\(([0-9]{1,6}|1000000), \\1\\.size\\(\\)\\)");

    /** What one transition does to one place. */
    private static final class Effect {
        int taken;
        int given;
        int looked;
        int least;
        int below = Integer.MAX_VALUE;
        boolean empties;
    }

    final List<Node> places = new ArrayList<>();
    final List<Node> transitions = new ArrayList<>();
    final List<Arc> arcs = new ArrayList<>();

    /** What the skeleton lacks, with the names of the elements that have it. */
    final Map<String, Set<String>> leftOut = new LinkedHashMap<>();

    private final TokenCounts counts;
    private boolean lacksMore;

    /** A node's id is its qualified name, and its page is its subnet. */
    NetSkeleton(ResolvedNet net) {
        counts = new TokenCounts(net);
        net.places().forEach(this::place);
        net.transitions().forEach(this::transition);
        Set<Integer> mixed = counts.mixed();
        net.places()
                .forEach(place ->
                        omitColours(mixed.contains(place.index()), "the values of the tokens in", place.name()));
        net.invariants().forEach(invariant -> omit(true, "the invariants", invariant.name()));
        omit(net.quitsWhenIdle(), "quitting when idle, in", net.name().value());
    }

    /** Whether all that it lacks is of a kind that a symmetric net may have. */
    boolean lacksOnlyColours() {
        return !leftOut.isEmpty() && !lacksMore;
    }

    private void omit(boolean applies, String what, String name) {
        lacksMore |= applies;
        omitColours(applies, what, name);
    }

    private void omitColours(boolean applies, String what, String name) {
        if (applies) {
            leftOut.computeIfAbsent(what, _ -> new LinkedHashSet<>()).add(name);
        }
    }

    private static String localName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private void place(ResolvedPlace place) {
        Optional<TokenCounts.Batch> initial = counts.initial(place);
        initial.ifPresent(batch -> counts.add(place, batch.values()));
        omitColours(initial.isEmpty(), "the computed initial tokens of", place.name());
        omit(Objects.requireNonNull(place.declaration()).ranks() != null, "the ranks in", place.name());
        places.add(new Node(
                place.name(),
                localName(place.name()),
                place.origin().subnet(),
                initial.map(TokenCounts.Batch::count).orElse(0),
                0,
                0));
    }

    private void transition(ResolvedTransition transition) {
        String name = transition.name();
        String priority = transition.priority().map(text -> text.value()).orElse("0");
        boolean plainPriority = priority.matches("[0-9]{1,6}");
        omit(!plainPriority, "the priorities of", name);
        omit(transition.code().isPresent() || transition.device().isPresent(), "the code of", name);
        omit(!transition.quits().isEmpty(), "the quitting of", name);
        omit(transition.isCollective(), "the ranks in", name);
        Node node = new Node(
                name,
                localName(name),
                transition.origin().subnet(),
                0,
                0,
                plainPriority ? Integer.parseInt(priority) : 0);
        transitions.add(node);

        Map<Integer, Effect> effects = new LinkedHashMap<>();
        for (ResolvedLine line : transition.lines()) {
            if (line instanceof ResolvedLine.Arc arc) {
                Effect effect = effects.computeIfAbsent(arc.place().index(), _ -> new Effect());
                switch (arc) {
                    case ResolvedLine.Input input ->
                        omitColours(!input(input, effect), "the patterns and options of", name);
                    case ResolvedLine.Test test -> omit(!test(test, effect), "the tests of", name);
                    case ResolvedLine.Output output -> output(transition, output, effect);
                }
            } else {
                omitColours(true, "the guards of", name);
            }
        }
        effects.forEach((place, effect) -> addArcs(places.get(place), node, effect));
    }

    /** Tells whether the effect is all that the line says. */
    private static boolean input(ResolvedLine.Input input, Effect effect) {
        boolean bulk = input.has(LineOption.Kind.BULK);
        boolean exact =
                !input.compares() && !effect.empties && input.options().kinds().size() == (bulk ? 1 : 0);
        if (bulk) {
            effect.empties |= input.mode() == InputMode.IN;
        } else {
            effect.looked++;
            effect.taken += input.mode() == InputMode.READ ? 0 : 1;
            effect.given += input.mode() == InputMode.INOUT ? 1 : 0;
        }
        return exact && (!bulk || (input.mode() == InputMode.IN && effect.looked == effect.taken));
    }

    private static boolean test(ResolvedLine.Test test, Effect effect) {
        Matcher parts = TEST.matcher(test.condition().value());
        if (!parts.matches()) {
            return false;
        }
        int bound = Integer.parseInt(parts.group(2));
        String operator = parts.group(1);
        if (!operator.startsWith("<")) {
            effect.least = Math.max(effect.least, operator.equals(">") ? bound + 1 : bound);
        }
        if (!operator.startsWith(">")) {
            effect.below = Math.min(effect.below, Math.max(0, operator.equals("<") ? bound : bound + 1));
        }
        return true;
    }

    private void output(ResolvedTransition transition, ResolvedLine.Output output, Effect effect) {
        String java = output.expression().value();
        omit(output.ranks() != null, "the ranks in", transition.name());
        omitColours(output.has(LineOption.Kind.IF), "the patterns and options of", transition.name());
        if (!output.has(LineOption.Kind.BULK)) {
            effect.given++;
            lineThatBinds(transition, java)
                    .ifPresentOrElse(
                            input -> counts.pass(input.place(), output.place()),
                            () -> counts.add(output.place(), Set.of(TokenCounts.literal(java))));
            return;
        }
        Matcher rest = REST.matcher(java);
        if (rest.matches()
                && effect.empties
                && effect.looked == 0
                && effect.least >= Integer.parseInt(rest.group(2))
                && lineThatBinds(transition, rest.group(1))
                        .filter(input -> input.place().index() == output.place().index())
                        .isPresent()) {
            effect.empties = false;
            effect.taken = Integer.parseInt(rest.group(2));
            return;
        }
        Optional<TokenCounts.Batch> batch = counts.bulk(java);
        omitColours(batch.isEmpty(), "how many tokens are made by", transition.name());
        batch.ifPresent(known -> counts.add(output.place(), known.values()));
        effect.given += batch.map(TokenCounts.Batch::count).orElse(1);
    }

    private static Optional<ResolvedLine.Input> lineThatBinds(ResolvedTransition transition, String variable) {
        return transition.lines(ResolvedLine.Input.class).stream()
                .filter(input -> input.binds() && input.pattern().value().equals(variable))
                .findFirst();
    }

    /** Tokens that must only be there are taken and given back, which every tool can read. */
    private void addArcs(Node place, Node transition, Effect effect) {
        int needed = Math.max(effect.least, effect.looked);
        int given = effect.given + (effect.empties ? 0 : needed - effect.taken);
        Map<Kind, Integer> weights = new EnumMap<>(Kind.class);
        weights.put(Kind.TAKE, needed == 0 ? -1 : needed);
        weights.put(Kind.GIVE, given == 0 ? -1 : given);
        weights.put(Kind.INHIBIT, effect.below == Integer.MAX_VALUE ? -1 : effect.below);
        weights.put(Kind.RESET, effect.empties ? 1 : -1);
        weights.forEach((kind, weight) -> {
            if (weight >= 0) {
                arcs.add(new Arc(kind, place, transition, weight, List.of(), List.of()));
            }
        });
    }
}
