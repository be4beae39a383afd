package org.jeton.resolver;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.language.check.LabelChecks;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.language.text.NearNames;

/** Checks what needs a module's declaration: the {@code subnet} statements of a file, and the names that lead into subnets. */
final class SubnetChecks {
    private static final Set<String> PRIMITIVES =
            Set.of("boolean", "byte", "short", "char", "int", "long", "float", "double", "void");
    /** Each suggestion looks at every name. */
    private static final int MOST_SUGGESTIONS = 100;

    private final SyntaxFiles files;
    private final List<Problem> problems;
    private final Map<Integer, Map<String, SyntaxFiles.Module>> modules = new HashMap<>();
    private final Set<Integer> malformed;

    /** What a file in {@code malformed} lacks may be in the text that could not be read, so it is never called unknown. */
    SubnetChecks(SyntaxFiles files, Set<Integer> malformed, List<Problem> problems) {
        this.files = files;
        this.malformed = malformed;
        this.problems = problems;
    }

    void check(SyntaxFile file) {
        checkUses(file);
        file.syntax().bodies().forEach(body -> {
            Set<String> places =
                    body.places().stream().map(place -> place.name().value()).collect(Collectors.toSet());
            body.subnets().forEach(subnet -> check(file, places, subnet));
            body.statements().forEach(statement -> checkNames(file, body, statement));
        });
    }

    Optional<SyntaxFiles.Module> moduleOf(SyntaxFile file, Statement.Subnet subnet) {
        return Optional.ofNullable(modules.computeIfAbsent(file.index(), _ -> files.modulesIn(file))
                .get(subnet.module().value()));
    }

    /** Two files may declare one name, as long as this one does not mention it. */
    private void checkUses(SyntaxFile file) {
        Set<String> open = file.uses().size() < 2 ? new HashSet<>() : JavaWords.all(file.text());
        open.removeAll(declaredIn(file).toList());
        Map<String, String> homes = new HashMap<>();
        for (int used : file.uses()) {
            SyntaxFile other = files.all().get(used);
            declaredIn(other).distinct().filter(open::contains).forEach(name -> {
                String earlier = homes.putIfAbsent(name, other.name());
                if (earlier != null) {
                    problems.add(Problem.error(
                            file.syntax()
                                    .statements(Statement.Use.class)
                                    .getLast()
                                    .span(),
                            "Both " + earlier + " and " + other.name() + " declare '" + name
                                    + "'. Rename one of the two."));
                }
            });
        }
    }

    private static Stream<String> declaredIn(SyntaxFile file) {
        return Stream.concat(
                SyntaxFiles.modulesOf(file).map(SyntaxFiles.Module::name),
                file.syntax().statements(Statement.Java.class).stream()
                        .flatMap(
                                block -> JavaWords.declaredTypes(block.members().value()).stream()));
    }

    private void check(SyntaxFile file, Set<String> places, Statement.Subnet subnet) {
        SyntaxFiles.Module module = moduleOf(file, subnet).orElse(null);
        if (module == null) {
            if (!malformed.contains(file.index()) && file.uses().stream().noneMatch(malformed::contains)) {
                error(
                        subnet.module(),
                        "There is no module named '" + subnet.module().value() + "'.",
                        Stream.concat(
                                files.visibleIn(file).map(SyntaxFiles.Module::name), ModuleFiles.STANDARD.stream()));
            }
            return;
        }
        checkTypes(subnet, module);
        Map<String, Statement> open = new LinkedHashMap<>();
        module.ports().forEach(port -> open.put(port.name().value(), port));
        module.body()
                .parameters()
                .forEach(parameter -> open.put(parameter.name().value(), parameter));
        boolean misspelt = false;
        for (Statement.Setting setting : subnet.settings()) {
            Statement target = open.get(setting.name().value());
            misspelt |= target == null;
            if (target == null && !malformed.contains(module.file().index())) {
                error(
                        setting.name(),
                        module.name() + " has no port or parameter named '"
                                + setting.name().value() + "'.",
                        open.keySet().stream());
            } else if (target instanceof Statement.Place
                    && !places.contains(setting.value().value())
                    && !malformed.contains(file.index())) {
                error(
                        setting.value(),
                        "There is no place named '" + setting.value().value() + "' to bind the port '"
                                + setting.name().value() + "' to.",
                        places.stream().sorted());
            }
        }
        subnet.settings().forEach(setting -> open.remove(setting.name().value()));
        open.values()
                .removeIf(
                        target -> target instanceof Statement.Parameter parameter && parameter.defaultValue() != null);
        if (!misspelt && !malformed.contains(file.index())) {
            open.forEach((name, target) -> problems.add(Problem.error(
                    subnet.name().span(),
                    target instanceof Statement.Place
                            ? "The port '" + name + "' of " + module.name() + " is not bound: add '" + name
                                    + " = PLACE;'."
                            : "The parameter '" + name + "' of " + module.name() + " has no default: add '" + name
                                    + " = VALUE;'.")));
        }
    }

