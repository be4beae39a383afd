package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.Origin;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.resolver.TracingLabel;
import org.jeton.runtime.trace.LabelSink;

/** Generates a transition's traced values and its cost. One that is written outside its subnet becomes a method of the class there. */
record FiringLabels(GenerationContext context, List<Variable> variables) {
    /** The statements that hand the values to {@code sink}. */
    CodeBlock values(List<TracingLabel.NamedValue> values, String sink) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (TracingLabel.NamedValue value : values) {
            GenerationContext home = homeOf(value.origin());
            if (home == context) {
                code.add(LabelsClass.values(context, List.of(value), sink));
                continue;
            }
            String own = home.names.fresh("values");
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder(home.names.fresh("traceValue")).addParameter(LabelSink.class, own);
            code.add(
                    "$L;\n",
                    call(home, method, sink, value.expression(), LabelsClass.values(home, List.of(value), own)));
        }
        return code.build();
    }

    String cost(ResolvedTransition.Cost cost) {
        GenerationContext home = homeOf(cost.origin());
        String nanoseconds = home.expression(cost.nanoseconds());
        return home == context
                ? nanoseconds
                : call(
                        home,
                        MethodSpec.methodBuilder(home.names.fresh("cost")).returns(double.class),
                        "",
                        cost.nanoseconds(),
                        CodeBlock.of("return $L;\n", nanoseconds));
    }

    private GenerationContext homeOf(Origin origin) {
        GenerationContext home = context;
        while (home.subnet.index() != origin.subnet()) {
            home = Objects.requireNonNull(home.parent);
        }
        return home;
    }

    /** Completes the method with the variables that the expression mentions, and gives its call. */
    private String call(
            GenerationContext home, MethodSpec.Builder method, String first, Text expression, CodeBlock body) {
        List<String> arguments = new ArrayList<>(first.isEmpty() ? List.of() : List.of(first));
        Set<String> mentioned = JavaWords.variables(expression.value());
        method.addCode(home.at(expression.span()));
        for (Variable variable : variables.stream()
                .filter(it -> mentioned.contains(it.name().value()))
                .toList()) {
            String given = home.names.fresh(variable.name().value() + "Given");
            method.addParameter(variable.canonicalType(), given)
                    .addStatement("$T $L = $L", variable.canonicalType(), home.fragments.copy(variable.name()), given);
            arguments.add(variable.name().value());
        }
        MethodSpec built = method.addCode(body).build();
        home.type.addMethod(built);
        StringBuilder call = new StringBuilder();
        for (GenerationContext inner = context; inner != home; inner = Objects.requireNonNull(inner.parent)) {
            call.append(context.outer).append('.');
        }
        return call + built.name() + "(" + String.join(", ", arguments) + ")";
    }
}
