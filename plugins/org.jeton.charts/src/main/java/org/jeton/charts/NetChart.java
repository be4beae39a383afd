package org.jeton.charts;

import static org.jeton.charts.ChartBuilder.LEGEND;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.analysis.board.Option;
import org.jeton.analysis.board.Selection;
import org.jeton.analysis.board.Subject;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.diagram.model.Id;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Mark;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Size;
import org.jeton.tracelog.run.Dependencies;
import org.jeton.tracelog.run.Firings;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.Units;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Moments;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TaskStatistics;

/** The net as the chart: times on its transitions and arcs, a small plot in each transition, or one task's way. */
final class NetChart {
    private final FiringChart chart;
    private final Run run;
    private final Firings firings;
    private final Diagram diagram;
    private final NetFitting fitting;
    private final String show;
    private final Moments[] durations;
    private final Map<String, Moments> delays = new HashMap<>();
    /** The number of each box, which its transition's or its subnet's firings count for. */
    private final Map<String, Integer> boxes = new HashMap<>();

    private final int[] boxOf;
    private final List<FiringSample> samples = new ArrayList<>();

    /** For each box, its earliest firing in the sample, or -1. */
    private final int[] earliest;

    /** Where arcs' numbers are, so that no two overlap. */
    private final List<Mark.Rect> taken = new ArrayList<>();

    private NetChart(FiringChart chart, Diagram diagram) {
        this.chart = chart;
        this.diagram = diagram;
        run = chart.run;
        firings = run.firings();
        fitting = new NetFitting(chart, diagram);
        show = chart.request.view().get(Option.SHOW);
        durations = Moments.array(run.transitions().size());
        earliest = new int[durations.length];
        boxOf = new int[durations.length];
        for (int transition = 0; transition < durations.length; transition++) {
            int own = transition;
            boxOf[own] = boxes.computeIfAbsent(boxName(run.transitionName(own)), _ -> own);
            samples.add(new FiringSample());
            earliest[transition] = -1;
        }
    }

    private String boxName(String node) {
        return diagram.shapeFor(Id.transition(node)).map(Id.Shape::name).orElse(node);
    }

    static void draw(FiringChart chart) {
        Diagram diagram = chart.charts.diagram(chart.request.view());
        if (diagram.elements().isEmpty()) {
            chart.explain("This trace has no net to draw.");
            return;
        }
        NetChart net = new NetChart(chart, diagram);
        Optional<Subject> task = net.show.equals("task") ? net.task() : Optional.empty();
        if (net.show.equals("task") && task.isEmpty()) {
            chart.explain("No firing has a task. A label gives it one: trace t { task = x; }");
            return;
        }
        net.measure(
                task.map(one -> chart.charts.scope(List.of(Selection.of(one)))).orElse(chart.scope));
        net.draw(task);
    }

    /** The task of the view, else that of the selection, else the slowest. */
    private Optional<Subject> task() {
        return Stream.concat(chart.request.view().scope().stream(), Stream.of(chart.request.selection()))
                .flatMap(selection -> selection.subjects().stream())
                .flatMap(subject -> {
                    long firing = subject.type() == Subject.Type.FIRING ? Long.parseLong(subject.name()) - 1 : -1;
                    return firing >= 0 && firing < firings.count()
                            ? run.taskOf((int) firing).stream()
                            : Stream.of(subject.name()).filter(_ -> subject.type() == Subject.Type.TASK);
                })
                .findFirst()
                .or(() -> chart.charts.statistics().tasks().slowest().stream()
                        .findFirst()
                        .map(TaskStatistics.Task::name))
                .map(name -> new Subject(Subject.Type.TASK, name));
    }

    private void measure(SelectedFirings scope) {
        Dependencies dependencies = run.dependencies();
        Moments[] routes = Moments.array(run.routes().size());
        var _ = chart.sample(scope.members(WorkProgress.NONE), chart.request.budget(), (firing, weight) -> {
            int transition = boxOf[firings.transition(firing)];
            samples.get(transition).accept(firing, weight);
            earliest[transition] = earliest[transition] < 0 ? firing : Math.min(earliest[transition], firing);
            if (chart.run.isMeasured(firing)) {
                durations[transition].add((double) firings.duration(firing), weight);
            }
            int first = firings.firstDependency(firing);
            int end = firings.dependenciesEnd(firing);
            int stride = 1 + (end - first) / chart.request.budget();
            for (int dependency = first; dependency < end; dependency += stride) {
                if (scope.contains(dependency, firing)) {
                    routes[dependencies.route(dependency)].add(
                            (double) dependencies.delay(dependency, firing), weight * stride);
                }
            }
        });
        for (int route = 0; route < routes.length; route++) {
            for (List<String> arc : Statistics.arcsOf(run, route)) {
                delays.computeIfAbsent(
                                arc.stream().map(this::boxName).collect(Collectors.joining(" → ")), _ -> new Moments())
                        .addAll(routes[route]);
            }
        }
    }

