package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.types.TravelCheck;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.Output;
import org.jeton.runtime.place.TokenType;
import org.jeton.runtime.place.Tokens;
import org.jspecify.annotations.Nullable;

/** Generates a transition's outputs: their evaluation after the code, and their emission at the finish. */
final class OutputLines {

    /** A call, an assignment, an increment, or a comment or escape that could hide one. */
    private static final Pattern EFFECT =
            Pattern.compile("[\\p{javaJavaIdentifierPart}>]\\s*\\(|(?<![=!<>])=(?!=)|<<=|>>=|\\+\\+|--|/[/*]|\\\\");

    final CodeBlock.Builder construction = CodeBlock.builder();
    final CodeBlock.Builder evaluation = CodeBlock.builder();
    final CodeBlock.Builder emission = CodeBlock.builder();
    final List<String> shares = new ArrayList<>();

    private final GenerationContext context;
    private final FreshNames names;
    private final TypeSpec.Builder type;
    private final String outbox;

    private final ResolvedTransition transition;
    private final List<Variable> variables;
    private final SharingCheck aliases;

    /** The outputs whose packets may still refer to the user's arrays. */
    private final List<String> undetached = new ArrayList<>();

    OutputLines(
            GenerationContext context,
            FreshNames names,
            TypeSpec.Builder type,
            String outbox,
            ResolvedTransition transition,
            List<Variable> variables) {
        this.transition = transition;
        this.variables = variables;
        aliases = new SharingCheck(context, variables);
        this.context = context;
        this.names = names;
        this.type = type;
        this.outbox = outbox;
    }

    void add(ResolvedLine.Output line) {
        PlaceField place = context.placeOf(line);
        // Walking a stream or an Iterable runs code that the line does not show.
        if (line.has(LineOption.Kind.BULK)
                || line.collective().isPresent()
                || line.java().anyMatch(OutputLines::mayHaveEffects)) {
            detach();
        }
        begin(line);
        if (line.encodesTokens()) {
            requireTravel(line, place.mirror());
        }
        if (line.collective().isPresent()) {
            share(line, place, line.collective().get());
            return;
        }
        aliases.note(line, place);
        Text value = line.expression();
        String wanted = null;
        if (line.has(LineOption.Kind.IF)) {
            wanted = names.fresh(place.name + "Given");
            type.addField(boolean.class, wanted, Modifier.PRIVATE);
            evaluation.addStatement(
                    "$L = $L",
                    wanted,
                    context.expression(line.argument(LineOption.Kind.IF).orElseThrow()));
        }
        if (!line.has(LineOption.Kind.BULK) && !line.encodesTokens()) {
            local(place, wanted, value);
        } else {
            staged(line, place, wanted, value, line.ranks());
        }
    }

    void add(Condition inout) {
        begin(inout.line);
        PlaceField place = inout.place();
        aliases.noteKept(inout.input(), inout.input().pattern(), place);
        if (inout.wanted != null) {
            type.addField(boolean.class, inout.wanted, Modifier.PRIVATE);
        }
        Text value = inout.input().pattern();
        if (inout.isBulk()) {
            staged(inout.input(), place, inout.wanted, value, null);
        } else {
            local(place, inout.wanted, value);
        }
    }

    /** False only for an expression that visibly calls and assigns nothing. */
    static boolean mayHaveEffects(Text expression) {
        return EFFECT.matcher(expression.value().replaceAll("\\bctx\\.(rank|size)\\(\\)", "0"))
                .find();
    }

    /** Has the packets so far take copies of their large arrays, because code follows that might change those. */
    void detach() {
        undetached.forEach(output -> evaluation.addStatement("$L.detach()", output));
        undetached.clear();
    }

    private void begin(ResolvedLine line) {
        for (CodeBlock.Builder code : List.of(evaluation, emission)) {
            code.add(context.at(line.span()));
        }
    }

