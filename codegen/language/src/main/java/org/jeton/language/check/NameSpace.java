package org.jeton.language.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.language.model.Net;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;

/** The name space that places, transitions, subnets, parameters and groups share. A look-up that fails is reported. */
final class NameSpace {
    private record Declared(Text name, String kind) {}

    private final Map<String, String> kinds = new HashMap<>();
    private final Map<String, Statement.Place> places = new LinkedHashMap<>();
    private final Map<String, Statement.Transition> transitions = new LinkedHashMap<>();
    private final Map<String, Statement.Node> nodes = new LinkedHashMap<>();
    private final Map<String, Statement.Group> groups = new LinkedHashMap<>();
    private final Set<String> parameters;
    private final Set<String> skipped;
    private final ProblemList report;

    /** Names in {@code skipped} may be declared in text that could not be read, so they are never called unknown. */
    NameSpace(Net net, Set<String> outerParameters, Set<String> skipped, ProblemList report) {
        this.skipped = skipped;
        this.report = report;
        net.places().forEach(place -> places.putIfAbsent(place.name().value(), place));
        net.transitions().forEach(it -> transitions.putIfAbsent(it.name().value(), it));
        parameters = parameters(net, outerParameters);
        net.groups().forEach(group -> groups.putIfAbsent(group.name().value(), group));
        nodes.putAll(places);
        nodes.putAll(transitions);
        Stream.of(
                        net.places().stream().map(it -> new Declared(it.name(), it.isPort() ? "port" : "place")),
                        net.transitions().stream().map(it -> new Declared(it.name(), "transition")),
                        net.subnets().stream().map(it -> new Declared(it.name(), "subnet")),
                        net.parameters().stream().map(it -> new Declared(it.name(), "parameter")),
                        net.groups().stream().map(it -> new Declared(it.name(), "group")))
                .flatMap(declared -> declared)
                .sorted(Comparator.comparingInt(declared -> declared.name().offset()))
                .forEach(this::declare);
    }

    /** The parameters that a body sees: its own, and those of its file that its names do not hide. */
    static Set<String> parameters(Net net, Set<String> outer) {
        Set<String> seen = new HashSet<>(outer);
        net.places().forEach(place -> seen.remove(place.name().value()));
        net.groups().forEach(group -> seen.remove(group.name().value()));
        net.parameters().forEach(parameter -> seen.add(parameter.name().value()));
        return seen;
    }

    /** False for a name that leads into a subnet. */
    boolean isOwn(Text name) {
        int dot = name.value().indexOf('.');
        return dot < 0
                || !("subnet".equals(kinds.get(name.value().substring(0, dot)))
                        || skipped.contains(name.value().substring(0, dot)));
    }

    Optional<Statement.Place> place(Text name) {
        if (!isOwn(name)) {
            report.error(
                    name, "No arc can reach into a subnet. Give its module a port, and bind that to a place here.");
            return Optional.empty();
        }
        return find(name, places, "place");
    }

    Optional<Statement.Transition> transition(Text name) {
        return find(name, transitions, "transition");
    }

    Optional<Statement.Node> node(Text name) {
        return find(name, nodes, "place or transition");
    }

    Optional<Statement.Group> group(Text name) {
        return find(name, groups, "group");
    }

    boolean isGroup(String name) {
        return groups.containsKey(name);
    }

    boolean isParameter(String name) {
        return parameters.contains(name);
    }

    private void declare(Declared declared) {
        String name = declared.name().value();
        String earlier = kinds.putIfAbsent(name, declared.kind());
        if (earlier != null) {
            String why = earlier.equals(declared.kind())
                    ? ""
                    : " Places, transitions, subnets, parameters and groups share their names.";
            report.error(declared.name(), "There is already a " + earlier + " named '" + name + "'." + why);
        }
    }

    private <T> Optional<T> find(Text name, Map<String, T> among, String wanted) {
        T found = among.get(name.value());
        if (found == null && !skipped.contains(name.value())) {
            String kind = kinds.get(name.value());
            String what = kind == null
                    ? "There is no " + wanted + " named '" + name.value() + "'."
                    : "'" + name.value() + "' is a " + kind + ", but a " + wanted + " is needed here.";
            report.error(name, what + report.suggestion(name, among.keySet()));
        }
        return Optional.ofNullable(found);
    }
}
