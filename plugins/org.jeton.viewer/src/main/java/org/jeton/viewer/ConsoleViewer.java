package org.jeton.viewer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.monitoring.CommandViewer;
import org.jeton.runtime.monitoring.feed.EventFeed;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.viewer.preview.PreviewFile;
import org.jspecify.annotations.Nullable;

/** Shows a run's progress in its terminal, and saves its previews at the end. */
public final class ConsoleViewer implements CommandViewer {
    /** What the runtime's monitoring part finds as a service. */
    public static final class Service implements CommandViewer.Provider {
        /** For the service loader. */
        public Service() {}

        @Override
        public CommandViewer prepare(Program program, RunOptions options, Terminal terminal) {
            return new ConsoleViewer(
                    options.watching().progress() ? new ProgressLine(terminal) : terminal,
                    options.watching().previews().stream()
                            .map(text -> PreviewFile.parse(
                                    text, program.description().previews(), options.force()))
                            .toList());
        }
    }

    private final Terminal terminal;
    private final List<PreviewFile> previews;
    private final List<Thread> threads = new ArrayList<>();
    private @Nullable LiveRun run;

    private ConsoleViewer(Terminal terminal, List<PreviewFile> previews) {
        this.terminal = terminal;
        this.previews = previews;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public void follow(RunIntroduction introduction, EventFeed feed) {
        LiveRun live = new LiveRun(introduction);
        run = live;
        start(() -> feed.follow(live::accept));
        if (terminal instanceof ProgressLine line) {
            start(() -> line.follow(live));
        }
    }

    private interface Following {
        void run() throws IOException, InterruptedException;
    }

    private void start(Following following) {
        threads.add(Thread.ofPlatform().daemon().name("console-viewer").start(() -> {
            try {
                following.run();
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }));
    }

    /** Saves the previews of what has come, also after a failure. One that cannot be saved fails the command. */
    @Override
    public synchronized int end(Outcome outcome) {
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        terminal.print(true, outcome.report());
        try (LiveRun live = run) {
            run = null;
            int saved = live == null || outcome.code() == Outcome.BAD_INPUT
                    ? outcome.code()
                    : save(previews, live, terminal);
            return outcome.code() == Outcome.DONE ? saved : outcome.code();
        }
    }

    /** Saves the previews of a run that has ended, says what it has not been told, and gives an exit code. */
    public static int save(List<PreviewFile> previews, LiveRun live, Terminal terminal) {
        live.glance().warnings().forEach(warning -> terminal.print(true, "warning: " + warning + "\n"));
        int code = Outcome.DONE;
        for (PreviewFile preview : previews) {
            try {
                String problem = preview.save(live.previewStore());
                terminal.print(true, problem);
                code = problem.isEmpty() ? code : Outcome.FAILED;
            } catch (IOException e) {
                terminal.print(true, "error: " + e.getMessage() + "\n");
                code = Outcome.BAD_INPUT;
            }
        }
        return code;
    }
}
