package org.jeton.runtime.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jeton.runtime.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Host files. */
class PlacementTest {
    @TempDir
    Path folder;

    private List<String> hosts(String text, int ranks) throws IOException {
        return Placement.of(Files.writeString(folder.resolve("hosts"), text), new Allocation(List.of()), ranks)
                .hosts();
    }

    @Test
    void slotsFillInOrderAndStartOver() throws IOException {
        String text = "\uFEFF# the lab\r\na slots=2\r\n\r\n\tb:1 # slow\r\nc";
        assertThat(hosts(text, 3)).containsExactly("a", "a", "b");
        assertThat(hosts(text, 5)).containsExactly("a", "a", "a", "b", "c");
    }

    @Test
    void anyLinesGivePlainHostsOrARefusal() throws IOException {
        List<String> parts = List.of(
                "a", "b.c", " slots=", ":", "0", "2", "9999999999", "-", "#", "\n", "\r", " ", "\0", "é", "$(x)");
        Random random = new Random(4);
        for (int round = 0; round < 500; round++) {
            String text = random.ints(random.nextInt(7), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            try {
                assertThat(hosts(text, 3)).hasSize(3).allMatch(host -> host.matches("\\w[\\w.-]*"));
            } catch (BadInputException e) {
                assertThat(e).hasMessageStartingWith(folder.resolve("hosts").toString());
            }
        }
    }

    @Test
    void aBadLineIsNamed() {
        assertThatThrownBy(() -> hosts("a\n-oProxyCommand=x\n", 1)).hasMessageContaining("hosts:2: expected HOST");
        assertThatThrownBy(() -> hosts("# nothing\n", 1)).hasMessageContaining("names no host");
    }
}
