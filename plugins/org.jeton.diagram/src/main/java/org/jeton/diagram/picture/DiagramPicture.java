package org.jeton.diagram.picture;

import java.io.IOException;
import java.util.List;
import org.jeton.diagram.model.Diagram;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.Picture;
import org.jeton.graphics.Placing;

/** A whole diagram with a margin, in one theme. */
public record DiagramPicture(int width, int height, int paper, List<Mark> frame) implements Picture {
    private static final int MARGIN = 20;

    /** The content of a file whose name ends in {@code .svg} or {@code .png}. */
    public static byte[] render(Diagram diagram, String file, boolean dark) throws IOException {
        var page = diagram.bounds().grown(MARGIN);
        var placing = new Placing(1, -page.x(), -page.y());
        List<Mark> marks = diagram.elements().values().stream()
                .flatMap(element -> Notation.marks(element).stream())
                .map(mark -> placing.place(mark, colour -> Ink.rgb(colour, dark), null))
                .toList();
        return new DiagramPicture(page.width(), page.height(), Ink.PAPER.rgb(dark), marks)
                .asFile(file, "Drawing of a net");
    }

    @Override
    public String svgAttributes() {
        return " width=\"" + width + "\" height=\"" + height + "\"";
    }
}
