package org.jeton.tracelog.load;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jeton.tracelog.run.Column;
import org.jeton.tracelog.run.WorkProgress;
import org.jspecify.annotations.Nullable;

/** The meaning of a Paje file: its containers, and the states, variables and links that its events make. */
final class PajeTrace {
    /** A type of container or entity; {@code home} is the type of container that has such things. */
    static final class Type {
        final String name;
        final String kind;
        final @Nullable Type home;
        final Map<String, String> values = new HashMap<>();
        final List<State> states = new ArrayList<>();
        long stateCount;

        Type(String name, String kind, @Nullable Type home) {
            this.name = name;
            this.kind = kind;
            this.home = home;
        }
    }

    static final class Container {
        final String name;
        final Type type;
        final @Nullable Container parent;
        final Map<Type, Deque<State>> stacks = new HashMap<>();
        final Map<Type, Variable> variables = new LinkedHashMap<>();

        Container(String name, Type type, @Nullable Container parent) {
            this.name = name;
            this.type = type;
            this.parent = parent;
        }
    }

    static final class State {
        final Container container;
        final String value;
        final double start;
        double end;

        /** The one that it has been pushed onto. */
        @Nullable
        State outer;

        String job = "";
        List<String> names = List.of();
        List<String> texts = List.of();

        State(Container container, String value, double start) {
            this.container = container;
            this.value = value;
            this.start = start;
        }
    }

    static final class Variable {
        final Column points;
        double time = Double.NEGATIVE_INFINITY;
        double value;

        Variable(Column points) {
            this.points = points;
        }
    }

    record End(Container container, double time, long bytes, boolean starts) {}

    record Link(End from, End to) {}

    private record Key(Type type, Container container, String key) {}

    private static final int MOST_DEPTH = 20;

    final List<Type> types = new ArrayList<>();
    final List<Container> containers = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    double first = Double.POSITIVE_INFINITY;
    double last = Double.NEGATIVE_INFINITY;

    private final Set<Path> files = new HashSet<>();
    private LineReader file;
    private PajeEvents event;
    private int depth;
    private final ForeignTrace foreign;
    private final WorkProgress progress;
    private final Optional<String> wanted;
    private final Map<String, Type> typeNames = new HashMap<>();
    private final Map<String, Container> containerNames = new HashMap<>();
    private final Map<Key, End> halves = new HashMap<>();
    private int values;
    private int kept;
    private int variables;
    private long changes;
    private long events;

    /** {@code wanted} is the only state type to keep. */
    PajeTrace(LineReader file, ForeignTrace foreign, Optional<String> wanted, WorkProgress progress) {
        this.file = file;
        this.progress = progress;
        this.foreign = foreign;
        this.wanted = wanted;
        event = new PajeEvents(file);
        Type top = new Type("0", "Container", null);
        containers.add(new Container("0", top, null));
        for (String name : List.of("0", "/")) {
            typeNames.put(name, top);
            containerNames.put(name, containers.getFirst());
        }
    }

    void readEvents() throws IOException {
        while (event.next()) {
            switch (event.name()) {
                case "PajeDefineContainerType" -> defineType("Container");
                case "PajeDefineStateType" -> defineType("State");
                case "PajeDefineVariableType" -> defineType("Variable");
                case "PajeDefineEventType" -> defineType("Event");
                case "PajeDefineLinkType" -> defineType("Link");
                case "PajeDefineEntityValue" -> defineValue();
                case "PajeCreateContainer" -> create();
                case "PajeDestroyContainer" -> close(container("Name"), time());
                case "PajeSetState", "PajePushState", "PajePopState", "PajeResetState" -> state();
                case "PajeSetVariable", "PajeAddVariable", "PajeSubVariable" -> variable();
                case "PajeStartLink" -> link(true);
                case "PajeEndLink" -> link(false);
                case "PajeTraceFile" -> readPart();
                case "PajeNewEvent" -> {
                    type("Event");
                    container("Container");
                    time();
                    events++;
                }
                default -> throw file.error("Paje has no event " + Fields.show(event.name()));
            }
        }
    }

