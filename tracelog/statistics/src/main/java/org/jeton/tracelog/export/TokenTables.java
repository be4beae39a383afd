package org.jeton.tracelog.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.StepCursor;
import org.jeton.tracelog.TokenMoves;
import org.jeton.tracelog.Trace;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;

/** The tables of events and tokens, from one walk through a trace's steps. */
final class TokenTables implements TokenMoves {
    private final Trace trace;
    private final ExportFilter filter;
    private final CsvRows events;
    private final CsvRows tokens;
    private final StepCursor cursor;
    private final TokenLabels labels;
    private final List<Outline.Place> places;
    private final List<String> placeNames;
    private final List<String> transitionNames;
    private final List<String> valueNames;

    /** By rank and place; a rank has none until it has a token. */
    private final long[][] sizes;

    /** The present step's moves, which wait because labels cannot be decoded while the cursor tells. */
    private final List<Runnable> waiting = new ArrayList<>();

    // The present step; the initial state has -1 for what it lacks.
    private int rank;
    private int worker = -1;
    private int transition = -1;
    private int firing = -1;
    private long time;
    private boolean inRange;

    private TokenTables(Run run, List<String> valueNames, ExportFilter filter, CsvRows events, CsvRows tokens) {
        trace = run.trace().orElseThrow();
        this.valueNames = valueNames;
        this.filter = filter;
        this.events = events;
        this.tokens = tokens;
        cursor = trace.after(0);
        labels = new TokenLabels(trace);
        places = trace.header().outline().places();
        placeNames = CsvRows.prepare(run.placeNames());
        transitionNames = CsvRows.prepare(run.transitionNames());
        sizes = new long[trace.header().ranks()][0];
    }

    static List<String> valueNames(Run run) {
        return run.trace().stream()
                .flatMap(trace -> trace.header().outline().places().stream())
                .flatMap(place -> place.values().stream())
                .distinct()
                .toList();
    }

    static void write(Run run, ExportFilter filter, Path folder, WorkProgress progress) throws IOException {
        List<String> names = valueNames(run);
        try (CsvRows events = new CsvRows(folder, CsvTable.EVENTS, List.of(), filter);
                CsvRows tokens = new CsvRows(folder, CsvTable.TOKENS, names, filter)) {
            if (run.trace().isPresent()) {
                TokenTables tables = new TokenTables(run, names, filter, events, tokens);
                tables.initialState();
                tables.steps(progress);
            } else {
                OrderedEvents.play(run, filter, new ForeignEvents(run, filter, events), progress);
            }
        }
    }

    private void initialState() {
        Map<String, Integer> numbers = new HashMap<>();
        places.forEach(place -> numbers.put(place.name(), numbers.size()));
        inRange = filter.overlaps(0, 0);
        for (NetState.Queue queue : trace.stateAt(0, new NetState.Detail(0, 1)).places()) {
            rank = queue.rank();
            move("initial", Objects.requireNonNull(numbers.get(queue.place())), 0, queue.size(), 1);
        }
    }

    private void steps(WorkProgress progress) {
        int workers = trace.header().workers()
                + IntStream.range(0, sizes.length)
                        .map(each -> trace.devices(each).size())
                        .reduce(0, Math::max);
        int[] running = new int[sizes.length * workers];
        Arrays.fill(running, -1);
        int started = 0;
        while (cursor.next() && cursor.nanos() <= filter.range().to()) {
            progress.at(cursor.number() - 1, trace.steps());
            int kind = cursor.kind();
            boolean receives = kind == TraceFormat.RECEIVE;
            rank = cursor.rank();
            worker = receives ? -1 : cursor.worker();
            transition = cursor.transition();
            if (kind == TraceFormat.START) {
                running[rank * workers + worker] = started++;
            }
            firing = receives ? -1 : running[rank * workers + worker];
            time = cursor.isTimed() ? cursor.nanos() : -1;
            inRange = cursor.nanos() >= filter.range().from();
            if (receives) {
                event("receive", cursor.place(0), -1, -1, cursor.source(), -1);
            } else {
                String name = kind == TraceFormat.START ? "start" : kind == TraceFormat.QUIT ? "quit" : "finish";
                event(name, -1, -1, -1, -1, -1);
            }
            cursor.tell(this);
            if (!waiting.isEmpty()) {
                if (kind != TraceFormat.START) {
                    cursor.details().forEachArrival(arrival -> labels.remember(rank, arrival));
                }
                waiting.forEach(Runnable::run);
                waiting.clear();
            }
        }
    }

    @Override
    public void picked(int place, long first, int count, boolean reads) {
        move(reads ? "read" : "take", place, first, count, reads ? 0 : -1);
    }

    @Override
    public void arrived(int place, long first, long count) {
        if (places.get(place).traced() || !waiting.isEmpty()) {
            waiting.add(() -> move("put", place, first, count, 1));
        } else {
            move("put", place, first, count, 1);
        }
    }

    @Override
    public void sent(int place, int target, int count, long bytes) {
        if (waiting.isEmpty()) {
            event("send", place, count, -1, target, bytes);
        } else {
            waiting.add(() -> event("send", place, count, -1, target, bytes));
        }
    }

    /** A traced place has a row for each token, and any other one row for them all. */
    private void move(String name, int place, long first, long count, int sign) {
        if (sizes[rank].length == 0) {
            sizes[rank] = new long[places.size()];
        }
        if (count == 0 || !inRange || !filter.place(place)) {
            sizes[rank][place] += sign * count;
            return;
        }
        long atOnce = places.get(place).traced() ? 1 : count;
        for (long token = first; token < first + count; token += atOnce) {
            sizes[rank][place] += sign * atOnce;
            event(name, place, atOnce, token, -1, -1);
            if (sign != 0) {
                token(place, token, sign * atOnce);
            }
        }
    }

    private void event(String name, int place, long count, long token, int peer, long bytes) {
        if (inRange && filter.place(place) && (transition < 0 || filter.transition(transition))) {
            events.whole(cursor.number()).time(time).whole(rank).count(worker).ready(name);
            events.named(transitionNames, transition).numbered(firing);
            events.named(placeNames, place)
                    .count(count)
                    .count(token)
                    .count(peer)
                    .count(bytes)
                    .end();
        }
    }

    private void token(int place, long token, long change) {
        tokens.time(time)
                .whole(rank)
                .ready(placeNames.get(place))
                .whole(change)
                .whole(sizes[rank][place])
                .whole(cursor.number())
                .numbered(firing)
                .whole(token);
        Outline.Place declared = places.get(place);
        List<Value> label = declared.traced() ? labels.of(rank, place, token) : List.of();
        if (declared.traced() && declared.values().isEmpty()) {
            tokens.text(label.getFirst().text());
        } else {
            tokens.missing();
        }
        for (String name : valueNames) {
            int at = declared.values().indexOf(name);
            tokens.value(at < 0 ? new Value.Missing() : label.get(at));
        }
        tokens.end();
    }
}