    private void checkTypes(Statement.Subnet subnet, SyntaxFiles.Module module) {
        List<Text> wanted = module.syntax().typeParameters();
        if (wanted.size() != subnet.typeArguments().size()) {
            problems.add(Problem.error(
                    subnet.module().span(),
                    wanted.isEmpty()
                            ? module.name() + " takes no types."
                            : module.name() + " takes a type for each of "
                                    + wanted.stream().map(Text::value).collect(Collectors.joining(", ", "<", ">"))
                                    + "."));
        }
        subnet.typeArguments().stream()
                .filter(type ->
                        PRIMITIVES.contains(type.value()) || type.value().startsWith("?"))
                .forEach(type -> problems.add(Problem.error(
                        type.span(),
                        "A type argument is a reference type, such as Integer, not '" + type.value()
                                + "'. A port of Integer can be bound to a place of int.")));
    }

    private void checkNames(SyntaxFile file, Net body, Statement statement) {
        switch (statement) {
            case Statement.Preview preview -> inSubnet(file, body, preview.place(), Statement.Place.class);
            case Statement.Cost cost -> inSubnet(file, body, cost.transition(), Statement.Transition.class);
            case Statement.Trace trace ->
                trace.targets()
                        .forEach(target -> inSubnet(file, body, target, Statement.Node.class)
                                .ifPresent(node -> Objects.requireNonNullElse(
                                                trace.values(), List.<Statement.TracedValue>of())
                                        .forEach(value -> LabelChecks.objection(node, value)
                                                .ifPresent(problems::add))));
            case Statement.Invariant invariant ->
                JavaWords.chains(invariant.condition())
                        .forEach(chain -> follow(file, body, chain, Statement.Place.class));
            default -> {}
        }
    }

    private Optional<Statement.Node> inSubnet(
            SyntaxFile file, Net body, Text path, Class<? extends Statement.Node> kind) {
        List<Text> parts = path.parts();
        Optional<Statement.Node> found = follow(file, body, parts, kind);
        if (found.isPresent()
                && !found.get().name().value().equals(parts.getLast().value())) {
            problems.add(Problem.error(
                    parts.getLast().span(),
                    "'" + found.get().name().value() + "' is no subnet, so no name can follow it."));
        }
        return found;
    }

    /** The first node that is no subnet along a name that starts with one. Reports if there is none of that kind. */
    private Optional<Statement.Node> follow(
            SyntaxFile start, Net outer, List<Text> parts, Class<? extends Statement.Node> kind) {
        SyntaxFile file = start;
        Net body = outer;
        for (int i = 0; i < parts.size(); i++) {
            Text part = parts.get(i);
            Optional<Statement.Subnet> subnet = body.subnets().stream()
                    .filter(it -> it.name().value().equals(part.value()))
                    .findFirst();
            if (subnet.isEmpty() || i == parts.size() - 1) {
                return i == 0 || malformed.contains(file.index()) ? Optional.empty() : node(body, part, kind);
            }
            SyntaxFiles.Module module = moduleOf(file, subnet.get()).orElse(null);
            if (module == null) {
                break;
            }
            file = module.file();
            body = module.body();
        }
        return Optional.empty();
    }

    private Optional<Statement.Node> node(Net body, Text name, Class<? extends Statement.Node> kind) {
        List<Statement.Node> nodes = Stream.<Statement.Node>concat(body.places().stream(), body.transitions().stream())
                .filter(kind::isInstance)
                .toList();
        Optional<Statement.Node> found = nodes.stream()
                .filter(node -> node.name().value().equals(name.value()))
                .findFirst();
        if (found.isEmpty()) {
            String wanted = kind == Statement.Node.class
                    ? "place or transition"
                    : kind.getSimpleName().toLowerCase(Locale.ROOT);
            error(
                    name,
                    body.name().value() + " has no " + wanted + " named '" + name.value() + "'.",
                    nodes.stream().map(node -> node.name().value()));
        }
        return found;
    }

    private void error(Text at, String message, Stream<String> known) {
        problems.add(Problem.error(
                at.span(),
                message
                        + (problems.size() < MOST_SUGGESTIONS
                                ? NearNames.suggestion(at.value(), known.toList())
                                : "")));
    }
}
