package org.jeton.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jeton.generator.text.JavaWords;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.text.JavaScanner;
import org.jspecify.annotations.Nullable;

/** Completes the words of the net language. It reads tokens, since the text at the cursor seldom parses. */
final class NetCompletion {
    private static final List<String> STATEMENTS = List.of(
            "place",
            "transition",
            "param",
            "area",
            "java",
            "import",
            "sources",
            "library",
            "trace",
            "invariant",
            "final invariant",
            "cost",
            "preview",
            "opencl",
            "quit when idle");
    private static final List<String> LINES = List.of(
            "in", "out", "inout", "read", "test", "guard", "code", "priority", "serial", "barrier", "quit", "device");
    private static final List<String> INPUT_OPTIONS =
            List.of("filter", "from", "key", "search", "source", "if", "bulk", "bySource");
    private static final List<String> OUTPUT_OPTIONS =
            List.of("bulk", "if", "copy", "bcast", "scatter", "gather", "allgather", "reduce", "allreduce", "alltoall");

    /** For each open brace, and for the file, the words of the statement in hand. */
    private final List<List<String>> levels = new ArrayList<>(List.of(new ArrayList<>()));

    private final Span typed;
    private final @Nullable Net net;

    NetCompletion(String text, Span typed, @Nullable Net net) {
        this.typed = typed;
        this.net = net;
        for (JavaScanner.Token token : JavaWords.code(text.substring(0, typed.start()))) {
            String word = text.substring(token.start(), token.end());
            if (word.equals("{")) {
                levels.add(new ArrayList<>());
            } else if (word.equals("}") && levels.size() > 1) {
                levels.removeLast();
                if (endsWithBlock(levels.getLast())) {
                    levels.getLast().clear();
                }
            } else if (word.equals(";")) {
                levels.getLast().clear();
            } else {
                levels.getLast().add(word);
            }
        }
    }

    /** Braces in an expression do not end its line. */
    private static boolean endsWithBlock(List<String> words) {
        return words.isEmpty()
                || !List.of("place", "param", "invariant", "in", "inout", "read", "out", "test", "guard", "quit")
                        .contains(words.getFirst());
    }

    private String opener() {
        return levels.getFirst().isEmpty() ? "" : levels.getFirst().getFirst();
    }

    /** Whether the cursor is in the condition of a {@code test} line. */
    boolean isInTest() {
        return levels.size() > 1
                && opener().equals("transition")
                && levels.get(1).indexOf("test") == 0;
    }

    /** Whether the cursor follows an {@code @} that wants ranks. */
    boolean isAtRanks() {
        return levels.size() <= 2
                && !opener().equals("java")
                && !levels.getLast().isEmpty()
                && levels.getLast().getLast().equals("@");
    }

    /** Nothing if Java stands here. */
    Optional<List<Proposal>> proposals() {
        List<String> words = levels.getLast();
        String line = String.join(" ", words);
        boolean inTransition = levels.size() == 2 && opener().equals("transition");
        if (words.isEmpty()
                && (levels.size() == 1 || inTransition || (levels.size() == 2 && opener().equals("area")))) {
            return Optional.of(keywords(
                    inTransition
                            ? LINES
                            : levels.size() == 2 ? List.of("place") : net == null ? List.of("net") : STATEMENTS));
        }
        if (inTransition && line.matches("in|inout|read|out|test")) {
            return Optional.of(nodes(true, false));
        }
        if (inTransition
                && line.matches("(in|inout|read|out) \\S+ : \\[(?: [^\\]]*,)?")
                && Collections.frequency(words, "(") == Collections.frequency(words, ")")) {
            return Optional.of(keywords(line.startsWith("out") ? OUTPUT_OPTIONS : INPUT_OPTIONS));
        }
        if (levels.size() == 1 && line.matches("trace(?: \\S+ ,)*|preview|cost")) {
            return Optional.of(nodes(!line.equals("cost"), !line.equals("preview")));
        }
        if (levels.size() == 1 && line.equals("param")) {
            return Optional.of(keywords(List.of("int", "long", "double", "boolean", "String")));
        }
        boolean naming = levels.size() <= 2
                && !opener().equals("java")
                && line.matches("net|place|transition|area|param \\S+|(final )?invariant");
        return naming || opener().matches("layout|opencl") ? Optional.of(List.of()) : Optional.empty();
    }

    List<Proposal> keywords(List<String> words) {
        return words.stream()
                .map(word -> new Proposal(typed, word, Proposal.Kind.KEYWORD, ""))
                .toList();
    }

    private List<Proposal> nodes(boolean places, boolean transitions) {
        List<Proposal> nodes = new ArrayList<>();
        if (net != null && places) {
            net.places()
                    .forEach(place -> nodes.add(new Proposal(
                            typed,
                            place.name().value(),
                            Proposal.Kind.PLACE,
                            place.type().value())));
        }
        if (net != null && transitions) {
            net.transitions()
                    .forEach(transition ->
                            nodes.add(new Proposal(typed, transition.name().value(), Proposal.Kind.TRANSITION, "")));
        }
        return nodes;
    }
}
