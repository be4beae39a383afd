package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.model.Init;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.runtime.net.Targets;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.Tokens;
import org.jspecify.annotations.Nullable;

/** The fields of a net's places, and the methods that create them and give them their initial tokens. */
final class PlaceMethods {
    private final GenerationContext context;
    private final String token;

    PlaceMethods(GenerationContext context) {
        this.context = context;
        token = context.names.fresh("initial");
    }

    void addTo(TypeSpec.Builder type) {
        List<CodeBlock> creations = new ArrayList<>();
        List<CodeBlock> inner = new ArrayList<>(context.forChildren("$L.createPlaces(places);\n"));
        List<CodeBlock> fillings = new ArrayList<>();
        List<MethodSpec> helpers = new ArrayList<>();
        for (PlaceField place : context.places.values()) {
            type.addField(place.declaredType(), place.field, Modifier.PRIVATE);
            ResolvedPlace.Declared declared = place.declaration;
            if (!place.isOwn) {
                // A port's place is there already, and a subnet's only after that subnet's turn.
                (place.written == null ? inner : creations)
                        .add(CodeBlock.of(
                                "$L$L = createdPlace(places, $L);\n",
                                context.fragments.nowhere(),
                                place.field,
                                place.resolved.index()));
            }
            if (declared == null || !place.isOwn) {
                continue;
            }
            CodeBlock.Builder creation = CodeBlock.builder()
                    .add("$L$L = $L", context.at(place.resolved.origin().span()), place.field, place.creation());
            if (declared.key() != null) {
                helpers.add(ofToken("keyIn", place, declared.key(), ClassName.OBJECT));
                creation.add(".keyedBy(this::$N)", helpers.getLast());
            }
            if (declared.order() != null) {
                helpers.add(ofToken(
                        "orderIn",
                        place,
                        declared.order(),
                        ParameterizedTypeName.get(
                                ClassName.get(Comparable.class), WildcardTypeName.subtypeOf(Object.class))));
                creation.add(".sortedBy(this::$N)", helpers.getLast());
            }
            creations.add(creation.add(";\nplaces.add($L);\n", place.field).build());
            if (declared.init() != null) {
                helpers.add(filling(place, declared, declared.init()));
                fillings.add(CodeBlock.of(
                        "$L$N();\n", context.at(place.resolved.origin().span()), helpers.getLast()));
            }
        }
        creations.addAll(inner);
        fillings.addAll(context.forChildren("$L.addInitialTokens();\n"));
        TypeName anyPlace =
                ParameterizedTypeName.get(ClassName.get(Place.class), WildcardTypeName.subtypeOf(Object.class));
        NetClass.addListing(
                context,
                type,
                context.override("createPlaces")
                        .addParameter(ParameterizedTypeName.get(ClassName.get(List.class), anyPlace), "places")
                        .build(),
                creations);
        NetClass.addListing(
                context,
                type,
                context.override("addInitialTokens")
                        .addException(Exception.class)
                        .build(),
                fillings);
        type.addMethods(helpers);
    }

    private MethodSpec ofToken(String purpose, PlaceField place, Text expression, TypeName result) {
        return MethodSpec.methodBuilder(context.names.fresh(purpose + FreshNames.capitalised(place.name)))
                .addModifiers(Modifier.PRIVATE)
                .returns(result)
                .addParameter(place.type(), "token")
                .addStatement("$Lreturn $L", context.at(expression.span()), context.expression(expression))
                .build();
    }

    private MethodSpec filling(PlaceField place, ResolvedPlace.Declared declared, Init init) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(
                        context.names.fresh("fill" + FreshNames.capitalised(place.name)))
                .addModifiers(Modifier.PRIVATE)
                .addException(Exception.class)
                .addCode(context.at(init.span()));
        Optional<CodeBlock> elsewhere = elsewhere(declared.ranks());
        elsewhere.ifPresent(condition -> method.beginControlFlow("if ($L)", condition)
                .addStatement("return")
                .endControlFlow());
        switch (init) {
            case Init.Listed listed -> addListed(method, place, declared, listed.items());
            case Init.Computed computed -> addEach(method, place, place.forEach(token, computed.expression()));
            case Init.Block block -> {
                TypeName sink =
                        switch (place.mirror().getKind()) {
                            case LONG -> ClassName.get(Tokens.LongSink.class);
                            case FLOAT -> ClassName.get(Tokens.FloatSink.class);
                            case DOUBLE -> ClassName.get(Tokens.DoubleSink.class);
                            default -> place.typeIn(Tokens.Sink.class);
                        };
                method.addStatement("$T tokens = $L::add", sink, place.field);
                method.addCode("$L\n", context.fragments.block(block.statements(), Map.of()));
            }
        }
        return method.build();
    }

    /** An array is the compact way, but Java has no arrays of a generic type. */
    private void addListed(MethodSpec.Builder method, PlaceField place, ResolvedPlace.Declared declared, Text items) {
        if (context.aliases.applyTo(declared.type().value()).contains("<")) {
            JavaWords.items(items)
                    .forEach(item -> method.addStatement("$L.add($L)", place.field, context.expression(item)));
        } else {
            addEach(
                    method,
                    place,
                    CodeBlock.of(
                            "for ($1T $2L : new $1T[] {$3L})", place.type(), token, context.fragments.copy(items)));
        }
    }

    private void addEach(MethodSpec.Builder method, PlaceField place, CodeBlock loop) {
        method.beginControlFlow("$L", loop)
                .addStatement("$L.$L($L)", place.field, place.adder(), token)
                .endControlFlow();
    }

    /** The condition that this rank gets no initial tokens; none if all do. */
    private Optional<CodeBlock> elsewhere(@Nullable Ranks ranks) {
        return switch (ranks) {
            case null -> Optional.of(CodeBlock.of("ctx.rank() != 0"));
            case Ranks.All _ -> Optional.empty();
            case Ranks.Others _ -> Optional.of(CodeBlock.of("ctx.rank() == 0"));
            case Ranks.Listed listed ->
                Optional.of(CodeBlock.of(
                        "!$T.include(ctx.rank(), new int[] {$L})",
                        Targets.class,
                        context.fragments.copy(listed.items())));
            case Ranks.Computed computed ->
                Optional.of(CodeBlock.of(
                        "!$T.include(ctx.rank(), $L)", Targets.class, context.expression(computed.expression())));
        };
    }
}
