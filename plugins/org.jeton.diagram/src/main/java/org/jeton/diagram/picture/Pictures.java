package org.jeton.diagram.picture;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import org.jeton.diagram.model.Diagram;

/** Writes a diagram to an image file.  */
public final class Pictures {
    private static final int MARGIN = 20;

    private Pictures() {}

    /** The file's name must end in {@code .svg} or {@code .png}, which picks the format. */
    public static void write(Diagram diagram, Path file, boolean dark) throws IOException {
        Files.write(file, render(diagram, file.toString(), dark));
    }

    /** The content of a file of that name. */
    public static byte[] render(Diagram diagram, String file, boolean dark) throws IOException {
        var page = diagram.bounds().grown(MARGIN);
        var marks = new ArrayList<Mark>();
        marks.add(new Mark.Plate(page.grown(2), 0, Ink.PAPER, Ink.PAPER, 1));
        diagram.elements().values().forEach(element -> marks.addAll(Notation.marks(element)));
        var name = file.toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            return new SvgPicture(dark).render(page, marks).getBytes(StandardCharsets.UTF_8);
        } else if (name.endsWith(".png")) {
            return new PngPicture(dark).render(page, marks);
        } else {
            throw new IOException("The name of a picture must end in .svg or .png: " + file);
        }
    }
}
