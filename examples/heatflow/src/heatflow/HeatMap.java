package heatflow;

import java.awt.image.BufferedImage;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.jeton.runtime.BadInputException;

/** Draws temperatures, a pixel a cell, from black through red and yellow to white. */
public final class HeatMap {
    private HeatMap() {}

    public static void writePng(List<double[]> rows, String file) {
        var image = new BufferedImage(rows.getFirst().length, rows.size(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            double[] row = rows.get(y);
            for (int x = 0; x < row.length; x++) {
                image.setRGB(x, y, colour(row[x]));
            }
        }
        try (OutputStream out = new FileOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new BadInputException("Cannot write the picture: " + e.getMessage());
        }
    }

    private static int colour(double temperature) {
        // The root brightens the cool cells, which are most of the picture.
        double glow = 3 * Math.sqrt(temperature / Band.HOT);
        return channel(glow) << 16 | channel(glow - 1) << 8 | channel(glow - 2);
    }

    private static int channel(double level) {
        return (int) (255 * Math.clamp(level, 0, 1));
    }
}
