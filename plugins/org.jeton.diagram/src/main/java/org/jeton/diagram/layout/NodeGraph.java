package org.jeton.diagram.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jeton.diagram.model.Id;

/** Some of a net's nodes by their numbers, with the arcs among them. */
final class NodeGraph {
    final List<Id.Shape> ids;
    final int arcs;

    /** Those at the other end of any arc. */
    final int[][] neighbours;

    private final int[][] targets;

    NodeGraph(UnplacedDiagram unplaced, List<Id.Shape> ids) {
        this.ids = ids;
        var numbers = new HashMap<Id.Shape, Integer>();
        ids.forEach(id -> numbers.put(id, numbers.size()));
        var out = ids.stream().map(_ -> IntStream.builder()).toList();
        var both = ids.stream().map(_ -> IntStream.builder()).toList();
        int count = 0;
        for (var link : unplaced.links) {
            var source = numbers.get(link.id().source());
            var target = numbers.get(link.id().target());
            if (source != null && target != null) {
                out.get(source).add(target);
                both.get(source).add(target);
                both.get(target).add(source);
                count++;
            }
        }
        arcs = count;
        targets = out.stream().map(list -> list.build().toArray()).toArray(int[][]::new);
        neighbours = both.stream().map(list -> list.build().toArray()).toArray(int[][]::new);
    }

    int size() {
        return ids.size();
    }

    /** All nodes, so that only an arc that closes a circle leads backwards, and a chain stays together. */
    List<Integer> inFlowOrder() {
        var finished = new ArrayList<Integer>();
        var seen = new boolean[size()];
        var next = new int[size()];
        var path = new ArrayDeque<Integer>();
        var sources = IntStream.range(0, size()).filter(node -> neighbours[node].length == targets[node].length);
        for (int start : IntStream.concat(sources, IntStream.range(0, size())).toArray()) {
            if (!seen[start]) {
                seen[start] = true;
                path.push(start);
            }
            while (!path.isEmpty()) {
                int node = path.element();
                if (next[node] == targets[node].length) {
                    finished.add(path.pop());
                } else if (!seen[targets[node][next[node]++]]) {
                    path.push(targets[node][next[node] - 1]);
                    seen[path.element()] = true;
                }
            }
        }
        return finished.reversed();
    }

    /** About how many layers the arcs of a layered drawing would span in all, which is what that costs. */
    long layersSpanned() {
        var order = inFlowOrder();
        var position = new int[size()];
        IntStream.range(0, size()).forEach(i -> position[order.get(i)] = i);
        var layer = new int[size()];
        for (int node : order) {
            layer[node] = IntStream.of(neighbours[node])
                    .filter(other -> position[other] < position[node])
                    .map(other -> layer[other] + 1)
                    .max()
                    .orElse(0);
        }
        long spanned = 0;
        for (int node : order.reversed()) {
            var later = IntStream.of(neighbours[node])
                    .filter(other -> position[other] > position[node])
                    .map(other -> layer[other])
                    .summaryStatistics();
            if (later.getCount() > 0 && 2 * later.getCount() >= neighbours[node].length) {
                layer[node] = later.getMin() - 1;
            }
            spanned += later.getSum() - later.getCount() * layer[node];
        }
        return spanned;
    }
}
