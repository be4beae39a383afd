package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jeton.verifier.pnml.PetriNet.Arc;
import org.jeton.verifier.pnml.PetriNet.Node;

/** A net's pages as subnets. No arc reaches into a subnet, so a place moves up to the lowest page that holds all its users. */
final class PageTree {
    private final PetriNet net;
    private final Map<Integer, List<Node>> places = new HashMap<>();
    private final Map<Integer, Set<Node>> ports = new HashMap<>();
    private final Map<Integer, List<Node>> transitions;
    private final Map<Integer, SortedSet<Integer>> children = new HashMap<>();

    PageTree(PetriNet net) {
        this.net = net;
        Map<Node, Integer> homes = new LinkedHashMap<>();
        net.places().forEach(place -> homes.put(place, place.page()));
        net.arcs().forEach(arc -> homes.merge(arc.place(), arc.transition().page(), this::commonPage));
        homes.forEach((place, page) ->
                places.computeIfAbsent(page, _ -> new ArrayList<>()).add(place));
        for (Arc arc : net.arcs()) {
            int home = Objects.requireNonNull(homes.get(arc.place()));
            for (int page = arc.transition().page(); page != home; page = parent(page)) {
                ports.computeIfAbsent(page, _ -> new LinkedHashSet<>()).add(arc.place());
            }
        }
        transitions = net.transitions().stream().collect(Collectors.groupingBy(Node::page));
        for (int page = net.pages().size() - 1; page > 0; page--) {
            if (places.containsKey(page) || transitions.containsKey(page) || children.containsKey(page)) {
                children.computeIfAbsent(parent(page), _ -> new TreeSet<>()).add(page);
            }
        }
    }

    private int parent(int page) {
        return net.pages().get(page).parent();
    }

    private int commonPage(int one, int other) {
        return one == other ? one : commonPage(Math.min(one, other), parent(Math.max(one, other)));
    }

    List<Node> places(int page) {
        return places.getOrDefault(page, List.of());
    }

    Set<Node> ports(int page) {
        return ports.getOrDefault(page, Set.of());
    }

    List<Node> transitions(int page) {
        return transitions.getOrDefault(page, List.of());
    }

    /** Those that are not empty. */
    Collection<Integer> children(int page) {
        return children.getOrDefault(page, Collections.emptySortedSet());
    }
}
