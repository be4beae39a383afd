package edges;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.jeton.runtime.BadInputException;

/** A grey image, row by row, from 0 for black to 1 for white. Beyond its border it repeats its outermost pixels. */
@SuppressWarnings("ArrayRecordComponent")
public record Picture(int width, int height, float[] pixels) {
    public static Picture blank(int width, int height) {
        return new Picture(width, height, new float[Math.multiplyExact(width, height)]);
    }

    /** Rings on a chequerboard. */
    public static Picture sample(int size) {
        Picture sample = blank(size, size);
        for (int i = 0; i < sample.pixels.length; i++) {
            int x = i % size;
            int y = i / size;
            boolean ring = (int) (Math.hypot(x - size / 2.0, y - size / 2.0) * 10 / size) % 2 == 0;
            sample.pixels[i] = (ring ? 0.6f : 0.1f) + (x * 4 / size + y * 4 / size) % 2 * 0.3f;
        }
        return sample;
    }

    public static Picture read(String file) {
        BufferedImage image;
        try {
            image = ImageIO.read(new File(file));
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
        }
        if (image == null) {
            throw new BadInputException(file + " is not a PNG, JPEG, GIF or BMP image.");
        }
        Picture grey = blank(image.getWidth(), image.getHeight());
        for (int i = 0; i < grey.pixels.length; i++) {
            int rgb = image.getRGB(i % grey.width, i / grey.width);
            grey.pixels[i] = (0.3f * (rgb >> 16 & 255) + 0.59f * (rgb >> 8 & 255) + 0.11f * (rgb & 255)) / 255;
        }
        return grey;
    }

    /** As a PNG, scaled so that the brightest pixel is white. */
    public void write(String file) throws IOException {
        float brightest = Math.max(1e-6f, farthestFrom(blank(width, height)));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < pixels.length; i++) {
            image.setRGB(i % width, i / width, Math.round(255 * pixels[i] / brightest) * 0x010101);
        }
        ImageIO.write(image, "png", new File(file));
    }

    private float at(int x, int y) {
        return pixels[Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1)];
    }

    public Picture square(int left, int top, int side) {
        Picture square = blank(side, side);
        for (int i = 0; i < square.pixels.length; i++) {
            square.pixels[i] = at(left + i % side, top + i / side);
        }
        return square;
    }

    /** Copies what fits of another picture into this one. */
    public void paste(Picture part, int left, int top) {
        for (int y = 0; y < Math.min(part.height, height - top); y++) {
            System.arraycopy(
                    part.pixels, y * part.width, pixels, (top + y) * width + left, Math.min(part.width, width - left));
        }
    }

    public Picture inverted() {
        Picture inverse = blank(width, height);
        for (int i = 0; i < pixels.length; i++) {
            inverse.pixels[i] = 1 - pixels[i];
        }
        return inverse;
    }

    /** The weights of a Gaussian blur, from {@code -radius} to {@code radius}. */
    public static float[] gaussian(double sigma, int radius) {
        float[] weights = new float[2 * radius + 1];
        float sum = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) Math.exp(-Math.pow((i - radius) / sigma, 2) / 2);
            sum += weights[i];
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }

    public Picture blurred(float[] weights) {
        return smeared(weights, 1, 0).smeared(weights, 0, 1);
    }

    private Picture smeared(float[] weights, int across, int down) {
        Picture result = blank(width, height);
        int radius = weights.length / 2;
        for (int i = 0; i < pixels.length; i++) {
            for (int k = -radius; k <= radius; k++) {
                result.pixels[i] += weights[k + radius] * at(i % width + k * across, i / width + k * down);
            }
        }
        return result;
    }

    /** How far each pixel is from that of another picture. */
    public Picture difference(Picture other) {
        Picture difference = blank(width, height);
        for (int i = 0; i < pixels.length; i++) {
            difference.pixels[i] = Math.abs(pixels[i] - other.pixels[i]);
        }
        return difference;
    }

    public float farthestFrom(Picture other) {
        float farthest = 0;
        for (float distance : difference(other).pixels) {
            farthest = Math.max(farthest, distance);
        }
        return farthest;
    }
}
