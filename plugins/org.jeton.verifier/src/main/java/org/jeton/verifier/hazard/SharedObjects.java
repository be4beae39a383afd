package org.jeton.verifier.hazard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.Freezer;
import org.jeton.verifier.token.ObjectSnapshot;
import org.jeton.verifier.token.Parts;
import org.jeton.verifier.token.Thawer;

/**
 * Knows which objects in a token another token may reach too, and which code changes them. They are known by the hashes of
 * their content, for all equal tokens of a place, so it errs on the side of sharing.
 */
final class SharedObjects {
    private record Held(Slot slot, ContentHashes hashes, ObjectSnapshot snapshot) {}

    private record Change(CodeUnderTest subject, Slot slot, long hash) {}

    private final Predicate<Object> isStatic;
    private final HazardWording wording;
    private final Map<Slot, Set<Long>> marks = new ConcurrentHashMap<>();
    private final Map<Slot, CodeUnderTest> origins = new ConcurrentHashMap<>();
    private final Map<Slot, Object> images = new ConcurrentHashMap<>();
    private final Map<Change, Supplier<HazardException>> changes = new LinkedHashMap<>();

    /** A view has another hash than what it shows, and may be in the same token. */
    private volatile boolean hasViews;

    SharedObjects(Predicate<Object> isStatic, HazardWording wording) {
        this.isStatic = isStatic;
        this.wording = wording;
    }

    /** Marks what the tokens after a run share. Any thread may call. */
    void learn(CodeUnderTest subject, Trial trial) {
        mark(subject, trial, Parts.identitySet());
    }

    /** Gives the tokens that have got new marks. */
    private List<Slot> mark(CodeUnderTest origin, Trial trial, Set<Object> shared) {
        if (trial.emitted.stream().allMatch(copy -> Freezer.isConstant(copy.image()))) {
            return List.of();
        }
        List<Trial.Copy> tokens = Stream.concat(trial.left.stream(), trial.emitted.stream())
                .filter(copy -> !Freezer.isConstant(copy.image()))
                .toList();
        List<List<Object>> contents =
                tokens.stream().map(copy -> Parts.reach(copy.value(), isStatic)).toList();
        Set<Object> seen = Parts.identitySet();
        for (List<Object> objects : contents) {
            for (Object object : objects) {
                if (!seen.add(object)) {
                    shared.add(object);
                }
                for (Object backing : Parts.behind(object)) {
                    if (!seen.add(backing) || isStatic.test(backing)) {
                        shared.add(backing);
                    }
                }
            }
        }
        List<Slot> marked = new ArrayList<>();
        for (int i = 0; i < tokens.size() && !shared.isEmpty(); i++) {
            List<Object> own = contents.get(i).stream()
                    .filter(object -> shared.contains(object)
                            || Parts.behind(object).stream().anyMatch(shared::contains))
                    .toList();
            if (own.stream().anyMatch(object -> Parts.behind(object).stream().anyMatch(shared::contains))) {
                hasViews = true;
            }
            if (own.stream().anyMatch(Parts::isMutable)) {
                Slot slot = tokens.get(i).slot();
                ContentHashes hashes = new ContentHashes(tokens.get(i).value(), isStatic, false);
                origins.putIfAbsent(slot, origin);
                images.putIfAbsent(slot, tokens.get(i).image());
                if (marks.computeIfAbsent(slot, _ -> ConcurrentHashMap.newKeySet())
                        .addAll(own.stream().map(hashes::of).toList())) {
                    marked.add(slot);
                }
            }
        }
        return marked;
    }

    /** The hashes, without internals, of a token's shared objects. */
    Set<Long> marksOf(Slot slot) {
        return marks.getOrDefault(slot, Set.of());
    }

    /** Only for a token that has marks. */
    Object imageOf(Slot slot) {
        return Objects.requireNonNull(images.get(slot));
    }

    /** Repeats the runs that get shared objects, which they may hand on to further ones. */
    void follow(Collection<KeptRun> runs) {
        if (marks.isEmpty()) {
            return;
        }
        Map<Slot, List<KeptRun>> users = new HashMap<>();
        runs.stream()
                .filter(KeptRun::fires)
                .forEach(run -> run.inputs()
                        .forEach(slot -> users.computeIfAbsent(slot, _ -> new ArrayList<>())
                                .add(run)));
        Set<Object> queued = Parts.identitySet();
        Deque<KeptRun> open = new ArrayDeque<>();
        for (Collection<Slot> marked = List.copyOf(marks.keySet()); ; ) {
            marked.forEach(slot -> users.getOrDefault(slot, List.of()).stream()
                    .filter(queued::add)
                    .forEach(open::add));
            if (open.isEmpty()) {
                return;
            }
            queued.remove(open.getFirst());
            marked = repeat(open.removeFirst());
        }
    }

    private List<Slot> repeat(KeptRun run) {
        Set<Object> shared = Parts.identitySet();
        List<Held> before = new ArrayList<>();
        Trial trial = run.repeat(Trial.with((slot, image) -> {
            Object token = Thawer.copyOf(image);
            if (marks.containsKey(slot)) {
                ContentHashes hashes = new ContentHashes(token, isStatic, false);
                List<Object> own = Parts.reach(token, isStatic).stream()
                        .filter(object -> marksOf(slot).contains(hashes.of(object)))
                        .toList();
                shared.addAll(own);
                before.add(new Held(slot, hashes, new ObjectSnapshot(own)));
            }
            return token;
        }));
        CodeUnderTest origin = run.subject();
        for (Held held : before) {
            origin = origins.getOrDefault(held.slot, origin);
            for (Object object : held.snapshot.changed().toList()) {
                changes.putIfAbsent(
                        new Change(run.subject(), held.slot, held.hashes.of(object)),
                        report(run.subject(), object.getClass(), origin));
            }
        }
        return mark(origin, trial, shared);
    }

    private Supplier<HazardException> report(CodeUnderTest subject, Class<?> type, CodeUnderTest origin) {
        return () -> wording.at(
                subject,
                "changes an object of the class " + type.getSimpleName() + " that another token may reach too, since "
                        + origin.what() + " at " + wording.name(wording.of(origin))
                        + ". Give each token a copy of its own.");
    }

    /** After {@link #follow}. Throws for a change that no look at the states could show to be harmless. */
    List<SharedChange> changes() {
        Map<Long, Set<Slot>> holders = new HashMap<>();
        marks.forEach((slot, hashes) -> hashes.forEach(
                hash -> holders.computeIfAbsent(hash, _ -> new HashSet<>()).add(slot)));
        List<SharedChange> all = new ArrayList<>();
        changes.forEach((change, report) -> {
            if (hasViews || change.subject.step() < 0) {
                throw report.get();
            }
            all.add(new SharedChange(
                    change.subject.step(), change.slot, holders.getOrDefault(change.hash, Set.of()), report));
        });
        return all;
    }
}