    private double figure(Moments times) {
        return show.equals("deviation") ? times.deviation() : times.mean();
    }

    private void draw(Optional<Subject> task) {
        double longest = Stream.of(durations).mapToDouble(this::figure).max().orElse(0);
        double latest = delays.values().stream().mapToDouble(this::figure).max().orElse(0);
        Extent most = chart.span(0, longest, latest);
        boolean plots = show.equals("gantt") || show.equals("scatter");
        for (Element element : diagram.elements().values()) {
            switch (element) {
                case Element.Transition transition -> drawTransition(transition, most.high(), task.isPresent());
                case Element.Arc arc -> drawArc(arc, plots ? 0 : most.most(), task.isPresent());
                case Element.Place place ->
                    fitting.draw(new Element.Place(place.id(), place.bounds(), Set.of()), 1, hit(place));
                case Element.Label label when NetFitting.isShown(label) -> fitting.draw(label, 1, null);
                default -> {}
            }
            if (!(element instanceof Element.Arc) && NetFitting.isShown(element)) {
                taken.add(fitting.box(element.bounds(), Mark.CLEAR, null));
            }
        }
        if (!plots) {
            diagram.all(Element.Arc.class).forEach(arc -> labelArc(arc, most.most()));
        }
        String legend =
                switch (show) {
                    case "gantt" -> "each transition's firings over the time range, by worker";
                    case "scatter" -> "each transition's durations over the time range, on its own scale";
                    case "task" -> task.orElseThrow().label() + ": start + duration on transitions, delays on arcs";
                    default ->
                        (show.equals("deviation") ? "deviation" : "mean")
                                + " of durations on transitions, and of delays on arcs";
                };
        chart.frame.add(chart.label(Mark.Text.fit(legend, chart.request.width() - 16), 8, LEGEND, 0));
    }

    private Hit hit(Element.Place place) {
        String name = place.id().name();
        return Hit.of(
                () -> run.places().stream()
                        .filter(one -> one.name().equals(name))
                        .map(one -> "\n" + Units.count(one.arrived(), "token") + " came, at most "
                                + Units.count(one.most()) + " at a time")
                        .reduce(name, String::concat),
                () -> Selection.of(new Subject(Subject.Type.PLACE, name)));
    }

    private static Hit hit(Subject subject, Moments times, String noun) {
        return Hit.of(
                () -> subject.name() + ": " + Units.count(times.count()) + " " + noun + "\nmean "
                        + Units.time(times.mean()) + ", deviation " + Units.time(times.deviation()) + ", longest "
                        + Units.time(times.max()),
                () -> Selection.of(subject));
    }

    private void drawTransition(Element.Transition element, double longest, boolean ofTask) {
        Integer index = boxes.get(element.id().name());
        if (index == null) {
            return;
        }
        Moments times = durations[index];
        int first = earliest[index];
        Subject subject = new Subject(
                element.id().isSubnet() ? Subject.Type.SUBNET : Subject.Type.TRANSITION,
                element.id().name());
        Hit hit = ofTask && first >= 0 ? new FiringHit(run, first) : hit(subject, times, "timed");
        boolean plots = show.equals("gantt") || show.equals("scatter");
        ChartPalette palette = chart.palette;
        int fill = plots || times.count() == 0 ? palette.paper() : palette.heat(figure(times) / Math.max(1, longest));
        Mark.Rect box = fitting.box(element.bounds(), fill, hit);
        boolean selected = chart.request.selection().subjects().contains(subject);
        double strength = first < 0 ? 0.4 : 1;
        int outline = palette.faded(palette.ink(selected ? Ink.SELECTION : Ink.TRANSITION), strength);
        double scale = fitting.scale;
        chart.frame.add(new Mark.Plate(box, 4 * scale, outline, (selected ? 3 : 1.5) * scale));
        int ink = palette.faded(palette.ink(Ink.TEXT), strength);
        double middle = box.x() + box.width() / 2;
        double nameY = plots ? box.y() + 8 * scale : box.y() + box.height() / 2 - 8 * scale;
        chart.frame.add(new Mark.Text(element.caption(), middle, nameY, 0.5, (plots ? 10 : 13) * scale, true, ink));
        if (plots) {
            double width = box.width() - 8 * scale;
            double height = box.height() - 20 * scale;
            drawPlot(index, new Mark.Rect(box.x() + 4 * scale, box.y() + 16 * scale, width, height, Mark.CLEAR, null));
            return;
        }
        String text = first < 0 ? "no firing" : times.count() == 0 ? "not timed" : Units.time(figure(times));
        if (ofTask && times.count() > 0) {
            text = Units.time((double) firings.start(first)) + " + " + Units.time(times.total());
        }
        double size = Math.min(12 * scale, box.width() / Mark.Text.width(text, 1));
        chart.frame.add(new Mark.Text(text, middle, nameY + 17 * scale, 0.5, size, false, ink));
    }

