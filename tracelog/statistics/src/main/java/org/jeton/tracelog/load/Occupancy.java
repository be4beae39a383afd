package org.jeton.tracelog.load;

import java.util.List;
import java.util.stream.IntStream;
import org.jeton.runtime.state.Outline;
import org.jeton.tracelog.run.RunPlace;

/** Counts the tokens in each place, on all ranks together. */
final class Occupancy {
    private final Outline outline;
    private final long[] now;
    private final long[] arrived;
    private final long[] most;
    private final long[] since;
    private final double[] integral;

    Occupancy(Outline outline, long[] initial) {
        this.outline = outline;
        now = initial.clone();
        arrived = initial.clone();
        most = initial.clone();
        since = new long[initial.length];
        integral = new double[initial.length];
    }

    void change(int place, long tokens, long time) {
        integral[place] += (double) now[place] * (double) (time - since[place]);
        since[place] = time;
        now[place] += tokens;
        arrived[place] += Math.max(0, tokens);
        most[place] = Math.max(most[place], now[place]);
    }

    List<RunPlace> places(long end) {
        return IntStream.range(0, now.length)
                .mapToObj(place -> {
                    change(place, 0, end);
                    return new RunPlace(
                            outline.places().get(place).name(),
                            arrived[place],
                            arrived[place] - now[place],
                            most[place],
                            end == 0 ? (double) now[place] : integral[place] / (double) end);
                })
                .toList();
    }
}
