package org.jeton.generator.types;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jeton.generator.javac.Declarations;
import org.jspecify.annotations.Nullable;

/** Questions about the types of one net. */
public final class TypeFacts {
    private static final Set<String> VALUES =
            Set.of("java.lang.String", "java.math.BigInteger", "java.math.BigDecimal", "java.util.UUID");
    private static final Set<String> LIST_SUPERTYPES =
            Set.of("java.util.List", "java.util.SequencedCollection", "java.util.Collection", "java.lang.Iterable");

    /** Ends the walk through a generic record that grows its own type arguments. */
    static final int DEEPEST = 12;

    private final Declarations declarations;
    private final Types types;

    public TypeFacts(Declarations declarations) {
        this.declarations = declarations;
        types = declarations.types();
    }

    static String nameOf(DeclaredType type) {
        return ((TypeElement) type.asElement()).getQualifiedName().toString();
    }

    TypeMirror erasure(TypeMirror type) {
        return types.erasure(type);
    }

    TypeMirror object() {
        return declarations.elements().getTypeElement("java.lang.Object").asType();
    }

    boolean is(TypeMirror type, Class<?> supertype) {
        return types.isSubtype(
                erasure(type),
                erasure(declarations
                        .elements()
                        .getTypeElement(supertype.getCanonicalName())
                        .asType()));
    }

    /** The primitive type of a box, or null. */
    @Nullable
    TypeKind unboxed(DeclaredType type) {
        return Stream.of(TypeKind.values())
                .filter(kind -> kind.isPrimitive()
                        && types.boxedClass(types.getPrimitiveType(kind)).equals(type.asElement()))
                .findFirst()
                .orElse(null);
    }

    /** What a type argument is at most. */
    TypeMirror argument(DeclaredType type, int index) {
        TypeMirror argument =
                index < type.getTypeArguments().size() ? type.getTypeArguments().get(index) : object();
        if (argument instanceof WildcardType wildcard) {
            return Objects.requireNonNullElse(wildcard.getExtendsBound(), object());
        }
        return argument;
    }

    /** The type of the elements, for a place that can hold the {@code List} that a collective gives. */
    public Optional<TypeMirror> listElement(TypeMirror type) {
        if (type.getKind() == TypeKind.DECLARED && LIST_SUPERTYPES.contains(nameOf((DeclaredType) type))) {
            return Optional.of(argument((DeclaredType) type, 0));
        }
        return types.isSameType(type, object()) || type.getKind() == TypeKind.ERROR
                ? Optional.of(object())
                : Optional.empty();
    }

    /** A record's components by name, with its type arguments put in. */
    Map<String, TypeMirror> components(DeclaredType record) {
        Map<String, TypeMirror> components = new LinkedHashMap<>();
        for (RecordComponentElement component : ((TypeElement) record.asElement()).getRecordComponents()) {
            ExecutableElement accessor = component.getAccessor();
            components.put(
                    component.getSimpleName().toString(),
                    accessor == null
                            ? component.asType()
                            : ((ExecutableType) types.asMemberOf(record, accessor)).getReturnType());
        }
        return components;
    }

    /** The types that a class declares for the fields that serialization would write, by name. */
    Map<String, TypeMirror> serializedFields(DeclaredType type) {
        Map<String, TypeMirror> fields = new LinkedHashMap<>();
        List<? extends Element> members = type.asElement().getEnclosedElements();
        boolean custom = members.stream()
                .anyMatch(member -> member.getSimpleName()
                        .toString()
                        .matches("write(Object|Replace|External)|serialPersistentFields"));
        if (!custom && declarations.trees().getTree(type.asElement()) != null) {
            for (VariableElement field : ElementFilter.fieldsIn(members)) {
                if (!field.getModifiers().contains(Modifier.STATIC)
                        && !field.getModifiers().contains(Modifier.TRANSIENT)) {
                    fields.put(field.getSimpleName().toString(), types.asMemberOf(type, field));
                }
            }
        }
        return fields;
    }

    /** Whether the net's class may write the type's name. */
    boolean isNameable(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> isNameable(((ArrayType) type).getComponentType());
            case WILDCARD ->
                Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
                        .filter(Objects::nonNull)
                        .allMatch(this::isNameable);
            case DECLARED ->
                isVisible(((DeclaredType) type).asElement())
                        && ((DeclaredType) type).getTypeArguments().stream().allMatch(this::isNameable);
            default -> type.getKind().isPrimitive();
        };
    }

    private boolean isVisible(@Nullable Element type) {
        if (!(type instanceof TypeElement) || declarations.isOfNet(type)) {
            return true;
        }
        Set<Modifier> modifiers = type.getModifiers();
        boolean samePackage = declarations.elements().getPackageOf(type).isUnnamed();
        return (modifiers.contains(Modifier.PUBLIC) || (samePackage && !modifiers.contains(Modifier.PRIVATE)))
                && isVisible(type.getEnclosingElement());
    }

    /** Whether the type's own {@code equals} is the language's deep equality. */
    public boolean hasDeepEquals(TypeMirror type) {
        return isValue(
                type,
                new HashSet<>(),
                record -> declarations.trees().getTree(record) != null
                        && ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                                .noneMatch(method -> method.getSimpleName().contentEquals("equals")
                                        && declarations.trees().getTree(method) != null));
    }

    /** Whether nothing can change a token of this type. */
    public boolean isImmutable(TypeMirror type) {
        return type.getKind() == TypeKind.ERROR || isValue(type, new HashSet<>(), _ -> true);
    }

    private boolean isValue(TypeMirror type, Set<Element> seen, Predicate<Element> admitsRecord) {
        if (type.getKind() != TypeKind.DECLARED) {
            return type.getKind().isPrimitive();
        }
        DeclaredType declared = (DeclaredType) type;
        TypeElement element = (TypeElement) declared.asElement();
        if (element.getKind() == ElementKind.RECORD) {
            boolean again = !seen.add(element);
            return again
                    ? declared.getTypeArguments().isEmpty()
                    : admitsRecord.test(element)
                            && components(declared).values().stream()
                                    .allMatch(part -> isValue(part, seen, admitsRecord));
        }
        if (element.getKind() == ElementKind.INTERFACE && element.getModifiers().contains(Modifier.SEALED)) {
            return !seen.add(element)
                    || element.getPermittedSubclasses().stream()
                            .allMatch(subtype -> isValue(subtype, seen, admitsRecord));
        }
        return element.getKind() == ElementKind.ENUM
                || unboxed(declared) != null
                || VALUES.contains(nameOf(declared))
                || nameOf(declared).startsWith("java.time.");
    }

    /** Whether a port of one type can stand for a place of the other. What is wrong with either is reported elsewhere. */
    public boolean isSameWhenBoxed(TypeMirror one, TypeMirror other) {
        return Stream.of(one, other)
                        .anyMatch(type -> type.getKind() == TypeKind.NONE || type.getKind() == TypeKind.ERROR)
                || types.isSameType(boxed(one), boxed(other));
    }

    private TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass((PrimitiveType) type).asType()
                : type;
    }
}
