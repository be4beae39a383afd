package org.jeton.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Collectors;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.Group;

/** The fields of a net's or a subnet's groups, and the methods that evaluate and set them. */
record GroupFields(GenerationContext context) {
    void addTo(TypeSpec.Builder type) {
        List<ResolvedNet.Group> groups = own();
        if (end() == context.subnet.groupsBefore()) {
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
            int number = context.subnet.groupsBefore() + i;
            value.beginControlFlow("if ($L == $L)", index, number)
                    .addStatement("$Lreturn $L", context.at(group.origin().span()), context.expression(group.value()))
                    .endControlFlow();
            join.beginControlFlow("if ($L == $L)", index, number)
                    .addStatement("$L = $L", group.name().value(), members)
                    .endControlFlow();
        }
        for (GenerationContext child : context.children) {
            int end = new GroupFields(child).end();
            if (end > child.subnet.groupsBefore()) {
                CodeBlock inside = CodeBlock.of(
                        "$1Lif ($2L >= $3L && $2L < $4L)",
                        context.fragments.nowhere(),
                        index,
                        child.subnet.groupsBefore(),
                        end);
                value.addStatement("$L return $L.groupValue($L)", inside, child.field, index);
                join.addStatement("$L $L.joinGroup($L, $L)", inside, child.field, index, members);
            }
        }
        type.addMethod(value.addStatement("$Lreturn super.groupValue($L)", context.fragments.nowhere(), index)
                        .build())
                .addMethod(join.build());
    }

    private List<ResolvedNet.Group> own() {
        return context.own(context.net.groups(), ResolvedNet.Group::origin);
    }

    /** The index that follows its groups and those of the subnets in it. */
    private int end() {
        return context.children.isEmpty()
                ? context.subnet.groupsBefore() + own().size()
                : new GroupFields(context.children.getLast()).end();
    }

    /** As text, since JavaPoet takes no placeholder for a field's name. */
    String declarations() {
        return own().stream()
                .map(group -> "    " + context.at(group.origin().span()) + "private " + Group.class.getName() + " "
                        + context.fragments.copy(group.name()) + ";\n" + context.fragments.nowhere())
                .collect(Collectors.joining());
    }
}
