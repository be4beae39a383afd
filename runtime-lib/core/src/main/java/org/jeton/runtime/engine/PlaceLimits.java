package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.state.Outline;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a rank's places from filling the heap. A transition that adds to a full place is held until it has room. Since
 * a net may need all its tokens at once, a full place is granted more:
 *
 * <ul>
 *   <li>at once, if a consumer's {@code test} waits for more, or nothing else in the run can move;
 *   <li>soon, if no consumer is at work, as long as the JVM's places stay within half of its heap;
 *   <li>else little by little, whenever its consumers have paused for longer than ever.
 * </ul>
 */
final class PlaceLimits {
    private static final long MOST_ALLOWANCE = 256L << 20;
    private static final long LOOK_INTERVAL = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long SHORT_PATIENCE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONG_PATIENCE = TimeUnit.SECONDS.toNanos(2);

    /** After so many steps the marks come down again, for a place whose tokens were once small and many. */
    private static final int STEPS_BETWEEN_RESETS = 1 << 16;

    private final Rank rank;
    private final HeldTransitions holds;
    private final BooleanSupplier waitsForWindow;
    private final long allowance;
    private final AtomicLong grantedInProcess;

    /** By place; made when it first passes its mark. */
    private final @Nullable PlaceLimit[] limits;

    private final List<PlaceLimit> marked = new ArrayList<>();
    private final List<PlaceLimit> full = new ArrayList<>();

    /** The places that hold a good part of the allowance, and so have to share it. */
    private final Set<PlaceLimit> large = new LinkedHashSet<>();

    private final Consumer<Place<?>> listener = this::mark;
    private @Nullable List<List<Integer>> consumers;
    private boolean anyMarked;
    private boolean anyFull;
    private int stepsToReset = STEPS_BETWEEN_RESETS;
    private long lastLook;

    PlaceLimits(Rank rank, HeldTransitions holds, RankHost host, BooleanSupplier waitsForWindow) {
        this.rank = rank;
        this.holds = holds;
        this.waitsForWindow = waitsForWindow;
        allowance = Math.min(MOST_ALLOWANCE, Runtime.getRuntime().maxMemory() / 8 / host.ranksInProcess());
        grantedInProcess = host.grantedToPlaces();
        limits = new PlaceLimit[rank.places.size()];
    }

    /** Comes after the initial tokens, which nobody could hold back. */
    void watch() {
        for (Place<?> place : rank.places) {
            place.markAt(PlaceLimit.LEAST_TOKENS);
            place.onMark(listener);
        }
    }

    void switchOff() {
        rank.places.forEach(place -> place.markAt(Integer.MAX_VALUE));
    }

    private void mark(Place<?> place) {
        PlaceLimit limit = limitOf(place);
        place.markAt(Integer.MAX_VALUE);
        // A place that nothing takes from would never have room again.
        if (!limit.marked && !limit.consumers.isEmpty()) {
            limit.marked = true;
            marked.add(limit);
            anyMarked = true;
            rank.workers().getFirst().called = true;
        }
    }

    private PlaceLimit limitOf(Place<?> place) {
        PlaceLimit limit = limits[place.index()];
        if (limit == null) {
            limit = new PlaceLimit(place, consumers().get(place.index()));
            limits[place.index()] = limit;
        }
        return limit;
    }

    private List<List<Integer>> consumers() {
        if (consumers == null) {
            List<List<Integer>> byPlace = new ArrayList<>();
            rank.places.forEach(_ -> byPlace.add(new ArrayList<>()));
            List<Outline.Transition> transitions =
                    rank.program.description().outline().transitions();
            for (int i = 0; i < transitions.size(); i++) {
                for (Outline.Take take : transitions.get(i).takes()) {
                    if (!take.reads()) {
                        byPlace.get(take.place()).add(i);
                    }
                }
            }
            consumers = byPlace;
        }
        return consumers;
    }

    boolean anyFull() {
        return anyFull;
    }

    boolean isFull(Place<?> place) {
        PlaceLimit limit = limits[place.index()];
        return limit != null && limit.full;
    }

    /** Many bytes have come to a place, so its tokens may be larger than they were. */
    void measureAgain(Place<?> place) {
        if (place.size() > PlaceLimit.LEAST_TOKENS) {
            mark(place);
        }
    }

    /** Follows the appending of a packet. */
    void received() {
        if (anyMarked) {
            review(-1);
        }
    }

    /** Follows a firing's outputs. */
    void finished(int transition) {
        if (anyMarked) {
            review(transition);
        }
        if (--stepsToReset == 0) {
            resetMarks();
        }
    }

    private void resetMarks() {
        stepsToReset = STEPS_BETWEEN_RESETS;
        for (PlaceLimit limit : limits) {
            if (limit != null && !limit.consumers.isEmpty()) {
                limit.setMark();
            }
        }
    }

