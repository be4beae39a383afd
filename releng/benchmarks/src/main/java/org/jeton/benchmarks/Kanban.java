package org.jeton.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Kanban system of Ciardo and Tilgner, four cells with some cards each, in PNML and in Promela. */
final class Kanban {
    private record Transition(List<String> inputs, List<String> outputs) {
        Transition(String inputs, String outputs) {
            this(List.of(inputs.split(" ")), List.of(outputs.split(" ")));
        }
    }

    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final List<Transition> transitions = new ArrayList<>(List.of(
            new Transition("cards1", "work1"),
            new Transition("done1 cards2 cards3", "cards1 work2 work3"),
            new Transition("done2 done3 cards4", "cards2 cards3 work4"),
            new Transition("done4", "cards4")));

    Kanban(int cards) {
        for (int cell = 1; cell <= 4; cell++) {
            for (String place : List.of("cards", "work", "redo", "done")) {
                places.put(place + cell, place.equals("cards") ? cards : 0);
            }
            transitions.add(new Transition("work" + cell, "redo" + cell));
            transitions.add(new Transition("redo" + cell, "work" + cell));
            transitions.add(new Transition("work" + cell, "done" + cell));
        }
    }

    String pnml() {
        StringBuilder xml = new StringBuilder("<pnml><net id='Kanban'>\n");
        places.forEach((place, tokens) -> xml.append(
                "<place id='" + place + "'><initialMarking><text>" + tokens + "</text></initialMarking></place>\n"));
        for (int i = 0; i < transitions.size(); i++) {
            String id = "t" + i;
            xml.append("<transition id='" + id + "'/>\n");
            transitions
                    .get(i)
                    .inputs
                    .forEach(place -> xml.append("<arc source='" + place + "' target='" + id + "'/>\n"));
            transitions
                    .get(i)
                    .outputs
                    .forEach(place -> xml.append("<arc source='" + id + "' target='" + place + "'/>\n"));
        }
        return xml + "</net></pnml>\n";
    }

    /** One indivisible step a transition, so that SPIN stores exactly the markings. */
    String promela() {
        StringBuilder text = new StringBuilder();
        places.forEach((place, tokens) -> text.append("byte " + place + " = " + tokens + ";\n"));
        text.append("active proctype net() {\n  do\n");
        for (Transition transition : transitions) {
            text.append("  :: d_step { " + String.join(" > 0 && ", transition.inputs) + " > 0 -> "
                    + String.join("--; ", transition.inputs) + "--; " + String.join("++; ", transition.outputs)
                    + "++ }\n");
        }
        return text + "  od\n}\n";
    }
}