    private void requireTravel(ResolvedLine.Output line, TypeMirror sent) {
        TravelCheck.obstacle(sent, context.facts)
                .ifPresent(why -> context.problems.add(Problem.error(
                        line.span(),
                        "the tokens of '" + line.place().name() + "' cannot "
                                + (line.ranks() == null && line.has(LineOption.Kind.COPY) ? "be copied: " : "travel: ")
                                + why + ".")));
    }

    private static void when(CodeBlock.Builder code, @Nullable String wanted, Runnable statements) {
        if (wanted != null) {
            code.beginControlFlow("if ($L)", wanted);
        }
        statements.run();
        if (wanted != null) {
            code.endControlFlow();
        }
    }

    /** One token for this rank waits in a field. */
    private void local(PlaceField place, @Nullable String wanted, Text value) {
        String made = names.fresh(place.name + "Made");
        type.addField(place.type(), made, Modifier.PRIVATE);
        when(evaluation, wanted, () -> {
            evaluation.addStatement("$L = $L", made, context.expression(value));
            if (!place.isPrimitive()) {
                evaluation.addStatement("$T.present($L)", Tokens.class, made);
            }
        });
        if (wanted != null) {
            emission.add(context.ifTraced(CodeBlock.of("this.tracingNotes.count($L ? 1 : 0);\n", wanted)));
        }
        when(emission, wanted, () -> {
            emission.addStatement("$L.$L($L)", place.field, place.adder(), made);
            if (!place.isPrimitive()) {
                emission.addStatement("$L = null", made);
            }
        });
    }

    private void staged(
            ResolvedLine.WithOptions line,
            PlaceField place,
            @Nullable String wanted,
            Text value,
            @Nullable Ranks ranks) {
        String output = names.fresh(place.name + "Output");
        boolean copiesOwn =
                line.has(LineOption.Kind.COPY) || (ranks != null && !context.facts.isImmutable(place.mirror()));
        type.addField(place.typeIn(Output.class), output, Modifier.PRIVATE, Modifier.FINAL);
        construction.addStatement("$L = new $T<>($L, $L, $L)", output, Output.class, outbox, place.field, copiesOwn);
        when(evaluation, wanted, () -> {
            stage(place, output, value, line.has(LineOption.Kind.BULK));
            evaluation.addStatement(
                    switch (ranks) {
                        case null -> CodeBlock.of("$L.toSelf()", output);
                        case Ranks.All _ -> CodeBlock.of("$L.toAll()", output);
                        case Ranks.Others _ -> CodeBlock.of("$L.toOthers()", output);
                        case Ranks.Listed listed ->
                            CodeBlock.of("$L.to(new int[] {$L})", output, context.fragments.copy(listed.items()));
                        case Ranks.Computed computed ->
                            CodeBlock.of("$L.to($L)", output, context.expression(computed.expression()));
                    });
            if (line instanceof ResolvedLine.Output sending) {
                handOver(sending, output);
            }
        });
        if (!place.isPrimitive() && (ranks != null || line.has(LineOption.Kind.COPY))) {
            undetached.add(output);
        }
        emission.addStatement("$L.emit()", output);
    }

    /** Lets an output keep the arrays of a taken token, where it would otherwise have to copy them. */
    private void handOver(ResolvedLine.Output line, String holder) {
        for (Variable variable : variables) {
            String arrays = variable.line().arrays;
            if (arrays != null
                    && !variable.isSource()
                    && line.copies()
                    && variable.name().value().equals(line.expression().value())
                    && ArrayPlaces.isLastUse(transition, line)) {
                evaluation.addStatement("$L.takeOver($L)", holder, arrays);
            }
        }
    }

    private void stage(PlaceField place, String holder, Text value, boolean many) {
        String token = names.fresh(place.name + "Token");
        if (many) {
            evaluation.beginControlFlow("$L", place.forEach(token, value));
        } else {
            evaluation.addStatement("$T $L = $L", place.type(), token, context.expression(value));
        }
        evaluation.addStatement("$L.tokens().$L($L)", holder, place.adder(), token);
        if (many) {
            evaluation.endControlFlow();
        }
    }

