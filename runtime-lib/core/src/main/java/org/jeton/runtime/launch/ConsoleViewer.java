package org.jeton.runtime.launch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.view.LiveRun;
import org.jeton.runtime.view.PreviewFile;
import org.jeton.runtime.watch.Hub;
import org.jeton.runtime.watch.WatchOptions;
import org.jspecify.annotations.Nullable;

/** The viewer that a run has in its own command, for {@code --progress} and {@code --preview}. */
public final class ConsoleViewer {
    /** Where the run's output must go, so that it does not get mixed with the progress. */
    final Terminal terminal;

    private final List<PreviewFile> previews;
    private final List<Thread> threads = new ArrayList<>();
    private @Nullable LiveRun run;
    private int exitCode;

    /** Refuses previews that cannot be had, before the run starts. */
    ConsoleViewer(WatchOptions options, boolean force, Program program, Terminal plain) {
        terminal = options.progress() ? new ProgressLine(plain) : plain;
        previews = options.previews().stream()
                .map(text -> PreviewFile.parse(text, program.description().previews(), force))
                .toList();
    }

    void watch(Hub hub) {
        if (terminal instanceof ProgressLine || !previews.isEmpty()) {
            LiveRun live = new LiveRun(hub.greeting(), RankCommand.runtimeJar());
            run = live;
            start(() -> hub.feed().follow(live::accept));
            if (terminal instanceof ProgressLine line) {
                start(() -> line.follow(live));
            }
        }
    }

    private interface Following {
        void run() throws IOException, InterruptedException;
    }

    private void start(Following following) {
        threads.add(Thread.ofPlatform().daemon().name("onlooker").start(() -> {
            try {
                following.run();
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }));
    }

    /** Follows the hub's end. Reports the outcome, and saves the previews of what has come, also after a failure. */
    synchronized void end(Outcome outcome) {
        exitCode = outcome.code();
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        terminal.print(true, outcome.report());
        if (run != null) {
            try (LiveRun live = run) {
                run = null;
                int saved = exitCode == Outcome.BAD_INPUT ? exitCode : save(previews, live, terminal);
                exitCode = exitCode == Outcome.DONE ? saved : exitCode;
            }
        }
    }

    /** That of the run, or else of a preview that has failed. */
    synchronized int exitCode() {
        return exitCode;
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
