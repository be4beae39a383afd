package org.jeton.ui.player;

import java.util.List;
import org.jeton.diagram.NetSnapshot;
import org.jeton.runtime.state.NetState;
import org.jeton.simulator.Session;

/**
 * All that is shown of one step.
 *
 * @param length the number of the last step there is
 * @param time the time since the run's start, or empty
 */
public record Frame(
        NetSnapshot net, NetState state, long length, String time, StepPage steps, List<Session.Branch> branches) {
    public long position() {
        return state.step();
    }
}
