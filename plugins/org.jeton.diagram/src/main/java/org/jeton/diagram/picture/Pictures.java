package org.jeton.diagram.picture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import org.jeton.diagram.NetFile;
import org.jeton.diagram.Snapshot;
import org.jeton.diagram.model.Diagram;

/** Writes a diagram to an image file. As a program it takes a net and the file to write. */
public final class Pictures {
    private static final int MARGIN = 20;

    private Pictures() {}

    /** The file's name must end in {@code .svg} or {@code .png}, which picks the format. */
    public static void write(Diagram diagram, Path file, boolean dark) throws IOException {
        var page = diagram.bounds().grown(MARGIN);
        var marks = new ArrayList<Mark>();
        marks.add(new Mark.Plate(page.grown(2), 0, Ink.PAPER, Ink.PAPER, 1));
        diagram.elements().values().forEach(element -> marks.addAll(Notation.marks(element)));
        var name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            Files.writeString(file, new SvgPicture(dark).render(page, marks));
        } else if (name.endsWith(".png")) {
            Files.write(file, new PngPicture(dark).render(page, marks));
        } else {
            throw new IOException("The name of a picture must end in .svg or .png: " + file);
        }
    }

    public static void main(String[] arguments) {
        if (arguments.length != 2) {
            fail("usage: draw NET PICTURE.svg|PICTURE.png");
        }
        try {
            var snapshot = Snapshot.of(NetFile.read(Path.of(arguments[0])).text());
            if (!snapshot.parses()) {
                fail(arguments[0] + " has syntax errors; `jeton check` shows them.");
            }
            write(snapshot.diagram(), Path.of(arguments[1]), false);
        } catch (IOException e) {
            fail("Cannot draw " + arguments[0] + ": " + NetFile.describe(e));
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
