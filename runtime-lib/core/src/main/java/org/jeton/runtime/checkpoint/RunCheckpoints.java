package org.jeton.runtime.checkpoint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.engine.CheckpointStore;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.options.CheckpointOptions;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** The checkpoints of a run, as one of its processes has to do with them. That of rank 0 looks after the folder. */
public final class RunCheckpoints implements CheckpointStore, AutoCloseable {
    /** What cannot be saved should be known long before it matters. */
    private static final long FIRST_MILLIS = 2000;

    /** Gives what each rank answers, by rank. All processes of the run call it together. */
    public interface Poll {
        int[] ask(IntUnaryOperator answerOfRank);
    }

    private final CheckpointOptions options;
    private final CheckpointFolder folder;
    private final Program program;
    private final NetSettings settings;
    private final Terminal terminal;
    private final SavedShape layout;
    private boolean leads;
    private long id;
    private @Nullable FileChannel lock;
    private @Nullable Checkpoint resumed;

    /** The number of the last whole checkpoint of this run, or 0. */
    private int last;

    private String lastFailure = "";
    private @Nullable Runnable request;
    private @Nullable Future<?> timer;
    private boolean wanted;
    private boolean asked;
    private boolean stops;
    private volatile @Nullable Outcome ending;

    public RunCheckpoints(CheckpointOptions options, Program program, NetSettings settings, Terminal terminal)
            throws IOException {
        this.options = options;
        this.program = program;
        this.settings = settings;
        this.terminal = terminal;
        folder = new CheckpointFolder(Path.of(options.folder()));
        layout = SavedShape.of(program);
    }

    /** Takes the folder, and agrees with the other processes on the checkpoint to go on from. */
    public void open(boolean hasRankZero, Poll poll) {
        leads = hasRankZero;
        try {
            Iterator<Integer> numbers = (leads ? takeFolder() : List.<Integer>of()).iterator();
            boolean any = numbers.hasNext();
            int drawn = new SecureRandom().nextInt();
            id = (long) poll.ask(_ -> drawn)[0] << Integer.SIZE;
            while (resumed == null) {
                if (any && !numbers.hasNext()) {
                    throw folder.noneWhole();
                }
                int next = any ? numbers.next() : 0;
                int number = poll.ask(_ -> next)[0];
                if (number == 0) {
                    return;
                }
                tryToResume(number, poll);
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot use " + folder.path() + " for checkpoints: " + FileException.reason(e), e);
        }
    }

    private List<Integer> takeFolder() throws IOException {
        lock = folder.lock();
        List<Integer> numbers = folder.numbers();
        if (!options.resume() && !numbers.isEmpty() && !folder.isFinished()) {
            throw new BadInputException(
                    folder.path()
                            + " holds a checkpoint of a run that has not finished. Add --resume to go on from it, or choose another folder.");
        }
        if (options.resume() && !numbers.isEmpty() && folder.isFinished()) {
            throw new BadInputException("the run in " + folder.path()
                    + " has finished, so there is nothing to resume. Leave --resume out to start it afresh.");
        }
        return options.resume() ? numbers : List.of();
    }

    private void tryToResume(int number, Poll poll) throws IOException {
        Checkpoint checkpoint = folder.checkpoint(number);
        Manifest manifest = checkpoint.manifest().orElse(null);
        if (manifest != null) {
            manifest.requireFit(checkpoint.path(), program, settings.ranks(), settings.parameters());
        }
        int[] whole = poll.ask(rank -> manifest != null && checkpoint.hasWhole(rank, manifest) ? 1 : 0);
        OptionalInt damaged = IntStream.range(0, whole.length)
                .filter(rank -> whole[rank] == 0)
                .findFirst();
        if (damaged.isEmpty()) {
            resumed = checkpoint;
            last = number;
        }
        if (leads) {
            say(
                    damaged.isEmpty()
                            ? "Going on from " + checkpoint.path() + "."
                            : "warning: " + checkpoint.damage(manifest == null ? -1 : damaged.getAsInt()));
        }
    }

    private void say(String line) {
        terminal.print(true, line + "\n");
    }

    public boolean resumes() {
        return resumed != null;
    }

    /** Gives a new rank its saved state. {@code own} is the program as that rank has loaded it. */
    public void restore(Rank rank, Program own) {
        List<String> notes = Objects.requireNonNull(resumed).restore(rank, own);
        if (rank.rank() == 0) {
            notes.forEach(note -> say("note: the net's code has changed, and " + note));
        }
    }

    /** Asks for a checkpoint, from any thread. After the last one the run stops. */
    public synchronized void ask(boolean isLast) {
        asked = true;
        stops |= isLast;
        want();
    }

    private synchronized void want() {
        wanted = true;
        if (request != null) {
            request.run();
        }
    }

    @Override
    public synchronized void onRequest(Runnable action) {
        request = action;
        if (wanted) {
            action.run();
        }
        long every = options.everyMillis();
        wantIn(resumes() ? every : every == 0 ? FIRST_MILLIS : Math.min(every, FIRST_MILLIS));
    }

    private synchronized void wantIn(long millis) {
        if (timer != null) {
            timer.cancel(false);
        }
        timer = millis == 0
                ? null
                : CompletableFuture.runAsync(
                        this::want, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run));
    }

