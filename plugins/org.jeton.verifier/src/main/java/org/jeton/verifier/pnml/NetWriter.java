package org.jeton.verifier.pnml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.verifier.pnml.PtNet.Arc;
import org.jeton.verifier.pnml.PtNet.Kind;
import org.jeton.verifier.pnml.PtNet.Node;

/** Writes a place/transition net in the net language, with the number 1 for a token. */
final class NetWriter {
    /** Up to this weight, an input is a line for each token. */
    private static final int MOST_REPEATED = 5;

    private static final int LONGEST_TITLE = 200;

    private final PtNet net;
    private final Map<String, String> names;
    private final StringBuilder text = new StringBuilder();
    private boolean needsOnes;

    private NetWriter(PtNet net) {
        this.net = net;
        names = Identifiers.of(net);
    }

    static String write(PtNet net) {
        return new NetWriter(net).write();
    }

    private String write() {
        for (Node place : net.places()) {
            text.append("place ").append(heading(place)).append(": int");
            text.append(place.tokens() == 0 ? "" : " = " + (place.tokens() == 1 ? "[1]" : ones(place.tokens())))
                    .append(";\n");
        }
        Map<Node, List<Arc>> arcs = net.arcs().stream().collect(Collectors.groupingBy(Arc::transition));
        boolean prioritised =
                net.transitions().stream().map(Node::priority).distinct().count() > 1;
        for (Node transition : net.transitions()) {
            text.append("\ntransition ").append(heading(transition)).append(" {\n");
            lines(arcs.getOrDefault(transition, List.of()))
                    .forEach(line -> text.append("    ").append(line).append(";\n"));
            text.append(prioritised ? "    priority " + transition.priority() + ";\n" : "")
                    .append("}\n");
        }
        String helper = """
                java {
                    static List<Integer> ones(int count) {
                        return Collections.nCopies(count, 1);
                    }
                }

                """;
        return "/** A place/transition net from PNML. Every token is a 1. */\nnet "
                + heading(Identifiers.of(net.name(), "Net"), net.name()) + ";\n\n" + (needsOnes ? helper : "") + text
                + LayoutWriter.write(net, names);
    }

    private String ones(int count) {
        needsOnes = true;
        return "ones(" + count + ")";
    }

    private String nameOf(Node node) {
        return Objects.requireNonNull(names.get(node.id()));
    }

    private String heading(Node node) {
        return heading(nameOf(node), node.name());
    }

    private static String heading(String name, String original) {
        String title = original.replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
        if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            title = title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE)) + "...";
        }
        return title.isEmpty() || title.equals(name)
                ? name
                : name + " \"" + title.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    private static LongStream weights(List<Arc> arcs, Kind kind) {
        return arcs.stream().filter(arc -> arc.kind() == kind).mapToLong(Arc::weight);
    }

    private List<String> lines(List<Arc> all) {
        List<String> inputs = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        Map<Node, List<Arc>> byPlace =
                all.stream().collect(Collectors.groupingBy(Arc::place, LinkedHashMap::new, Collectors.toList()));
        int batches = 0;
        for (Map.Entry<Node, List<Arc>> entry : byPlace.entrySet()) {
            List<Arc> arcs = entry.getValue();
            String place = nameOf(entry.getKey());
            long taken = weights(arcs, Kind.TAKE).sum();
            long given = weights(arcs, Kind.GIVE).sum();
            boolean reset = weights(arcs, Kind.RESET).count() > 0;
            long needed = weights(arcs, Kind.READ).max().orElse(0);
            if (reset || taken > MOST_REPEATED) {
                String batch = "tokens" + (++batches == 1 ? "" : batches);
                needed = Math.max(needed, taken);
                inputs.add("in " + place + ": [bulk] " + batch);
                if (!reset) {
                    outputs.add("out " + place + ": [bulk] " + batch + ".subList(" + taken + ", " + batch + ".size())");
                }
            } else {
                inputs.addAll(Collections.nCopies((int) taken, "in " + place + ": _"));
            }
            if (needed > 0) {
                tests.add("test " + place + ": size >= " + needed);
            }
            weights(arcs, Kind.INHIBIT)
                    .min()
                    .ifPresent(bound -> tests.add("test " + place + ": size " + (bound == 1 ? "== 0" : "< " + bound)));
            int capacity = entry.getKey().capacity();
            if (capacity > 0 && (reset ? given > capacity : given > taken)) {
                tests.add("test " + place + ": size <= " + (reset ? -1 : capacity - given + taken));
            }
            if (given > 0) {
                outputs.add("out " + place + ": "
                        + (given == 1 ? "1" : "[bulk] " + ones((int) Math.min(given, Integer.MAX_VALUE))));
            }
        }
        return Stream.of(inputs, tests, outputs).flatMap(List::stream).toList();
    }
}
