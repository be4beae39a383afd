package org.jeton.kernels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jeton.kernels.oclgrind.Answer;
import org.jeton.kernels.oclgrind.Job;
import org.jeton.kernels.oclgrind.Oclgrind;
import org.jeton.kernels.report.Counts;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourcePiece;
import org.jeton.runtime.Work;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.opencl.LaunchExaminer;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;
import org.jspecify.annotations.Nullable;

/** Inspects each launch under Oclgrind, one at a time, and then lets its device run it if that is safe. */
public final class KernelInspector implements LaunchExaminer, AutoCloseable {
    /** Up to so many work-items, a sample that waits for other groups gets them all. */
    private static final long SMALL_LAUNCH = 1 << 16;

    /** A net that waits for a result of a launch that is withheld would go on for ever. */
    private static final int MOST_WITHHELD = 20;

    /** What the device may do with a launch. */
    private enum Clearance {
        RUN,
        RUN_WITH_PATIENCE,
        WITHHOLD
    }

    private final Path plugin;
    private final InspectionSettings settings;
    private final Consumer<String> progress;
    private final FindingWording wording;
    private final ReportCollector collector;
    private final Map<String, Long> launched = new HashMap<>();
    private final Map<String, Integer> withheld = new ConcurrentHashMap<>();

    /** The kernels that Oclgrind has failed on, or that have used up a budget. */
    private final Set<String> givenUp = new HashSet<>();

    private KernelProgram program;
    private volatile @Nullable Oclgrind oclgrind;
    private volatile boolean stoppedTheNet;

    /**
     * Oclgrind starts once the program is known, which is with the values of the net's parameters.
     *
     * @param net what the report calls the net's file
     * @param progress takes a phrase on the work in hand, from any thread
     */
    public KernelInspector(
            Path plugin,
            String net,
            List<KernelSource> kernels,
            InspectionSettings settings,
            Consumer<String> progress) {
        this.plugin = plugin;
        program = KernelProgram.of(kernels);
        this.settings = settings;
        this.progress = progress;
        List<SourcePiece> sources = kernels.stream()
                .map(piece -> new SourcePiece(piece.shownName(net), piece.line(), piece.text()))
                .toList();
        wording = new FindingWording(sources, settings);
        collector = new ReportCollector(net, sources, wording);
    }

    @Override
    public synchronized void prepare(KernelProgram built) {
        program = built;
        var _ = started();
    }

    private Oclgrind started() {
        Oclgrind running = oclgrind;
        if (running == null) {
            try {
                running = new Oclgrind(plugin, program);
            } catch (IOException e) {
                throw stop("Oclgrind cannot be started: " + e.getMessage());
            }
            oclgrind = running;
        }
        return running;
    }

    @Override
    public void examine(Call call, Runnable launch) {
        Clearance clearance = inspect(call);
        if (clearance == Clearance.WITHHOLD && !settings.runFaulty()) {
            withhold(call.kernel());
            return;
        }
        long start = System.nanoTime();
        if (clearance == Clearance.RUN) {
            launch.run();
        } else {
            runWithPatience(call.kernel(), launch);
        }
        collector.spend(0, System.nanoTime() - start);
    }

    private synchronized Clearance inspect(Call call) {
        String kernel = call.kernel();
        String doing = "launch " + Counts.of(collector.count()) + ", " + kernel;
        List<Job.Run> groups = settings.groups().among(groupCounts(call.work()));
        if (givenUp.contains(kernel)) {
            collector.note("Later launches of " + kernel + " were not inspected.");
            return Clearance.RUN_WITH_PATIENCE;
        }
        if (launched.merge(kernel, 1L, Long::sum) > settings.launches()) {
            collector.note("Launches of " + kernel + " after the first " + Counts.of(settings.launches())
                    + " were not inspected.");
            return withheld.containsKey(kernel) ? Clearance.WITHHOLD : Clearance.RUN;
        }
        if (groups.isEmpty()) {
            collector.fallShort("No verdict on " + kernel + ": a launch has none of the groups "
                    + settings.groups().text() + ".");
            return Clearance.RUN;
        }
        long start = System.nanoTime();
        try {
            return judge(job(call, groups, false), doing);
        } catch (IOException e) {
            collector.fallShort("No verdict on " + kernel + ": " + e.getMessage());
            givenUp.add(kernel);
            close();
            oclgrind = null;
            return Clearance.RUN_WITH_PATIENCE;
        } finally {
            collector.spend(System.nanoTime() - start, 0);
        }
    }

