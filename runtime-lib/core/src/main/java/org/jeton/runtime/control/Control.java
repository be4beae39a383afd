package org.jeton.runtime.control;

import java.util.List;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.state.UsedFile;
import org.jeton.runtime.trace.PrintedSum;

/** What a tool can ask of a net under its control. Steps go as their {@link StepCodes}. */
public interface Control {
    /** Both ends must have the same. */
    int VERSION = 2;

    // The kinds of frame from the tool: a call; stop between two steps; stop now, inside the net's code, and exit.
    int CALL = 1;
    int INTERRUPT = 2;
    int ABORT = 3;

    // The kinds of frame to the tool. A call ends in an answer, or in a failure that holds a Progress.
    int ANSWER = 4;
    int FAILURE = 5;
    int OUT = 6;
    int ERR = 7;

    /** From a simulation, before a call ends: a {@link JournalScript} with what its new steps and initialisers have read. */
    int READINGS = 9;

    /** One of the checks of {@link #play} is a number of tokens shifted by this, with a smaller number in the bits below. */
    int CHECK_SHIFT = 16;

    /** What is under control; {@code live} if it is a real run, which cannot go back. */
    record Subject(
            String netName,
            String fileName,
            String text,
            List<UsedFile> used,
            int ranks,
            int workers,
            Outline outline,
            boolean live) {}

    /** Why steps have stopped. */
    enum Stop {
        DONE,
        /** The next step is not enabled, or a breakpoint's condition throws. */
        REFUSED,
        /** The last step has gone another way than in the recorded run. */
        DIFFERS,
        /** The net's code threw, exited or was stopped. */
        FAILED,
        BREAKPOINT,
        /** No step is enabled. The message names the broken final invariants. */
        ENDED,
        INTERRUPTED
    }

    /**
     * How far a call got.
     *
     * @param done how many steps were taken
     * @param chosen those steps, if the other end chose them
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Progress(int done, long[] chosen, Stop stop, String message) {}

    /** Where a run stops: when one of these transitions has started, a place has changed, or an invariant is broken. */
    record Breakpoints(List<Integer> transitions, List<Integer> places, List<String> invariants) {}

    /** The control of ranks in this process. */
    static Control of(RankProvider provider) {
        return new StepDriver(provider);
    }

    int version();

    Subject subject();

    /** Which labels a simulation evaluates. */
    enum Labelling {
        NONE,
        DECLARED,
        ALL_PLACES
    }

    /** For a simulation, before {@link #begin}. */
    void label(Labelling labels);

    /** Tells a simulation what is known of the initial state or the steps that the next call makes. */
    void expect(JournalScript script);

    /** How the initial state differs from the recorded one; or the empty string. */
    String initialDifference();

    /** After the last step of a replay: whether the output of the net's own threads is that of the run, for which it waits a little. */
    boolean hasPrinted(PrintedSum recorded) throws InterruptedException;

    /** Goes to the initial state; a real run pauses instead, after its present firings. This comes before any step. */
    void begin(boolean muted) throws Exception;

    /** Tells a simulation the number of its present state, which it may keep. */
    void keep(long step);

    /** The number of the last state that it has kept up to a step; 0 if there is none. */
    long lastKept(long step);

    /** In place of {@link #begin}: goes to a state that it has kept, without output. */
    void returnTo(long step) throws Exception;

    /** The history has taken another way after a step. */
    void forgetAfter(long step);

    /**
     * Takes steps.
     *
     * @param checks empty, or for each step: how many tokens it sends with a number of places, and then for each its size
     *     afterwards with its index
     */
    Progress play(long[] steps, long[] checks, boolean muted) throws Exception;

    /** Takes enabled steps at random, until a limit or a breakpoint. */
    Progress run(int mostSteps, int mostMillis, long seed, Breakpoints breakpoints) throws Exception;

    /**
     * The tokens that have come to previewed places since the last call, as a batch of a {@code TokenLog}.
     *
     * @param anew whether the net has begun again, so that the earlier ones are void
     * @param skipped how many have been left out since it began
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Arrivals(boolean anew, byte[] batch, long skipped) {}

    /** Each as {@code NAME=VALUE}: the defaults of a simulation that would come out differently if it began again. */
    List<String> computedDefaults() throws Exception;

    /** Only a simulation has any. */
    Arrivals arrivals();

    /** The present state, numbered 0. */
    NetState state(NetState.Detail detail) throws Exception;

    /** A page of the rows under an address. */
    List<TokenRow> parts(TokenRow.Address address, int from) throws Exception;
}
