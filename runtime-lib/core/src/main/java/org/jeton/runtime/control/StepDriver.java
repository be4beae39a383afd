package org.jeton.runtime.control;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.replay.Repetition;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.trace.PrintedSum;
import org.jspecify.annotations.Nullable;

/** Takes steps on ranks that are under control. One thread calls it; the methods that say so are for any. */
final class StepDriver implements Control {
    private static final long[] NONE = {};
    private static final long NO_STEP = -1;

    /** How often a replay looks again at what may rest on a thread of the net's own, and the pause between. */
    private static final int RIPENING_TRIES = 200;

    private static final long RIPENING_MILLIS = 10;

    private final RankProvider provider;
    private final @Nullable Repetition repetition;
    private final Subject subject;
    private final StepCodes codes;
    private List<SteppedRank> ranks = List.of();
    private boolean quit;

    // The call in hand. Another thread reads these only after the net's code has hung for a while.
    private int done;
    private long[] chosen = NONE;
    private long taking = NO_STEP;
    private boolean failedAnew;

    private volatile boolean interrupted;

    StepDriver(RankProvider provider) {
        this.provider = provider;
        repetition = provider.repetition();
        subject = provider.subject();
        codes = new StepCodes(subject.outline());
    }

    /** For the thread that reads the calls, before it hands one on. */
    void expectCall() {
        interrupted = false;
        done = 0;
        chosen = NONE;
        taking = NO_STEP;
        failedAnew = false;
    }

    /** For any thread. */
    void interrupt() {
        interrupted = true;
    }

    /** For any thread: how far the call in hand had got when the net's code failed. */
    Progress failure(Throwable thrown) {
        String who = "the net";
        if (taking != NO_STEP) {
            Step step = codes.decode(taking);
            who = "rank " + step.rank() + (step.transition().isEmpty() ? "" : ", transition " + step.transition());
        }
        provider.flush();
        String report = provider.explain(who, thrown);
        if (taking == NO_STEP && !failedAnew && StackTraces.unwrapped(thrown) instanceof BadInputException) {
            return progress(Stop.REFUSED, report);
        }
        return failedAnew
                ? progress(Stop.REFUSED, "it fails, but did not in the recorded run:\n" + report.stripTrailing())
                : progress(Stop.FAILED, report);
    }

    private Progress progress(Stop stop, String message) {
        provider.conclude();
        return new Progress(done, Arrays.copyOf(chosen, Math.min(done, chosen.length)), stop, message);
    }

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public Subject subject() {
        return subject;
    }

    @Override
    public void label(Labelling labels) {
        provider.label(labels);
    }

    @Override
    public void expect(JournalScript script) {
        simulated().expect(script);
    }

    @Override
    public String initialDifference() {
        return simulated().initialDifference();
    }

    @Override
    public boolean hasPrinted(PrintedSum recorded) throws InterruptedException {
        for (int tries = 0; !simulated().hasPrinted(recorded) && tries < RIPENING_TRIES && !interrupted; tries++) {
            Thread.sleep(RIPENING_MILLIS);
        }
        return simulated().hasPrinted(recorded);
    }

    private Repetition simulated() {
        if (repetition == null) {
            throw new CallException("a real run cannot repeat steps");
        }
        return repetition;
    }

    @Override
    public void begin(boolean muted) throws Exception {
        provider.mute(muted);
        ranks = List.of();
        quit = false;
        ranks = provider.ranks();
        provider.conclude();
        settle();
    }

    @Override
    public void keep(long step) {
        if (!quit) {
            settle();
            provider.keep(step);
        }
    }

    @Override
    public long lastKept(long step) {
        return provider.lastKept(step);
    }

    @Override
    public void returnTo(long step) throws Exception {
        provider.mute(true);
        ranks = List.of();
        quit = false;
        ranks = provider.ranksAt(step);
        provider.conclude();
    }

    @Override
    public void forgetAfter(long step) {
        provider.forgetAfter(step);
    }

    /** Returns once no message is on its way, as two equal rounds of counts show. */
    private void settle() {
        long[] before = NONE;
        while (true) {
            long[] total = new long[2];
            for (SteppedRank rank : ranks) {
                long[] counts = rank.settle();
                total[0] += counts[0];
                total[1] += counts[1];
            }
            if (total[0] == total[1] && Arrays.equals(total, before)) {
                return;
            }
            before = total;
        }
    }

