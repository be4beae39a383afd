package org.jeton.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.replay.LabelTexts;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.PrintedSum;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.Journals;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.StepDetails;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jspecify.annotations.Nullable;

/** A trace as the history of a session. */
final class TraceRecording implements Recording {
    private final Trace trace;
    private final Outline recorded;
    private final boolean exact;
    private final boolean comparesLabels;

    // Journals can only be read from the start, so the reader is kept for the steps that follow.
    private StepCursor scripted;
    private Journals journals;

    /** {@code exact} if the net is the recorded one, and the trace has all that it takes to compare. */
    TraceRecording(Trace trace, boolean exact) {
        this.trace = trace;
        this.exact = exact;
        recorded = trace.header().outline();
        comparesLabels = exact
                && (recorded.places().stream().anyMatch(Outline.Place::traced)
                        || recorded.transitions().stream()
                                .anyMatch(
                                        transition -> !transition.startValues().isEmpty()
                                                || !transition.endValues().isEmpty()));
        scripted = trace.after(0);
        journals = trace.journals();
    }

    @Override
    public long length() {
        return trace.steps();
    }

    @Override
    public Reader after(long step, Outline net) {
        return reader(trace.after(step), net);
    }

    private Reader reader(StepCursor cursor, Outline net) {
        Map<String, Integer> indexes = new HashMap<>();
        net.places().forEach(place -> indexes.put(place.name(), indexes.size()));
        int[] now = recorded.places().stream()
                .mapToInt(place -> indexes.getOrDefault(place.name(), -1))
                .toArray();
        return checks -> {
            advance(cursor);
            int kept = 0;
            for (int i = 0; i < cursor.places(); i++) {
                kept += now[cursor.place(i)] < 0 ? 0 : 1;
            }
            checks.accept(cursor.tokensSent() << Control.CHECK_SHIFT | kept);
            for (int i = 0; i < cursor.places(); i++) {
                if (now[cursor.place(i)] >= 0) {
                    checks.accept(cursor.size(i) << Control.CHECK_SHIFT | now[cursor.place(i)]);
                }
            }
            return cursor.step();
        };
    }

    private static void advance(StepCursor cursor) {
        if (!cursor.next()) {
            throw new NoSuchElementException();
        }
    }

    @Override
    public Reader scriptAfter(long step, Outline net) {
        if (scripted.number() > step) {
            scripted = trace.after(0);
            journals = trace.journals();
        }
        while (scripted.number() < step) {
            advance(scripted);
            journals.of(scripted);
        }
        Reader steps = reader(scripted, net);
        return new Reader() {
            private List<JournalEntry> entries = List.of();

            @Override
            public Step next(LongConsumer checks) {
                Step next = steps.next(checks);
                entries = journals.of(scripted);
                return next;
            }

            @Override
            public JournalScript.@Nullable Step script(int index) {
                List<String> labels = comparesLabels ? texts(labelsOf(scripted.details())) : List.of();
                boolean quits = scripted.kind() == TraceFormat.QUIT;
                return entries.isEmpty() && labels.isEmpty() && !quits
                        ? null
                        : new JournalScript.Step(index, entries, labels, quits);
            }
        };
    }

    private static Stream<Value> labelsOf(StepDetails step) {
        List<List<Value>> labels = new ArrayList<>(List.of(step.values()));
        step.forEachArrival(arrival -> labels.addAll(arrival.labels()));
        return labels.stream().flatMap(List::stream);
    }

    private static List<String> texts(Stream<Value> labels) {
        return labels.limit(LabelTexts.MOST).map(Value::text).toList();
    }

    @Override
    public JournalScript opening() {
        List<JournalScript.Step> states = new ArrayList<>();
        for (List<Value> labels : comparesLabels ? trace.initialLabels(LabelTexts.MOST) : List.<List<Value>>of()) {
            states.add(new JournalScript.Step(states.size(), List.of(), texts(labels.stream()), false));
        }
        List<JournalScript.Initialiser> initialisers = new ArrayList<>();
        for (int rank = 0; rank < trace.header().ranks(); rank++) {
            int own = rank;
            journals.initialisers(rank)
                    .forEach((name, entry) -> initialisers.add(new JournalScript.Initialiser(own, name, entry)));
        }
        return new JournalScript(origin(), !trace.ending().cut(), new long[0], states, initialisers);
    }

    @Override
    public Optional<PrintedSum> printed() {
        return trace.printed().filter(_ -> exact);
    }

    private JournalScript.Origin origin() {
        if (trace.version() < TraceFormat.WITH_JOURNALS) {
            return JournalScript.Origin.OLD_RUN;
        }
        return exact ? JournalScript.Origin.SAME_RUN : JournalScript.Origin.OTHER_RUN;
    }

    @Override
    public Control.Labelling labelling() {
        if (trace.version() < TraceFormat.WITH_JOURNALS) {
            return Control.Labelling.NONE;
        }
        return exact && recorded.places().stream().allMatch(Outline.Place::traced)
                ? Control.Labelling.ALL_PLACES
                : Control.Labelling.DECLARED;
    }
}
