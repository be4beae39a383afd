package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Option;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine.Binding;
import org.jspecify.annotations.Nullable;

/** Resolves the syntax of one net. */
final class NetResolver {
    private final String file;
    private final Net net;
    private final PlaceUses uses;
    private final List<String> groups;
    private final Map<String, ResolvedPlace> places = new LinkedHashMap<>();
    private final Map<String, List<Statement.TracedValue>> traced = new HashMap<>();
    private final Map<String, ResolvedTransition.Cost> costs = new HashMap<>();

    private NetResolver(String file, Net net) {
        this.file = file;
        this.net = net;
        uses = new PlaceUses(net);
        groups = net.groups().stream().map(group -> group.name().value()).toList();
    }

    static ResolvedNet resolve(String file, Net net) {
        return new NetResolver(file, net).resolve();
    }

    private Origin at(Span span) {
        return new Origin(file, span, "");
    }

    private <S extends Statement, R> List<R> each(Class<S> kind, Function<S, R> resolved) {
        return net.statements(kind).stream().map(resolved).toList();
    }

    private ResolvedNet resolve() {
        for (Statement.Trace trace : net.statements(Statement.Trace.class)) {
            for (Text target : trace.targets()) {
                traced.computeIfAbsent(target.value(), _ -> new ArrayList<>())
                        .addAll(Objects.requireNonNullElse(trace.values(), List.of()));
            }
        }
        for (Statement.Cost cost : net.statements(Statement.Cost.class)) {
            costs.putIfAbsent(
                    cost.transition().value(), new ResolvedTransition.Cost(at(cost.span()), cost.nanoseconds()));
        }
        List<ResolvedNet.Kernels> kernels = new ArrayList<>();
        for (Statement statement : net.statements()) {
            switch (statement) {
                case Statement.Place place -> declare(place, null);
                case Statement.Area area -> area.places().forEach(place -> declare(place, area.ranks()));
                case Statement.InlineKernels inline ->
                    kernels.add(new ResolvedNet.InlineKernels(at(inline.span()), inline.source()));
                case Statement.KernelFile named ->
                    kernels.add(new ResolvedNet.KernelFile(at(named.span()), named.file()));
                default -> {}
            }
        }
        List<ResolvedTransition> transitions = new ArrayList<>();
        net.transitions().forEach(transition -> transitions.add(transition(transitions.size(), transition)));
        return new ResolvedNet(
                net.name(),
                net.doc(),
                at(net.span()),
                each(Statement.Import.class, Statement.Import::target),
                each(Statement.Sources.class, Statement.Sources::folder),
                each(Statement.Library.class, Statement.Library::file),
                List.copyOf(kernels),
                each(
                        Statement.Parameter.class,
                        it -> new ResolvedNet.Parameter(
                                at(it.span()), it.doc(), it.type(), it.name(), it.defaultValue())),
                each(Statement.Java.class, block -> new JavaBlock(at(block.span()), block.members())),
                each(
                        Statement.Group.class,
                        group -> new ResolvedNet.Group(at(group.span()), group.name(), group.value())),
                List.copyOf(places.values()),
                List.copyOf(transitions),
                net.statements(Statement.Preview.class).stream()
                        .filter(preview -> places.containsKey(preview.place().value()))
                        .map(preview -> new ResolvedNet.Preview(
                                place(preview.place()),
                                new JavaBlock(at(preview.place().span()), preview.statements())))
                        .toList(),
                each(Statement.Invariant.class, this::invariant),
                !net.statements(Statement.QuitWhenIdle.class).isEmpty());
    }

    private void declare(Statement.Place place, @Nullable Ranks ofArea) {
        add(
                place.name(),
                place.span(),
                new ResolvedPlace.Declared(
                        place.name(),
                        place.type(),
                        place.key(),
                        place.order(),
                        place.init(),
                        place.ranks() != null ? place.ranks() : ofArea));
    }

    private ResolvedPlace place(Text name) {
        return add(name, name.span(), null);
    }

    private ResolvedPlace add(Text name, Span span, ResolvedPlace.@Nullable Declared declaration) {
        int next = places.size();
        return places.computeIfAbsent(
                name.value(),
                known -> new ResolvedPlace(next, known, at(span), declaration, uses.of(known), label(known)));
    }

