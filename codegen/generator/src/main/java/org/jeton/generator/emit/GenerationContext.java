package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.text.JavaWords;
import org.jeton.generator.types.CodecTable;
import org.jeton.generator.types.TypeFacts;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** What the parts of one generated class share. */
final class GenerationContext {
    final Net net;
    final Declarations declarations;
    final Fragments fragments = new Fragments();
    final FreshNames names;
    final ClassName className;
    final TypeFacts facts;
    final CodecTable codecs;
    final List<Problem> problems = new ArrayList<>();

    /** The name of a type that does not exist; it stands in for that of an unknown place. */
    final String unknownType;

    /** The constant that tells whether the run is traced, by which the JIT drops the tracing from any other. */
    final String traced;

    /** The same for a run that is traced or monitored. */
    final String watched;

    private final Map<String, PlaceField> places = new LinkedHashMap<>();
    private final Map<String, List<Statement.TracedValue>> tracedValues = new HashMap<>();
    private final Map<String, Statement.Cost> costs = new HashMap<>();

    GenerationContext(Net net, Declarations declarations, String className, FreshNames names) {
        this.net = net;
        this.declarations = declarations;
        this.className = ClassName.get("", className);
        this.names = names;
        facts = new TypeFacts(declarations);
        codecs = new CodecTable(facts, this.className, names);
        traced = names.fresh("TRACED");
        watched = names.fresh("WATCHED");
        unknownType = names.fresh("TypeOfUnknownPlace");
        for (Statement.Trace trace : net.statements(Statement.Trace.class)) {
            for (Text target : trace.targets()) {
                tracedValues
                        .computeIfAbsent(target.value(), _ -> new ArrayList<>())
                        .addAll(Objects.requireNonNullElse(trace.values(), List.of()));
            }
        }
        net.statements(Statement.Cost.class)
                .forEach(cost -> costs.putIfAbsent(cost.transition().value(), cost));
        for (Statement.Place place : net.places()) {
            places.putIfAbsent(
                    place.name().value(), new PlaceField(this, place.name().value(), place));
        }
        for (Statement.Transition transition : net.transitions()) {
            for (Line.Arc line : transition.lines(Line.Arc.class)) {
                places.computeIfAbsent(line.place().value(), name -> new PlaceField(this, name, null))
                        .note(line, transition);
            }
        }
    }

    Optional<Statement.Cost> cost(Statement.Transition transition) {
        return Optional.ofNullable(costs.get(transition.name().value()));
    }

    /** The named values of the labels on a transition or place. */
    List<Statement.TracedValue> tracedValues(String target, boolean atEnd) {
        return tracedValues.getOrDefault(target, List.of()).stream()
                .filter(value -> value.atEnd() == atEnd)
                .toList();
    }

    Collection<PlaceField> places() {
        return places.values();
    }

    Optional<PlaceField> findPlace(String name) {
        return Optional.ofNullable(places.get(name));
    }

    PlaceField placeOf(Line.Arc line) {
        return findPlace(line.place().value()).orElseThrow();
    }

    String at(Span span) {
        return fragments.at(span);
    }

    String expression(Text text) {
        return expression(text, Map.of());
    }

    /** Java would take a comma after the expression for the next declarator or argument of the generated code. */
    String expression(Text text, Map<Integer, Fragments.Edit> edits) {
        List<Text> items = JavaWords.items(text);
        if (items.size() < 2) {
            return fragments.copy(text, edits);
        }
        problems.add(Problem.error(items.get(1).span(), "expected one expression here, not a list."));
        return fragments.copy(items.getFirst(), edits);
    }

    /** A method that overrides one of the runtime's. */
    MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }

    /** Statements that only a traced run executes; they may use the firing's {@code tracingNotes}. */
    CodeBlock ifTraced(CodeBlock statements) {
        return statements.isEmpty()
                ? statements
                : CodeBlock.builder()
                        .beginControlFlow("if ($L)", traced)
                        .add(statements)
                        .endControlFlow()
                        .build();
    }
}