    private String take(long step) throws Exception {
        int number = StepCodes.rank(step);
        Step.Kind kind = StepCodes.kind(step);
        if (quit && LongStream.of(enabled()).noneMatch(allowed -> allowed == step)) {
            return "the run has quit";
        }
        if (number >= ranks.size() || (kind == Step.Kind.RECEIVE && StepCodes.subject(step) >= ranks.size())) {
            return "the run has only " + (ranks.size() == 1 ? "rank 0" : "ranks 0 to " + (ranks.size() - 1));
        }
        if (StepCodes.worker(step) >= subject.workers() && StepCodes.worker(step) < Step.DEVICE) {
            return "a rank has only "
                    + (subject.workers() == 1 ? "worker 0" : "workers 0 to " + (subject.workers() - 1));
        }
        if (kind == Step.Kind.START && StepCodes.subject(step) == StepCodes.UNKNOWN) {
            return "the net has no such transition";
        }
        taking = step;
        provider.enter(number);
        if (repetition != null) {
            repetition.beginStep(done, number, step);
        }
        SteppedRank rank = ranks.get(number);
        String refusal = rank.take(step);
        if (refusal.isEmpty()) {
            if (subject.live()
                    || (kind == Step.Kind.START
                            && subject.outline()
                                    .transitions()
                                    .get(StepCodes.subject(step))
                                    .collective())) {
                settle();
            }
            quit |= kind == Step.Kind.FINISH && rank.hasQuit();
            done++;
        }
        taking = NO_STEP;
        return refusal;
    }

    @Override
    public Progress play(long[] steps, long[] checks, boolean muted) throws Exception {
        provider.mute(muted);
        int at = 0;
        for (long step : steps) {
            if (interrupted) {
                return progress(Stop.INTERRUPTED, "");
            }
            String refusal = checks.length > 0 ? takeRecorded(step) : take(step);
            if (!refusal.isEmpty()) {
                return progress(Stop.REFUSED, refusal);
            }
            if (checks.length > 0) {
                SteppedRank rank = ranks.get(StepCodes.rank(step));
                boolean finishes = StepCodes.kind(step) == Step.Kind.FINISH;
                String inCounts = difference(rank, checks, at);
                String difference = inCounts.isEmpty() ? simulated().end(finishes && rank.hasQuit()) : inCounts;
                if (!difference.isEmpty()) {
                    return progress(
                            Stop.DIFFERS, difference + (finishes ? " (transition " + rank.lastFinished() + ")" : ""));
                }
                at += 1 + below(checks[at]);
            }
        }
        return progress(Stop.DONE, "");
    }

    private String takeRecorded(long step) throws Exception {
        try {
            String refusal = take(step);
            boolean waits =
                    StepCodes.kind(step) == Step.Kind.START && simulated().origin() == JournalScript.Origin.SAME_RUN;
            for (int tries = 0; !refusal.isEmpty() && waits && tries < RIPENING_TRIES && !interrupted; tries++) {
                Thread.sleep(RIPENING_MILLIS);
                refusal = take(step);
            }
            return refusal;
        } catch (Exception | AssertionError | ExceptionInInitializerError e) {
            failedAnew = simulated().mustSucceed();
            throw e;
        }
    }

    private String difference(SteppedRank rank, long[] checks, int at) {
        long sent = checks[at] >>> CHECK_SHIFT;
        if (rank.lastSent() != sent) {
            return "it sends " + tokens(rank.lastSent()) + ", but sent " + sent + " in the recorded run";
        }
        for (int i = at + 1; i <= at + below(checks[at]); i++) {
            int place = below(checks[i]);
            long size = checks[i] >>> CHECK_SHIFT;
            if (rank.size(place) != size) {
                return "it leaves " + tokens(rank.size(place)) + " in "
                        + subject.outline().places().get(place).name() + ", but left " + size + " in the recorded run";
            }
        }
        return "";
    }

    private static int below(long check) {
        return (int) (check & ((1 << CHECK_SHIFT) - 1));
    }

    private static String tokens(long count) {
        return count + (count == 1 ? " token" : " tokens");
    }

