package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.resolver.Origin;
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
    private final List<CodeBlock> finals = new ArrayList<>();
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

    /** Generates the methods, for which the class may get more places' fields. */
    LabelsClass generate() {
        context.net.places().forEach(this::trace);
        context.own(context.net.previews(), preview -> preview.block().origin()).forEach(this::preview);
        context.own(context.net.invariants(), ResolvedNet.Invariant::origin).forEach(this::invariant);
        return this;
    }

    void addTo(TypeSpec.Builder net) {
        List<CodeBlock> declaring = new ArrayList<>();
        if (!methods.isEmpty()) {
            MethodSpec declare = MethodSpec.methodBuilder(context.names.fresh("declareTo"))
                    .addParameter(ObserverRegistry.class, labels)
                    .addCode(context.fragments.nowhere())
                    .addCode(declarations.build())
                    .build();
            net.addType(TypeSpec.classBuilder(observers)
                    .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                    .addJavadoc("The Java of the net's labels, previews and invariants.\n")
                    .addMethod(declare)
                    .addMethods(methods)
                    .addMethods(Forwarders.of(context))
                    .build());
            declaring.add(CodeBlock.of("new $T().$N($L);\n", observers, declare, labels));
        }
        declaring.addAll(context.forChildren("$L.declareLabels(" + labels + ");\n"));
        finals.addAll(context.forChildren("$L.declareFinalInvariants(" + finalsList + ");\n"));
        if (!declaring.isEmpty()) {
            NetClass.addListing(
                    context,
                    net,
                    context.override("declareLabels")
                            .addParameter(ObserverRegistry.class, labels)
                            .build(),
                    declaring);
        }
        if (!finals.isEmpty()) {
            NetClass.addListing(
                    context,
                    net,
                    context.override("declareFinalInvariants")
                            .addParameter(ParameterizedTypeName.get(List.class, FinalInvariant.class), finalsList)
                            .build(),
                    finals);
        }
    }

    private MethodSpec.Builder method(String purpose, String subject, Origin origin) {
        return MethodSpec.methodBuilder(context.names.fresh(purpose + FreshNames.capitalised(subject)))
                .addCode(context.at(origin.span()));
    }

    private void trace(ResolvedPlace traced) {
        List<TracingLabel.NamedValue> values = context.own(traced.label().values(), TracingLabel.NamedValue::origin);
        if (traced.declaration() == null || values.isEmpty()) {
            return;
        }
        PlaceField place = context.placeOf(traced);
        String sink = context.names.inner().fresh("values");
        methods.add(method("valuesOf", place.name, values.getFirst().origin())
                .addParameter(place.variableType(), "token")
                .addParameter(LabelSink.class, sink)
                .addCode(values(context, values, sink))
                .build());
        declarations.addStatement("$L.values($L, this::$N)", labels, place.field, methods.getLast());
    }

    private void preview(ResolvedNet.Preview preview) {
        PlaceField place = context.placeOf(preview.place());
        methods.add(method("preview", place.name, preview.block().origin())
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
        MethodSpec.Builder method = method("holds", context.localName(invariant.name()), invariant.origin())
                .returns(boolean.class);
        String everywhere = context.names.inner().fresh("everywhere");
        List<String> arguments = new ArrayList<>();
        List<String> places = new ArrayList<>();
        Map<String, String> parameters = new HashMap<>();
        Map<Integer, Fragments.Edit> renamed = new HashMap<>();
        invariant.mentions().forEach((written, named) -> {
            boolean plain = !written.value().contains(".");
            String parameter = parameters.computeIfAbsent(written.value(), name -> {
                PlaceField place = context.placeOf(named);
                String chosen = plain ? name : context.names.fresh(place.name);
                method.addParameter(place.typeIn(List.class), chosen);
                arguments.add(everywhere + ".tokens(" + place.field + ")");
                return chosen;
            });
            if (!plain) {
                renamed.put(written.offset(), new Fragments.Edit(written.value().length(), parameter));
            }
        });
        invariant.places().forEach(named -> places.add(context.placeOf(named).field));
        methods.add(method.addStatement("return $L", context.expression(invariant.condition(), renamed))
                .build());
        declarations.addStatement(
                "$L.invariant($S, $L -> $N($L))",
                labels,
                invariant.name(),
                everywhere,
                methods.getLast(),
                String.join(", ", arguments));
        if (invariant.isFinal()) {
            finals.add(CodeBlock.of(
                    "$L.add(new $T($S, $L, $T.of($L), $L -> new $T().$N($L)));\n",
                    finalsList,
                    FinalInvariant.class,
                    invariant.name(),
                    invariant.nameSpan().start(),
                    List.class,
                    String.join(", ", places),
                    everywhere,
                    observers,
                    methods.getLast(),
                    String.join(", ", arguments)));
        }
    }
}
