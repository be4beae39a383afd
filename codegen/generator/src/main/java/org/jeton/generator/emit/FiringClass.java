package org.jeton.generator.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jeton.generator.kernel.KernelJava;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.Problem;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.counting.TaskName;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.InputVariable;
import org.jeton.runtime.net.Outbox;
import org.jeton.runtime.net.TakenArrays;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.trace.LabelSink;

/** Generates the inner class that fires one transition. */
final class FiringClass {
    private final GenerationContext context;
    private final ResolvedTransition transition;
    private final String outbox;
    private final FreshNames names;
    private final TypeSpec.Builder type;
    private final List<Condition> conditions;
    private final FiringLabels labels;

    FiringClass(GenerationContext context, ResolvedTransition transition, String outbox) {
        this.context = context;
        this.transition = transition;
        this.outbox = outbox;
        type = TypeSpec.classBuilder(context.names.freshClass(context.localName(transition.name()), "Firing"))
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(Firing.class);
        names = context.names.inner();
        conditions = Condition.of(context, names, transition);
        labels = new FiringLabels(context, variables());
    }

    /** Nothing follows the blocks in {@code endless}. */
    TypeSpec generate(Set<String> endless) {
        type.addJavadoc("$LFires {@code $L}.\n", context.at(transition.nameSpan()), transition.name());
        for (Variable variable : variables()) {
            type.addField(FieldSpec.builder(variable.heldType(), variable.held(), Modifier.PRIVATE)
                    .addAnnotation(AnnotationSpec.builder(InputVariable.class)
                            .addMember("value", "$S", variable.name().value())
                            .build())
                    .build());
            if (context.members()
                    .anyMatch(members ->
                            members.fields().containsKey(variable.name().value()))) {
                String name = variable.name().value();
                context.problems.add(Problem.error(
                        variable.name().span(),
                        "'" + name + "' is a field of the java block. Write (" + name
                                + ") to match its value, or choose another name for the variable."));
            }
        }
        MethodSpec match = new MatchMethod(context, conditions, names, type).generate();
        OutputLines outputs = new OutputLines(context, names, type, outbox, transition, variables());
        boolean onDevice = transition.device().isPresent();
        boolean codeEnds = !transition.isDeviceOnly() && !endless.contains(NetClass.block(transition, false));
        boolean deviceEnds = onDevice && !endless.contains(NetClass.block(transition, true));
        for (ResolvedLine line : codeEnds || deviceEnds ? transition.producers() : List.<ResolvedLine>of()) {
            if (line instanceof ResolvedLine.Output output) {
                outputs.add(output);
            } else {
                conditions.stream()
                        .filter(condition -> condition.line.span().equals(line.span()))
                        .forEach(outputs::add);
            }
        }
        for (Condition line : conditions) {
            if (line.arrays != null) {
                type.addField(TakenArrays.class, line.arrays, Modifier.PRIVATE, Modifier.FINAL);
                outputs.construction.addStatement("$L = new $T($L)", line.arrays, TakenArrays.class, outbox);
                outputs.emission.addStatement("$L.recycle()", line.arrays);
            }
        }
        type.addMethod(MethodSpec.constructorBuilder()
                .addParameter(Outbox.class, outbox)
                .addStatement("super($L)", declaration())
                .addCode(outputs.construction.build())
                .build());
        if (transition.quits().stream()
                .map(ResolvedTransition.Quit::condition)
                .filter(Objects::nonNull)
                .anyMatch(OutputLines::mayHaveEffects)) {
            outputs.detach();
        }
        type.addMethod(match).addMethod(body(outputs, false, codeEnds));
        if (onDevice) {
            type.addMethod(body(outputs, true, deviceEnds));
        }
        type.addMethod(context.override("appendOutputs")
                .addCode(outputs.emission.build())
                .build());
        if (!transition.label().values().isEmpty()) {
            type.addMethod(startValues());
        }
        transition
                .cost()
                .ifPresent(cost -> type.addMethod(
                        withVariables(context.override("declaredCostInNanos").returns(long.class))
                                .addStatement(
                                        "$Lreturn checkedCostInNanos($L)",
                                        context.at(cost.origin().span()),
                                        labels.cost(cost))
                                .build()));
        if (!transition.isCollective()) {
            type.addMethod(atOnce());
        }
        if (!outputs.shares.isEmpty()) {
            TypeName anyShare = ParameterizedTypeName.get(
                    ClassName.get(CollectiveOutput.class), WildcardTypeName.subtypeOf(Object.class));
            type.addMethod(context.override("collectiveShares")
                    .returns(ParameterizedTypeName.get(ClassName.get(List.class), anyShare))
                    .addStatement("return $T.of($L)", List.class, String.join(", ", outputs.shares))
                    .build());
        }
        return type.addMethods(Forwarders.of(context)).build();
    }

