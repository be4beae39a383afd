package org.jeton.diagram.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Typeface;
import org.jeton.runtime.state.Outline;
import org.jeton.viewer.RunProgress;

/** Draws how busy a net is while it runs. The greener a transition, the more of the running code is its own. */
public final class ActivityOverlay {
    /** Every tag is as wide as this many characters, so that none moves when its numbers change. */
    private static final int COLUMNS = 9;

    private record Activity(long fired, double rate, double busy) {
        Activity plus(Activity other) {
            return new Activity(fired + other.fired, rate + other.rate, busy + other.busy);
        }
    }

    private ActivityOverlay() {}

    /** A subnet's is the sum of its transitions'. */
    private static Map<Id.Shape, Activity> activities(Diagram diagram, Outline outline, RunProgress progress) {
        Map<Id.Shape, Activity> boxes = new LinkedHashMap<>();
        for (int i = 0; i < outline.transitions().size(); i++) {
            var own = new Activity(progress.total().fired[i], progress.firingRates()[i], progress.busy()[i]);
            diagram.shapeFor(Id.transition(outline.transitions().get(i).name()))
                    .ifPresent(box -> boxes.merge(box, own, Activity::plus));
        }
        return boxes;
    }

    public static Overlay of(Diagram diagram, Outline outline, RunProgress progress) {
        var draft = new OverlayDraft(diagram, false);
        Map<Id.Shape, Activity> boxes = activities(diagram, outline, progress);
        double most = Math.max(
                0.5, boxes.values().stream().mapToDouble(Activity::busy).max().orElse(0));
        for (var box : boxes.entrySet()) {
            if (diagram.elements().get(box.getKey()) instanceof Element.Transition transition) {
                double share = box.getValue().busy() / most;
                double rate = box.getValue().rate();
                boolean active = share > 0 || rate > 0;
                if (active) {
                    draft.recolour(
                            transition,
                            share > 0.6 ? Ink.BUSIEST_FILL : share > 0.2 ? Ink.BUSY_FILL : Ink.STIRRING_FILL,
                            Ink.TOKEN);
                }
                var lines = List.of(
                        centred(RunProgress.brief((double) box.getValue().fired()) + "×"),
                        centred(rate > 0 ? RunProgress.brief(rate) + "/s" : active ? "running" : "idle"));
                draft.tag(
                        transition,
                        lines,
                        Typeface.CODE,
                        Ink.PAPER,
                        active ? Ink.TOKEN : Ink.HINT,
                        active ? Ink.TEXT : Ink.FAINT);
            }
        }
        for (int i = 0; i < outline.places().size(); i++) {
            if (diagram.elements().get(Id.place(outline.places().get(i).name())) instanceof Element.Place place) {
                if (progress.total().tokens[i] > 0) {
                    draft.count(place, StateWording.brief(progress.total().tokens[i]));
                }
                if (progress.arrivalRates()[i] > 0) {
                    draft.tag(
                            place,
                            List.of(centred("+" + RunProgress.brief(progress.arrivalRates()[i]) + "/s")),
                            Typeface.CODE,
                            Ink.PAPER,
                            Ink.PLACE,
                            Ink.TEXT);
                }
            }
        }
        return draft.overlay();
    }

    /** What the numbers at a node mean; empty for anything else. */
    public static String describe(Diagram diagram, Id id, Outline outline, RunProgress progress) {
        if (id instanceof Id.Shape box
                && activities(diagram, outline, progress).get(box)
                        instanceof Activity(long fired, double rate, double busy)) {
            return box.name() + ": " + StateWording.count(fired, "firing") + " finished, " + RunProgress.brief(rate)
                    + " a second\nOn average " + RunProgress.brief(busy) + " running";
        }
        for (int i = 0; i < outline.places().size(); i++) {
            var name = outline.places().get(i).name();
            if (id.equals(Id.place(name))) {
                return name + ": " + StateWording.count(progress.total().tokens[i], "token") + " on all ranks\n"
                        + RunProgress.brief((double) progress.total().arrived[i]) + " have come, "
                        + RunProgress.brief(progress.arrivalRates()[i]) + " a second";
            }
        }
        return "";
    }

    private static String centred(String text) {
        int room = Math.max(0, COLUMNS - text.length());
        return " ".repeat(room / 2) + text + " ".repeat(room - room / 2);
    }
}
