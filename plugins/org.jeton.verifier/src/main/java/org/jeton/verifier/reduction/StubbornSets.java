package org.jeton.verifier.reduction;

import java.util.Arrays;
import java.util.List;
import org.jeton.verifier.step.Moves;
import org.jeton.verifier.step.NetStructure;
import org.jeton.verifier.step.SearchModel;
import org.jeton.verifier.step.Stepper;
import org.jeton.verifier.step.Steps;
import org.jeton.verifier.store.Queues;
import org.jeton.verifier.store.StateCursor;

/** Chooses the steps of a state that stand in for all. The choice depends on the state alone. One thread may use it. */
public final class StubbornSets {
    /** How much worse than a disabled action an enabled one makes a set. */
    private static final int ENABLED_COST = 1000;

    private final SearchModel model;
    private final Conflicts conflicts;
    private final Stepper stepper;
    private final StateCursor cursor;

    /** By action: how many of its steps let the run go on, plus one if it has any step at all. */
    private final int[] enabled;

    /** By node, the last attempt that has included it. */
    private final long[] included;

    /** By action, the last state in which it was a seed. */
    private final long[] seeded;

    /** The nodes whose links are yet to be followed, and the disabled actions, which are put off as they offer a choice. */
    private final int[] open;

    private final int[] disabled;
    private int opened;
    private int postponed;
    private long attempt;
    private long round;
    private int[] actions = {};
    private int[] seeds = {};
    private boolean[] chosen = {};

    public StubbornSets(SearchModel model, Conflicts conflicts, Stepper stepper, StateCursor cursor) {
        this.model = model;
        this.conflicts = conflicts;
        this.stepper = stepper;
        this.cursor = cursor;
        enabled = new int[conflicts.actions];
        seeded = new long[conflicts.actions];
        disabled = new int[conflicts.actions];
        included = new long[conflicts.links.length];
        open = new int[conflicts.links.length];
    }

    /** For each of the moves that the stepper has just found, whether to take it. The array is used again. */
    public boolean[] choose(Moves moves) {
        int count = moves.count();
        if (chosen.length < count) {
            chosen = new boolean[count];
            actions = new int[count];
            seeds = new int[count];
        }
        Arrays.fill(chosen, 0, count, true);
        int seedCount = 0;
        for (int i = 0; i < count; i++) {
            actions[i] = actionOf(moves.get(i));
            if (actions[i] == Conflicts.UNKNOWN) {
                // The behaviours are out of date, and this search will be repeated.
                return chosen;
            }
            if (moves.get(i).goesOn()) {
                seeds[seedCount++] = actions[i];
            }
        }
        for (int i = 0; i < count; i++) {
            enabled[actions[i]] =
                    Math.max(1, enabled[actions[i]]) + (moves.get(i).goesOn() ? 1 : 0);
        }
        Arrays.sort(seeds, 0, seedCount);
        round++;
        for (int next = 0, best = seedCount; next < seedCount && best > 1; next++) {
            int size = close(seeds[next], best);
            seeded[seeds[next]] = round;
            if (size < best) {
                best = size;
                for (int i = 0; i < count; i++) {
                    chosen[i] = included[actions[i]] == attempt || !moves.get(i).goesOn();
                }
            }
        }
        for (int i = 0; i < count; i++) {
            enabled[actions[i]] = 0;
        }
        return chosen;
    }

    private int actionOf(Moves.Move move) {
        int rank = Steps.rank(move.step);
        return switch (Steps.kind(move.step)) {
            case START, START_ON_DEVICE -> conflicts.start(rank, move.about);
            case FINISH -> conflicts.finish(rank, move.about);
            case RECEIVE -> conflicts.receive(rank, Steps.subject(move.step), move.about);
        };
    }

    /** Grows a stubborn set from an action, and gives the number of its steps; or the bound if it would be no better. */
    private int close(int seed, int bound) {
        attempt++;
        opened = 0;
        postponed = 0;
        include(seed);
        int size = 0;
        while (opened > 0 || postponed > 0) {
            if (opened == 0) {
                keepDisabled(disabled[--postponed]);
                continue;
            }
            int node = open[--opened];
            if (node < conflicts.actions) {
                size += enabled[node] - 1;
                // A set that holds an earlier seed is hardly ever smaller than that seed's own.
                if (size >= bound || seeded[node] == round) {
                    return bound;
                }
            }
            for (int linked : conflicts.links[node]) {
                include(linked);
            }
        }
        return size;
    }

