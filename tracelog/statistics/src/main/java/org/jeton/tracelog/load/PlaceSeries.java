package org.jeton.tracelog.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jeton.runtime.state.Outline;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.StepDetails;
import org.jeton.tracelog.TokenMoves;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.Series;
import org.jeton.tracelog.run.Store;
import org.jeton.tracelog.run.WorkProgress;

/** Reads how many tokens each place has over time, and the numbers among its tokens' named values, rank by rank. */
final class PlaceSeries implements TokenMoves {
    private final Store store;
    private final StepCursor cursor;
    private final List<Outline.Place> places;
    private final long[] sizes;
    private final List<Series> counts = new ArrayList<>();

    /** By place, value and rank. */
    private final Map<Long, Series> labels = new TreeMap<>();

    private boolean labelled;

    private PlaceSeries(Trace trace, Store store) {
        this.store = store;
        cursor = trace.after(0);
        places = trace.header().outline().places();
        sizes = trace.initialTokens();
        for (Outline.Place place : places) {
            Series count = new Series(store, Series.Role.TOKENS, place.name(), place.name(), -1);
            count.add(0, (double) sizes[counts.size()]);
            counts.add(count);
        }
    }

    static List<Series> read(Trace trace, Store store) {
        PlaceSeries reader = new PlaceSeries(trace, store);
        while (reader.cursor.next()) {
            WorkProgress.NONE.at(reader.cursor.number(), trace.steps());
            reader.labelled = false;
            reader.cursor.tell(reader);
            if (reader.labelled) {
                reader.cursor.details().forEachArrival(reader::note);
            }
        }
        List<Series> all = new ArrayList<>(reader.counts);
        all.addAll(reader.labels.values());
        return all;
    }

    @Override
    public void picked(int place, long first, int count, boolean reads) {
        if (!reads) {
            change(place, -count);
        }
    }

    @Override
    public void arrived(int place, long first, long count) {
        change(place, count);
        labelled |= !places.get(place).values().isEmpty();
    }

    @Override
    public void sent(int place, int target, int tokens, long bytes) {}

    private void change(int place, long tokens) {
        sizes[place] += tokens;
        counts.get(place).add(cursor.nanos(), (double) sizes[place]);
    }

    private void note(StepDetails.Arrival arrival) {
        Outline.Place place = places.get(arrival.place());
        for (List<Value> label : arrival.labels()) {
            for (int i = 0; i < place.values().size(); i++) {
                double number =
                        switch (label.get(i)) {
                            case Value.Whole(long whole) -> (double) whole;
                            case Value.Real(double real) -> real;
                            case Value.Flag(boolean flag) -> flag ? 1 : 0;
                            default -> Double.NaN;
                        };
                if (Double.isFinite(number)) {
                    String name = place.values().get(i);
                    labels.computeIfAbsent(
                                    (long) arrival.place() << 40 | (long) i << 20 | cursor.rank(),
                                    _ -> new Series(store, Series.Role.LABEL, place.name(), name, cursor.rank()))
                            .add(cursor.nanos(), number);
                }
            }
        }
    }
}
