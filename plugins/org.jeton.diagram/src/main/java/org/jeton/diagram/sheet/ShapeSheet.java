package org.jeton.diagram.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.change.Rename;
import org.jeton.diagram.change.SetAreaRanks;
import org.jeton.diagram.change.SetLine;
import org.jeton.diagram.change.SetNote;
import org.jeton.diagram.change.SetPlacePart;
import org.jeton.diagram.change.SetPort;
import org.jeton.diagram.change.SetSetting;
import org.jeton.diagram.change.SetTitle;
import org.jeton.diagram.change.SetTraced;
import org.jeton.diagram.change.SetTypeArguments;
import org.jeton.diagram.change.SwapLines;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.TextLines;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Line;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** The sheets of nodes and areas. */
final class ShapeSheet {
    private final EditableNet source;
    private final Id.Shape id;
    private final List<Property> rows = new ArrayList<>();

    private ShapeSheet(EditableNet source, Id.Shape id) {
        this.source = source;
        this.id = id;
    }

    static PropertySheet of(EditableNet source, Id.Shape id) {
        var sheet = new ShapeSheet(source, id);
        sheet.rows.add(new Property.Entry(
                PropertySheet.NAME, "Name", Property.Syntax.WORDS, id.name(), "", name -> new Rename(id, name)));
        return switch (id.kind()) {
            case PLACE -> sheet.place(source.place(id.name()));
            case TRANSITION -> sheet.transition(source.transition(id.name()));
            case SUBNET -> sheet.subnet(source.subnet(id.name()));
            case AREA -> sheet.area(source.area(id.name()));
        };
    }

    private PropertySheet place(Statement.Place place) {
        part(place, SetPlacePart.Part.TYPE, "Type", "");
        source.module()
                .ifPresent(_ -> rows.add(new Property.Flag(
                        "port", "Port of the module", place.isPort(), on -> new SetPort(id.name(), on))));
        if (!place.isPort()) {
            part(place, SetPlacePart.Part.TOKENS, "Initial tokens", "[1, 2] or range(0, 10)");
            part(place, SetPlacePart.Part.RANKS, "On ranks", "all, others or [0, 1]");
            part(place, SetPlacePart.Part.KEY, "Key", "token.id()");
            part(place, SetPlacePart.Part.ORDER, "Order", "token.cost()");
        }
        title();
        traced();
        return new PropertySheet((place.isPort() ? "Port " : "Place ") + id.name(), rows, "type");
    }

    private PropertySheet subnet(Statement.Subnet subnet) {
        source.ports().moduleOf(subnet).ifPresent(module -> {
            if (!module.syntax().typeParameters().isEmpty()) {
                rows.add(new Property.Entry(
                        "types",
                        "Types " + listed(module.syntax().typeParameters()),
                        Property.Syntax.WORDS,
                        listed(subnet.typeArguments()),
                        "",
                        types -> new SetTypeArguments(id.name(), types)));
            }
            module.ports()
                    .forEach(port -> rows.add(setting(
                            source,
                            subnet,
                            port.name(),
                            Property.Syntax.WORDS,
                            "A place of " + port.type().value())));
            for (var parameter : module.body().parameters()) {
                var fallback = parameter.defaultValue();
                rows.add(setting(
                        source,
                        subnet,
                        parameter.name(),
                        Property.Syntax.EXPRESSION,
                        Captions.oneLine(
                                fallback != null
                                        ? fallback.value()
                                        : parameter.doc().isEmpty()
                                                ? parameter.type().value()
                                                : parameter.doc())));
            }
        });
        title();
        return new PropertySheet(
                "Subnet " + id.name() + " of " + subnet.module().value(), rows, PropertySheet.NAME);
    }

    private static String listed(List<Text> types) {
        return types.stream().map(Text::value).collect(Collectors.joining(", "));
    }

    static Property setting(
            EditableNet source, Statement.Subnet subnet, Text name, Property.Syntax syntax, String hint) {
        return new Property.Entry(
                "setting " + name.value(),
                name.value(),
                syntax,
                subnet.setting(name.value())
                        .map(setting -> source.lines().extract(setting.value().span()))
                        .orElse(""),
                hint,
                value -> new SetSetting(subnet.name().value(), name.value(), value));
    }

    private PropertySheet area(Statement.Area area) {
        rows.add(new Property.Entry(
                "ranks",
                "Ranks",
                Property.Syntax.EXPRESSION,
                source.lines().extract(area.ranks().span()),
                "all, others or [0, 1]",
                ranks -> new SetAreaRanks(id.name(), ranks)));
        title();
        return new PropertySheet("Area " + id.name(), rows, "ranks");
    }

