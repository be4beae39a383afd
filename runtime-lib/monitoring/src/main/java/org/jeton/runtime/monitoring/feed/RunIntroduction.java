package org.jeton.runtime.monitoring.feed;

import java.util.List;
import org.jeton.runtime.control.Control;

/**
 * What a viewer learns first.
 *
 * @param hosts each rank's host
 * @param started in milliseconds since 1970
 * @param trace the trace's path where the run was started; empty if there is none
 */
public record RunIntroduction(
        Control.Subject subject, String backEnd, List<String> hosts, long started, String trace, PreviewSetup paints) {
    /** Who a viewer says it is, at the port of {@code --listen}. */
    public static final String VIEWER = "viewer";

    /** The kind of a viewer's first frame, and of the greeting. It changes with the protocol. */
    public static final int VERSION = 33;

    /** The kind of the frame that says why there is no greeting. */
    public static final int REFUSAL = 31;

    /** In the environment of a run that is started in order to be watched. */
    public static final String EXPECT_VARIABLE = "JETON_EXPECT_VIEWER";

    /** For a viewer that may be on another machine. */
    public RunIntroduction packed() {
        return new RunIntroduction(subject, backEnd, hosts, started, trace, paints.packed());
    }
}
