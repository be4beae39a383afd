package org.jeton.language.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file, or the body of a module. A file's span is that of its {@code net NAME;}; without one, span and name are empty. */
public record Net(
        Span span, String doc, Text name, @Nullable Quoted title, List<Statement> statements) {
    /** The top-level statements of one kind, in written order. Places inside areas are not among them. */
    public <S extends Statement> List<S> statements(Class<S> kind) {
        return statements.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Every place and port, in or outside an area, in written order. */
    public List<Statement.Place> places() {
        return statements.stream()
                .flatMap(statement -> switch (statement) {
                    case Statement.Place place -> Stream.of(place);
                    case Statement.Area area -> area.places().stream();
                    default -> Stream.empty();
                })
                .toList();
    }

    public List<Statement.Transition> transitions() {
        return statements(Statement.Transition.class);
    }

    public List<Statement.Parameter> parameters() {
        return statements(Statement.Parameter.class);
    }

    public List<Statement.Group> groups() {
        return statements(Statement.Group.class);
    }

    public List<Statement.Module> modules() {
        return statements(Statement.Module.class);
    }

    public List<Statement.Subnet> subnets() {
        return statements(Statement.Subnet.class);
    }

    /** Whether it is a file without a {@code net} line. */
    public boolean isModuleFile() {
        return name.value().isEmpty();
    }

    /** Itself, and the bodies of its modules. */
    public Stream<Net> bodies() {
        return Stream.concat(Stream.of(this), modules().stream().map(Statement.Module::body));
    }

    public Net with(List<Statement> others) {
        return new Net(span, doc, name, title, others);
    }
}
