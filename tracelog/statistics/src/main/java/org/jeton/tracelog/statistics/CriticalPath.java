package org.jeton.tracelog.statistics;

import java.util.BitSet;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/**
 * The heaviest path through the dependencies. A collective firing depends on what all firings of its meeting depend on,
 * and weighs the heaviest
 * way through their code, and its own time after the last of them has arrived.
 */
public final class CriticalPath {
    private final Firings firings;
    private final Dependencies dependencies;
    private final boolean withPackets;
    private final BitSet members = new BitSet();
    private final long[] byTransition;
    private final long[] packetsByRoute;
    private final long[] delaysByRoute;
    private long length;

    /** The weight of the heaviest path up to the end of each firing's code; and for each meeting, its firing with the heaviest, plus 1. */
    private final Column before;

    private final Column heaviest;

    CriticalPath(Run run, boolean withPackets, WorkProgress progress) {
        this.withPackets = withPackets;
        firings = run.firings();
        dependencies = run.dependencies();
        byTransition = new long[run.transitions().size()];
        packetsByRoute = new long[run.routes().size()];
        delaysByRoute = new long[run.routes().size()];
        before = run.store().column();
        heaviest = run.store().column();
        try (before;
                heaviest) {
            weigh(progress);
            int last = -1;
            for (int firing = 0; firing < firings.count(); firing++) {
                long weight = upToEnd(firing);
                if (weight > length || last < 0) {
                    length = weight;
                    last = firing;
                }
            }
            while (last >= 0) {
                last = takeAndGoBack(last);
            }
        }
    }

    private void weigh(WorkProgress progress) {
        for (int firing = 0; firing < firings.count(); firing++) {
            progress.at(firing, firings.count());
            long most = 0;
            int end = firings.dependenciesEnd(firing);
            for (int dependency = firings.firstDependency(firing); dependency < end; dependency++) {
                most = Math.max(most, through(dependency));
            }
            most += code(firing);
            before.set(firing, most);
            int meeting = firings.meeting(firing);
            if (meeting >= 0 && (heaviest.get(meeting) == 0 || most > before.get(entry(firing)))) {
                heaviest.set(meeting, firing + 1L);
            }
        }
    }

    /** The firing through whose dependencies the path comes to this one. */
    private int entry(int firing) {
        int meeting = firings.meeting(firing);
        return meeting < 0 ? firing : (int) heaviest.get(meeting) - 1;
    }

    private long code(int firing) {
        return firings.waitFrom(firing) - firings.start(firing);
    }

    private long exchange(int firing) {
        return firings.end(firing) - firings.waitUntil(firing);
    }

    private long upToEnd(int firing) {
        return before.get(entry(firing)) + exchange(firing);
    }

    private long through(int dependency) {
        return upToEnd(dependencies.producer(dependency)) + (withPackets ? dependencies.packetTime(dependency) : 0);
    }

    /** Gives the firing before it on the path, or -1. */
    private int takeAndGoBack(int firing) {
        int entry = entry(firing);
        members.set(entry);
        byTransition[firings.transition(firing)] += code(entry) + exchange(firing);
        for (int dependency = firings.firstDependency(entry);
                dependency < firings.dependenciesEnd(entry);
                dependency++) {
            if (through(dependency) + code(entry) == before.get(entry)) {
                int route = dependencies.route(dependency);
                packetsByRoute[route] += withPackets ? dependencies.packetTime(dependency) : 0;
                delaysByRoute[route] += dependencies.delay(dependency, entry);
                return dependencies.producer(dependency);
            }
        }
        return -1;
    }

    /** In nanoseconds, as are its parts. */
    public long length() {
        return length;
    }

    public int firings() {
        return members.cardinality();
    }

    public boolean contains(int firing) {
        return members.get(firing);
    }

    public long timeIn(int transition) {
        return byTransition[transition];
    }

    /** The part of its length that is packets on a route. */
    public long packetTimeOn(int route) {
        return packetsByRoute[route];
    }

    /** The time that really passed on its dependencies of a route. */
    public long delayOn(int route) {
        return delaysByRoute[route];
    }
}
