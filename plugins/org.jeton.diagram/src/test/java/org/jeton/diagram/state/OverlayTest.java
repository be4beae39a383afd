package org.jeton.diagram.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Mark;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.junit.jupiter.api.Test;

class OverlayTest {
    private static final String NET = """
            net Relay;
            place from: int = [1, 2] @ all;
            place to: int;
            place other: int;
            transition send { in from: n; guard n > 0; out to: n @ 1; out other: n @ 1; }
            """;
    private static final Id.Arc TO = new Id.Arc("to", "send", true);
    private static final Id.Arc OTHER = new Id.Arc("other", "send", true);
    private static final NetState STATE = new NetState(
            2,
            3,
            2,
            List.of(new NetState.Queue("from", 0, 1, List.of("2")), new NetState.Queue("from", 2, 1200, List.of())),
            List.of(new NetState.Running(2, 1, "send", List.of(new NetState.Variable("n", "1")))),
            List.of(
                    new NetState.Packets(0, 1, "send", "to", 1, 1, List.of("1")),
                    new NetState.Packets(0, 1, "send", "other", 1, 1, List.of("1"))),
            List.of(Step.start(0, 0, "send"), Step.start(0, 1, "send"), Step.finish(2, 1), Step.receive(1, 0)),
            List.of(new NetState.Blocked(1, "send", NET.indexOf("guard"), "guard n > 0;", "it is false")),
            false);

    @Test
    void offersOneStartForARankAndOnlyAChannelsHeadPacket() {
        var all = new VisibleState(STATE, VisibleState.ALL_RANKS);
        assertThat(all.starts("send")).containsExactly(Step.start(0, 0, "send"));
        assertThat(all.finishes("send")).containsExactly(Step.finish(2, 1));
        assertThat(all.receives(TO)).containsExactly(Step.receive(1, 0));
        assertThat(all.receives(OTHER)).isEmpty();
        assertThat(new VisibleState(STATE, 2).receives(TO)).isEmpty();
    }

    @Test
    void saysWhichLineBlocks() {
        assertThat(new VisibleState(STATE, VisibleState.ALL_RANKS)
                        .describe(Id.transition("send"), new SourceText("", NET)))
                .isEqualTo("""
                Rank 0: enabled
                Rank 2: running with n = 1
                Rank 1: it is false
                    line 5:  guard n > 0;""");
    }

    @Test
    void tagsCoverNeitherNodesNorEachOther() {
        var ground = Overlay.ground(NetSnapshot.of(NET).diagram());
        var overlay = Overlay.of(ground, new VisibleState(STATE, VisibleState.ALL_RANKS), Set.of());
        assertThat(overlay.tags()).containsOnlyKeys(Id.place("from"), Id.transition("send"), TO, OTHER);
        assertThat(overlay.marks().stream()
                        .filter(Mark.Text.class::isInstance)
                        .map(mark -> ((Mark.Text) mark).text().strip()))
                .contains("1k", "@0", "2", "@2", "1,200 tokens", "runs on 2", "enabled on 0", "0→1");
        overlay.tags().forEach((id, box) -> {
            assertThat(overlay.tagAt(box.centre())).contains(id);
            assertThat(ground.all(Element.Shape.class))
                    .allMatch(shape -> shape.bounds().overlap(box) == 0);
            assertThat(overlay.tags().values())
                    .filteredOn(tag -> tag.overlap(box) > 0)
                    .hasSize(1);
        });
    }

    @Test
    void runsOfRanksAreShortened() {
        assertThat(StateWording.ranks(List.of(0, 1, 3, 4, 5, 9))).isEqualTo("0, 1, 3-5, 9");
    }
}
