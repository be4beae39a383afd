package org.jeton.simulator.process;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.engine.ManualStepper;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;
import org.jspecify.annotations.Nullable;

/** States of a simulation that it keeps in memory, so that going back need not start from the beginning. */
final class Snapshots {
    private static final long LEAST_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

    /** Keeping them takes about one part in so many of the time. */
    private static final int TIME_SHARE = 20;

    private static final int MOST = 128;
    private static final long MOST_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 8, 1 << 30);

    /** One rank's state. */
    record OfRank(ByteArrayOutputStream bytes, ManualStepper.Position position) {
        SnapshotInput open() {
            return new SnapshotInput(Channels.newChannel(new ByteArrayInputStream(bytes.toByteArray())));
        }
    }

    private final TreeMap<Long, List<OfRank>> byStep = new TreeMap<>();
    private long pause = LEAST_PAUSE;
    private long last = System.nanoTime();
    private int thinnings;

    /** Keeps the present state if it is time to, and if that can be saved. */
    void consider(long step, List<ManualStepper> ranks, SavedShape layout) {
        long start = System.nanoTime();
        if (start - last < pause || byStep.containsKey(step)) {
            return;
        }
        try {
            List<OfRank> states = new ArrayList<>();
            for (ManualStepper rank : ranks) {
                ByteArrayOutputStream bytes = limitedTo(MOST_BYTES / 4 / ranks.size());
                SnapshotOutput out = new SnapshotOutput(Channels.newChannel(bytes));
                states.add(new OfRank(bytes, rank.save(out, layout)));
                out.finish();
            }
            byStep.put(step, states);
            thin();
        } catch (IOException | RuntimeException _) {
            // Executing the steps again gives the same state, only later.
            thinnings = Math.min(thinnings + 1, 8);
        }
        last = System.nanoTime();
        pause = Math.max(LEAST_PAUSE << thinnings, TIME_SHARE * (last - start));
    }

    private static ByteArrayOutputStream limitedTo(long bytes) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int offset, int length) {
                if ((long) count + length > bytes) {
                    throw new SnapshotException("too much to keep in memory");
                }
                super.write(more, offset, length);
            }
        };
    }

    /** Drops the one whose loss leaves the smallest gap, until the rest fits. */
    private void thin() {
        while (byStep.size() > MOST
                || byStep.values().stream()
                                .flatMap(List::stream)
                                .mapToLong(rank -> rank.bytes().size())
                                .sum()
                        > MOST_BYTES) {
            byStep.remove(Collections.min(
                    byStep.headMap(byStep.lastKey()).keySet(),
                    Comparator.comparingLong(
                            step -> byStep.higherKey(step) - Objects.requireNonNullElse(byStep.lowerKey(step), 0L))));
        }
    }

    /** The last one up to a step, or null. */
    Map.@Nullable Entry<Long, List<OfRank>> upTo(long step) {
        return byStep.floorEntry(step);
    }

    void forgetAfter(long step) {
        byStep.tailMap(step, false).clear();
    }
}
