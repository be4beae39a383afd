package org.jeton.runtime.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Host files. */
class PlacementTest {
    @TempDir
    Path folder;

    private List<String> hosts(String text, int ranks) throws IOException {
        return Placement.of(Files.writeString(folder.resolve("hosts"), text), ranks)
                .hosts();
    }

    @Test
    void slotsFillInOrderAndStartOver() throws IOException {
        String text = "\uFEFF# the lab\r\na slots=2\r\n\r\n\tb:1 # slow\r\nc";
        assertThat(hosts(text, 3)).containsExactly("a", "a", "b");
        assertThat(hosts(text, 5)).containsExactly("a", "a", "a", "b", "c");
    }

    @Test
    void aBadLineIsNamed() {
        assertThatThrownBy(() -> hosts("a\n-oProxyCommand=x\n", 1)).hasMessageContaining("hosts:2: expected HOST");
        assertThatThrownBy(() -> hosts("# nothing\n", 1)).hasMessageContaining("names no host");
    }
}
