package org.jeton.diagram.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.StatementEdits;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.model.JavaText;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.language.text.TypeAliases;
import org.jeton.resolver.SyntaxFiles;
import org.jeton.runtime.state.UsedFile;

/** A module's text as it has to read in the place of a subnet. It refuses what would mean something else there. */
final class InlinedPart {
    private final EditableNet source;
    private final Statement.Subnet subnet;
    private final SyntaxFiles.Module module;
    private final String all;
    private final Mentions mentions;
    private final Map<String, String> names = new HashMap<>();
    private final List<TextEdit> edits = new ArrayList<>();

    InlinedPart(EditableNet source, Statement.Subnet subnet, SyntaxFiles.Module module) {
        this.source = source;
        this.subnet = subnet;
        this.module = module;
        all = UsedFile.joined(source.text(), source.ports().files().used());
        mentions = new Mentions(source.ports());
        if (module.syntax().span().contains(subnet.span().start())
                || module.syntax().typeParameters().size()
                        != subnet.typeArguments().size()) {
            throw new Refusal("Mend the subnet's errors first.");
        }
        requireItsFile();
        requireFreeJavaNames();
        renameNodes();
        replaceTypes();
        module.body().parameters().forEach(this::replace);
    }

    private String slice(Span span) {
        return all.substring(span.start(), span.end());
    }

