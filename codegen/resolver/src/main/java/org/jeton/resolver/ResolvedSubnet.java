package org.jeton.resolver;

import java.util.List;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/**
 * The net itself, which is first, or one subnet. Its elements have its index in their origins.
 *
 * @param name qualified; empty for the net
 * @param parent the index of the one that holds it; -1 for the net
 * @param file the index of the file that has its text
 * @param module the name of its module; for the net, that of the net
 * @param text where its module is written
 * @param statement where it is used; null for the net, and for a module that is checked alone
 * @param typeArguments as written there
 * @param javaBlocks its module's; none for the net, whose are its file's
 * @param groupsBefore how many of {@link ResolvedNet#groups} come before its own
 */
public record ResolvedSubnet(
        int index,
        String name,
        int parent,
        int file,
        Text module,
        Span text,
        @Nullable Span statement,
        List<Text> typeParameters,
        List<Text> typeArguments,
        List<Port> ports,
        List<Parameter> parameters,
        List<JavaBlock> javaBlocks,
        int groupsBefore) {
    /** A port, with the name that it is bound to as the statement writes it. */
    public record Port(Text name, Text type, ResolvedPlace place, Text boundTo) {}

    /** A parameter, with the value that the statement gives it, which is read there. */
    public record Parameter(
            Span span,
            Text type,
            Text name,
            @Nullable Text defaultValue,
            @Nullable Text value) {}

    public String localName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
