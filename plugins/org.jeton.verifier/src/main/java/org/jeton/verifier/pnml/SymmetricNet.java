package org.jeton.verifier.pnml;

import static org.jeton.verifier.pnml.NotSymmetricException.require;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jeton.generator.javac.Javac;
import org.jeton.language.model.Init;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Kind;
import org.jeton.verifier.pnml.PetriNet.Node;
import org.jeton.verifier.pnml.Term.Summand;
import org.jspecify.annotations.Nullable;

/** The symmetric net that has exactly a net's states, if the net is written as {@link ColouredInscriptions} would write it. */
final class SymmetricNet {
    /** A place whose tokens a {@code bulk} line has taken; once a guard has said so, some of them, and the rest must go back. */
    private record Emptied(ResolvedPlace place, String wanted) {}

    final PetriNet.Colours colours = new PetriNet.Colours(new HashMap<>(), new HashMap<>(), new HashMap<>());
    final List<Arc> arcs = new ArrayList<>();

    private final JavaTrees trees;
    private final JavaColours declared;
    private final JavaTerms terms;

    // Of the present transition.
    private final Map<Integer, List<Summand>> taken = new LinkedHashMap<>();
    private final Map<Integer, List<Summand>> given = new LinkedHashMap<>();
    private final Map<String, Emptied> emptied = new HashMap<>();

    private SymmetricNet(ResolvedNet net, NetSkeleton skeleton, JavaTrees trees, NumberRanges ranges) {
        this.trees = trees;
        declared = new JavaColours(net.files().getFirst().javaBlocks(), trees, ranges);
        terms = new JavaTerms(declared, ranges);
        Set<Integer> chosenFrom =
                placesOf(net, line -> line instanceof ResolvedLine.Input input && input.has(LineOption.Kind.SEARCH));
        Set<Integer> changed =
                placesOf(net, line -> !(line instanceof ResolvedLine.Input input && input.mode() == InputMode.READ));
        for (ResolvedPlace place : net.places()) {
            ResolvedPlace.Declared statement = Objects.requireNonNull(place.declaration());
            boolean isDot = statement.order() == null
                    && statement.type().value().equals("int")
                    && !chosenFrom.contains(place.index());
            // In any other place the order of arrival is part of the state.
            require(statement.key() == null
                    && (statement.order() == null
                            ? isDot || !changed.contains(place.index())
                            : statement.order().value().equals("token")));
            Sort sort = isDot ? Sort.Plain.DOT : declared.sort(statement.type().value(), place.name());
            colours.sorts().put(place.name(), sort);
            colours.markings().put(place.name(), marking(statement.init(), sort));
        }
        net.transitions().forEach(transition -> read(transition, skeleton));
    }

