package org.jeton.generator;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jeton.generator.emit.NetClass;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.javac.ErrorWording;
import org.jeton.generator.javac.JavaError;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;
import org.jeton.generator.javac.ReturnCheck;
import org.jeton.generator.text.ClassNames;
import org.jeton.language.grammar.Keywords;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedSubnet;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/** Generates the Java of a net, or of its modules alone, and has the compiler analyse it. What is wrong goes to the report. */
final class JavaCheck {
    private static final String UNREACHABLE = "compiler.err.unreachable.stmt";

    /** Java that the compiler has found nothing wrong with. The generated units come first. */
    record Analysed(
            ResolvedNet net,
            Javac.Task task,
            List<CompilationUnitTree> units,
            NetClass generated,
            ClassNames classes) {}

    private final Javac javac;
    private final List<JavaSource> sources;
    private final Set<String> words;
    private final String text;
    private final CompileReport report;
    private final Set<String> endless = new HashSet<>();

    /** Without the statements whose Java is malformed; null if those are declarations. */
    private @Nullable Resolution rest;

    JavaCheck(
            Javac javac,
            List<JavaSource> sources,
            Set<String> words,
            String text,
            Resolution resolution,
            CompileReport report) {
        this.javac = javac;
        this.sources = sources;
        this.words = words;
        this.report = report;
        this.text = UsedFile.joined(text, resolution.used());
        rest = resolution;
    }

    /** Checks one part of what the earlier calls have left of the net. */
    Optional<Analysed> analyse(Function<Resolution, Optional<ResolvedNet>> part) throws IOException {
        Resolution resolution = rest;
        ResolvedNet net = resolution == null ? null : part.apply(resolution).orElse(null);
        if (resolution == null || net == null) {
            return Optional.empty();
        }
        SubnetErrors found = new SubnetErrors(net, report);
        ClassNames classes = new ClassNames(net, words);
        Declarations declarations = Declarations.of(javac, net, classes, sources);
        if (!declarations.syntaxErrors().isEmpty()) {
            firstOfEach(resolution, declarations.syntaxErrors()).forEach(found::add);
            found.finish();
            rest = null;
            return Optional.empty();
        }
        NetClass generated = NetClass.generate(net, declarations, words, endless);
        Javac.Task task = javac.task(JavaSource.unitsOf(generated.source(), classes.net()), sources);
        ErrorWording wording = new ErrorWording(task, generated.source(), classes);
        List<CompilationUnitTree> units = task.parseAll();
        List<JavaError> malformed = firstOfEach(resolution, wording.errors(_ -> List.of()));
        units.subList(0, net.files().size())
                .forEach(unit -> malformed.addAll(ReturnCheck.find(task, unit, generated.source())));
        if (!malformed.isEmpty()) {
            malformed.stream().map(new ErrorAdvice(net)::onSyntax).forEach(found::add);
            found.finish();
            rest = resolution.without(malformed.stream().map(JavaError::offset).toList());
            return analyse(part);
        }
        task.javac().analyze();
        List<JavaError> errors = wording.errors(offset -> namesAt(net, resolution, declarations, offset));
        if (foundEndlessCode(net, errors)) {
            return analyse(part);
        }
        net.subnets()
                .forEach(subnet -> generated
                        .problems()
                        .get(subnet.index())
                        .forEach(problem -> found.add(subnet.index(), problem)));
        withoutEchoes(net, errors, generated.unknownType()).forEach(found::add);
        found.finish();
        return errors.isEmpty() ? Optional.of(new Analysed(net, task, units, generated, classes)) : Optional.empty();
    }