    private TracingLabel label(String target) {
        List<Statement.TracedValue> values = traced.get(target);
        return values == null ? TracingLabel.NONE : new TracingLabel(true, named(values, false), named(values, true));
    }

    private List<TracingLabel.NamedValue> named(List<Statement.TracedValue> values, boolean atEnd) {
        return values.stream()
                .filter(value -> value.atEnd() == atEnd)
                .map(value -> new TracingLabel.NamedValue(
                        at(value.span()), value.name().value(), value.expression()))
                .toList();
    }

    private ResolvedNet.Invariant invariant(Statement.Invariant invariant) {
        return new ResolvedNet.Invariant(
                at(invariant.span()),
                invariant.name(),
                invariant.isFinal(),
                invariant.condition(),
                JavaWords.variables(invariant.condition().value()).stream()
                        .filter(word -> places.containsKey(word) && SourceVersion.isName(word))
                        .map(places::get)
                        .toList());
    }

    private ResolvedTransition transition(int index, Statement.Transition transition) {
        String name = transition.name().value();
        return new ResolvedTransition(
                index,
                name,
                at(transition.span()),
                transition.name().span(),
                lines(transition),
                transition.lines(Line.Code.class).stream()
                        .findFirst()
                        .map(code -> new JavaBlock(at(code.span()), code.statements())),
                transition.lines(Line.Device.class).stream()
                        .findFirst()
                        .map(code -> new JavaBlock(at(code.span()), code.statements())),
                transition.lines(Line.Priority.class).stream().findFirst().map(Line.Priority::value),
                transition.lines(Line.Quit.class).stream()
                        .map(quit -> new ResolvedTransition.Quit(at(quit.span()), quit.condition()))
                        .toList(),
                !transition.lines(Line.Serial.class).isEmpty(),
                transition.isCollective(),
                transition.lines(Line.Within.class).stream()
                        .findFirst()
                        .map(line -> new ResolvedTransition.Within(
                                line.group(), groups.indexOf(line.group().value()))),
                Optional.ofNullable(costs.get(name)),
                label(name));
    }

    private List<ResolvedLine> lines(Statement.Transition transition) {
        List<ResolvedLine> lines = new ArrayList<>();
        List<Binding> bound = new ArrayList<>();
        int conditions = 0;
        for (Line line : transition.lines()) {
            Origin origin = at(line.span());
            ResolvedLine resolved =
                    switch (line) {
                        case Line.Input input -> input(input, conditions, bound);
                        case Line.Test test ->
                            new ResolvedLine.Test(
                                    origin,
                                    place(test.place()),
                                    test.condition(),
                                    mentioned(bound, Stream.of(test.condition())));
                        case Line.Guard guard ->
                            new ResolvedLine.Guard(
                                    origin, guard.condition(), mentioned(bound, Stream.of(guard.condition())));
                        case Line.Output out ->
                            new ResolvedLine.Output(
                                    origin,
                                    place(out.place()),
                                    out.place().span(),
                                    ArcOptions.of(out.options()),
                                    out.expression(),
                                    out.ranks());
                        default -> null;
                    };
            if (resolved != null) {
                lines.add(resolved);
                conditions += resolved instanceof ResolvedLine.Condition ? 1 : 0;
            }
        }
        return List.copyOf(lines);
    }

    /** Adds the line's variables to those that are bound. */
    private ResolvedLine input(Line.Input input, int index, List<Binding> bound) {
        ArcOptions options = ArcOptions.of(input.options());
        List<Binding> used =
                mentioned(bound, Stream.concat(options.arguments().values().stream(), Stream.of(input.pattern())));
        List<Binding> own = Stream.concat(
                        Stream.of(input.pattern())
                                .filter(_ -> input.binds())
                                .map(name -> new Binding(name, index, false)),
                        input.argument(Option.Kind.SOURCE).stream().map(name -> new Binding(name, index, true)))
                .toList();
        bound.addAll(own);
        return new ResolvedLine.Input(
                at(input.span()),
                place(input.place()),
                input.mode(),
                options,
                input.pattern(),
                input.binds(),
                own,
                used);
    }

    private static List<Binding> mentioned(List<Binding> bound, Stream<Text> java) {
        Set<String> words =
                java.flatMap(text -> JavaWords.variables(text.value()).stream()).collect(Collectors.toSet());
        return bound.stream()
                .filter(variable -> words.contains(variable.name().value()))
                .toList();
    }
}