    private static Set<String> javaNames(Net body) {
        return Stream.of(
                        body.parameters().stream().map(it -> it.name().value()),
                        body.groups().stream().map(it -> it.name().value()),
                        body.statements(Statement.Java.class).stream()
                                .flatMap(block ->
                                        JavaText.memberNames(block.members().value()).stream()))
                .flatMap(some -> some)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void requireItsFile() {
        Net file = module.file().syntax();
        if (module.file().index() == 0) {
            return;
        }
        Set<String> needed = javaNames(file);
        file.statements(Statement.Java.class)
                .forEach(block ->
                        needed.removeAll(JavaWords.declaredTypes(block.members().value())));
        needed.retainAll(JavaWords.all(slice(module.syntax().span())));
        module.body().subnets().stream()
                .map(inner -> inner.module().value())
                .filter(inner -> !source.moduleNames().contains(inner))
                .forEach(needed::add);
        if (!needed.isEmpty()) {
            throw new Refusal(module.name() + " uses " + String.join(", ", needed) + " from "
                    + module.file().name() + ", which this file does not see.");
        }
    }

    /** A parameter that is only passed on, and a group that is written alike, are there already. */
    private boolean isThere(Statement statement) {
        return switch (statement) {
            case Statement.Parameter it ->
                subnet.setting(it.name().value())
                        .filter(setting ->
                                setting.value().value().equals(it.name().value()))
                        .isPresent();
            case Statement.Group it ->
                source.net().groups().stream()
                                .anyMatch(outer -> slice(outer.span()).equals(slice(it.span())))
                        && module.body().parameters().stream()
                                .allMatch(parameter -> isThere(parameter)
                                        || !JavaWords.all(it.value().value())
                                                .contains(parameter.name().value()));
            default ->
                statement instanceof Statement.Layout || (statement instanceof Statement.Place place && place.isPort());
        };
    }

    private void requireFreeJavaNames() {
        Set<String> clashing = javaNames(module.body()
                .with(module.body().statements().stream()
                        .filter(statement -> !isThere(statement))
                        .toList()));
        Set<String> taken = source.names();
        taken.addAll(javaNames(source.net()));
        taken.addAll(javaNames(source.file()));
        source.net()
                .transitions()
                .forEach(transition -> transition
                        .lines(Line.Input.class)
                        .forEach(line -> taken.add(line.pattern().value())));
        clashing.retainAll(taken);
        if (!clashing.isEmpty()) {
            throw new Refusal("Both here and in " + module.name() + " something is called "
                    + String.join(", ", clashing) + ". Rename one first.");
        }
    }

    private void renameNodes() {
        Set<String> taken = source.names();
        taken.remove(subnet.name().value());
        Set<String> avoided = JavaWords.all(slice(module.syntax().span()));
        avoided.addAll(taken);
        Mentions.nodesOf(module.body()).forEach(node -> {
            String old = node.name().value();
            String fresh = node instanceof Statement.Place place && place.isPort()
                    ? subnet.setting(old)
                            .orElseThrow(() -> new Refusal("Bind the port " + old + " first."))
                            .value()
                            .value()
                    : taken.contains(old) ? EditableNet.freshName(old, avoided) : old;
            avoided.add(fresh);
            names.put(old, fresh);
            mentions.of(node.name()).forEach(mention -> edits.add(new TextEdit(mention.span(), fresh)));
        });
        Stream.concat(
                        module.body().statements(Statement.Area.class).stream().map(Statement.Area::name),
                        module.body().statements(Statement.Invariant.class).stream()
                                .map(Statement.Invariant::name))
                .filter(name -> isTakenOutside(name.value()))
                .forEach(name -> {
                    names.put(name.value(), EditableNet.freshName(name.value(), JavaWords.all(all)));
                    edits.add(new TextEdit(name.span(), nameOf(name.value())));
                });
    }

    private boolean isTakenOutside(String name) {
        return source.names().contains(name)
                || source.net().statements(Statement.Invariant.class).stream()
                        .anyMatch(invariant -> invariant.name().value().equals(name));
    }

    private void replaceTypes() {
        Map<String, String> arguments = new HashMap<>();
        for (int i = 0; i < subnet.typeArguments().size(); i++) {
            arguments.put(
                    module.syntax().typeParameters().get(i).value(),
                    subnet.typeArguments().get(i).value());
        }
        Span whole = module.syntax().span();
        new TypeAliases(arguments)
                .namesIn(new Text(slice(whole), whole.start()))
                .forEach((name, type) -> edits.add(new TextEdit(name.span(), type)));
    }

    /** In a module it stays a parameter, and in the net it becomes a constant. */
    private void replace(Statement.Parameter parameter) {
        String name = parameter.name().value();
        Text given = subnet.setting(name).map(Statement.Setting::value).orElse(null);
        Text value = given != null ? given : parameter.defaultValue();
        if (value == null) {
            throw new Refusal("Set the parameter " + name + " first.");
        }
        boolean inNet = source.module().isEmpty();
        Set<String> used = JavaWords.variables(value.value());
        if (inNet
                && (used.contains("ctx")
                        || source.net().groups().stream()
                                .anyMatch(group -> used.contains(group.name().value())))) {
            throw new Refusal("The value of " + name
                    + " depends on the rank, and a net has no such constant. Only a module can hold it.");
        }
        Span span = parameter.span();
        if (inNet) {
            edits.add(new TextEdit(new Span(span.start(), span.start() + "param".length()), "java { static final"));
        }
        edits.add(
                given == null
                        ? new TextEdit(new Span(span.end() - 1, span.end()), inNet ? "; }" : ";")
                        : new TextEdit(
                                new Span(parameter.name().span().end(), span.end()),
                                " = " + given.value() + (inNet ? "; }" : ";")));
    }

    String nameOf(String inModule) {
        return names.getOrDefault(inModule, inModule);
    }

    String text() {
        var statements = new StatementEdits(new EditableNet(
                all,
                module.body(),
                source.diagram(),
                new TextLines(all),
                Optional.of(module.syntax()),
                source.ports()));
        var kept = module.body().statements().stream().filter(statement -> !isThere(statement));
        // A constant is initialised before the java blocks that may use it.
        return kept.sorted(Comparator.comparing(statement -> !(statement instanceof Statement.Parameter)))
                .map(statements::documented)
                .map(span -> {
                    var inside = edits.stream()
                            .filter(edit -> span.contains(edit.span().start()))
                            .toList();
                    var outermost = inside.stream()
                            .filter(edit -> inside.stream()
                                    .noneMatch(other -> other.span().length()
                                                    > edit.span().length()
                                            && other.span().contains(edit.span().start())))
                            .toList();
                    var changed = TextEdit.apply(all.substring(0, span.end()), TextEdit.inSequence(outermost));
                    return new TextLines(changed).extract(new Span(span.start(), changed.length()));
                })
                .collect(Collectors.joining("\n\n"));
    }

    /** Takes the subnet's name out of those that lead into it. */
    List<TextEdit> editsOutside() {
        List<TextEdit> outside = new ArrayList<>();
        for (Text mention : mentions.of(subnet.name())) {
            int dot = mention.span().end();
            if (dot < source.text().length() && source.text().charAt(dot) == '.') {
                int end = JavaText.wordEnd(source.text(), dot + 1);
                outside.add(new TextEdit(
                        new Span(mention.offset(), end), nameOf(source.text().substring(dot + 1, end))));
            }
        }
        return outside;
    }

    List<String> missingImports() {
        Function<Net, Stream<String>> imports = file -> file.statements(Statement.Import.class).stream()
                .map(line -> line.target().value());
        Set<String> there = imports.apply(source.file()).collect(Collectors.toSet());
        return imports.apply(module.file().syntax())
                .filter(target -> !there.contains(target))
                .toList();
    }
}
