package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.file.FileException;
import org.jspecify.annotations.Nullable;

/**
 * A rank's part in a checkpoint. Rank 0 has all ranks finish their firings and start none, and asks for their message counts
 * until two rounds show that nothing is under way. Then each writes its state, and waits to be told whether to go on. The
 * end of the run overrules all this. Guarded by the rank's lock.
 */
final class Checkpointing {
    private enum Word {
        COUNT,
        COUNTED,
        WRITE,
        WRITTEN,
        GO_ON,
        STOP
    }

    private static final List<Word> WORDS = List.of(Word.values());

    private final Rank rank;
    private final Messenger messenger;
    private final @Nullable CheckpointStore store;

    /** Whether {@link #advance} takes the place of a worker's step. */
    private volatile boolean due;

    private boolean stopped;

    /** What this rank has been told to do, and has yet to answer. */
    private @Nullable Word task;

    private int number;

    /** Its own messages, which are left out of the counts. */
    private long sent;

    private long received;
    private int pausesWhenCounted;

    // On rank 0: the round under way, and what its answers add up to.
    private @Nullable Word round;
    private int answers;
    private long allSent;
    private long allReceived;
    private long receivedBefore;
    private String failure = "";

    Checkpointing(Rank rank, @Nullable CheckpointStore store) {
        this.rank = rank;
        this.store = store;
        messenger = rank.messenger;
    }

    /** Must come once the rank has its workers. */
    void listen() {
        if (store != null && messenger.rank == 0) {
            store.onRequest(() -> {
                due = true;
                rank.callIfWanted();
                rank.doorbell().ring();
            });
        }
    }

    boolean isDue() {
        return due;
    }

    boolean hasStopped() {
        return stopped;
    }

    void receive(Message message) {
        received++;
        Decoder in = messenger.open(message);
        hear(WORDS.get(in.readIndex(WORDS.size())), in.readLong(), in.readLong(), Codecs.STRING.read(in));
    }

    private void hear(Word word, long first, long second, String text) {
        switch (word) {
            case COUNT, WRITE -> {
                due = true;
                task = word;
                number = (int) first;
            }
            case COUNTED, WRITTEN -> {
                answers++;
                allSent += first;
                allReceived += second;
                failure = failure.isEmpty() ? text : failure;
            }
            case GO_ON -> {
                if (messenger.rank > 0) {
                    due = false;
                }
                rank.doorbell().ring();
            }
            case STOP -> {
                stopped = true;
                Objects.requireNonNull(store).stopped();
                rank.abandon();
            }
        }
    }

    private void tell(int target, Word word, long first, long second, String text) {
        if (target == messenger.rank) {
            hear(word, first, second, text);
            return;
        }
        Encoder out = messenger.begin(Messenger.CHECKPOINT);
        out.writeInt(WORDS.indexOf(word));
        out.writeLong(first);
        out.writeLong(second);
        Codecs.STRING.write(out, text);
        sent++;
        messenger.send(target, out.finish());
    }

    private void tellAll(Word word) {
        round = word == Word.COUNT || word == Word.WRITE ? word : null;
        answers = 0;
        allSent = 0;
        allReceived = 0;
        for (int target = messenger.size - 1; target >= 0; target--) {
            tell(target, word, number, 0, "");
        }
    }

    /** Does what is due, and tells whether there was anything. */
    boolean advance() {
        if (stopped) {
            return false;
        }
        if (messenger.rank == 0 && round == null) {
            receivedBefore = -1;
            failure = "";
            tellAll(Word.COUNT);
        } else if (task != null && !rank.isRunningCode()) {
            answer(task);
        } else if (messenger.rank == 0 && answers == messenger.size) {
            concludeRound(Objects.requireNonNull(store));
        } else {
            return false;
        }
        return true;
    }

    private void answer(Word asked) {
        task = null;
        if (asked == Word.COUNT) {
            pausesWhenCounted = rank.pausing.pauses;
            tell(0, Word.COUNTED, messenger.sent - sent, messenger.received - received, "");
        } else {
            tell(
                    0,
                    Word.WRITTEN,
                    0,
                    0,
                    pausesWhenCounted == rank.pausing.pauses
                            ? Objects.requireNonNull(store).write(number, rank)
                            : "a tool has paused the run meanwhile");
        }
    }

    private void concludeRound(CheckpointStore known) {
        if (round == Word.COUNT && receivedBefore != allSent) {
            receivedBefore = allReceived;
            tellAll(Word.COUNT);
            return;
        }
        if (round == Word.COUNT) {
            try {
                number = known.begin();
                tellAll(Word.WRITE);
                return;
            } catch (IOException e) {
                failure = FileException.reason(e);
            }
        }
        // A request that comes from here on is one for the next checkpoint.
        due = false;
        boolean stops = known.end(number, failure);
        if (stops) {
            due = true;
        }
        rank.callIfWanted();
        tellAll(stops ? Word.STOP : Word.GO_ON);
    }
}
