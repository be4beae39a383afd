package org.jeton.runtime.control;

import java.util.List;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.TokenRow;

/** One rank that takes no step of its own accord. */
public interface SteppedRank {
    /** Takes a step, and gives the empty string; or gives the reason why it cannot. */
    String take(long step) throws Exception;

    /** Handles the messages that are no steps, and tells how many messages it has ever sent and received. */
    long[] settle();

    long[] enabled();

    /** Those of the enabled starts that may still come when another rank has quit. */
    long[] lastStarts();

    /** Makes its filters judge every token again. */
    void forgetVerdicts();

    /** This rank's part of the state. */
    NetState view(NetState.Detail detail);

    List<TokenRow> parts(TokenRow.Address address, int from);

    int size(int place);

    /** A number that grows with each change of a place. */
    long version(int place);

    /** How many tokens its last step has sent to other ranks. */
    long lastSent();

    /** The transition of its last finish. */
    String lastFinished();

    boolean hasQuit();
}
