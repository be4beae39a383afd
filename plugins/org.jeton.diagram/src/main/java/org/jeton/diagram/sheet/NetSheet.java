package org.jeton.diagram.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jeton.diagram.change.RenameNet;
import org.jeton.diagram.change.SetStatement;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.TextLines;
import org.jeton.language.model.Statement;

/** The sheet of what belongs to no element. Each list ends in an empty row, which adds to it. */
final class NetSheet {
    private NetSheet() {}

    static PropertySheet of(EditableNet source) {
        var net = source.net();
        var rows = new ArrayList<Property>();
        rows.add(new Property.Entry(
                PropertySheet.NAME, "Name", Property.Syntax.WORDS, net.name().value(), "", RenameNet::new));
        int count = net.parameters().size();
        if (count > 0) {
            rows.add(new Property.Parameters("parameters", "Parameters", net.parameters()));
        }
        rows.add(new Property.Entry(
                "parameter" + count,
                count > 0 ? "" : "Parameters",
                Property.Syntax.EXPRESSION,
                "",
                "Add one: int SIZE = 100",
                value -> new SetStatement(SetStatement.Kind.PARAMETER, count, PropertySheet.unlessBlank(value))));
        var imports = net.statements(Statement.Import.class).stream()
                .map(line -> line.target().value().strip())
                .toList();
        if (source.module().isEmpty()) {
            list(rows, SetStatement.Kind.IMPORT, "Imports", imports, "java.nio.file.*");
            list(
                    rows,
                    SetStatement.Kind.USE,
                    "Files of modules",
                    net.statements(Statement.Use.class).stream()
                            .map(use -> use.file().value())
                            .toList(),
                    "lib/modules.jeton");
        }
        var groups = net.groups().stream()
                .map(group -> group.name().value() + " = "
                        + source.lines().extract(group.value().span()))
                .toList();
        list(rows, SetStatement.Kind.GROUP, "Groups", groups, "row = ctx.rank() / 4");
        if (source.module().isEmpty()) {
            rows.add(new Property.Flag(
                    "idle",
                    "Quit when idle",
                    !net.statements(Statement.QuitWhenIdle.class).isEmpty(),
                    on -> new SetStatement(SetStatement.Kind.QUIT_WHEN_IDLE, 0, on ? "" : null)));
        }
        var blocks = net.statements(Statement.Java.class);
        for (int i = 0; i < Math.max(1, blocks.size()); i++) {
            int index = i;
            rows.add(new Property.Entry(
                    "java" + i,
                    "Java",
                    Property.Syntax.STATEMENTS,
                    blocks.isEmpty()
                            ? ""
                            : TextLines.dedent(blocks.get(i).members().value()),
                    "Records, constants, static methods",
                    value -> new SetStatement(SetStatement.Kind.JAVA, index, PropertySheet.unlessBlank(value))));
        }
        return new PropertySheet(
                source.module().isEmpty() ? "Net" : "Module " + net.name().value(), rows, PropertySheet.NAME);
    }

    private static void list(
            List<Property> rows, SetStatement.Kind kind, String label, List<String> values, String example) {
        for (int i = 0; i <= values.size(); i++) {
            int index = i;
            rows.add(new Property.Entry(
                    kind.name().toLowerCase(Locale.ROOT) + i,
                    i == 0 ? label : "",
                    Property.Syntax.EXPRESSION,
                    i < values.size() ? values.get(i) : "",
                    "Add one: " + example,
                    value -> new SetStatement(kind, index, PropertySheet.unlessBlank(value))));
        }
    }
}
