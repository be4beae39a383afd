package org.jeton.language.check;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** Finds layout entries that have no effect. The layout never changes what a net does, so these are warnings. */
final class LayoutChecks {
    private final Net net;
    private final ProblemList report;
    private final Set<String> places = new LinkedHashSet<>();
    private final Set<String> transitions = new LinkedHashSet<>();
    private final Set<String> areas = new LinkedHashSet<>();
    private final Set<String> subnets = new LinkedHashSet<>();
    private final Set<Set<String>> joined = new HashSet<>();
    private final Set<String> placed = new HashSet<>();

    LayoutChecks(Net net, ProblemList report) {
        this.net = net;
        this.report = report;
        net.places().forEach(place -> places.add(place.name().value()));
        net.statements(Statement.Area.class)
                .forEach(area -> areas.add(area.name().value()));
        for (Statement.Subnet subnet : net.subnets()) {
            subnets.add(subnet.name().value());
            subnet.settings().forEach(setting -> joined.add(ends(setting.value(), subnet.name())));
        }
        for (Statement.Transition transition : net.transitions()) {
            transitions.add(transition.name().value());
            transition.lines(Line.Arc.class).forEach(arc -> joined.add(ends(arc.place(), transition.name())));
        }
    }

    void check() {
        for (Statement.Layout layout : net.statements(Statement.Layout.class)) {
            for (LayoutEntry entry : layout.entries()) {
                switch (entry) {
                    case LayoutEntry.Shape shape -> checkShape(shape);
                    case LayoutEntry.Route route -> checkRoute(route);
                }
            }
        }
    }

    private void checkShape(LayoutEntry.Shape shape) {
        Set<String> known =
                switch (shape.kind()) {
                    case PLACE -> places;
                    case TRANSITION -> transitions;
                    case AREA -> areas;
                    case SUBNET -> subnets;
                };
        Text name = shape.name();
        String element = shape.kind().name().toLowerCase(Locale.ROOT) + " '" + name.value() + "'";
        if (known.contains(name.value())) {
            once(shape, element);
        } else {
            report.warning(
                    name.span(),
                    "The net has no " + element + ", so this entry is ignored." + report.suggestion(name, known));
        }
    }

    private void checkRoute(LayoutEntry.Route route) {
        String element =
                "arc from '" + route.from().value() + "' to '" + route.to().value() + "'";
        if (joined.contains(ends(route.from(), route.to()))) {
            once(route, element);
        } else {
            report.warning(route.span(), "The net has no " + element + ", so this entry is ignored.");
        }
    }

    private void once(LayoutEntry entry, String element) {
        if (!placed.add(element)) {
            report.warning(entry.span(), "The layout already has an entry for the " + element + ".");
        }
    }

    /** Without direction, since that of a read or a test is for the canvas to choose. */
    private static Set<String> ends(Text one, Text other) {
        return Set.copyOf(List.of(one.value(), other.value()));
    }
}
