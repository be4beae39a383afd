package org.jeton.generator.types;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** How the values of a type are written. */
sealed interface WireForm {
    /** The types of the values that are written inside one of these, by what a message calls them. */
    default Map<String, TypeMirror> parts() {
        return Map.of();
    }

    /** A primitive type or its box. */
    record Primitive(TypeKind kind) implements WireForm {}

    /** {@code String}. */
    record Characters() implements WireForm {}

    /** An enum. */
    record Constant() implements WireForm {}

    /** An array. */
    record Array(TypeMirror component) implements WireForm {
        @Override
        public Map<String, TypeMirror> parts() {
            return Map.of("", component);
        }
    }

    /** A collection, map or {@code Optional} of the JDK; {@code factory} names the method of {@code Codecs}. */
    record Container(String factory, Map<String, TypeMirror> parts) implements WireForm {}

    /** A record, written component by component. */
    record Components(Map<String, TypeMirror> parts) implements WireForm {}

    /** A sealed interface or abstract class, written as the index of a subtype and then as that. */
    record Choice(Map<String, TypeMirror> parts) implements WireForm {}

    /** A type whose values' classes are found at run time. */
    record Open(Map<String, TypeMirror> parts) implements WireForm {}

    /** A class that has no way to travel. */
    record Unable() implements WireForm {}

    static WireForm of(TypeMirror type, TypeFacts facts) {
        if (type.getKind().isPrimitive()) {
            return new Primitive(type.getKind());
        }
        if (type.getKind() == TypeKind.ARRAY) {
            return new Array(((ArrayType) type).getComponentType());
        }
        return type.getKind() == TypeKind.DECLARED ? ofClass((DeclaredType) type, facts) : new Open(Map.of());
    }

    private static WireForm ofClass(DeclaredType type, TypeFacts facts) {
        TypeElement element = (TypeElement) type.asElement();
        String name = TypeFacts.nameOf(type);
        TypeKind unboxed = facts.unboxed(type);
        if (unboxed != null) {
            return new Primitive(unboxed);
        }
        if (name.equals("java.lang.String")) {
            return new Characters();
        }
        if (element.getKind() == ElementKind.ENUM) {
            return new Constant();
        }
        if (element.getKind() == ElementKind.RECORD) {
            boolean exact = type.getTypeArguments().size()
                            == element.getTypeParameters().size()
                    && type.getTypeArguments().stream().noneMatch(WildcardType.class::isInstance);
            return exact ? new Components(facts.components(type)) : new Open(Map.of());
        }
        if (name.startsWith("java.util.") && !element.getTypeParameters().isEmpty()) {
            if (facts.is(type, Map.class)) {
                return new Container("map", ordered(List.of(facts.argument(type, 0), facts.argument(type, 1))));
            }
            if (facts.is(type, Collection.class) || facts.is(type, Optional.class)) {
                return new Container(
                        facts.is(type, Optional.class) ? "optional" : "collection",
                        ordered(List.of(facts.argument(type, 0))));
            }
        }
        return ofOther(type, element, facts);
    }

    private static WireForm ofOther(DeclaredType type, TypeElement element, TypeFacts facts) {
        boolean isAbstract = element.getModifiers().contains(Modifier.ABSTRACT)
                || element.getKind().isInterface();
        List<? extends TypeMirror> subtypes = element.getPermittedSubclasses();
        boolean plain = element.getTypeParameters().isEmpty()
                && subtypes.stream()
                        .allMatch(subtype -> ((TypeElement) ((DeclaredType) subtype).asElement())
                                .getTypeParameters()
                                .isEmpty());
        if (isAbstract
                && !subtypes.isEmpty()
                && plain
                && !TypeFacts.nameOf(type).startsWith("java.")) {
            return new Choice(ordered(subtypes));
        }
        if (facts.is(type, Serializable.class)) {
            return new Open(facts.serializedFields(type));
        }
        boolean stream =
                facts.is(type, AutoCloseable.class) && TypeFacts.nameOf(type).startsWith("java.");
        return (isAbstract && !stream) || TypeFacts.nameOf(type).equals("java.lang.Object")
                ? new Open(Map.of())
                : new Unable();
    }

    /** Parts without names; their keys are numbers. */
    private static Map<String, TypeMirror> ordered(List<? extends TypeMirror> types) {
        Map<String, TypeMirror> parts = new LinkedHashMap<>();
        types.forEach(type -> parts.put(String.valueOf(parts.size()), type));
        return parts;
    }
}
