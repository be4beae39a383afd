package org.jeton.verifier.hazard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jeton.sandbox.FileObserver;
import org.jeton.sandbox.FileOverlay;
import org.jspecify.annotations.Nullable;

/**
 * Files are no part of a state, so each run of code starts from the real ones, and has the overlay to itself. That is sound
 * while no run reads what another has changed. A repetition counts as another, since a firing may happen twice.
 */
final class FileUse implements FileObserver {
    private static final ThreadLocal<@Nullable Run> CURRENT = new ThreadLocal<>();

    /** The run that has the overlay may be waiting for a lock of this one, such as that of a class being loaded. */
    private static final long PATIENCE_SECONDS = 10;

    private enum Scope {
        ITSELF,
        BELOW,
        ENTRIES
    }

    /** A read and a change conflict if they have one of these in common. */
    private record Key(Scope scope, Path path) {}

    private record Access(Path path, CodeUnderTest subject, Throwable stack) {}

    /** One run of code. */
    static final class Run {
        /** The folders that it has made or was given. Whether they exist is tried both ways, and is no read. */
        final Set<Path> folders = new LinkedHashSet<>();

        private final CodeUnderTest subject;

        /** Runs with the same one cannot overlap in a real run. */
        private final Object worker;

        private final Set<Path> replaced = new HashSet<>();
        private final Map<Key, Access> reads = new HashMap<>();
        private final Map<Key, Access> changes = new HashMap<>();
        private final Map<Path, Access> readBack = new HashMap<>();

        Run(CodeUnderTest subject, Object worker, Set<Path> given) {
            this.subject = subject;
            this.worker = worker;
            folders.addAll(given);
        }

        static Run ofInitialisers() {
            return new Run(CodeUnderTest.STATIC_INITIALISER, CodeUnderTest.STATIC_INITIALISER, Set.of());
        }
    }

    private final FileOverlay overlay;
    private final HazardWording wording;
    private final ReentrantLock turn = new ReentrantLock();
    private final Set<Path> lasting = new LinkedHashSet<>();
    private final Map<Key, Access> reads = new HashMap<>();
    private final Map<Key, Access> changes = new HashMap<>();
    private final Map<Path, Access> readBack = new HashMap<>();
    private final Map<Path, Map<Object, Access>> writers = new HashMap<>();
    private volatile boolean recording = true;
    private volatile @Nullable HazardException conflict;

    FileUse(FileOverlay overlay, HazardWording wording) {
        this.overlay = overlay;
        this.wording = wording;
        overlay.observeWith(this);
    }

    void begin(Run run) {
        CURRENT.set(run);
    }

    /** Follows {@link #begin} on its thread, whatever has happened. */
    void end(Run run) {
        CURRENT.set(null);
        if (turn.isHeldByCurrentThread()) {
            try {
                run.reads
                        .values()
                        .removeIf(read -> run.folders.contains(read.path)
                                && !run.reads.containsKey(new Key(Scope.ENTRIES, read.path)));
                merge(run);
            } finally {
                turn.unlock();
            }
        }
    }

    /** Every rank has made these before its first firing. */
    synchronized void keep(Set<Path> folders) {
        lasting.addAll(folders);
        changes.values().removeIf(change -> folders.contains(change.path));
    }

    /** What follows only repeats what is known. */
    void stopRecording() {
        recording = false;
    }

    void requireNoConflict() {
        HazardException found = conflict;
        if (found != null) {
            throw found;
        }
    }

    @Override
    public void beforeCall() {
        Run run = CURRENT.get();
        if (run != null && !turn.isHeldByCurrentThread()) {
            if (!awaitTurn()) {
                // It goes on as another thread's calls do, which is safe and sooner refused.
                CURRENT.set(null);
                return;
            }
            List<Path> folders = new ArrayList<>(lasting);
            folders.addAll(run.folders);
            try {
                overlay.clearExcept(folders);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private boolean awaitTurn() {
        try {
            return turn.tryLock() || turn.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public void used(Path path, Use use) {
        if (!recording || (use == Use.READ_BY_DELETING && Deletions.isResultDropped())) {
            return;
        }
        Run own = CURRENT.get();
        // Nothing tells which run another thread works for, so each of its calls stands alone.
        Run run = own != null
                ? own
                : new Run(new CodeUnderTest(-1, "a thread of the net", ""), Thread.currentThread(), Set.of());
        Access access = new Access(path, run.subject, new Throwable());
        switch (use) {
            case READ, READ_BY_DELETING, LIST -> read(run, access, use == Use.LIST);
            case AMEND, REPLACE, MAKE_FOLDER -> {
                run.changes.put(new Key(Scope.ITSELF, path), access);
                run.changes.put(new Key(Scope.ENTRIES, Objects.requireNonNullElse(path.getParent(), path)), access);
                if (use == Use.REPLACE) {
                    run.changes.put(new Key(Scope.BELOW, path), access);
                    run.replaced.add(path);
                    run.folders.removeIf(folder -> folder.startsWith(path));
                } else if (use == Use.MAKE_FOLDER) {
                    run.folders.add(path);
                }
            }
        }
        if (own == null) {
            merge(run);
        }
    }

    private static void read(Run run, Access access, boolean lists) {
        if (run.replaced.contains(access.path)) {
            run.readBack.put(access.path, access);
            return;
        }
        run.reads.put(new Key(lists ? Scope.ENTRIES : Scope.ITSELF, access.path), access);
        for (Path above = access.path.getParent(); above != null; above = above.getParent()) {
            run.reads.put(new Key(Scope.BELOW, above), access);
        }
    }

    private synchronized void merge(Run run) {
        run.reads.forEach((key, read) -> note(read, changes.get(key)));
        run.changes.forEach((key, change) -> note(reads.get(key), change));
        reads.putAll(run.reads);
        changes.putAll(run.changes);
        readBack.putAll(run.readBack);
        run.changes
                .values()
                .forEach(change -> writers.computeIfAbsent(change.path, _ -> new HashMap<>())
                        .put(run.worker, change));
        for (Access change : run.changes.values()) {
            writers.getOrDefault(change.path, Map.of())
                    .forEach((worker, other) ->
                            note(worker.equals(run.worker) ? null : readBack.get(change.path), other));
        }
    }

    private void note(@Nullable Access read, @Nullable Access change) {
        if (read != null && change != null && conflict == null) {
            int line = wording.of(change.stack.getStackTrace());
            conflict = wording.at(
                    read.subject,
                    read.stack,
                    "looks at " + read.path + ", which the net changes"
                            + (line < 0 ? "" : " at " + wording.name(line))
                            + ". Files are no part of a state; hand the data on in a token.");
        }
    }
}
