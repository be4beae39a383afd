package org.jeton.cli.verify;

import static org.jeton.tracelog.run.Units.count;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import org.jeton.cli.print.Json;
import org.jeton.verifier.Finding;
import org.jeton.verifier.Growth;
import org.jeton.verifier.SearchEnd;
import org.jeton.verifier.Verdict;
import org.jeton.verifier.Verifier;
import org.jspecify.annotations.Nullable;

/**
 * A verdict in words and as JSON.
 *
 * @param bytes what the search has taken of the heap; negative if that was not measured
 */
record VerdictReport(Verifier.Subject subject, Verdict verdict, boolean reduced, double seconds, long bytes) {
    private static final int SHOWN_STEPS = 40;
    private static final int SHOWN_NAMES = 40;

    int ranks() {
        return subject.devices().size();
    }

    private int devices() {
        return subject.devices().stream().mapToInt(List::size).max().orElse(0);
    }

    private String scope() {
        return count(ranks(), "rank") + " with " + count(subject.workers(), "worker")
                + (devices() > 0 ? " and " + count(devices(), "device") : "") + (ranks() > 1 ? " each" : "");
    }

    /** One sentence. */
    private String summary() {
        if (verdict.findings().isEmpty()) {
            return verdict.isComplete()
                    ? "No deadlock, broken invariant or failure on " + scope() + "."
                    : "No verdict on " + scope() + (isVoid() ? "." : ": nothing found so far.");
        }
        List<String> found = new ArrayList<>();
        if (verdict.deadlocks() > 0) {
            found.add(count(verdict.deadlocks(), "deadlock"));
        }
        long broken = verdict.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.INVARIANT)
                .count();
        if (broken > 0) {
            found.add(count(broken, "broken invariant"));
        }
        if (verdict.failures() > 0) {
            found.add(count(verdict.failures(), "failing step"));
        }
        return "Found " + String.join(" and ", found) + " on " + scope() + ".";
    }

    /** Why the search is incomplete; else empty. */
    private String limit() {
        String reason =
                switch (verdict.ending()) {
                    case COMPLETE -> "";
                    case STATES -> "The search has reached the limit of states; --max-states raises it.";
                    case UNBOUNDED -> "The states have no end; --max-states searches further all the same.";
                    case TIME -> "The search has reached the limit of time.";
                    case MEMORY ->
                        "The search has reached the limit of memory; JETON_JAVA_OPTS=-Xmx16g, say, gives it more.";
                    case STOPPED -> "The search was stopped.";
                    case FINDING -> "The search has stopped at a finding.";
                    case NONDETERMINISM -> "The net is nondeterministic.";
                    case HIDDEN_STATE -> "The net's behaviour rests on more than its tokens' contents.";
                    case EFFECT -> "The net's code was stopped.";
                };
        String growth =
                verdict.growth().map(found -> " " + sentence(found, ranks())).orElse("");
        return (reason + growth + (isBlamed() ? "\n" : " ") + verdict.note()).strip();
    }

    static String sentence(Growth growth, int ranks) {
        return (growth.onTheWay() ? "The queue of packets for " : "The place ") + growth.place()
                + (ranks > 1 ? " on rank " + growth.rank() : "")
                + (growth.endless() ? " grows without bound" : " was still growing")
                + ", fed by a cycle through " + listed(growth.cycle())
                + (growth.unlessItThrows() ? ", unless its code comes to throw." : ".");
    }

    /** Whether the note is a report on a line of the net. */
    private boolean isBlamed() {
        return verdict.ending() == SearchEnd.NONDETERMINISM || isVoid();
    }

    private boolean isVoid() {
        return verdict.ending() == SearchEnd.HIDDEN_STATE || verdict.ending() == SearchEnd.EFFECT;
    }

    /** For standard error. */
    String problems() {
        StringBuilder text = new StringBuilder();
        verdict.findings().forEach(finding -> text.append(finding.report()));
        return text + (verdict.isComplete() ? "" : subject.program().shownName() + ": warning: " + limit() + "\n");
    }

    private static String listed(List<String> names) {
        return names.stream().limit(SHOWN_NAMES).collect(Collectors.joining(", "))
                + (names.size() > SHOWN_NAMES
                        ? ", and " + (names.size() - SHOWN_NAMES) + " more (--json has all)"
                        : "");
    }

    private String finalStates() {
        if (verdict.hasUniqueFinalState().isEmpty()) {
            return verdict.isComplete()
                    ? "1 found; --full tells whether it is unique"
                    : verdict.finalStates() + " so far";
        }
        boolean exact = verdict.isComplete() && !(verdict.pruned() && verdict.quits());
        return verdict.finalStates() < 2
                ? verdict.finalStates() == 0 ? "none" : "unique"
                : "not unique: there are " + (exact ? "" : "at least ") + count(verdict.finalStates())
                        + (verdict.difference().isEmpty() ? "" : "; " + verdict.difference());
    }

    /** Pairs of a heading and a text. */
    private SequencedMap<String, String> facts() {
        SequencedMap<String, String> facts = new LinkedHashMap<>();
        if (isVoid()) {
            return facts;
        }
        facts.put(
                "Search",
                (reduced ? "reduced, " : "full, ") + count(verdict.states(), "state") + ", "
                        + count(verdict.steps(), "step")
                        + String.format(Locale.ROOT, ", %.2f s", seconds)
                        + (bytes < 0 ? "" : ", " + count(bytes / Math.max(1, verdict.states()), "byte") + " a state"));
        String none = verdict.isComplete() ? "none" : "none so far";
        facts.put("Cycle", verdict.hasCycle() ? "a run can go on for ever, through " + listed(verdict.cycle()) : none);
        facts.put(
                "Never fire",
                verdict.neverFired().isEmpty()
                        ? "none"
                        : listed(verdict.neverFired()) + (verdict.isComplete() ? "" : " (so far)"));
        facts.put("Final state", finalStates());
        verdict.growth().ifPresent(growth -> facts.put("Growth", sentence(growth, ranks())));
        return facts;
    }

    /** For standard output. {@code witness} is where the first finding's has been saved. */
    String text(@Nullable Path witness) {
        StringBuilder text = new StringBuilder(summary()).append('\n');
        if (isVoid()) {
            return text.toString();
        }
        SequencedMap<String, String> facts = facts();
        facts.put(
                "Bounds",
                (verdict.hasExactBounds() ? "" : "at least ")
                        + listed(verdict.bounds().entrySet().stream()
                                .map(bound -> bound.getKey() + " " + bound.getValue())
                                .toList()));
        facts.forEach((heading, fact) -> text.append(String.format(Locale.ROOT, "  %-12s %s\n", heading, fact)));
        if (!verdict.findings().isEmpty()) {
            Finding first = verdict.findings().getFirst();
            text.append("Witness of the ")
                    .append((spelling(first.kind()) + " " + first.name()).strip())
                    .append(", ")
                    .append(count(first.witness().size(), "step"));
            text.append(
                    witness == null ? " (--witness FILE saves it for jeton sim):\n" : ", saved in " + witness + ":\n");
            first.witness().stream()
                    .limit(SHOWN_STEPS)
                    .forEach(step -> text.append("  ").append(step).append('\n'));
            text.append(first.witness().size() > SHOWN_STEPS ? "  ...\n" : "");
        }
        return text.toString();
    }

    private static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    void writeTo(JsonWriter json) throws IOException {
        json.name("states").value(verdict.states());
        json.name("steps").value(verdict.steps());
        json.name("deadlocks").value(verdict.deadlocks());
        json.name("failures").value(verdict.failures());
        json.name("breaches").value(verdict.breaches());
        json.name("cycle").value(verdict.hasCycle());
        json.name("complete").value(verdict.isComplete());
        json.name("ending").value(spelling(verdict.ending()));
        json.name("summary").value(summary());
        json.name("limit").value(limit());
        json.name("ranks").value(ranks());
        json.name("workers").value(subject.workers());
        json.name("reduced").value(reduced);
        json.name("search_s").value(seconds);
        if (bytes >= 0) {
            json.name("bytes").value(bytes);
        }
        Json.writeTexts(json, "cycle_transitions", verdict.cycle());
        Json.writeTexts(json, "never_fired", verdict.neverFired());
        Json.writeMap(json, "bounds", verdict.bounds(), JsonWriter::value);
        json.name("exact_bounds").value(verdict.hasExactBounds());
        Growth growth = verdict.growth().orElse(null);
        if (growth != null) {
            json.name("growth").beginObject();
            json.name("place").value(growth.place());
            json.name("rank").value(growth.rank());
            json.name("endless").value(growth.endless());
            Json.writeTexts(json, "cycle", growth.cycle());
            json.endObject();
        }
        json.name("final_states").value(verdict.finalStates());
        json.name("unique_final_state").value(verdict.hasUniqueFinalState().orElse(null));
        Json.writeObjects(json, "facts", List.copyOf(facts().entrySet()), (out, fact) -> {
            out.name("heading").value(fact.getKey());
            out.name("text").value(fact.getValue());
        });
        Json.writeObjects(json, "findings", verdict.findings(), (out, finding) -> {
            out.name("kind").value(spelling(finding.kind()));
            out.name("name").value(finding.name());
            out.name("message").value(finding.report().strip());
            Json.writeTexts(out, "witness", finding.witness());
        });
    }
}