    private void share(ResolvedLine.Output line, PlaceField place, LineOption.Kind kind) {
        String share = names.fresh(place.name + "Share");
        Text value = line.expression();
        boolean fromRoot = kind == LineOption.Kind.BCAST || kind == LineOption.Kind.SCATTER;
        if (fromRoot) {
            evaluation.beginControlFlow(
                    "if ($L.rootAt($L))",
                    share,
                    context.expression(line.argument(kind).orElseThrow()));
        }
        if (line.options().collectsList()) {
            if (!listedShare(line, place, kind, share, value)) {
                return;
            }
        } else {
            type.addField(place.typeIn(CollectiveOutput.class), share, Modifier.PRIVATE, Modifier.FINAL);
            construction.addStatement(
                    "$L = $T.single($L, declaredTransition(), $T.$L, $L)",
                    share,
                    CollectiveOutput.class,
                    outbox,
                    CollectiveOutput.Kind.class,
                    kind.name(),
                    place.field);
            stage(place, share, value, kind == LineOption.Kind.SCATTER);
        }
        if (kind == LineOption.Kind.REDUCE || kind == LineOption.Kind.ALLREDUCE) {
            evaluation.addStatement(
                    "$L.combineBy($L)",
                    share,
                    context.expression(line.argument(kind).orElseThrow()));
        }
        switch (line.ranks()) {
            case Ranks.Computed root ->
                evaluation.addStatement("$L.rootAt($L)", share, context.expression(root.expression()));
            case Ranks.Listed root
            when JavaWords.items(root.items()).size() == 1 ->
                evaluation.addStatement(
                        "$L.rootAt($L)",
                        share,
                        context.expression(JavaWords.items(root.items()).getFirst()));
            case Ranks.Listed roots ->
                context.problems.add(Problem.error(roots.span(), kind.spelling() + " has exactly one root."));
            case null, default -> {}
        }
        evaluation.addStatement("$L.seal()", share);
        handOver(line, share);
        if (fromRoot) {
            evaluation.endControlFlow();
        }
        emission.addStatement("$L.emit()", share);
        shares.add(share);
        if (!place.isPrimitive()) {
            undetached.add(share);
        }
    }

    /** A collective whose result is a list; false if the place cannot hold one. */
    private boolean listedShare(
            ResolvedLine.Output line, PlaceField place, LineOption.Kind kind, String share, Text value) {
        TypeMirror part = place.declaration == null
                ? null
                : context.facts.listElement(place.mirror()).orElse(null);
        if (part == null) {
            if (place.declaration != null) {
                String written = place.seenType();
                context.problems.add(Problem.error(
                        line.placeName().span(),
                        kind.spelling() + " gives a List with an element for each rank, but '" + place.name + "' holds "
                                + written + "."));
            }
            return false;
        }
        requireTravel(line, part);
        TypeName partType = TypeName.get(part);
        type.addField(
                ParameterizedTypeName.get(ClassName.get(CollectiveOutput.class), partType),
                share,
                Modifier.PRIVATE,
                Modifier.FINAL);
        construction
                .add(context.at(line.span()))
                .addStatement(
                        "$L = $T.listed($L, declaredTransition(), $T.$L, $L, $T.of($L))",
                        share,
                        CollectiveOutput.class,
                        outbox,
                        CollectiveOutput.Kind.class,
                        kind.name(),
                        place.field,
                        TokenType.class,
                        context.codecs.codecOf(part));
        String token = names.fresh(place.name + "Part");
        if (kind == LineOption.Kind.ALLTOALL) {
            evaluation.beginControlFlow(
                    "for ($T $L : $T.<$T>each($L))",
                    partType,
                    token,
                    Tokens.class,
                    partType,
                    context.expression(value));
            evaluation.addStatement("$L.tokens().add($L)", share, token).endControlFlow();
        } else {
            evaluation
                    .addStatement("$T $L = $L", partType, token, context.expression(value))
                    .addStatement("$L.tokens().add($L)", share, token);
        }
        return true;
    }
}
