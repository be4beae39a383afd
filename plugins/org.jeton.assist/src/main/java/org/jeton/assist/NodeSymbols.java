package org.jeton.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jeton.diagram.edit.Mentions;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.resolver.SyntaxFile;
import org.jeton.resolver.SyntaxFiles;

/** The symbols of the nodes and modules in a net's files. */
final class NodeSymbols {
    private NodeSymbols() {}

    static List<Symbol> of(SyntaxFiles files, Mentions mentions) {
        List<Symbol> symbols = new ArrayList<>();
        for (SyntaxFile file : files.all()) {
            file.syntax()
                    .bodies()
                    .flatMap(Mentions::nodesOf)
                    .forEach(node -> symbols.add(symbol(node.name(), signature(node), node.doc(), mentions)));
            file.syntax()
                    .modules()
                    .forEach(module -> symbols.add(symbol(
                            module.body().name(),
                            "module " + module.body().name().value() + types(module.typeParameters()),
                            module.body().doc(),
                            mentions)));
        }
        return symbols;
    }

    static Symbol symbol(Text name, String signature, String doc, Mentions mentions) {
        return new Symbol(
                name.value(),
                name.span(),
                mentions.of(name).stream().map(Text::span).toList(),
                signature,
                doc);
    }

    private static String signature(Statement.Node node) {
        return switch (node) {
            case Statement.Place place ->
                (place.isPort() ? "port " : "place ") + place.name().value() + ": "
                        + place.type().value();
            case Statement.Subnet subnet ->
                "subnet " + subnet.name().value() + ": " + subnet.module().value() + types(subnet.typeArguments());
            case Statement.Transition transition ->
                "transition " + transition.name().value();
        };
    }

    private static String types(List<Text> types) {
        return types.isEmpty() ? "" : types.stream().map(Text::value).collect(Collectors.joining(", ", "<", ">"));
    }
}