    private void review(int producer) {
        for (PlaceLimit limit : marked) {
            limit.marked = false;
            if (!limit.full) {
                measure(limit);
            }
            if (limit.full
                    && producer >= 0
                    && !limit.consumers.contains(producer)
                    && !limit.producers.contains(producer)) {
                limit.producers.add(producer);
                holds.add(producer);
            }
            limit.setMark();
        }
        marked.clear();
        anyMarked = false;
        rank.callIfWanted();
    }

    private void measure(PlaceLimit limit) {
        limit.measure();
        if (limit.bytes() > allowance / 16) {
            large.add(limit);
        }
        for (PlaceLimit other : large.isEmpty() ? List.<PlaceLimit>of() : List.copyOf(large)) {
            if (!other.full && other.bytes() <= allowance / 16) {
                large.remove(other);
                grant(other, -other.granted);
            }
        }
        limit.share = allowance / Math.max(1, large.size());
        if (limit.place.size() > limit.capacity()) {
            limit.full = true;
            limit.removed = limit.removedByNow();
            limit.lastRemoval = System.nanoTime();

            lastLook = limit.lastRemoval - LOOK_INTERVAL;
            full.add(limit);
            anyFull = true;
        }
    }

    /** Opens the places that have shrunk or need more, and tells whether there were any. The worker runs no code. */
    boolean consider(Worker worker) {
        long now = System.nanoTime();
        boolean looks = now - lastLook >= LOOK_INTERVAL;
        lastLook = looks ? now : lastLook;
        int before = full.size();
        for (int i = before - 1; i >= 0; i--) {
            PlaceLimit limit = full.get(i);
            if (limit.removedByNow() != limit.removed) {
                limit.removed = limit.removedByNow();
                if (limit.place.size() > limit.capacity() / 2) {
                    limit.longestPause = Math.max(limit.longestPause, now - limit.lastRemoval);
                }
                limit.lastRemoval = now;
            }
            if (limit.place.size() < limit.capacity() - limit.capacity() / 8) {
                open(limit);
            } else if (looks) {
                grantIfNeeded(limit, worker, now);
            }
        }
        return full.size() < before;
    }

    private void grantIfNeeded(PlaceLimit limit, Worker worker, long now) {
        long waited = now - limit.lastRemoval;
        long room = Runtime.getRuntime().maxMemory() / 8 * 3 - grantedInProcess.get();
        long excess = Math.max(0, limit.bytes() - limit.share - limit.granted);
        if (isCountedOn(limit, worker)) {
            extend(limit, limit.bytes() / 4);
        } else if (waited > SHORT_PATIENCE
                && room / 2 > excess + limit.tokenBytes() + allowance / 8
                && !isBeingConsumed(limit)) {
            extend(limit, Math.min(limit.bytes(), room / 2 - excess));
        } else if (waited > Math.max(LONG_PATIENCE, 2 * limit.longestPause)) {
            extend(limit, allowance / 32);
        }
    }

    /** Whether a consumer is blocked at a line of the place, whose size it tests. */
    private boolean isCountedOn(PlaceLimit limit, Worker worker) {
        for (int consumer : limit.consumers) {
            if (rank.agenda.transitions[consumer].counted().contains(limit.place)
                    && !rank.agenda.isHeldBack(consumer)) {
                worker.doing = consumer;
                int line = worker.firing(consumer).matchInputs(false);
                worker.doing = -1;
                if (line != Attempt.ENABLED
                        && rank.program
                                        .description()
                                        .conditions()
                                        .get(consumer)
                                        .get(line - 1)
                                        .place()
                                == limit.place.index()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a consumer is running, or is held itself by something that is on the move. */
    private boolean isBeingConsumed(PlaceLimit limit) {
        boolean moving = waitsForWindow.getAsBoolean();
        for (Worker worker : rank.workers()) {
            if (worker.busy && !worker.waiting) {
                moving = true;
                if (limit.consumers.contains(worker.doing)) {
                    return true;
                }
            }
        }
        return moving && limit.consumers.stream().anyMatch(holds::contains);
    }

    /** Nothing moves unless the full places take more. */
    void extendAll() {
        for (PlaceLimit limit : List.copyOf(full)) {
            extend(limit, limit.bytes() / 4);
        }
    }

    /** Opens a place, with room for so many bytes more than it holds. */
    private void extend(PlaceLimit limit, long bytes) {
        grant(limit, Math.max(0, limit.bytes() + Math.max(bytes, limit.tokenBytes()) - limit.share - limit.granted));
        open(limit);
    }

    private void grant(PlaceLimit limit, long bytes) {
        limit.granted += bytes;
        grantedInProcess.addAndGet(bytes);
    }

    private void open(PlaceLimit limit) {
        limit.full = false;
        full.remove(limit);
        anyFull = !full.isEmpty();
        limit.producers.forEach(holds::remove);
        limit.producers.clear();
        limit.setMark();
    }
}
