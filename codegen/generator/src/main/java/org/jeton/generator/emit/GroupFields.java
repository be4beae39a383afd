package org.jeton.generator.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Collectors;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.Group;

/** The fields of a net's groups, and the methods that evaluate and set them. */
record GroupFields(GenerationContext context) {
    void addTo(TypeSpec.Builder type) {
        List<ResolvedNet.Group> groups = context.net.groups();
        if (groups.isEmpty()) {
            return;
        }
        String index = context.names.fresh("statement");
        String members = context.names.fresh("members");
        MethodSpec.Builder value = context.override("groupValue")
                .returns(int.class)
                .addException(Exception.class)
                .addParameter(int.class, index);
        MethodSpec.Builder join =
                context.override("joinGroup").addParameter(int.class, index).addParameter(Group.class, members);
        for (int i = 0; i < groups.size(); i++) {
            ResolvedNet.Group group = groups.get(i);
            value.beginControlFlow("if ($L == $L)", index, i)
                    .addStatement("$Lreturn $L", context.at(group.origin().span()), context.expression(group.value()))
                    .endControlFlow();
            join.beginControlFlow("if ($L == $L)", index, i)
                    .addStatement("$L = $L", group.name().value(), members)
                    .endControlFlow();
        }
        type.addMethod(value.addStatement("$Lreturn super.groupValue($L)", context.fragments.nowhere(), index)
                        .build())
                .addMethod(join.build());
    }

    /** As text, since JavaPoet takes no placeholder for a field's name. */
    String declarations() {
        return context.net.groups().stream()
                .map(group -> "    " + context.at(group.origin().span()) + "private " + Group.class.getName() + " "
                        + context.fragments.copy(group.name()) + ";\n" + context.fragments.nowhere())
                .collect(Collectors.joining());
    }
}
