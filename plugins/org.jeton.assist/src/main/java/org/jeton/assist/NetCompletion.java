package org.jeton.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.diagram.layout.Ports;
import org.jeton.language.grammar.Keywords;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaWords;
import org.jspecify.annotations.Nullable;

/** Completes the words of the net language. It reads tokens, since the text at the cursor seldom parses. */
final class NetCompletion {

    /** The net's own line is there already, and the canvas writes the layout. */
    private static final List<String> STATEMENTS = Keywords.STATEMENTS.stream()
            .filter(word -> !word.equals("net") && !word.equals("layout"))
            .map(word -> word.equals("final") ? "final invariant" : word.equals("quit") ? "quit when idle" : word)
            .toList();

    private static final List<String> STATEMENTS_OF_MODULE = Keywords.IN_MODULE.stream()
            .filter(word -> !word.equals("layout"))
            .map(word -> word.equals("final") ? "final invariant" : word)
            .toList();

    /** For each open brace, and for the file, the words of the statement in hand. */
    private final List<List<String>> levels = new ArrayList<>(List.of(new ArrayList<>()));

    private final Span typed;
    /** The body that the cursor is in. */
    private final @Nullable Net net;

    private final @Nullable SubnetCompletion subnets;
    private final boolean inModule;

    NetCompletion(String text, Span typed, @Nullable Ports ports) {
        this.typed = typed;
        Net file = ports == null ? null : ports.files().main().syntax();
        net = file == null
                ? null
                : file.modules().stream()
                        .filter(module -> module.span().contains(typed.start()))
                        .findFirst()
                        .map(Statement.Module::body)
                        .orElse(file);
        subnets = ports == null || net == null ? null : new SubnetCompletion(ports, net, typed);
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
        inModule = levels.size() > 1 && opener().equals("module");
        if (inModule) {
            levels.removeFirst();
        }
    }

    /** Braces in an expression do not end its line. */
    private static boolean endsWithBlock(List<String> words) {
        return words.isEmpty()
                || (!words.contains("=")
                        && Stream.of(
                                        Keywords.ARCS,
                                        Keywords.BEFORE_JAVA,
                                        List.of("place", "param", "group", "invariant"))
                                .noneMatch(some -> some.contains(words.getFirst())));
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
                            ? Keywords.LINES
                            : levels.size() == 2
                                    ? Keywords.IN_AREA
                                    : inModule
                                            ? STATEMENTS_OF_MODULE
                                            : net == null ? List.of("net", "module") : STATEMENTS));
        }
        Optional<List<Proposal>> ofSubnets = subnets == null ? Optional.empty() : subnets.proposals(levels);
        if (ofSubnets.isPresent()) {
            return ofSubnets;
        }
        if (inTransition && net != null && line.equals("within")) {
            return Optional.of(net.groups().stream()
                    .map(group -> new Proposal(
                            typed,
                            group.name().value(),
                            Proposal.Kind.VARIABLE,
                            group.value().value()))
                    .toList());
        }
        if (inTransition && Keywords.ARCS.contains(line)) {
            return Optional.of(nodes(true, false));
        }
        if (inTransition
                && !words.isEmpty()
                && Keywords.WITH_OPTIONS.contains(words.getFirst())
                && line.matches("\\w+ \\S+ : \\[(?: [^\\]]*,)?")
                && Collections.frequency(words, "(") == Collections.frequency(words, ")")) {
            Set<LineOption.Kind> options =
                    line.startsWith("out") ? LineOption.Kind.ofOutputs() : LineOption.Kind.ofInputs();
            return Optional.of(
                    keywords(options.stream().map(LineOption.Kind::spelling).toList()));
        }
        if (levels.size() == 1 && line.matches("trace(?: \\S+ ,)*|preview|cost")) {
            return Optional.of(Stream.concat(
                            nodes(!line.equals("cost"), !line.equals("preview")).stream(),
                            subnets == null ? Stream.empty() : subnets.names())
                    .toList());
        }
        if (levels.size() == 1 && !inModule && line.equals("param")) {
            return Optional.of(keywords(Statement.Parameter.TYPES));
        }
        if (levels.size() == 1 && line.equals("opencl")) {
            return Optional.of(keywords(List.of("options")));
        }
        boolean naming = levels.size() <= 2
                && !opener().equals("java")
                && line.matches("net|module|subnet|port|place|transition|area|group|param \\S+|(final )?invariant");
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
