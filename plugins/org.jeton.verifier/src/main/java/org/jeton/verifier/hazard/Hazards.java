package org.jeton.verifier.hazard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.program.Program;
import org.jeton.sandbox.FileOverlay;
import org.jeton.verifier.token.Freezer;
import org.jspecify.annotations.Nullable;

/** Watches one search, and throws a {@link HazardException} if that cannot be trusted. Every thread of the search shares it. */
public final class Hazards {
    private static final long REPETITIONS_NANOS = 50_000_000;
    private static final Pattern IDENTITY_TABLES = Pattern.compile("java\\.util\\.IdentityHashMap\\..*");
    private static final Pattern HASH_TABLES = Pattern.compile("java\\.util\\.((Set|Map)\\.(of|ofEntries|copyOf)"
            + "|(Identity|concurrent\\.Concurrent)?Hash(Map|Set)\\.(<init>|new.*)"
            + "|stream\\.Collectors\\.(to(Unmodifiable|Concurrent)?(Set|Map)|groupingBy.*))");

    public final Freezer freezer;

    private final Program program;
    private final List<String> places;
    private final boolean overlaps;
    private final HazardWording wording;
    private final @Nullable FileUse files;
    private final StaticChanges statics;
    private final Predicate<Object> isStatic;
    private final SharedObjects shared;
    private final boolean comparesValues;
    private final boolean makesTables;
    private final Collection<KeptRun> kept = new ConcurrentLinkedQueue<>();

    /**
     * Initialises the program.
     *
     * @param places their names
     * @param overlaps whether a rank has more than one worker
     * @param overlay null if the net's files are the real ones
     */
    public Hazards(
            Program program,
            Map<String, Object> arguments,
            List<String> places,
            boolean overlaps,
            @Nullable FileOverlay overlay)
            throws IOException {
        this.program = program;
        this.places = places;
        this.overlaps = overlaps;
        wording = new HazardWording(program);
        files = overlay == null ? null : new FileUse(overlay, wording);
        NetClasses classes = NetClasses.of(program);
        FileUse.Run run = FileUse.Run.ofInitialisers();
        statics = using(run, () -> new StaticChanges(program, arguments, classes, wording));
        if (files != null) {
            files.keep(run.folders);
        }
        isStatic = statics.objects()::containsKey;
        freezer = new Freezer(statics.objects());
        shared = new SharedObjects(isStatic, wording);
        comparesValues = classes.comparesReferences() || classes.calls(IDENTITY_TABLES);
        makesTables = classes.calls(HASH_TABLES);
        GlobalSettings.requireUnchanged(classes, wording);
        IdentityHashes.requireNone(classes, program.loader(), wording);
    }

    public SubnetParameters parametersOf(NetCopy net) {
        return new SubnetParameters(net, isStatic, wording);
    }

    private <T> T using(FileUse.Run run, Supplier<T> work) {
        if (files == null) {
            return work.get();
        }
        files.begin(run);
        try {
            return work.get();
        } finally {
            files.end(run);
        }
    }

    /**
     * Runs some of the net's Java at least twice, to see that it is a function.
     *
     * @param code must stay able to run until the search is concluded
     * @param repetitions gives for the first result how often to repeat, as far as time allows
     */
    public <R> R run(
            CodeUnderTest subject, Function<Trial, R> code, BiPredicate<R, R> agree, ToIntFunction<R> repetitions) {
        Object worker = overlaps ? code : subject.rank();
        Trial trial = Trial.first(freezer);
        FileUse.Run first = new FileUse.Run(subject, worker, Set.of());
        R result = statics.unchangedBy(subject, () -> using(first, () -> code.apply(trial)));
        requireNoFileConflict();
        examine(subject, trial, code);
        int wanted = repetitions.applyAsInt(result);
        long deadline = System.nanoTime() + REPETITIONS_NANOS;
        for (int i = 0; i < wanted && (i == 0 || System.nanoTime() < deadline); i++) {
            R again = using(new FileUse.Run(subject, worker, first.folders), () -> code.apply(Trial.repetition()));
            requireNoFileConflict();
            if (!agree.test(result, again)) {
                statics.requireUnchanged();
                throw first.folders.isEmpty()
                        ? new NondeterminismException(wording, subject)
                        : wording.at(
                                subject,
                                "depends on whether it has made "
                                        + first.folders.iterator().next()
                                        + " before. Files are no part of a state; keep that in a token.");
            }
        }
        return result;
    }

    private void requireNoFileConflict() {
        if (files != null) {
            files.requireNoConflict();
        }
    }

    private void examine(CodeUnderTest subject, Trial trial, Function<Trial, ?> code) {
        Trial.Copy changed = trial.changedByMatching;
        if (changed != null) {
            throw wording.at(
                    subject,
                    "changes a token of " + places.get(changed.slot().place())
                            + " in a guard or an option, which a run evaluates any number of times. Change it in the code.");
        }
        for (Trial.Copy copy : trial.left) {
            if (trial.isChanged(copy)) {
                throw wording.at(
                        subject,
                        "changes a token that it leaves in "
                                + places.get(copy.slot().place())
                                + ". Take the token with inout, and change it in the code.");
            }
        }
        shared.learn(subject, trial);
        List<Slot> inputs = IntStream.range(0, trial.loaded.size())
                .filter(index -> !trial.unseen.get(index))
                .mapToObj(trial.loaded::get)
                .filter(copy -> !Freezer.isConstant(copy.image()))
                .map(Trial.Copy::slot)
                .toList();
        if (!inputs.isEmpty() || comparesValues || makesTables) {
            kept.add(new KeptRun(
                    subject,
                    inputs,
                    !trial.emitted.isEmpty() || trial.left.size() + trial.unseen.cardinality() < trial.loaded.size(),
                    again -> using(
                            new FileUse.Run(subject, overlaps ? code : subject.rank(), Set.of()),
                            () -> code.apply(again))));
        }
    }

    /** After the search: the changes of objects that have been shared. No other thread may be running the net's code. */
    public List<SharedChange> sharedChanges() {
        requireNoFileConflict();
        statics.requireUnchanged();
        shared.follow(kept);
        return shared.changes();
    }

    /** Does the checks that remain after {@link #sharedChanges}. */
    public void conclude() throws IOException {
        if (files != null) {
            files.stopRecording();
        }
        IdentityProbe identity = new IdentityProbe(shared, isStatic, comparesValues);
        for (KeptRun run : kept) {
            if (identity.differs(run)) {
                throw wording.at(
                        run.subject(),
                        "depends on whether two equal objects are the same one, which a state does not say."
                                + " Compare them by content, or by an id in them.");
            }
        }
        Path folder = Objects.requireNonNull(
                program.classPath().getFirst().toAbsolutePath().getParent());
        OrderProbe order = makesTables || freezer.hasMetHashTable() ? new OrderProbe(isStatic, folder) : null;
        for (KeptRun run : order == null ? List.<KeptRun>of() : kept) {
            if (Objects.requireNonNull(order).differs(run)) {
                throw wording.at(
                        run.subject(),
                        order.site(),
                        "depends on the order in a hash set or map, which a run may have otherwise."
                                + " Use a sorted or a linked one, or sort the elements.");
            }
        }
        statics.requireSameOnEveryRank(load ->
                using(FileUse.Run.ofInitialisers(), () -> order == null ? load.get() : order.reordering(0, load)));
    }
}
