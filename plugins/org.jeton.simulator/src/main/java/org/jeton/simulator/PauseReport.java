package org.jeton.simulator;

import java.time.Duration;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.ViewerConnection;

/** While a tool waits for a run to pause, tells which firings it is waiting for. */
final class PauseReport implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Thread thread;

    PauseReport(String address, Terminal output) {
        thread = Thread.ofPlatform().daemon().name("pause-report").start(() -> report(address, output));
    }

    private static void report(String address, Terminal output) {
        try {
            Thread.sleep(PATIENCE);
            try (ViewerConnection viewer = ViewerConnection.connect(ListenAddress.parse(address))) {
                LiveRun run = viewer.run();
                for (long notable = RankStatus.NOTABLE_NANOS; !run.awaitEnd(PATIENCE); ) {
                    long oldest = RankStatus.oldest(run.stalled());
                    if (oldest >= notable) {
                        output.print(
                                true,
                                "The program pauses once these firings have finished:\n"
                                        + RankStatus.report(run.stalled()));
                        notable = 10 * oldest;
                    }
                }
            }
        } catch (InterruptedException | BadInputException _) {
            // It has paused; or it has gone, which the tool's own connection says.
            return;
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