    /** A run that is only monitored has nothing to record of a firing, unless a label names its task. */
    private MethodSpec atOnce() {
        boolean namesTask = transition.label().values().stream()
                .anyMatch(value -> value.name().equals(TaskName.LABEL));
        String recorded = namesTask ? context.watched : context.traced;
        CodeBlock.Builder finish =
                CodeBlock.builder().beginControlFlow("if ($L)", recorded).addStatement("recordTheFinish(false)");
        if (!namesTask) {
            finish.nextControlFlow("else if ($L)", context.watched).addStatement("countTheFinish()");
        }
        return context.override("fireAtOnce")
                .returns(int.class)
                .addException(Exception.class)
                .addCode(context.at(transition.nameSpan()))
                .beginControlFlow("if (matchInputs(true) != $T.ENABLED)", Attempt.class)
                .addStatement("return $T.BLOCKED", Attempt.class)
                .endControlFlow()
                .beginControlFlow("if ($L)", recorded)
                .addStatement("recordTheStart()")
                .endControlFlow()
                .beginControlFlow("if (runBody())")
                .addStatement("return $T.QUITTING", Attempt.class)
                .endControlFlow()
                .addCode(context.ifTraced(CodeBlock.of("recordTheBody();\n")))
                .addStatement("appendOutputs()")
                .addCode(finish.endControlFlow().build())
                .addStatement("return $T.FINISHED", Attempt.class)
                .build();
    }

    private MethodSpec startValues() {
        String sink = names.fresh("values");
        return withVariables(context.override("traceStartValues").addParameter(LabelSink.class, sink))
                .addCode(labels.values(transition.label().values(), sink))
                .build();
    }

    private MethodSpec.Builder withVariables(MethodSpec.Builder method) {
        for (Variable variable : variables()) {
            method.addStatement(
                    "$T $L = $L", variable.type(), context.fragments.copy(variable.name()), variable.held());
        }
        return method;
    }

    private List<Variable> variables() {
        return conditions.stream().flatMap(line -> line.variables.stream()).toList();
    }

    private CodeBlock declaration() {
        CodeBlock.Builder code = CodeBlock.builder().add("new $T($S)", Transition.class, transition.name());
        List<String> needed = conditions.stream()
                .filter(Condition::needsToken)
                .map(line -> line.place().field)
                .distinct()
                .toList();
        List<String> consulted = conditions.stream()
                .filter(Condition::hasPlace)
                .map(line -> line.place().field)
                .distinct()
                .filter(field -> !needed.contains(field))
                .toList();
        if (!needed.isEmpty()) {
            code.add(".needs($L)", String.join(", ", needed));
        }
        if (!consulted.isEmpty()) {
            code.add(".consults($L)", String.join(", ", consulted));
        }
        transition.priority().ifPresent(value -> code.add(".withPriority($L)", context.expression(value)));
        List<String> counted = conditions.stream()
                .filter(line -> line.isInput()
                        && line.input().mode() != InputMode.READ
                        && transition.tests(line.input().place()))
                .map(line -> line.place().field)
                .distinct()
                .toList();
        if (!counted.isEmpty()) {
            code.add(".counts($L)", String.join(", ", counted));
        }
        code.add(transition.offersChoices() ? ".offeringChoices()" : "");
        code.add(transition.isSerial() ? ".serial()" : "").add(transition.alwaysQuits() ? ".quitting()" : "");
        if (transition.device().isPresent()) {
            code.add(".onDevice($L)", transition.isDeviceOnly());
        }
        transition.within().ifPresent(within -> code.add(".within($L)", context.fragments.copy(within.name())));
        return code.add(transition.isCollective() ? ".collective()" : "").build();
    }

    /** False if the body visibly calls no method, and so cannot interrupt its thread. */
    private boolean mayCall() {
        return transition.device().isPresent()
                || transition
                        .code()
                        .filter(code -> code.java().value().contains("("))
                        .isPresent()
                || transition.lines(ResolvedLine.Output.class).stream()
                        .anyMatch(output -> OutputLines.mayHaveEffects(output.expression()));
    }

    private MethodSpec body(OutputLines outputs, boolean device, boolean completes) {
        MethodSpec.Builder method = context.override(device ? "runOnDevice" : "runBody")
                .returns(boolean.class)
                .addException(Exception.class);
        if (device) {
            String queue = names.fresh("queue");
            method.addParameter(Object.class, queue)
                    .addCode(context.at(
                            transition.device().orElseThrow().origin().span()))
                    .addStatement("final $1L kernels = new $1L($2L)", KernelJava.CLASS, queue);
        }
        for (Variable variable : variables()) {
            method.addStatement(
                    "$T $L = $L", variable.type(), context.fragments.copy(variable.name()), variable.held());
        }
        for (JavaBlock block :
                (device ? transition.device() : transition.code()).stream().toList()) {
            String statements = context.at(block.origin().span()) + context.fragments.block(block.java(), Map.of());
            if (completes) {
                method.addCode("$L\n", statements);
            } else {
                method.beginControlFlow("if (true)").addCode("$L\n", statements).endControlFlow();
            }
        }
        if (!completes) {
            return method.addStatement("return false").build();
        }

        method.addCode(outputs.evaluation.build())
                .addCode(context.ifTraced(labels.values(transition.label().endValues(), "this.tracingNotes.values()")));
        // Until here, the report of a firing that hangs can show them.
        variables().stream()
                .filter(variable -> !variable.heldType().isPrimitive())
                .forEach(variable ->
                        method.addStatement("$L$L = null", context.at(transition.nameSpan()), variable.held()));
        if (mayCall()) {
            method.addStatement("$LclearTheInterrupt()", context.at(transition.nameSpan()));
        }
        for (ResolvedTransition.Quit quit : transition.quits()) {
            if (quit.condition() != null) {
                String holds = names.fresh("quits");
                method.addStatement(
                        "$Lboolean $L = $L",
                        context.at(quit.origin().span()),
                        holds,
                        context.expression(quit.condition()));
                method.beginControlFlow("if ($L)", holds)
                        .addStatement("return true")
                        .endControlFlow();
            }
        }
        return method.addStatement("return $L", transition.alwaysQuits()).build();
    }
}