    /** Empty if it has none. */
    static Optional<SymmetricNet> of(ResolvedNet net, NetSkeleton skeleton) {
        if (!skeleton.lacksOnlyColours()
                || net.files().size() > 1
                || !net.files().getFirst().imports().isEmpty()
                || net.subnets().stream()
                        .anyMatch(subnet -> !subnet.javaBlocks().isEmpty())) {
            return Optional.empty();
        }
        try (Javac javac = new Javac(List.of())) {
            JavaTrees trees = new JavaTrees(javac);
            NumberRanges ranges = new NumberRanges();
            SymmetricNet _ = new SymmetricNet(net, skeleton, trees, ranges);
            ranges.settle();
            return Optional.of(new SymmetricNet(net, skeleton, trees, ranges));
        } catch (NotSymmetricException _) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<Integer> placesOf(ResolvedNet net, Predicate<ResolvedLine.Arc> wanted) {
        return net.transitions().stream()
                .flatMap(transition -> transition.lines(ResolvedLine.Arc.class).stream())
                .filter(wanted)
                .map(line -> line.place().index())
                .collect(Collectors.toSet());
    }

    private List<Summand> marking(@Nullable Init init, Sort sort) {
        return switch (init) {
            case null -> List.of();
            case Init.Listed listed ->
                terms.values(trees.expressions(listed.items().value()), sort);
            case Init.Computed computed ->
                terms.multiset(trees.expression(computed.expression().value()), sort);
            case Init.Block _ -> throw new NotSymmetricException();
        };
    }

    private Sort sortOf(ResolvedPlace place) {
        return Objects.requireNonNull(colours.sorts().get(place.name()));
    }

    private static void add(Map<Integer, List<Summand>> sums, ResolvedPlace place, List<Summand> more) {
        sums.computeIfAbsent(place.index(), _ -> new ArrayList<>()).addAll(more);
    }

    private void read(ResolvedTransition transition, NetSkeleton skeleton) {
        List<Term> guards = new ArrayList<>();
        for (ResolvedLine line : transition.lines()) {
            switch (line) {
                case ResolvedLine.Input input -> input(input);
                case ResolvedLine.Output output -> output(output);
                case ResolvedLine.Guard guard ->
                    guard(trees.expression(guard.condition().value())).ifPresent(guards::add);
                case ResolvedLine.Test _ -> throw new NotSymmetricException();
            }
        }
        require(emptied.isEmpty());
        if (!guards.isEmpty()) {
            colours.guards()
                    .put(transition.name(), guards.size() == 1 ? guards.getFirst() : new Term.Condition("&&", guards));
        }
        Node node = skeleton.transitions.get(transition.index());
        taken.forEach(
                (place, sum) -> arcs.add(new Arc(Kind.TAKE, skeleton.places.get(place), node, 1, sum, List.of())));
        given.forEach(
                (place, sum) -> arcs.add(new Arc(Kind.GIVE, skeleton.places.get(place), node, 1, sum, List.of())));
        taken.clear();
        given.clear();
        terms.variables.clear();
    }

    private void input(ResolvedLine.Input input) {
        ResolvedPlace place = input.place();
        String pattern = input.pattern().value();
        require(emptied.values().stream().noneMatch(known -> known.place.index() == place.index()));
        if (input.options().kinds().equals(Set.of(LineOption.Kind.BULK))) {
            require(input.mode() == InputMode.IN && input.binds() && !given.containsKey(place.index()));
            emptied.put(pattern, new Emptied(place, ""));
            return;
        }
        Sort sort = sortOf(place);
        require(Set.of(LineOption.Kind.ANY, LineOption.Kind.SEARCH)
                        .containsAll(input.options().kinds())
                && (sort == Sort.Plain.DOT
                        || input.has(input.compares() ? LineOption.Kind.SEARCH : LineOption.Kind.ANY)));
        Term token = input.compares()
                ? terms.value(trees.expression(pattern), sort)
                : sort == Sort.Plain.DOT ? new Term.Constant(sort, 1) : terms.pattern(pattern, sort);
        if (input.binds()) {
            terms.variables.put(pattern, sort == Sort.Plain.DOT ? terms.number(1) : token);
        }
        add(taken, place, List.of(new Summand(1, token)));
        if (input.mode() != InputMode.IN) {
            add(given, place, List.of(new Summand(1, token)));
        }
    }

    /** The two arguments of a call of {@code minus}; else none. */
    private List<? extends ExpressionTree> difference(ExpressionTree tree) {
        return tree instanceof MethodInvocationTree call
                        && call.getMethodSelect().toString().equals("minus")
                        && call.getArguments().size() == 2
                        && declared.isHelper("minus")
                ? call.getArguments()
                : List.of();
    }

    /** Empty if it only asks for some of a {@code bulk} line's tokens. */
    private Optional<Term> guard(ExpressionTree tree) {
        if (tree instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
                && select.getIdentifier().contentEquals("isEmpty")) {
            List<? extends ExpressionTree> lacking = difference(select.getExpression());
            Emptied known =
                    lacking.isEmpty() ? null : emptied.get(lacking.getLast().toString());
            if (known == null || !known.wanted.isEmpty()) {
                throw new NotSymmetricException();
            }
            emptied.put(
                    lacking.getLast().toString(),
                    new Emptied(known.place, lacking.getFirst().toString()));
            add(taken, known.place, terms.multiset(lacking.getFirst(), sortOf(known.place)));
            return Optional.empty();
        }
        return Optional.of(terms.value(tree, Sort.Plain.BOOLEAN));
    }

    private void output(ResolvedLine.Output output) {
        ExpressionTree tree = trees.expression(output.expression().value());
        Sort sort = sortOf(output.place());
        if (output.options().kinds().isEmpty()) {
            add(given, output.place(), terms.values(List.of(tree), sort));
            return;
        }
        require(output.options().kinds().equals(Set.of(LineOption.Kind.BULK)));
        List<? extends ExpressionTree> rest = difference(tree);
        Emptied known = rest.isEmpty() ? null : emptied.remove(rest.getFirst().toString());
        if (known == null) {
            add(given, output.place(), terms.multiset(tree, sort));
        } else {
            require(known.place.index() == output.place().index()
                    && known.wanted.equals(rest.getLast().toString()));
        }
    }
}
