package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.types.CodecTable;
import org.jeton.generator.types.TypeFacts;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;

/** What the parts of one generated class share. */
final class GenerationContext {
    final ResolvedNet net;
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

    /** The indexes of the {@link ArrayPlaces}. */
    final Set<Integer> arrayPlaces;

    /** By their indexes. */
    final List<PlaceField> places = new ArrayList<>();

    GenerationContext(ResolvedNet net, Declarations declarations, String className, FreshNames names) {
        this.net = net;
        this.declarations = declarations;
        this.className = ClassName.get("", className);
        this.names = names;
        facts = new TypeFacts(declarations);
        arrayPlaces = ArrayPlaces.of(net, declarations);
        codecs = new CodecTable(facts, this.className, names);
        traced = names.fresh("TRACED");
        watched = names.fresh("WATCHED");
        unknownType = names.fresh("TypeOfUnknownPlace");
        net.places().forEach(place -> places.add(new PlaceField(this, place)));
    }

    PlaceField placeOf(ResolvedLine.Arc line) {
        return places.get(line.place().index());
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
