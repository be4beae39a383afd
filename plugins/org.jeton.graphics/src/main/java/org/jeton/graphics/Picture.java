package org.jeton.graphics;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Marks in 0xRRGGBB, to be painted on paper in the order {@code frame}, {@code timeAxis}, {@code data}. */
public interface Picture {
    int width();

    int height();

    int paper();

    List<Mark> frame();

    /** The ticks and lines that a page draws anew when it stretches the data. */
    default List<Mark> timeAxis() {
        return List.of();
    }

    default List<Mark> data() {
        return List.of();
    }

    /** The rectangle to which the data is clipped. */
    default Mark.Rect plot() {
        return new Mark.Rect(0, 0, width(), height(), Mark.CLEAR, null);
    }

    /** More attributes of its SVG element, each after a space. */
    String svgAttributes();

    /** The content of a file whose name ends in {@code .svg} or {@code .png}. */
    default byte[] asFile(String name, String title) throws IOException {
        if (name.toLowerCase(Locale.ROOT).endsWith(".svg")) {
            return SvgWriter.of(this, title, 1).getBytes(StandardCharsets.UTF_8);
        }
        if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IOException("The name of a picture must end in .svg or .png: " + name);
        }
        // Twice the size stays sharp on dense screens; 40 million pixels bound the memory.
        double scale = Math.min(2, Math.sqrt(40e6 / width() / height()));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(Painter.paint(this, scale), "png", png);
        return png.toByteArray();
    }
}
