package org.jeton.ui.canvas.figure;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.picture.Notation;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.language.model.Problem;
import org.jeton.ui.Look;
import org.jspecify.annotations.Nullable;

/** All that decides how an element's figure looks. */
public record Appearance(Element element, boolean selected, List<Problem> problems, boolean dimmed, boolean halted) {
    private static final int HALO = 5;

    /** Below this zoom no text can be read, and painting it is most of the work. */
    private static final double LEGIBLE = 0.3;

    /** Marks that say that the element is selected; they go under the others, and are translucent. */
    private List<Mark> halo() {
        return List.of(
                switch (element) {
                    case Element.Arc arc -> Mark.stroke(arc.path().points(), Ink.SELECTION, HALO + 1, false);
                    case Element.Place place -> Mark.oval(place.bounds().grown(HALO), Ink.SELECTION, Ink.SELECTION, 1);
                    case Element.Label label -> Mark.plate(label.bounds().grown(1), 3, Ink.SELECTION, Ink.SELECTION, 1);
                    case Element.Transition _, Element.Area _ ->
                        Mark.plate(element.bounds().grown(HALO), 8, Ink.SELECTION, Ink.SELECTION, 1);
                });
    }

    void paint(Graphics graphics, double zoom) {
        if (selected) {
            graphics.setAlpha(80);
            MarkPainter.paint(graphics, halo());
            graphics.setAlpha(255);
        }
        if (halted) {
            MarkPainter.paint(
                    graphics, List.of(Mark.plate(element.bounds().grown(HALO + 1), 8, Ink.WARNING, Ink.WARNING, 1)));
        }
        if (dimmed) {
            graphics.setAlpha(35);
        }
        if (zoom >= LEGIBLE) {
            MarkPainter.paint(graphics, Notation.marks(element));
        } else {
            paintFromAfar(graphics);
        }
        if (!problems.isEmpty()) {
            var at =
                    switch (element) {
                        case Element.Arc arc -> arc.path().at(0.5).point();
                        case Element.Place place -> place.bounds().corner().plus(6, 6);
                        default -> element.bounds().corner().plus(1, 1);
                    };
            MarkPainter.paint(
                    graphics,
                    Notation.badge(at, "!", problems.stream().anyMatch(Problem::isError) ? Ink.ERROR : Ink.WARNING));
        }
    }

    private void paintFromAfar(Graphics graphics) {
        switch (element) {
            case Element.Place place -> {
                graphics.setBackgroundColor(Look.colour(Ink.PLACE));
                graphics.fillOval(MarkPainter.rectangle(place.bounds()));
            }
            case Element.Transition transition -> {
                graphics.setBackgroundColor(Look.colour(Ink.TRANSITION));
                graphics.fillRectangle(MarkPainter.rectangle(transition.bounds()));
            }
            case Element.Arc arc ->
                MarkPainter.paint(
                        graphics,
                        List.of(Mark.stroke(arc.path().points(), arc.sends() ? Ink.SEND : Ink.ARC, 3, false)));
            case Element.Area area -> MarkPainter.paint(graphics, Notation.marks(area));
            case Element.Label _ -> {}
        }
    }

    @Nullable
    IFigure toolTip() {
        if (problems.isEmpty()) {
            return null;
        }
        return FigureTip.of(problems.stream().map(Problem::message).collect(Collectors.joining("\n")));
    }
}
