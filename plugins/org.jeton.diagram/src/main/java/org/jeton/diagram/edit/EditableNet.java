package org.jeton.diagram.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.layout.Ports;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.model.JavaText;
import org.jeton.diagram.model.Layout;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.SyntaxFiles;
import org.jspecify.annotations.Nullable;

/** A text that parses, as changes see it: {@code net} is the file, or the body of the {@code module} that is drawn. Its look-ups throw a {@link Refusal} for what the net does not have. */
public record EditableNet(
        String text, Net net, Diagram diagram, TextLines lines, Optional<Statement.Module> module, Ports ports) {
    public static EditableNet of(NetSnapshot snapshot) {
        var text = snapshot.text();
        var module = snapshot.shownModule();
        return new EditableNet(
                text,
                module.map(Statement.Module::body).orElse(Objects.requireNonNull(snapshot.net())),
                snapshot.diagram(),
                new TextLines(text),
                module,
                Objects.requireNonNull(snapshot.ports()));
    }

    public Net file() {
        return ports.files().main().syntax();
    }

    public Statement.Subnet subnet(String name) {
        return named(net.subnets(), Statement.Subnet::name, name);
    }

    /** The settings that an arc of a subnet stands for. */
    public List<Statement.Setting> settingsOf(Id.Arc id) {
        var subnet = subnet(id.transition());
        return ports.of(subnet).stream()
                .filter(port -> port.arc(subnet).equals(Optional.of(id)))
                .map(port -> port.setting().orElseThrow())
                .toList();
    }

    public Statement.Place place(String name) {
        return named(net.places(), Statement.Place::name, name);
    }

    public Statement.Transition transition(String name) {
        return named(net.transitions(), Statement.Transition::name, name);
    }

    public Statement.Area area(String name) {
        return named(net.statements(Statement.Area.class), Statement.Area::name, name);
    }

    public Statement statement(Id.Shape id) {
        return switch (id.kind()) {
            case PLACE -> place(id.name());
            case TRANSITION -> transition(id.name());
            case AREA -> area(id.name());
            case SUBNET -> subnet(id.name());
        };
    }

    public Text name(Id.Shape id) {
        return statement(id) instanceof Statement.Node node
                ? node.name()
                : area(id.name()).name();
    }

    public @Nullable Quoted title(Id.Shape id) {
        return statement(id) instanceof Statement.Node node
                ? node.title()
                : area(id.name()).title();
    }

    /** The lines that an arc stands for; none if there is no such arc yet. */
    public List<Line.Arc> linesOf(Id.Arc id) {
        var transition = transition(id.transition());
        return transition.lines(Line.Arc.class).stream()
                .filter(line -> Id.Arc.of(transition, line).equals(id))
                .toList();
    }

    public Element element(Id id) {
        return diagram.find(id).orElseThrow(() -> new Refusal("That element is no longer in the net."));
    }

    public Layout.Placement placement(Id.Shape id) {
        return Objects.requireNonNull(diagram.layout().shapes().get(element(id).id()));
    }

    /** The names of nodes, areas, parameters and groups. */
    public Set<String> names() {
        return Stream.concat(
                        diagram.layout().shapes().keySet().stream().map(Id.Shape::name),
                        Stream.concat(
                                        net.parameters().stream().map(Statement.Parameter::name),
                                        net.groups().stream().map(Statement.Group::name))
                                .map(Text::value))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The stem with the lowest number that makes it unlike all of {@code taken}. */
    public static String freshName(String stem, Set<String> taken) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** What the user typed, stripped, if it stays within one piece of a statement. */
    public static String fragment(String java) {
        JavaText.spill(java.strip(), false).ifPresent(EditableNet::refuse);
        return java.strip();
    }

    /** What the user typed as a block with a keyword, if it stays within the braces. */
    public static String block(String keyword, String java) {
        JavaText.spill(java, true).ifPresent(EditableNet::refuse);
        return TextLines.block(keyword, java);
    }

    private static void refuse(String reason) {
        throw new Refusal(reason);
    }

    private static <S> S named(List<S> statements, Function<S, Text> nameOf, String name) {
        return statements.stream()
                .filter(statement -> nameOf.apply(statement).value().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("The net no longer has " + name + "."));
    }

    /** Those that its file can use, the standard ones last. */
    public List<String> moduleNames() {
        return Stream.concat(
                        ports.files()
                                .visibleIn(ports.files().main())
                                .filter(it -> !it.file().isStandard())
                                .map(SyntaxFiles.Module::name),
                        ModuleFiles.STANDARD.stream())
                .distinct()
                .toList();
    }

    /** The same for edits of the file's own statements. */
    public EditableNet asFile() {
        return new EditableNet(text, file(), diagram, lines, Optional.empty(), ports);
    }
}
