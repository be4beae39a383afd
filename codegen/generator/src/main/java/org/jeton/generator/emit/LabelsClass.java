package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.Names;
import org.jeton.generator.text.Words;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.runtime.net.Values;

/** Has the compiler check the Java in tracing labels, previews, invariants and costs, which a plain run never calls. */
final class LabelsClass {
    private final Generation generation;
    private final List<MethodSpec> methods = new ArrayList<>();
    private final Map<String, Statement.Transition> transitions = new HashMap<>();

    LabelsClass(Generation generation) {
        this.generation = generation;
        generation
                .net
                .transitions()
                .forEach(transition -> transitions.put(transition.name().value(), transition));
    }

    /** The values that a transition's labels evaluate in the scope of its outputs. */
    static CodeBlock atEnd(Generation generation, Statement.Transition transition) {
        CodeBlock.Builder values = CodeBlock.builder();
        generation.tracedValues(transition.name().value()).stream()
                .filter(Statement.TracedValue::atEnd)
                .forEach(value -> values.add(check(generation, value)));
        return values.isEmpty()
                ? values.build()
                : CodeBlock.builder()
                        .beginControlFlow("if (false)")
                        .add("// Traced values: checked, not run.\n")
                        .add(values.build())
                        .endControlFlow()
                        .build();
    }

    private static CodeBlock check(Generation generation, Statement.TracedValue value) {
        return CodeBlock.of(
                "$L$T.traced($L);\n",
                generation.at(value.span()),
                Values.class,
                generation.expression(value.expression()));
    }

    Optional<TypeSpec> generate() {
        for (Statement statement : generation.net.statements()) {
            switch (statement) {
                case Statement.Trace trace
                when trace.values() != null -> trace.targets().forEach(target -> trace(target, trace.values()));
                case Statement.Preview preview ->
                    generation.findPlace(preview.place().value()).ifPresent(place -> preview(preview, place));
                case Statement.Invariant invariant -> invariant(invariant);
                case Statement.Cost cost
                when transitions.containsKey(cost.transition().value()) ->
                    methods.add(withVariables(
                                    method("costOf", cost.transition()),
                                    transitions.get(cost.transition().value()))
                            .returns(double.class)
                            .addStatement("return $L", generation.expression(cost.nanoseconds()))
                            .build());
                default -> {}
            }
        }
        if (methods.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(TypeSpec.classBuilder(generation.names.fresh("Labels"))
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .addJavadoc(
                        "The Java of the net's labels, previews, invariants and costs. A plain run calls none of it.\n")
                .addMethods(methods)
                .addMethods(Forwarders.of(generation))
                .build());
    }

    private MethodSpec.Builder method(String purpose, Text subject) {
        return MethodSpec.methodBuilder(generation.names.fresh(purpose + Names.capitalised(subject.value())))
                .addCode(generation.at(subject.span()));
    }

    private MethodSpec.Builder withVariables(MethodSpec.Builder method, Statement.Transition transition) {
        for (Condition line : Condition.of(generation, generation.names.inner(), transition)) {
            for (Variable variable : line.variables) {
                String absent = variable.isPrimitive()
                        ? variable.isSource() ? "0" : line.place().absent()
                        : "null";
                method.addStatement("$T $L = $L", variable.type(), generation.fragments.copy(variable.name()), absent);
            }
        }
        return method;
    }

    private void trace(Text target, List<Statement.TracedValue> values) {
        MethodSpec.Builder method = method("valuesOf", target);
        Statement.Transition transition = transitions.get(target.value());
        Optional<PlaceField> place = generation.findPlace(target.value());
        if (transition != null) {
            withVariables(method, transition);
        } else if (place.isPresent()) {
            method.addParameter(place.get().type(), "token");
        } else {
            return;
        }
        values.stream().filter(value -> !value.atEnd()).forEach(value -> method.addCode(check(generation, value)));
        methods.add(method.build());
    }

    private void preview(Statement.Preview preview, PlaceField place) {
        methods.add(method("preview", preview.place())
                .addException(Exception.class)
                .addParameter(ClassName.get("java.awt", "Graphics2D"), "g")
                .addParameter(place.typeIn(List.class), "tokens")
                .addParameter(int.class, "width")
                .addParameter(int.class, "height")
                .addCode("$L\n", generation.fragments.block(preview.statements(), Map.of()))
                .build());
    }

    private void invariant(Statement.Invariant invariant) {
        MethodSpec.Builder method = method("holds", invariant.name()).returns(boolean.class);
        for (String word : Words.variables(invariant.condition().value())) {
            if (javax.lang.model.SourceVersion.isName(word)) {
                generation.findPlace(word).ifPresent(place -> method.addParameter(place.typeIn(List.class), word));
            }
        }
        methods.add(method.addStatement("return $L", generation.expression(invariant.condition()))
                .build());
    }
}
