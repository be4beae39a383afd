package org.jeton.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.diagram.change.Arrange;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    @Test
    void nothingCoversAnythingElseAsDrawnOrAsLaidOutAnew() throws IOException {
        List<Path> nets;
        try (var files = Files.walk(Path.of(System.getProperty("jeton.root"), "examples"), 2)) {
            nets = files.filter(file -> file.toString().endsWith(".jeton")).toList();
        }
        assertThat(nets).isNotEmpty();
        for (var net : nets) {
            var text = Files.readString(net);
            assertThat(NetSnapshot.of(text).diagram().elements()).as("%s", net).isNotEmpty();
            assertThat(Nets.overlaps(NetSnapshot.of(text).diagram()))
                    .as("%s", net)
                    .isEmpty();
            assertThat(Nets.overlaps(
                            NetSnapshot.of(Nets.after(text, new Arrange())).diagram()))
                    .as("%s anew", net)
                    .isEmpty();
        }
    }
}