    private void drawPlot(int transition, Mark.Rect area) {
        Colouring colouring = chart.charts.colouring("transition");
        int first = chart.data.size();
        if (show.equals("gantt")) {
            int workers = run.workers().size();
            int lanes = Math.clamp((long) (area.height() / 2), 1, Math.max(1, workers));
            Bars.Style style = new Bars.Style(colouring, chart.highlight(), _ -> false);
            Bars bars = new Bars(chart, area, lanes, (double) workers / lanes, 1, style);
            samples.get(transition)
                    .forEach((firing, weight) -> bars.add(firing, firings.worker(firing) * lanes / workers, weight));
            bars.finish();
        } else {
            Points points = new Points();
            List<Integer> shown = new ArrayList<>();
            samples.get(transition).forEach((firing, _) -> {
                if (chart.run.isMeasured(firing)) {
                    shown.add(firing);
                    int colour = colouring.colourOf(firing, chart.palette);
                    points.add(firings.start(firing), (double) firings.duration(firing), colour);
                }
            });
            points.draw(
                    chart,
                    new Axis(chart.time.low(), chart.time.high(), area.x(), area.x() + area.width(), false),
                    Axis.around(0, points.most(), area.y() + area.height(), area.y(), false),
                    1.2,
                    point -> new FiringHit(run, shown.get(point)));
        }
        // The net is not clipped to the plot, as data is.
        List<Mark> drawn = chart.data.subList(first, chart.data.size());
        chart.frame.addAll(drawn);
        drawn.clear();
    }

    private Optional<Moments> delaysOf(Element.Arc arc) {
        return Optional.ofNullable(delays.get(subject(arc).name())).filter(times -> times.count() > 0);
    }

    private static Subject subject(Element.Arc arc) {
        return Subject.arc(arc.id().source().name(), arc.id().target().name());
    }

    private void drawArc(Element.Arc arc, double latest, boolean ofTask) {
        Optional<Moments> times = delaysOf(arc);
        if (latest > 0 && times.isPresent()) {
            double part = figure(times.get()) / latest;
            int colour = chart.palette.heat(ofTask ? 0.4 + 0.6 * part : part);
            // Below the nodes, which are there already.
            chart.frame.addFirst(
                    new Mark.Line(fitting.points(arc.path().points()), colour, (3 + 5 * part) * fitting.scale));
        }
        fitting.draw(
                new Element.Arc(arc.id(), arc.path(), arc.keyword(), arc.sends(), ""),
                ofTask && times.isEmpty() ? 0.3 : 1,
                null);
    }

    private void labelArc(Element.Arc arc, double latest) {
        delaysOf(arc).ifPresent(times -> {
            String text = Units.time(figure(times));
            double size = 10.5 * fitting.scale;
            Subject subject = arc.id().ofSubnet()
                    ? new Subject(Subject.Type.PLACE, arc.id().place())
                    : subject(arc);
            int fill = chart.palette.heat(figure(times) / Math.max(1, latest));
            Hit hit = hit(subject, times, "delays");
            var spots = Stream.of(0, -16, 16, -34, 34)
                    .flatMap(lift -> Stream.of(0.5, 0.38, 0.62, 0.26, 0.74)
                            .map(part -> arc.path().at(part).point().plus(0, lift)))
                    .map(centre -> fitting.box(
                            Box.around(centre, new Size((int) Mark.Text.width(text, 10.5) + 4, 15)), fill, hit))
                    .toList();
            Mark.Rect box = spots.stream().filter(this::isFree).findFirst().orElse(spots.getFirst());
            taken.add(box);
            boolean selected = chart.request.selection().subjects().contains(subject);
            chart.frame.add(new Mark.Plate(
                    box, 4 * fitting.scale, chart.palette.ink(selected ? Ink.SELECTION : Ink.GRID), selected ? 2 : 1));
            int ink = chart.palette.ink(Ink.TEXT);
            chart.frame.add(
                    new Mark.Text(text, box.x() + box.width() / 2, box.y() + box.height() / 2, 0.5, size, false, ink));
        });
    }

    private boolean isFree(Mark.Rect box) {
        return taken.size() > 600
                || taken.stream()
                        .noneMatch(other -> box.x() < other.x() + other.width()
                                && other.x() < box.x() + box.width()
                                && box.y() < other.y() + other.height()
                                && other.y() < box.y() + box.height());
    }
}
