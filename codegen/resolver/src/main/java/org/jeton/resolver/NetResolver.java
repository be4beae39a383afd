package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jeton.language.model.LibraryName;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/** Makes one net of the syntax of its files. */
final class NetResolver {
    private final SyntaxFiles files;
    private final List<Scope> scopes;
    private final Consumer<Problem> problems;
    private final PlaceUses uses;
    private final Labels labels;
    private final Map<String, ResolvedPlace> places = new LinkedHashMap<>();
    private final List<ResolvedTransition> transitions = new ArrayList<>();
    private final List<String> groups = new ArrayList<>();

    /** {@code problems} takes those that show only once the ports are bound. */
    NetResolver(SyntaxFiles files, Scopes written, Consumer<Problem> problems) {
        this.files = files;
        this.problems = problems;
        scopes = written.all;
        uses = new PlaceUses(scopes);
        labels = new Labels(scopes, problems);
    }

    ResolvedNet resolve() {
        scopes.forEach(this::declarePlaces);
        List<ResolvedSubnet> subnets = new ArrayList<>();
        for (Scope scope : scopes) {
            subnets.add(subnet(scope));
            scope.body
                    .groups()
                    .forEach(group -> groups.add(scope.qualify(group.name().value())));
        }
        scopes.stream().filter(scope -> scope.statement == null).forEach(this::addTransitions);
        Scope root = scopes.getFirst();
        Net net = root.body;
        return new ResolvedNet(
                net.name(),
                net.doc(),
                root.at(net.span()),
                files.all().stream().map(NetResolver::file).toList(),
                List.copyOf(subnets),
                paths(Statement.Sources.class, (file, sources) -> file.fromNet(sources.folder())),
                paths(Statement.Library.class, NetResolver::library),
                files.all().stream().flatMap(NetResolver::kernels).toList(),
                net.parameters().stream()
                        .map(it -> new ResolvedNet.Parameter(
                                root.at(it.span()), it.doc(), it.type(), it.name(), it.defaultValue()))
                        .toList(),
                each(
                        Statement.Group.class,
                        (scope, group) -> Stream.of(new ResolvedNet.Group(
                                scope.at(group.span()),
                                scope.qualify(group.name().value()),
                                group.name(),
                                group.value()))),
                List.copyOf(places.values()),
                List.copyOf(transitions),
                previews(),
                each(Statement.Invariant.class, this::invariant),
                !net.statements(Statement.QuitWhenIdle.class).isEmpty());
    }

    private <S extends Statement, R> List<R> each(Class<S> kind, BiFunction<Scope, S, Stream<R>> resolved) {
        return scopes.stream()
                .flatMap(scope ->
                        scope.body.statements(kind).stream().flatMap(statement -> resolved.apply(scope, statement)))
                .toList();
    }

    private <S extends Statement> List<Quoted> paths(Class<S> kind, BiFunction<SyntaxFile, S, Quoted> path) {
        return files.all().stream()
                .flatMap(file -> file.syntax().statements(kind).stream().map(statement -> path.apply(file, statement)))
                .toList();
    }

    private static Quoted library(SyntaxFile file, Statement.Library library) {
        return LibraryName.isCoordinate(library.file().value()) ? library.file() : file.fromNet(library.file());
    }

    private static ResolvedFile file(SyntaxFile file) {
        return new ResolvedFile(
                file.index(),
                file.name(),
                file.base(),
                file.text(),
                file.syntax().statements(Statement.Import.class).stream()
                        .map(Statement.Import::target)
                        .toList(),
                javaBlocks(file.syntax(), span -> new Origin(file.index(), span, 0)),
                List.copyOf(file.uses()),
                features(file.syntax()));
    }