    private PropertySheet transition(Statement.Transition transition) {
        lines(
                SetLine.Kind.GUARD,
                "Guard",
                "x > 0",
                transition.lines(Line.Guard.class).stream().map(Line.Guard::condition));
        lines(
                SetLine.Kind.CODE,
                "Code",
                "Java statements",
                transition.lines(Line.Code.class).stream().map(Line.Code::statements));
        var quits = transition.lines(Line.Quit.class);
        flag(SetLine.Kind.QUIT, "Quit after firing", !quits.isEmpty());
        for (int i = 0; i < quits.size(); i++) {
            int index = i;
            var condition = quits.get(i).condition();
            rows.add(new Property.Entry(
                    "quitIf" + i,
                    "Quit only if",
                    Property.Syntax.EXPRESSION,
                    condition == null ? "" : source.lines().extract(condition.span()),
                    "always",
                    value -> new SetLine(id.name(), SetLine.Kind.QUIT, index, value)));
        }
        flag(
                SetLine.Kind.SERIAL,
                "Serial: one firing at a time",
                !transition.lines(Line.Serial.class).isEmpty());
        flag(
                SetLine.Kind.BARRIER,
                "Barrier: wait for all ranks",
                !transition.lines(Line.Barrier.class).isEmpty());
        var within = transition.lines(Line.Within.class);
        if (!within.isEmpty()
                || (transition.isCollective() && !source.net().groups().isEmpty())) {
            lines(
                    SetLine.Kind.WITHIN,
                    "Within group",
                    "all ranks",
                    within.stream().map(Line.Within::group));
        }
        traced();
        lines(
                SetLine.Kind.PRIORITY,
                "Priority",
                "0",
                transition.lines(Line.Priority.class).stream().map(Line.Priority::value));
        title();
        var arcs = transition.lines(Line.Arc.class);
        if (arcs.size() > 1) {
            rows.add(new Property.Order(
                    "lines",
                    "Order of arcs",
                    arcs.stream()
                            .map(line -> Captions.oneLine(source.lines().slice(line.span())))
                            .toList(),
                    (first, second) -> new SwapLines(id.name(), first, second)));
        }
        lines(
                SetLine.Kind.DEVICE,
                "Device code",
                "Java that calls kernels",
                transition.lines(Line.Device.class).stream().map(Line.Device::statements));
        boolean deviceOnly = transition.lines(Line.Code.class).isEmpty()
                && !transition.lines(Line.Device.class).isEmpty();
        return new PropertySheet("Transition " + id.name(), rows, deviceOnly ? "device0" : "code0");
    }

    private void part(Statement.Place place, SetPlacePart.Part part, String label, String hint) {
        rows.add(new Property.Entry(
                key(part),
                label,
                Property.Syntax.EXPRESSION,
                part.in(place).map(source.lines()::extract).orElse(""),
                hint,
                value -> new SetPlacePart(id.name(), part, value)));
    }

    /** A row for each such line, or an empty one if there is none. */
    private void lines(SetLine.Kind kind, String label, String hint, Stream<Text> pieces) {
        boolean block = kind == SetLine.Kind.CODE || kind == SetLine.Kind.DEVICE;
        var values = pieces.map(java ->
                        block ? TextLines.dedent(java.value()) : source.lines().extract(java.span()))
                .toList();
        for (int i = 0; i < Math.max(1, values.size()); i++) {
            int index = i;
            rows.add(new Property.Entry(
                    key(kind) + i,
                    label,
                    block ? Property.Syntax.STATEMENTS : Property.Syntax.EXPRESSION,
                    values.isEmpty() ? "" : values.get(i),
                    hint,
                    value -> new SetLine(id.name(), kind, index, PropertySheet.unlessBlank(value))));
        }
    }

    private void flag(SetLine.Kind kind, String label, boolean value) {
        rows.add(new Property.Flag(key(kind), label, value, on -> new SetLine(id.name(), kind, 0, on ? "" : null)));
    }

    private void title() {
        var title = source.title(id);
        rows.add(new Property.Entry(
                "title",
                "Title",
                Property.Syntax.WORDS,
                title == null ? "" : title.value(),
                "Shown in place of the name",
                value -> new SetTitle(id, value)));
        rows.add(new Property.Entry(
                "note",
                "Note",
                Property.Syntax.WORDS,
                source.placement(id).note(),
                "Shown beside it",
                value -> new SetNote(id, value)));
    }

    private void traced() {
        boolean traced = source.net().statements(Statement.Trace.class).stream()
                .flatMap(trace -> trace.targets().stream())
                .anyMatch(target -> target.value().equals(id.name()));
        rows.add(new Property.Flag("traced", "Traced", traced, on -> new SetTraced(id.name(), on)));
    }

    private static String key(Enum<?> kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
