package org.jeton.generator.emit;

import java.util.ArrayList;
import com.palantir.javapoet.ClassName;
import org.jeton.generator.types.CodecTable;
import java.util.Collection;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.Fragments;
import java.util.HashMap;
import org.jeton.language.model.Line;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import com.palantir.javapoet.MethodSpec;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.Names;
import org.jeton.language.model.Net;
import java.util.Objects;
import java.util.Optional;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.generator.types.TypeFacts;
/** What the parts of one generated class share. */
final class Generation {
    final Net net;
    final Declarations declarations;
    final Fragments fragments = new Fragments();
    final Names names;
    final ClassName className;
    final TypeFacts facts;
    final CodecTable codecs;
    final List<Problem> problems = new ArrayList<>();

    /** The name of a type that does not exist; it stands in for that of an unknown place. */
    final String unknownType;

    private final Map<String, PlaceField> places = new LinkedHashMap<>();
    private final Map<String, List<Statement.TracedValue>> tracedValues = new HashMap<>();

    Generation(Net net, Declarations declarations, String className, Names names) {
        this.net = net;
        this.declarations = declarations;
        this.className = ClassName.get("", className);
        this.names = names;
        facts = new TypeFacts(declarations);
        codecs = new CodecTable(facts, this.className, names);
        unknownType = names.fresh("TypeOfUnknownPlace");
        for (Statement.Trace trace : net.statements(Statement.Trace.class)) {
            for (Text target : trace.targets()) {
                tracedValues.computeIfAbsent(target.value(), _ -> new ArrayList<>()).addAll(Objects.requireNonNullElse(trace.values(), List.of()));
            }
        }
        for (Statement.Place place : net.places()) {
            places.putIfAbsent(place.name().value(), new PlaceField(this, place.name().value(), place));
        }
        for (Statement.Transition transition : net.transitions()) {
            for (Line.Arc line : transition.lines(Line.Arc.class)) {
                places.computeIfAbsent(line.place().value(), name -> new PlaceField(this, name, null)).note(line, transition);
            }
        }
    }

    /** The named values of the labels on a transition or place. */
    List<Statement.TracedValue> tracedValues(String target) {
        return tracedValues.getOrDefault(target, List.of());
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
        return fragments.expression(text);
    }

    /** A method that overrides one of the runtime's. */
    MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }
}
