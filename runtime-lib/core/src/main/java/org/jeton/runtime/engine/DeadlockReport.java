package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SourceText;

/** What a deadlock report says of one rank: a line for each place with tokens, and one for each transition. */
record DeadlockReport(List<String> tokens, List<String> blocked) {
    private static final String WAITS = "it waits in the collective ";
    private static final int SHOWN_TOKENS = 5;
    private static final int SHOWN_LENGTH = 60;

    /** Describes a rank at rest. {@code collective} is the one that it waits in, or empty. */
    static DeadlockReport of(Program program, List<Place<?>> places, List<Firing> firings, String collective) {
        List<String> tokens = new ArrayList<>();
        for (Place<?> place : places) {
            if (!place.isEmpty()) {
                tokens.add(describe(place.name(), RankInspector.tokens(place, SHOWN_TOKENS), place.size()));
            }
        }
        List<String> blocked = new ArrayList<>();
        if (!collective.isEmpty()) {
            blocked.add(WAITS + collective + " for ranks that never start it");
        }
        for (int i = 0; i < firings.size(); i++) {
            String name = firings.get(i).declaredTransition().name();
            int line = firings.get(i).matchInputs(false);
            if (line == Attempt.ENABLED) {
                blocked.add(name + " is enabled, but has to wait for the collective");
            } else {
                Description.Condition condition =
                        program.description().conditions().get(i).get(line - 1);
                SourceText source = program.source();
                blocked.add(name + " is blocked at " + source.position(condition.start()) + ": "
                        + source.quote(condition.start(), condition.end()));
            }
        }
        return new DeadlockReport(tokens, blocked);
    }

    static String describe(String place, List<?> tokens) {
        return describe(place, tokens, tokens.size());
    }

    private static String describe(String place, List<?> first, int count) {
        StringJoiner shown = new StringJoiner(", ", ": ", count > SHOWN_TOKENS ? ", ..." : "").setEmptyValue("");
        first.stream().limit(SHOWN_TOKENS).forEach(token -> shown.add(DisplayText.line(token, SHOWN_LENGTH)));
        return place + " holds " + count + (count == 1 ? " token" : " tokens") + shown;
    }

    void write(Encoder out) {
        for (List<String> lines : List.of(tokens, blocked)) {
            out.writeInt(lines.size());
            lines.forEach(line -> Codecs.STRING.write(out, line));
        }
    }

    static DeadlockReport read(Decoder in) {
        return new DeadlockReport(readLines(in), readLines(in));
    }

    private static List<String> readLines(Decoder in) {
        List<String> lines = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            lines.add(Codecs.STRING.read(in));
        }
        return lines;
    }

    /** The report for all ranks, in which neighbours in the same state share an entry. */
    static String report(Program program, List<DeadlockReport> states) {
        StringBuilder report = new StringBuilder(program.shownName());
        report.append(": deadlock: nothing can fire on any rank, and none has quit\n");
        for (int first = 0, last = 0; first < states.size(); first = ++last) {
            DeadlockReport state = states.get(first);
            while (last + 1 < states.size() && states.get(last + 1).equals(state)) {
                last++;
            }
            report.append(first == last ? "rank " + first : "each of ranks " + first + " to " + last)
                    .append(":\n");
            (state.tokens.isEmpty() ? List.of("no tokens") : state.tokens)
                    .forEach(line -> report.append("  ").append(line).append('\n'));
            state.blocked.forEach(line -> report.append("  ").append(line).append('\n'));
        }
        if (states.stream()
                .flatMap(state -> state.blocked.stream().limit(1))
                .noneMatch(line -> line.startsWith(WAITS))) {
            report.append("If this is how the net should end, add: quit when idle;\n");
        }
        return report.toString();
    }
}