    private void include(int node) {
        if (included[node] != attempt) {
            included[node] = attempt;
            if (node < conflicts.actions && enabled[node] == 0) {
                disabled[postponed++] = node;
            } else {
                open[opened++] = node;
            }
        }
    }

    /** A guess at how much including an action, or a set of actions, would add. */
    private int cost(int node) {
        if (included[node] == attempt) {
            return 0;
        }
        if (node < conflicts.actions) {
            return enabled[node] > 0 ? ENABLED_COST : 1;
        }
        int sum = 0;
        for (int member : conflicts.links[node]) {
            sum += cost(member);
        }
        return sum;
    }

    private int cheaper(int node, int other) {
        return node == Conflicts.UNKNOWN || (other != Conflicts.UNKNOWN && cost(other) < cost(node)) ? other : node;
    }

    /** Includes actions of which one must come before a disabled one can. */
    private void keepDisabled(int action) {
        int firstReceive = conflicts.start(model.ranks, 0);
        if (action >= firstReceive) {
            include(enablerOf(conflicts.receives.get(action - firstReceive)));
            return;
        }
        int rank = action / (2 * conflicts.transitions);
        int transition = action % conflicts.transitions;
        if (action == conflicts.start(rank, transition)) {
            keepFromStarting(rank, transition);
        } else if (stepper.collectiveOf(rank) != transition) {
            include(conflicts.start(rank, transition));
        } else {
            int latecomer = Conflicts.UNKNOWN;
            for (int other = 0; other < model.ranks; other++) {
                if (model.meets(rank, transition, other) && !stepper.isWaiting(other, transition)) {
                    latecomer = cheaper(latecomer, conflicts.start(other, transition));
                }
            }
            include(latecomer);
        }
    }

    private int enablerOf(Conflicts.Receive receive) {
        int rank = receive.rank();
        int channel = cursor.get(model.layout.channel(receive.source(), rank));
        if (channel == Queues.EMPTY) {
            return receive.senders();
        }
        int head = model.placeOfHead(channel);
        int front = stepper.isEarly(channel)
                ? conflicts.finish(rank, stepper.collectiveOf(rank))
                : head == receive.place() ? conflicts.finishes[rank] : conflicts.receive(rank, receive.source(), head);
        return front == Conflicts.UNKNOWN || !model.carries(channel, receive.place())
                ? cheaper(receive.senders(), front)
                : front;
    }

    private int size(int rank, int place) {
        return model.queues.size(cursor.get(model.layout.place(rank, place)));
    }

    private void keepFromStarting(int rank, int transition) {
        NetStructure.Transition shape = model.transition(transition);
        int status = stepper.status(rank, transition);
        int enabler =
                switch (status) {
                    case Stepper.NO_WORKER -> conflicts.finishes[rank];
                    case Stepper.HELD_BACK ->
                        conflicts.finish(rank, shape.collective() ? stepper.collectiveOf(rank) : transition);
                    case Stepper.OUTRANKED -> anyEnabledStart(rank);
                    default -> Conflicts.UNKNOWN;
                };
        // Any other empty place would not do: a line above it might come to throw.
        for (NetStructure.Need need : shape.essentials()) {
            if (size(rank, need.place()) < need.count()) {
                enabler = cheaper(enabler, conflicts.adders[rank][need.place()]);
            }
        }
        if (enabler != Conflicts.UNKNOWN) {
            include(enabler);
        } else {
            keepBlocked(rank, shape, status);
        }
    }

    private int anyEnabledStart(int rank) {
        int start = Conflicts.UNKNOWN;
        for (int transition = 0; transition < conflicts.transitions; transition++) {
            if (stepper.status(rank, transition) == Stepper.ENABLED) {
                start = cheaper(start, conflicts.start(rank, transition));
            }
        }
        return start;
    }

    /** Includes all that can change the outcome of the lines down to the one that blocks. */
    private void keepBlocked(int rank, NetStructure.Transition shape, int line) {
        List<NetStructure.Condition> conditions = shape.conditions();
        int end = line;
        for (int i = 0; i < end; i++) {
            NetStructure.Condition condition = conditions.get(i);
            end = condition.searches() ? conditions.size() : end;
            if (condition.look() >= 0) {
                NetStructure.Look look = shape.looks()[condition.look()];
                include(conflicts.takers[rank][look.place()]);
                if (!look.stable() || (i == line - 1 && size(rank, look.place()) < condition.position())) {
                    include(conflicts.adders[rank][look.place()]);
                }
            }
        }
    }
}
