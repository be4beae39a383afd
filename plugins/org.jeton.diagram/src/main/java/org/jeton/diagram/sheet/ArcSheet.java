package org.jeton.diagram.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.change.SetInscription;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.layout.Captions;
import org.jeton.diagram.model.ArcKeyword;
import org.jeton.diagram.model.Id;

/** The sheet of an arc: a row for each of its lines, and an empty one that adds a line. */
final class ArcSheet {
    private static final List<ArcKeyword> INPUTS =
            List.of(ArcKeyword.IN, ArcKeyword.INOUT, ArcKeyword.READ, ArcKeyword.TEST);
    private static final List<String> MEANINGS = List.of(
            "in: take a token", "inout: take it and put it back", "read: look at a token", "test: check the size");

    private ArcSheet() {}

    static PropertySheet of(EditableNet source, Id.Arc arc) {
        if (arc.ofSubnet()) {
            var ports = source.settingsOf(arc).stream()
                    .map(setting -> ShapeSheet.setting(
                            source, source.subnet(arc.transition()), setting.name(), Property.Syntax.WORDS, ""))
                    .toList();
            return new PropertySheet(
                    "Port of " + arc.transition(), ports, ports.getFirst().key());
        }
        var rows = new ArrayList<Property>();
        var lines = source.linesOf(arc);
        for (int i = 0; i <= lines.size(); i++) {
            int index = i;
            boolean exists = i < lines.size();
            if (exists && !arc.output()) {
                rows.add(new Property.Choice(
                        "keyword" + i,
                        "Kind",
                        MEANINGS,
                        INPUTS.indexOf(ArcKeyword.of(lines.get(i))),
                        chosen -> new SetInscription(arc, index, INPUTS.get(chosen), null)));
            }
            rows.add(new Property.Entry(
                    "inscription" + i,
                    exists ? "Inscription" : "Another inscription",
                    Property.Syntax.EXPRESSION,
                    exists ? source.lines().extract(Captions.inscription(lines.get(i), source.text())) : "",
                    arc.output() ? "[bulk] value @ rank" : "[filter(x > 0)] x",
                    value -> new SetInscription(arc, index, null, value)));
        }
        return new PropertySheet(
                "Arc " + arc.source().name() + " → " + arc.target().name(), rows, "inscription0");
    }
}
