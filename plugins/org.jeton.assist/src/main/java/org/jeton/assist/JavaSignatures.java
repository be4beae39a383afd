package org.jeton.assist;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Java elements as a user would write them. */
final class JavaSignatures {
    private JavaSignatures() {}

    /** {@code type} is the element's type where it is used, with its type arguments filled in. */
    static String of(Element element, TypeMirror type) {
        if (element instanceof TypeElement declared) {
            String kind = declared.getKind() == ElementKind.ANNOTATION_TYPE
                    ? "@interface"
                    : declared.getKind().name().toLowerCase(Locale.ROOT);
            String name = declared.getQualifiedName().toString();
            return kind + " "
                    + (Character.isLowerCase(name.isEmpty() ? 'A' : name.charAt(0)) ? name : declared.getSimpleName());
        }
        if (element instanceof ExecutableElement method && type instanceof ExecutableType call) {
            return simple(call.getReturnType()) + " " + method.getSimpleName()
                    + call.getParameterTypes().stream()
                            .map(JavaSignatures::simple)
                            .collect(Collectors.joining(", ", "(", ")"));
        }
        return simple(type) + " " + element.getSimpleName();
    }

    /** Without packages and outer classes. */
    static String simple(TypeMirror type) {
        return type.toString()
                .replaceAll("(?:[\\p{javaJavaIdentifierPart}]+\\.)+(?=\\p{javaJavaIdentifierStart})", "")
                .replace(",", ", ");
    }

    /** What an element is declared in; itself if it is in nothing, like an array's length. */
    static Element ownerOf(Element element) {
        return Objects.requireNonNullElse(element.getEnclosingElement(), element);
    }
}
