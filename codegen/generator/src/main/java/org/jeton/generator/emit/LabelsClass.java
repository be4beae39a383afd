package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Text;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.TracingLabel;
import org.jeton.runtime.net.FinalInvariant;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.trace.LabelSink;

/** Generates the Java of places' labels, previews and invariants. A plain run calls only the final invariants. */
final class LabelsClass {
    private final GenerationContext context;
    private final List<MethodSpec> methods = new ArrayList<>();

    private final CodeBlock.Builder declarations = CodeBlock.builder();
    private final CodeBlock.Builder finals = CodeBlock.builder();
    private final String labels;
    private final String finalsList;
    private final ClassName observers;

    LabelsClass(GenerationContext context) {
        this.context = context;
        labels = context.names.fresh("labels");
        finalsList = context.names.fresh("invariants");
        observers = ClassName.get("", context.names.fresh("Observers"));
    }

    /** The statements that hand a label's values to {@code sink}. */
    static CodeBlock values(GenerationContext context, List<TracingLabel.NamedValue> values, String sink) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (TracingLabel.NamedValue value : values) {
            code.add(
                    "$L$L.traced($L);\n",
                    context.at(value.origin().span()),
                    sink,
                    context.expression(value.expression()));
        }
        return code.build();
    }

    void addTo(TypeSpec.Builder net) {
        context.places.forEach(this::trace);
        context.net.previews().forEach(this::preview);
        context.net.invariants().forEach(this::invariant);
        if (methods.isEmpty()) {
            return;
        }
        MethodSpec declare = MethodSpec.methodBuilder(context.names.fresh("declareTo"))
                .addParameter(ObserverRegistry.class, labels)
                .addCode(context.fragments.nowhere())
                .addCode(declarations.build())
                .build();
        TypeSpec type = TypeSpec.classBuilder(observers)
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .addJavadoc("The Java of the net's labels, previews and invariants.\n")
                .addMethod(declare)
                .addMethods(methods)
                .addMethods(Forwarders.of(context))
                .build();
        net.addType(type)
                .addMethod(context.override("declareLabels")
                        .addParameter(ObserverRegistry.class, labels)
                        .addStatement("$Lnew $N().$N($L)", context.fragments.nowhere(), type, declare, labels)
                        .build());
        if (!finals.isEmpty()) {
            net.addMethod(context.override("declareFinalInvariants")
                    .addParameter(ParameterizedTypeName.get(List.class, FinalInvariant.class), finalsList)
                    .addCode(context.fragments.nowhere())
                    .addCode(finals.build())
                    .build());
        }
    }

    private MethodSpec.Builder method(String purpose, Text subject) {
        return MethodSpec.methodBuilder(context.names.fresh(purpose + FreshNames.capitalised(subject.value())))
                .addCode(context.at(subject.span()));
    }

    private void trace(PlaceField place) {
        if (place.declaration == null || place.resolved.label().values().isEmpty()) {
            return;
        }
        String sink = context.names.inner().fresh("values");
        methods.add(method("valuesOf", place.declaration.name())
                .addParameter(place.type(), "token")
                .addParameter(LabelSink.class, sink)
                .addCode(values(context, place.resolved.label().values(), sink))
                .build());
        declarations.addStatement("$L.values($L, this::$N)", labels, place.field, methods.getLast());
    }

    private void preview(ResolvedNet.Preview preview) {
        PlaceField place = context.places.get(preview.place().index());
        methods.add(method(
                        "preview",
                        new Text(place.name, preview.block().origin().span().start()))
                .addException(Exception.class)
                .addParameter(ClassName.get("java.awt", "Graphics2D"), "g")
                .addParameter(place.typeIn(List.class), "tokens")
                .addParameter(int.class, "width")
                .addParameter(int.class, "height")
                .addCode("$L\n", context.fragments.block(preview.block().java(), Map.of()))
                .build());
        declarations.addStatement(
                "$L.preview($L, tokens -> (g, width, height) -> $N(g, tokens, width, height))",
                labels,
                place.field,
                methods.getLast());
    }

    private void invariant(ResolvedNet.Invariant invariant) {
        MethodSpec.Builder method = method("holds", invariant.name()).returns(boolean.class);
        String everywhere = context.names.inner().fresh("everywhere");
        List<String> arguments = new ArrayList<>();
        List<String> places = new ArrayList<>();
        for (ResolvedPlace named : invariant.places()) {
            PlaceField place = context.places.get(named.index());
            method.addParameter(place.typeIn(List.class), place.name);
            arguments.add(everywhere + ".tokens(" + place.field + ")");
            places.add(place.field);
        }
        methods.add(method.addStatement("return $L", context.expression(invariant.condition()))
                .build());
        declarations.addStatement(
                "$L.invariant($S, $L -> $N($L))",
                labels,
                invariant.name().value(),
                everywhere,
                methods.getLast(),
                String.join(", ", arguments));
        if (invariant.isFinal()) {
            finals.addStatement(
                    "$L.add(new $T($S, $L, $T.of($L), $L -> new $T().$N($L)))",
                    finalsList,
                    FinalInvariant.class,
                    invariant.name().value(),
                    invariant.name().offset(),
                    List.class,
                    String.join(", ", places),
                    everywhere,
                    observers,
                    methods.getLast(),
                    String.join(", ", arguments));
        }
    }
}
