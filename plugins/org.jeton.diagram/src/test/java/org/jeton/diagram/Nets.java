package org.jeton.diagram;

import java.util.ArrayList;
import java.util.List;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;

/** Texts and short cuts that the tests share. */
public final class Nets {
    public static final String COUNTER = """
            net Counter; // header

            /** Where it starts. */
            place from: int = [0]; // trailing
            place to: int;

            // above
            transition step {
                // inside
                in from: n;
                out to: n + 1 @ 1;
            }

            trace step, to;

            layout {
                place from at 100, 100; // pinned
                place to at 500, 100;
                transition step at 300, 100;
            }
            """;

    private Nets() {}

    public static String after(String text, Change... changes) {
        var snapshot = NetSnapshot.of(text);
        for (var change : changes) {
            snapshot = AppliedChange.of(snapshot, change, "Fresh").snapshot();
        }
        return snapshot.text();
    }

    /** Every pair of texts and nodes that cover each other. */
    public static List<String> overlaps(Diagram diagram) {
        var solids = diagram.elements().values().stream()
                .filter(element -> !(element instanceof Element.Arc || element instanceof Element.Area))
                .toList();
        var found = new ArrayList<String>();
        for (int i = 0; i < solids.size(); i++) {
            for (var other : solids.subList(0, i)) {
                if (solids.get(i).bounds().overlap(other.bounds()) > 0) {
                    found.add(solids.get(i).id() + " on " + other.id());
                }
            }
        }
        return found;
    }
}
