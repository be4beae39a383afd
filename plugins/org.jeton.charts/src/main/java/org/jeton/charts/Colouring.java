package org.jeton.charts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jeton.analysis.board.Subject;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunWorker;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Sorts firings into classes, each with a colour.
 *
 * @param ordered whether the classes are steps of one scale
 */
record Colouring(List<Entry> classes, boolean ordered, IntUnaryOperator classifier) {
    /** Before the name of a value, as a choice of colour. */
    static final String BY_VALUE = "value ";

    private static final int STEPS = 6;
    private static final int LOOKED_AT = 200_000;

    /** A class; one without a subject selects nothing, and a grey one is the rest. */
    record Entry(String label, @Nullable Subject subject, boolean grey) {}

    int classOf(int firing) {
        return classifier.applyAsInt(firing);
    }

    int colourOf(int firing, ChartPalette palette) {
        return colour(classOf(firing), palette);
    }

    int colour(int index, ChartPalette palette) {
        if (classes.get(index).grey()) {
            return 0xa0a6ae;
        }
        return ordered ? palette.ramp(index / (double) (STEPS - 1)) : palette.category(index);
    }

    static Colouring of(Statistics statistics, String choice) {
        Run run = statistics.run();
        Firings firings = run.firings();
        FiringValues values =
                choice.startsWith(BY_VALUE) ? run.values().get(choice.substring(BY_VALUE.length())) : null;
        if (values != null) {
            return byValue(firings, choice.substring(BY_VALUE.length()), values);
        }
        return switch (choice) {
            case "worker" -> byWorker(run, RunWorker::name, Subject.Type.WORKER);
            case "rank" -> byWorker(run, worker -> "" + worker.rank(), Subject.Type.RANK);
            case "subnet" -> bySubnet(run);
            case "kind of worker" -> byWorker(run, RunWorker::kind, null);
            default -> byTransition(statistics);
        };
    }

    /** In declared order, which keeps a transition's colour from run to run; with too many, those that work most. */
    private static Colouring byTransition(Statistics statistics) {
        int count = statistics.transitions().size();
        List<Statistics.OfTransition> shown = statistics.transitions().stream()
                .sorted(Comparator.comparingLong(one -> -one.work()))
                .limit(count > ChartPalette.DISTINCT ? ChartPalette.DISTINCT - 1 : count)
                .sorted(Comparator.comparingInt(Statistics.OfTransition::index))
                .toList();
        List<Entry> classes = new ArrayList<>();
        int[] classOf = IntStream.generate(shown::size).limit(count).toArray();
        for (Statistics.OfTransition one : shown) {
            classOf[one.index()] = classes.size();
            classes.add(new Entry(one.name(), new Subject(Subject.Type.TRANSITION, one.name()), false));
        }
        if (shown.size() < count) {
            classes.add(new Entry("others", null, true));
        }
        Firings firings = statistics.run().firings();
        return new Colouring(classes, false, firing -> classOf[firings.transition(firing)]);
    }

    private static Colouring bySubnet(Run run) {
        Map<String, Integer> names = new LinkedHashMap<>();
        int[] classOf = IntStream.range(0, run.transitions().size())
                .map(i -> names.computeIfAbsent(
                        run.closedName(i, List.of()).equals(run.transitionName(i)) ? "" : run.closedName(i, List.of()),
                        _ -> names.size()))
                .toArray();
        List<Entry> classes = names.keySet().stream()
                .map(name -> name.isEmpty()
                        ? new Entry("the net", null, true)
                        : new Entry(name, new Subject(Subject.Type.SUBNET, name), false))
                .toList();
        return new Colouring(classes, false, firing -> classOf[run.firings().transition(firing)]);
    }

    private static Colouring byWorker(Run run, Function<RunWorker, String> name, Subject.@Nullable Type type) {
        Map<String, Integer> names = new LinkedHashMap<>();
        int[] classOf = run.workers().stream()
                .mapToInt(worker -> names.computeIfAbsent(name.apply(worker), _ -> names.size()))
                .toArray();
        List<Entry> classes = names.keySet().stream()
                .map(one -> type == null
                        ? new Entry(one, null, false)
                        : new Entry(new Subject(type, one).label(), new Subject(type, one), false))
                .toList();
        return new Colouring(classes, false, firing -> classOf[run.firings().worker(firing)]);
    }

    private static Colouring byValue(Firings firings, String name, FiringValues values) {
        Map<Long, Integer> keys = new LinkedHashMap<>();
        List<Entry> classes = new ArrayList<>();
        DoubleSummaryStatistics numbers = new DoubleSummaryStatistics();
        int stride = (firings.count() / LOOKED_AT) | 1;
        for (int firing = 0; firing < firings.count(); firing += stride) {
            if (values.has(firing) && keys.size() < ChartPalette.DISTINCT && !keys.containsKey(values.key(firing))) {
                keys.put(values.key(firing), classes.size());
                classes.add(new Entry(name + " " + values.get(firing).text(), null, false));
            }
            if (Double.isFinite(values.number(firing))) {
                numbers.accept(values.number(firing));
            }
        }
        if (keys.size() < ChartPalette.DISTINCT || !values.isNumeric()) {
            classes.add(new Entry("other", null, true));
            return new Colouring(
                    classes,
                    false,
                    firing -> values.has(firing) ? keys.getOrDefault(values.key(firing), keys.size()) : keys.size());
        }
        double step = (numbers.getMax() - numbers.getMin()) / STEPS;
        classes.clear();
        for (int i = 0; i < STEPS; i++) {
            classes.add(new Entry(
                    (i == 0 ? name + " " : "") + "from " + Units.number(numbers.getMin() + i * step), null, false));
        }
        classes.add(new Entry("none", null, true));
        return new Colouring(
                classes,
                true,
                firing -> Double.isNaN(values.number(firing))
                        ? STEPS
                        : Math.clamp((long) ((values.number(firing) - numbers.getMin()) / step), 0, STEPS - 1));
    }
}