    /** Reads another file of the trace here. A whole path is of the machine that wrote it, so only its last name counts. */
    private void readPart() throws IOException {
        String name = event.text("Filename");
        String relative = name.matches("([/\\\\]|[A-Za-z]:).*") ? name.replaceFirst(".*[/\\\\]", "") : name;
        File part = new File(file.path().toAbsolutePath().toFile().getParentFile(), relative);
        if (!part.isFile()) {
            throw file.error(
                    "the trace goes on in " + Fields.show(relative) + ", and there is no such file beside this one");
        }
        files.add(file.path().toRealPath());
        if (!files.add(part.toPath().toRealPath())) {
            throw file.error("the file " + Fields.show(relative) + " is part of the trace already");
        }
        ForeignTrace.requireRoom(depth, MOST_DEPTH, "files inside each other", file);
        LineReader outerFile = file;
        PajeEvents outerEvents = event;
        try (LineReader inner = new LineReader(part.toPath(), progress)) {
            file = inner;
            event = outerEvents.goingOnIn(inner);
            depth++;
            readEvents();
            if (inner.isCut()) {
                foreign.cut = inner.path().getFileName() + " ends in the middle of line " + inner.line() + ".";
            }
        } finally {
            file = outerFile;
            event = outerEvents;
            depth--;
        }
    }

    /** Ends what is still open, and counts the rows that pj_dump would print. */
    void finish() {
        if (first > last) {
            first = 0;
            last = 0;
        }
        containers.forEach(container -> close(container, last));
        foreign.contents.put("containers", containers.size());
        foreign.contents.put(
                "states", types.stream().mapToLong(type -> type.stateCount).sum());
        foreign.contents.put("variables", changes);
        foreign.contents.put("links", links.size());
        foreign.contents.put("events", events);
        foreign.contents.put("end", last);
    }

    int halfLinks() {
        return halves.size();
    }

    private double time() throws IOException {
        double time = event.number("Time");
        first = Math.min(first, time);
        last = Math.max(last, time);
        return time;
    }

    private Type type(String kind) throws IOException {
        String name = event.text("Type");
        Type type = typeNames.get(name);
        if (type == null) {
            throw file.error("the type " + Fields.show(name) + " is not defined");
        }
        if (!kind.isEmpty() && !type.kind.equals(kind)) {
            throw file.error(Fields.show(name) + " is of the kind " + type.kind + ", and not " + kind);
        }
        return type;
    }

    private Container container(String field) throws IOException {
        Container container = containerNames.get(event.text(field));
        if (container == null) {
            throw file.error("the container " + Fields.show(event.text(field)) + " has not been created");
        }
        return container;
    }

    /** An alias hides an equal name. */
    private <T> void register(Map<String, T> known, T thing) throws IOException {
        known.putIfAbsent(event.text("Name"), thing);
        known.put(event.optional("Alias").isEmpty() ? event.text("Name") : event.text("Alias"), thing);
    }

    private void defineType(String kind) throws IOException {
        ForeignTrace.requireRoom(types.size(), ForeignTrace.MOST_NAMES, "types", file);
        types.add(new Type(event.text("Name"), kind, type("Container")));
        register(typeNames, types.getLast());
    }

    private void defineValue() throws IOException {
        ForeignTrace.requireRoom(values++, ForeignTrace.MOST_NAMES, "names of states", file);
        register(type("").values, event.text("Name"));
    }

    private void create() throws IOException {
        ForeignTrace.requireRoom(containers.size(), ForeignTrace.MOST_NAMES, "containers", file);
        time();
        containers.add(new Container(event.text("Name"), type("Container"), container("Container")));
        register(containerNames, containers.getLast());
    }

    private static void close(Container container, double time) {
        container.stacks.values().forEach(stack -> clear(stack, time));
    }