    @Override
    public int begin() throws IOException {
        return folder.begin();
    }

    @Override
    public String write(int number, Rank rank) {
        try {
            folder.draft(number).write(rank, id + number, layout);
            return "";
        } catch (IOException e) {
            return "rank " + rank.rank() + " cannot write its file: " + FileException.reason(e)
                    + (e instanceof NoSuchFileException ? "; every host must see the folder" : "");
        } catch (SnapshotException e) {
            return "on rank " + rank.rank() + ", " + e.getMessage();
        } catch (RuntimeException | LinkageError | OutOfMemoryError | StackOverflowError e) {
            return "on rank " + rank.rank() + ", saving has failed with " + e;
        }
    }

    @Override
    public boolean end(int number, String ofRanks) {
        String failure = ofRanks.isEmpty() ? complete(number) : ofRanks;
        try {
            if (failure.isEmpty()) {
                folder.deleteAllBut(number, last);
            } else {
                folder.deleteDrafts();
            }
        } catch (IOException e) {
            say("warning: cannot delete an old checkpoint in " + folder.path() + ": " + FileException.reason(e));
        }
        last = failure.isEmpty() ? number : last;
        return report(failure);
    }

    private String complete(int number) {
        try {
            folder.draft(number)
                    .write(new Manifest(
                            id + number,
                            folder.path()
                                    .toAbsolutePath()
                                    .relativize(Path.of(program.shownName()).toAbsolutePath())
                                    .toString(),
                            settings.ranks(),
                            settings.workers(),
                            program.parameterValues(),
                            layout));
            folder.complete(number);
            return "";
        } catch (IOException e) {
            return FileException.reason(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private synchronized boolean report(String failure) {
        Path whole = folder.checkpoint(last).path();
        String trouble = "no checkpoint could be saved in " + folder.path() + ": " + failure + "."
                + (last == 0 ? "" : " The last one is " + whole + ".");
        if (stops) {
            ending = failure.isEmpty()
                    ? new Outcome(Outcome.SAVED, "Saved " + whole + " and stopped; --resume goes on from there.\n")
                    : Outcome.failure(trouble);
            return true;
        }
        if (!failure.isEmpty() && (asked || !failure.equals(lastFailure))) {
            say("warning: " + trouble + " The run goes on.");
        } else if (failure.isEmpty() && (asked || !lastFailure.isEmpty())) {
            say("Saved " + whole + ".");
        }
        asked = false;
        lastFailure = failure;
        wantIn(options.everyMillis());
        return false;
    }

    @Override
    public void stopped() {
        if (!leads) {
            ending = new Outcome(Outcome.SAVED, "");
        }
    }

    /** The run's outcome, given that of its ranks. */
    public Outcome conclude(Outcome ofRanks) {
        Outcome stopped = ending;
        if (ofRanks.code() == Outcome.DONE && stopped != null) {
            return stopped;
        }
        if (ofRanks.code() == Outcome.DONE && leads && last > 0) {
            try {
                folder.markFinished();
            } catch (IOException e) {
                say("warning: cannot write to " + folder.path() + ": " + FileException.reason(e));
            }
        }
        return ofRanks;
    }

    @Override
    public void close() throws IOException {
        wantIn(0);
        if (lock != null) {
            lock.close();
        }
    }
}
