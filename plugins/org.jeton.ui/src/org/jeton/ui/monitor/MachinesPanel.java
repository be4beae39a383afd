package org.jeton.ui.monitor;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.jeton.charts.LiveCharts;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.Quantity;
import org.jeton.ui.Background;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.RunProgress;

/** The tree of a run's machines, beside the charts of the selected host. */
public final class MachinesPanel {
    private static final int LEAST_HEIGHT = 120;
    private static final int LINE_HEIGHT = 22;

    private final SashForm sash;
    private final MachineTree tree;
    private final ScrolledComposite scroller;
    private final Composite column;
    private final Map<Quantity, LiveChart> charts = new EnumMap<>(Quantity.class);
    private Set<Quantity> drawn = Set.of();

    MachinesPanel(Composite parent, Background background) {
        sash = new SashForm(parent, SWT.HORIZONTAL);
        tree = new MachineTree(sash);
        scroller = Look.paper(new ScrolledComposite(sash, SWT.V_SCROLL));
        column = Look.paper(new Composite(scroller, SWT.NONE));
        GridLayoutFactory.fillDefaults().margins(0, 6).spacing(0, 0).applyTo(column);
        for (var quantity : Quantity.values()) {
            charts.put(quantity, new LiveChart(column, background));
        }
        Panels.setContent(scroller, column);
        sash.setWeights(36, 64);
        arrange();
    }

    public SashForm control() {
        return sash;
    }

    public LiveChart chart(Quantity quantity) {
        return Objects.requireNonNull(charts.get(quantity));
    }

    void refresh(LiveRun run, RunProgress progress) {
        var facts = run.facts();
        var hosts = run.greeting().hosts();
        tree.refresh(run.greeting(), facts, progress);
        var host = tree.host(run.greeting());
        var known = EnumSet.noneOf(Quantity.class);
        charts.forEach((quantity, chart) -> {
            var gauges = run.gauges(quantity).stream()
                    .filter(gauge -> gauge.host().equals(host))
                    .toList();
            var whyEmpty = facts.reversed().stream()
                    .filter(each -> each.fact().about() == MachineProperty.About.LACK
                            && each.fact().name().equals(quantity.name())
                            && hosts.get(each.rank()).equals(host))
                    .map(each -> "cannot be read, since " + each.fact().value())
                    .findFirst()
                    .orElse(run.ending().isPresent() ? "the run ended before a reading" : "no reading yet");
            if (!gauges.isEmpty()) {
                known.add(quantity);
            }
            chart.refresh(
                    List.of(
                            host,
                            whyEmpty,
                            gauges.stream().map(gauge -> gauge.end()).toList()),
                    room -> LiveCharts.gauges(quantity, gauges, whyEmpty, room));
        });
        if (!known.equals(drawn)) {
            drawn = known;
            arrange();
        }
    }

    /** A quantity without readings takes only a line. */
    private void arrange() {
        charts.forEach((quantity, chart) -> GridDataFactory.fillDefaults()
                .grab(true, drawn.contains(quantity))
                .hint(100, drawn.contains(quantity) ? LEAST_HEIGHT : LINE_HEIGHT)
                .applyTo(chart.control()));
        scroller.setMinHeight(column.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        column.layout();
    }
}