    /** After a syntax error the compiler stumbles on, through generated text too. Keeps the first in each statement. */
    private static List<JavaError> firstOfEach(Resolution resolution, List<JavaError> errors) {
        Set<Object> seen = new HashSet<>();
        List<JavaError> first = new ArrayList<>();
        for (JavaError error : errors) {
            Object scope = error.file() != null
                    ? error
                    : resolution
                            .statementAt(error.offset())
                            .<Object>map(span -> span)
                            .orElse("");
            if ((error.written()
                            || first.isEmpty()
                            || error.code().contains("expected")
                            || error.code().contains("illegal.start.of.expr"))
                    && seen.add(scope)
                    && (error.offset() >= 0 || first.isEmpty())) {
                first.add(error);
            }
        }
        return first;
    }

    /** Notes the transitions whose code ends in a throw or an endless loop, and tells whether any is new. */
    private boolean foundEndlessCode(ResolvedNet net, List<JavaError> errors) {
        Map<String, ResolvedTransition> unreachable = new TreeMap<>();
        for (JavaError error : errors) {
            if (error.code().equals(UNREACHABLE) && error.file() == null) {
                net.transitions().stream()
                        .filter(transition -> transition.origin().span().contains(error.offset()))
                        .forEach(transition -> unreachable.put(transition.name(), transition));
            }
        }
        boolean found = false;
        for (ResolvedTransition transition : unreachable.values()) {
            found |= suspectAnother(transition);
        }
        return found;
    }

    /** The error is in the outputs, which both blocks share; so first one is suspected, then the other, then both. */
    private boolean suspectAnother(ResolvedTransition transition) {
        String code = NetClass.block(transition, false);
        String device = NetClass.block(transition, true);
        if (transition.device().isEmpty() || transition.isDeviceOnly()) {
            return endless.add(transition.isDeviceOnly() ? device : code);
        }
        if (endless.contains(code) && !endless.contains(device)) {
            endless.remove(code);
            return endless.add(device);
        }
        return endless.add(code);
    }

    /** Leaves out what follows from an unknown place, and the repeats of a wrong type where generated code names it. */
    private static Stream<JavaError> withoutEchoes(ResolvedNet net, List<JavaError> errors, String unknownType) {
        Set<String> written = errors.stream()
                .filter(JavaError::written)
                .map(error -> firstSentence(error.message()))
                .collect(Collectors.toSet());
        return errors.stream()
                .filter(error -> !error.message().contains(unknownType)
                        && (error.written() || !written.contains(firstSentence(error.message()))))
                .map(new ErrorAdvice(net)::onMeaning);
    }

    private static String firstSentence(String message) {
        return message.replaceFirst(" Did you mean.*", "");
    }

    private List<String> namesAt(ResolvedNet net, Resolution resolution, Declarations declarations, int offset) {
        List<String> names = new ArrayList<>();
        resolution.statementAt(offset).ifPresent(statement -> {
            // The place names in the lines are no Java, and a misspelt word is no suggestion for its twin.
            Set<String> places =
                    net.declaredPlaces().map(place -> place.name().value()).collect(Collectors.toSet());
            JavaWords.all(text.substring(statement.start(), Math.max(offset, statement.start()))).stream()
                    .filter(word -> !places.contains(word)
                            && SourceVersion.isName(word)
                            && !Keywords.LINES.contains(word)
                            && !Keywords.STATEMENTS.contains(word))
                    .forEach(names::add);
        });
        net.parameters().forEach(parameter -> names.add(parameter.name().value()));
        ResolvedSubnet here = net.subnets().stream()
                .filter(subnet -> subnet.text().contains(offset))
                .findFirst()
                .orElse(net.subnets().getFirst());
        here.parameters().forEach(parameter -> names.add(parameter.name().value()));
        net.groups().stream()
                .filter(group -> group.origin().subnet() == here.index())
                .forEach(group -> names.add(group.name().value()));
        names.addAll(declarations.ofSubnet(here.index()).names());
        names.addAll(declarations.ofFile(here.file()).names());
        names.addAll(List.of(
                "ctx",
                "range",
                "int",
                "long",
                "double",
                "boolean",
                "String",
                "System",
                "Math",
                "Integer",
                "Double",
                "List",
                "Map",
                "Set",
                "ArrayList",
                "HashMap",
                "Arrays"));
        return names;
    }
}
