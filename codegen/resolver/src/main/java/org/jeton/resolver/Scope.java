package org.jeton.resolver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jspecify.annotations.Nullable;

/** The net or one of its subnets, with what its names mean in the whole. */
final class Scope {
    final int index;
    /** Qualified; empty for the net. */
    final String name;

    final SyntaxFile file;
    final Net body;
    final @Nullable Scope parent;
    /** Null for the net. */
    final Statement.@Nullable Module module;
    /** Null for the net, and for a module that is checked alone. */
    final Statement.@Nullable Subnet statement;

    final Map<String, Scope> children = new LinkedHashMap<>();
    /** The qualified name of the place that each port is bound to. */
    final Map<String, String> ports = new HashMap<>();

    Scope(
            int index,
            String name,
            SyntaxFile file,
            Net body,
            @Nullable Scope parent,
            Statement.@Nullable Module module,
            Statement.@Nullable Subnet statement) {
        this.index = index;
        this.name = name;
        this.file = file;
        this.body = body;
        this.parent = parent;
        this.module = module;
        this.statement = statement;
        if (statement != null && parent != null) {
            body.places().stream()
                    .filter(Statement.Place::isPort)
                    .map(port -> port.name().value())
                    .forEach(port -> statement
                            .setting(port)
                            .ifPresent(setting -> ports.put(
                                    port, parent.resolve(setting.value().value()))));
        }
    }

    String qualify(String local) {
        return name.isEmpty() ? local : name + "." + local;
    }

    /** The qualified name of a place or a transition that is written here, perhaps with dots. */
    String resolve(String path) {
        int dot = path.indexOf('.');
        Scope child = dot < 0 ? null : children.get(path.substring(0, dot));
        return child != null ? child.resolve(path.substring(dot + 1)) : ports.getOrDefault(path, qualify(path));
    }

    /** The part of each chain of names in some Java that may be a place's: it ends with the first that is no subnet. */
    List<Text> placeNames(Text java) {
        List<Text> names = new ArrayList<>();
        for (List<Text> chain : JavaWords.chains(java)) {
            int length = 1;
            for (Scope scope = children.get(chain.getFirst().value());
                    scope != null && length < chain.size();
                    length++) {
                scope = scope.children.get(chain.get(length).value());
            }
            int from = chain.getFirst().offset() - java.offset();
            names.add(new Text(
                    java.value().substring(from, chain.get(length - 1).span().end() - java.offset()),
                    chain.getFirst().offset()));
        }
        return names;
    }

    /** As {@link #resolve}, for one of the {@link #placeNames}. */
    String resolveInJava(Text written) {
        return resolve(JavaWords.chains(written).stream()
                .flatMap(List::stream)
                .map(Text::value)
                .collect(Collectors.joining(".")));
    }

    /** The subnet statement that this lies in, as seen from the net or from a module that is checked alone. */
    Statement.@Nullable Subnet outermostStatement() {
        return parent == null || parent.statement == null ? statement : parent.outermostStatement();
    }

    Origin at(Span span) {
        return new Origin(file.index(), span, index);
    }
}
