package org.jeton.diagram.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.Nets;
import org.jeton.diagram.model.Diagram;
import org.jeton.graphics.Ink;
import org.jeton.graphics.geometry.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagramPictureTest {
    private final Diagram diagram =
            NetSnapshot.of(Nets.COUNTER.replace("n + 1", "n < 1 && b ? 1 : 0")).diagram();

    @TempDir
    Path folder;

    @Test
    void svgIsWellFormedAndHoldsTheTexts() throws Exception {
        var file = folder.resolve("a.svg");
        Files.write(file, DiagramPicture.render(diagram, file.toString(), false));
        var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("from", "step", "n < 1 && b ? 1 : 0 @ 1");
    }

    @Test
    void pngShowsThePlacesInTheThemesColours() throws IOException {
        var file = folder.resolve("a.png");
        Files.write(file, DiagramPicture.render(diagram, file.toString(), true));
        var centre = new Point(500, 100).minus(diagram.bounds().grown(20).corner());
        assertThat(ImageIO.read(file.toFile()).getRGB(2 * centre.x(), 2 * centre.y()) & 0xffffff)
                .isEqualTo(Ink.PLACE_FILL.rgb(true));
    }
}