    private static Set<ResolvedFile.Feature> features(Net file) {
        return file.bodies()
                .flatMap(body -> body.statements().stream())
                .flatMap(statement -> Stream.ofNullable(
                        switch (statement) {
                            case Statement.Preview _ -> ResolvedFile.Feature.PREVIEWS;
                            case Statement.Group _ -> ResolvedFile.Feature.GROUPS;
                            case Statement.Transition transition
                            when !transition.lines(Line.Device.class).isEmpty() -> ResolvedFile.Feature.DEVICES;
                            default -> null;
                        }))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static List<JavaBlock> javaBlocks(Net body, Function<Span, Origin> origin) {
        return body.statements(Statement.Java.class).stream()
                .map(block -> new JavaBlock(origin.apply(block.span()), block.members()))
                .toList();
    }

    private static Stream<ResolvedNet.Kernels> kernels(SyntaxFile file) {
        return file.syntax().statements().stream().flatMap(statement -> switch (statement) {
            case Statement.InlineKernels inline ->
                Stream.of(new ResolvedNet.InlineKernels(new Origin(file.index(), inline.span(), 0), inline.source()));
            case Statement.KernelFile named ->
                Stream.of(new ResolvedNet.KernelFile(
                        new Origin(file.index(), named.span(), 0), file.fromNet(named.file())));
            case Statement.KernelOptions options ->
                Stream.of(new ResolvedNet.KernelOptions(new Origin(file.index(), options.span(), 0), options.words()));
            default -> Stream.<ResolvedNet.Kernels>empty();
        });
    }

    private ResolvedSubnet subnet(Scope scope) {
        Statement.Module module = scope.module;
        Statement.Subnet use = scope.statement;
        Function<Text, Optional<Text>> setTo = name ->
                Optional.ofNullable(use).flatMap(it -> it.setting(name.value())).map(Statement.Setting::value);
        List<ResolvedSubnet.Port> ports = scope.body.places().stream()
                .filter(Statement.Place::isPort)
                .flatMap(port -> setTo.apply(port.name()).stream()
                        .map(value ->
                                new ResolvedSubnet.Port(port.name(), port.type(), place(scope, port.name()), value)))
                .toList();
        return new ResolvedSubnet(
                scope.index,
                scope.name,
                scope.parent == null ? -1 : scope.parent.index,
                scope.file.index(),
                scope.body.name(),
                module == null ? scope.body.span() : module.span(),
                use == null ? null : use.span(),
                module == null ? List.of() : module.typeParameters(),
                use == null ? List.of() : use.typeArguments(),
                ports,
                module == null
                        ? List.of()
                        : scope.body.parameters().stream()
                                .map(it -> new ResolvedSubnet.Parameter(
                                        it.span(),
                                        it.type(),
                                        it.name(),
                                        it.defaultValue(),
                                        setTo.apply(it.name()).orElse(null)))
                                .toList(),
                module == null ? List.of() : javaBlocks(scope.body, scope::at),
                groups.size());
    }

    private void declarePlaces(Scope scope) {
        for (Statement statement : scope.body.statements()) {
            switch (statement) {
                case Statement.Place place
                when !scope.ports.containsKey(place.name().value()) -> declare(scope, place, null);
                case Statement.Area area -> area.places().forEach(place -> declare(scope, place, area.ranks()));
                default -> {}
            }
        }
    }

    private void declare(Scope scope, Statement.Place place, @Nullable Ranks ofArea) {
        add(
                scope.qualify(place.name().value()),
                scope.at(place.span()),
                new ResolvedPlace.Declared(
                        place.name(),
                        place.type(),
                        place.key(),
                        place.order(),
                        place.init(),
                        place.ranks() != null ? place.ranks() : ofArea));
    }

    private ResolvedPlace place(Scope scope, Text name) {
        return add(scope.resolve(name.value()), scope.at(name.span()), null);
    }

    private ResolvedPlace add(String name, Origin origin, ResolvedPlace.@Nullable Declared declaration) {
        int next = places.size();
        return places.computeIfAbsent(
                name, _ -> new ResolvedPlace(next, name, origin, declaration, uses.of(name), labels.of(name)));
    }

    private void addTransitions(Scope scope) {
        TransitionResolver resolver = new TransitionResolver(scope, name -> place(scope, name), labels, groups);
        for (Statement statement : scope.body.statements()) {
            if (statement instanceof Statement.Transition transition) {
                transitions.add(resolver.transition(transitions.size(), transition));
                transitions.getLast().lines(ResolvedLine.Input.class).forEach(line -> requireKey(scope, line));
            } else if (statement instanceof Statement.Subnet subnet) {
                Optional.ofNullable(scope.children.get(subnet.name().value()))
                        .filter(child -> subnet.equals(child.statement))
                        .ifPresent(this::addTransitions);
            }
        }
    }

    /** Blames the statement that binds a place without a key to a port that needs one. */
    private void requireKey(Scope scope, ResolvedLine.Input line) {
        ResolvedPlace.Declared declared = line.place().declaration();
        if (!line.has(LineOption.Kind.KEY) || declared == null || declared.key() != null) {
            return;
        }
        Scope home = scopes.get(line.place().origin().subnet());
        boolean isOpenPort = home.body.places().stream()
                .anyMatch(place -> place.isPort() && place.name().equals(declared.name()));
        for (Scope inner = scope;
                !isOpenPort && inner.statement != null && inner.parent != null;
                inner = inner.parent) {
            if (inner.parent == home) {
                problems.accept(Problem.error(
                        inner.statement.name().span(),
                        inner.body.name().value() + " finds the tokens of '"
                                + declared.name().value()
                                + "' by key, but that place has none. Declare it with key(EXPRESSION)."));
            }
        }
    }

    /** An outer one hides an inner one. */
    private List<ResolvedNet.Preview> previews() {
        Set<String> previewed = new HashSet<>();
        return each(
                Statement.Preview.class,
                (scope, preview) -> Stream.ofNullable(
                                places.get(scope.resolve(preview.place().value())))
                        .filter(place -> previewed.add(place.name()))
                        .map(place -> new ResolvedNet.Preview(
                                place, new JavaBlock(scope.at(preview.place().span()), preview.statements()))));
    }

    /** None if it leads into a subnet that has errors. */
    private Stream<ResolvedNet.Invariant> invariant(Scope scope, Statement.Invariant invariant) {
        SequencedMap<Text, ResolvedPlace> mentions = new LinkedHashMap<>();
        for (Text name : scope.placeNames(invariant.condition())) {
            ResolvedPlace place = places.get(scope.resolveInJava(name));
            if (place != null && (name.value().contains(".") || SourceVersion.isName(name.value()))) {
                mentions.put(name, place);
            } else if (name.value().contains(".")
                    || scope.body.subnets().stream()
                            .anyMatch(subnet -> subnet.name().value().equals(name.value())
                                    && !scope.children.containsKey(name.value()))) {
                return Stream.empty();
            }
        }
        return Stream.of(new ResolvedNet.Invariant(
                scope.at(invariant.span()),
                scope.qualify(invariant.name().value()),
                invariant.name().span(),
                invariant.isFinal(),
                invariant.condition(),
                mentions));
    }
}