    private static void clear(Deque<State> stack, double time) {
        stack.forEach(state -> state.end = Math.max(state.start, time));
        stack.clear();
    }

    private void state() throws IOException {
        Type type = type("State");
        Container container = container("Container");
        double time = time();
        Deque<State> stack = container.stacks.computeIfAbsent(type, _ -> new ArrayDeque<>(2));
        if (!stack.isEmpty() && time < stack.element().start) {
            throw file.error("time goes back in " + Fields.show(container.name) + ", from " + stack.element().start
                    + " to " + time);
        }
        switch (event.name()) {
            case "PajePopState" -> {
                if (stack.isEmpty()) {
                    throw file.error(Fields.show(container.name) + " has no state to pop");
                }
                stack.pop().end = time;
            }
            case "PajeResetState" -> clear(stack, time);
            case "PajeSetState" -> {
                clear(stack, time);
                stack.push(begin(type, container, time));
            }
            default -> {
                ForeignTrace.requireRoom(stack.size(), ForeignTrace.MOST_NAMES, "states inside each other", file);
                State inner = begin(type, container, time);
                inner.outer = stack.peek();
                stack.push(inner);
            }
        }
    }

    private State begin(Type type, Container container, double time) throws IOException {
        String value = event.text("Value");
        if (!type.values.containsKey(value)) {
            ForeignTrace.requireRoom(values++, ForeignTrace.MOST_NAMES, "names of states", file);
        }
        State state = new State(container, type.values.computeIfAbsent(value, _ -> value), time);
        type.stateCount++;
        if (wanted.map(type.name::equals).orElseGet(() -> !isStarPu() || type.name.equals(Fields.WORKER_STATE))) {
            ForeignTrace.requireRoom(kept++, ForeignTrace.MOST, "states; --states keeps only those of one type", file);
            state.job = event.optional(Fields.JOB);
            state.names = event.valueNames();
            state.texts = event.valueTexts();
            type.states.add(state);
        }
        return state;
    }

    boolean isStarPu() {
        return typeNames.containsKey(Fields.WORKER_STATE) && typeNames.containsKey("Memory Node");
    }

    private void variable() throws IOException {
        Type type = type("Variable");
        Container container = container("Container");
        double time = time();
        String text = event.text("Value");
        double value = text.matches("(?i)-?(nan|inf)") ? Double.NaN : event.number("Value");
        if (!container.variables.containsKey(type)) {
            ForeignTrace.requireRoom(variables++, ForeignTrace.MOST_NAMES, "variables", file);
        }
        Variable variable = container.variables.computeIfAbsent(type, _ -> new Variable(foreign.column()));
        if (time < variable.time) {
            throw file.error(
                    "time goes back in " + Fields.show(container.name) + ", from " + variable.time + " to " + time);
        }
        changes += time > variable.time ? 1 : 0;
        variable.time = time;
        variable.value = switch (event.name()) {
            case "PajeAddVariable" -> variable.value + value;
            case "PajeSubVariable" -> variable.value - value;
            default -> value;
        };
        ForeignTrace.addPoint(variable.points, time, variable.value);
    }

    /** Either end of a link may come first. */
    private void link(boolean starts) throws IOException {
        ForeignTrace.requireRoom(links.size() + halves.size(), ForeignTrace.MOST, "links", file);
        Key key = new Key(type("Link"), container("Container"), event.text("Key"));
        long bytes = Math.max(0, (long) Fields.number(event.optional("Size")));
        End end = new End(container(starts ? "StartContainer" : "EndContainer"), time(), bytes, starts);
        End other = halves.remove(key);
        if (other == null) {
            halves.put(key, end);
        } else if (other.starts == starts) {
            throw file.error("the link " + Fields.show(key.key) + (starts ? " starts" : " ends") + " twice");
        } else {
            links.add(starts ? new Link(end, other) : new Link(other, end));
        }
    }
}
