package org.jeton.simulator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jeton.generator.ProgramCache;
import org.jeton.generator.RecordedNet;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.runtime.trace.TraceHeader;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.Trace;

/** Runs a trace's steps again, on the net that it holds or on an edited one. */
public final class Replay {
    private static final int MOST_LISTED = 5;

    private Replay() {}

    /** The recorded net, ranks, workers and parameters. */
    public static SimulationSetup setupOf(Trace trace) throws IOException {
        TraceHeader header = trace.header();
        return new SimulationSetup(recordedNet(trace).file(), header.ranks(), header.workers(), trace.parameters())
                .withDevices(IntStream.range(0, header.ranks())
                        .map(rank -> trace.devices(rank).size())
                        .max()
                        .orElse(0));
    }

    private static RecordedNet recordedNet(Trace trace) throws IOException {
        return new RecordedNet(
                trace.header(), trace.resourcesRead(), ProgramCache.home().resolve("recorded"));
    }

    /**
     * A session at step 0, whose history is the trace. That must stay open. Recorded parameters that the net no longer
     * has are dropped; the other arguments are those of {@link Session#simulate}.
     *
     * @throws SimulationException also if the net is the recorded one, and a file that the run needed is not as it was
     */
    public static Session open(Trace trace, SimulationSetup setup, Terminal output, Consumer<Runnable> stopper)
            throws IOException, InterruptedException {
        if (trace.isResumed()) {
            throw new SimulationException(
                    Outcome.BAD_INPUT,
                    "error: this trace begins at a checkpoint, whose tokens it does not hold, so its code cannot run again; jeton replay --recorded shows its states");
        }
        RecordedNet recorded = recordedNet(trace);
        boolean own = setup.file().equals(recorded.file());
        if (own) {
            report(recorded.changes(), output);
        }
        boolean comparable = trace.version() >= TraceFormat.WITH_JOURNALS;
        boolean same = own || RecordedNet.isSame(trace.header(), setup.file());
        ControlledProcess process = ControlledProcess.simulated(setup, true, output);
        stopper.accept(process::stop);
        if (comparable && !same) {
            output.print(true, "note: the net is not the recorded one, so only the numbers of tokens are compared\n");
        }
        return new Session(process, new TraceRecording(trace, comparable && same), 1, output);
    }

    private static void report(List<RecordedNet.Change> changes, Terminal output) {
        List<RecordedNet.Change> needed =
                changes.stream().filter(RecordedNet.Change::needed).toList();
        if (!needed.isEmpty()) {
            throw new SimulationException(
                    Outcome.FINDING,
                    lines("error: ", needed) + "The replay would diverge from step 0 on. Restore that, or replay with"
                            + " --net to use the files as they are.");
        }
        output.print(true, lines("warning: ", changes));
    }

    private static String lines(String lead, List<RecordedNet.Change> changes) {
        String rest = changes.size() > MOST_LISTED
                ? lead + (changes.size() - MOST_LISTED) + " more files are not as they were\n"
                : "";
        return changes.stream()
                .limit(MOST_LISTED)
                .map(change -> lead + change + "\n")
                .collect(Collectors.joining("", "", rest));
    }

    /** Writes the first steps as a control sequence. */
    public static void writeSequence(Trace trace, long upTo, Path file) throws IOException {
        StepCursor cursor = trace.after(0);
        Sequence.write(
                file,
                trace.header().ranks(),
                trace.header().workers(),
                trace.parameters(),
                LongStream.range(0, upTo).takeWhile(_ -> cursor.next()).mapToObj(_ -> cursor.step()));
    }
}
