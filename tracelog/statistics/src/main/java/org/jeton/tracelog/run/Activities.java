package org.jeton.tracelog.run;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jeton.runtime.trace.DeviceActivity;

/** The uploads, kernels and downloads of each worker, in their order. A processor has those of its {@code DeviceArray}s. */
public final class Activities {
    private static final int WIDTH = 4;

    private record Label(DeviceActivity.Kind kind, String name) {}

    /** All activities of one kind together; the amount is their bytes or work-items. */
    public record Total(long nanos, long amount) {}

    private final Store store;
    private final Map<DeviceActivity.Kind, Total> totals = new EnumMap<>(DeviceActivity.Kind.class);
    private final Map<Integer, Column> byWorker = new HashMap<>();
    private final Map<Label, Integer> numbers = new HashMap<>();
    private final List<Label> labels = new ArrayList<>();

    Activities(Store store) {
        this.store = store;
    }

    /** Only for whoever builds the run. */
    public void add(int worker, DeviceActivity activity) {
        Column rows = byWorker.computeIfAbsent(worker, _ -> store.column());
        Total before = total(activity.kind());
        totals.put(activity.kind(), new Total(before.nanos + activity.nanos(), before.amount + activity.amount()));
        rows.add(activity.start());
        rows.add(activity.nanos());
        rows.add(activity.amount());
        rows.add(numbers.computeIfAbsent(new Label(activity.kind(), activity.name()), label -> {
            labels.add(label);
            return labels.size() - 1;
        }));
    }

    public Total total(DeviceActivity.Kind kind) {
        return totals.getOrDefault(kind, new Total(0, 0));
    }

    /** Those of a worker that overlap a time; none if they are more than wanted. */
    public List<DeviceActivity> between(int worker, long from, long to, int most) {
        Column rows = byWorker.get(worker);
        if (rows == null) {
            return List.of();
        }
        int count = (int) (rows.size() / WIDTH);
        int first =
                BinarySearch.first(0, count, i -> rows.get((long) i * WIDTH) + rows.get((long) i * WIDTH + 1) >= from);
        int end = BinarySearch.first(first, count, i -> rows.get((long) i * WIDTH) > to);
        return IntStream.range(first, end - first > most ? first : end)
                .mapToObj(i -> {
                    long at = (long) i * WIDTH;
                    Label label = labels.get((int) rows.get(at + 3));
                    return new DeviceActivity(label.kind, label.name, rows.get(at), rows.get(at + 1), rows.get(at + 2));
                })
                .toList();
    }
}