    @Override
    public Progress run(int mostSteps, int mostMillis, long seed, Breakpoints breakpoints) throws Exception {
        provider.mute(false);
        SplittableRandom random = new SplittableRandom(seed);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(mostMillis);
        chosen = new long[mostSteps];
        while (done < mostSteps && (done == 0 || System.nanoTime() - deadline < 0)) {
            if (interrupted) {
                return progress(Stop.INTERRUPTED, "");
            }
            long[] enabled = enabled();
            if (enabled.length == 0) {
                return progress(Stop.ENDED, String.join(", ", provider.brokenFinalInvariants()));
            }
            long step = enabled[random.nextInt(enabled.length)];
            SteppedRank rank = ranks.get(StepCodes.rank(step));
            List<Long> before = breakpoints.places().stream().map(rank::version).toList();
            chosen[done] = step;
            String refusal = take(step);
            if (!refusal.isEmpty()) {
                return progress(Stop.REFUSED, refusal);
            }
            String hit = hit(breakpoints, step, before);
            if (!hit.isEmpty()) {
                return progress(Stop.BREAKPOINT, hit);
            }
            if (!breakpoints.invariants().isEmpty()) {
                settle();
            }
            for (String invariant : breakpoints.invariants()) {
                try {
                    if (!provider.holds(invariant)) {
                        return progress(Stop.BREAKPOINT, invariant);
                    }
                } catch (RuntimeException e) {
                    return progress(Stop.REFUSED, "a breakpoint's condition throws " + e);
                }
            }
        }
        return progress(Stop.DONE, "");
    }

    private long[] enabled() {
        long[] steps = ofRanksThatGoOn(SteppedRank::enabled);
        if (quit) {
            long[] others = LongStream.of(steps)
                    .filter(step -> StepCodes.kind(step) != Step.Kind.START)
                    .toArray();
            return others.length > 0 ? others : ofRanksThatGoOn(SteppedRank::lastStarts);
        }
        if (steps.length > 0) {
            return steps;
        }
        ranks.forEach(SteppedRank::forgetVerdicts);
        return ofRanksThatGoOn(SteppedRank::enabled);
    }

    private long[] ofRanksThatGoOn(Function<SteppedRank, long[]> steps) {
        LongStream.Builder all = LongStream.builder();
        for (SteppedRank rank : ranks) {
            for (long step : quit && rank.hasQuit() ? NONE : steps.apply(rank)) {
                all.add(step);
            }
        }
        return all.build().toArray();
    }

    /** The name of the transition or place whose breakpoint the step has hit; or empty. */
    private String hit(Breakpoints breakpoints, long step, List<Long> versionsBefore) {
        if (StepCodes.kind(step) == Step.Kind.START && breakpoints.transitions().contains(StepCodes.subject(step))) {
            return codes.decode(step).transition();
        }
        for (int i = 0; i < versionsBefore.size(); i++) {
            int place = breakpoints.places().get(i);
            if (ranks.get(StepCodes.rank(step)).version(place) != versionsBefore.get(i)) {
                return subject.outline().places().get(place).name();
            }
        }
        return "";
    }

    @Override
    public List<String> computedDefaults() throws ReflectiveOperationException {
        return provider.computedDefaults();
    }

    @Override
    public Arrivals arrivals() {
        return provider.arrivals();
    }

    @Override
    public NetState state(NetState.Detail detail) {
        settle();
        provider.flush();
        provider.mute(true);
        List<NetState> views = views(detail);
        if (!quit && all(views, NetState::enabled).isEmpty()) {
            ranks.forEach(SteppedRank::forgetVerdicts);
            views = views(detail);
        }
        return new NetState(
                0,
                subject.ranks(),
                subject.workers(),
                all(views, NetState::places),
                all(views, NetState::running),
                all(views, NetState::packets),
                quit ? LongStream.of(enabled()).mapToObj(codes::decode).toList() : all(views, NetState::enabled),
                quit ? List.of() : all(views, NetState::blocked),
                quit,
                all(views, NetState::choices));
    }

    private List<NetState> views(NetState.Detail detail) {
        return ranks.stream().map(rank -> rank.view(detail)).toList();
    }

    private static <T> List<T> all(List<NetState> views, Function<NetState, List<T>> part) {
        return views.stream().flatMap(view -> part.apply(view).stream()).toList();
    }

    @Override
    public List<TokenRow> parts(TokenRow.Address address, int from) {
        if (address.rank() < 0 || address.rank() >= ranks.size()) {
            throw new CallException("there is no rank " + address.rank());
        }
        settle();
        return ranks.get(address.rank()).parts(address, from);
    }
}
