package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jeton.generator.text.FreshNames;

/**
 * Lets an inner class call a {@code java} block's {@code toString(row)} or {@code equals(a, b)}. Java looks for a method
 * only in the innermost class that has one of that name, and every class has those of {@code Object}.
 */
final class Forwarders {
    private static final Set<String> INHERITED =
            Stream.of(Object.class.getDeclaredMethods()).map(Method::getName).collect(Collectors.toUnmodifiableSet());

    private Forwarders() {}

    static List<MethodSpec> of(GenerationContext context) {
        // One without parameters clashes with Object's, which the compiler reports where the user declares it.
        return context.members()
                .flatMap(members -> members.methods().stream())
                .filter(method -> INHERITED.contains(method.getSimpleName().toString())
                        && !method.getParameters().isEmpty())
                .map(method -> forward(context, method))
                .toList();
    }

    private static MethodSpec forward(GenerationContext context, ExecutableElement target) {
        String name = target.getSimpleName().toString();
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(TypeName.get(target.getReturnType()))
                .varargs(target.isVarArgs());
        target.getTypeParameters().forEach(variable -> method.addTypeVariable(TypeVariableName.get(variable)));
        target.getThrownTypes().forEach(thrown -> method.addException(TypeName.get(thrown)));
        FreshNames names = context.names.inner();
        List<String> arguments = new ArrayList<>();
        for (VariableElement parameter : target.getParameters()) {
            arguments.add(names.fresh("argument"));
            method.addParameter(TypeName.get(parameter.asType()), arguments.getLast());
        }
        return method.addStatement(
                        "$L$T.$L($L)",
                        target.getReturnType().getKind() == TypeKind.VOID ? "" : "return ",
                        ClassName.get((TypeElement) target.getEnclosingElement()),
                        name,
                        String.join(", ", arguments))
                .build();
    }
}