    private Clearance judge(Job asked, String doing) throws IOException {
        Job job = asked;
        Call call = job.call();
        Answer answer = ask(job, doing);
        long items = Arrays.stream(call.work().sizes()).reduce(1, Math::multiplyExact);
        if (answer.stop().equals("waiting") && settings.groups().equals(GroupChoice.SAMPLE) && items <= SMALL_LAUNCH) {
            job = job(call, GroupChoice.ALL.among(groupCounts(call.work())), false);
            answer = ask(job, doing);
        }
        if (answer.orderMatters() && answer.stop().isEmpty() && !isHarmful(answer)) {
            // OpenCL does not say which side of a branch a warp runs first.
            Job reversed = job(call, job.groups(), true);
            Answer other = ask(reversed, doing);
            if (isHarmful(other) || !other.stop().isEmpty()) {
                job = reversed;
                answer = other;
            }
        }
        collector.add(job, answer);
        if (!answer.stop().isEmpty()) {
            collector.fallShort(wording.stop(call.kernel(), answer));
            if (!answer.stop().equals("waiting")) {
                givenUp.add(call.kernel());
            }
        }
        return isHarmful(answer)
                ? Clearance.WITHHOLD
                : answer.stop().isEmpty() ? Clearance.RUN : Clearance.RUN_WITH_PATIENCE;
    }

    private Job job(Call call, List<Job.Run> groups, boolean elseFirst) {
        return new Job(call, groups, settings.warp(), settings.budget(), elseFirst, settings.sameValueRaces(), false);
    }

    private Answer ask(Job job, String doing) throws IOException {
        progress.accept(doing);
        return started()
                .inspect(
                        job,
                        (group, instructions) -> progress.accept(
                                doing + ": group " + Counts.of(group) + " of " + Counts.of(job.groupCount())
                                        + (instructions == 0 ? "" : ", " + Counts.of(instructions, "instruction"))));
    }

    private static boolean isHarmful(Answer answer) {
        return answer.faults().stream().anyMatch(fault -> fault.kind() != KernelFinding.Kind.RACE);
    }

    private void withhold(String kernel) {
        collector.note("Faulty launches of " + kernel
                + " could hang or corrupt the device, so they did not run there, and left their"
                + " buffers unchanged. --run-faulty runs them.");
        if (withheld.merge(kernel, 1, Integer::sum) >= MOST_WITHHELD) {
            throw stop("the net is stopped after " + MOST_WITHHELD + " faulty launches of " + kernel);
        }
    }

    private void runWithPatience(String kernel, Runnable launch) {
        progress.accept(kernel + " on its device");
        FutureTask<Boolean> task = new FutureTask<>(launch, true);
        Thread.ofPlatform().daemon().name("doubtful-launch").start(task);
        try {
            var _ = task.get(settings.patience().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } catch (TimeoutException _) {
            throw stop("the net is stopped, because the device has not ended " + kernel + " in "
                    + settings.patience().toSeconds() + " s; --patience allows more");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw stop("the net is stopped, because it was interrupted");
        }
    }

    private RunException stop(String reason) {
        stoppedTheNet = true;
        collector.fallShort(Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".");
        return new RunException(reason);
    }

    static List<Long> groupCounts(Work work) {
        long[] sizes = work.sizes();
        return IntStream.range(0, sizes.length)
                .mapToObj(i -> sizes[i] / work.groupSizes()[i])
                .toList();
    }

    /** Whether the net's failure is the inspection's doing. A kernel may then still be running. */
    public boolean hasStoppedTheNet() {
        return stoppedTheNet;
    }

    /** What the launches so far have shown. */
    public InspectionReport report() {
        return collector.report();
    }

    @Override
    public void close() {
        Oclgrind running = oclgrind;
        if (running != null) {
            running.close();
        }
    }
}
