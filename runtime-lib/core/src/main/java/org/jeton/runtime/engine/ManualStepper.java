package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.control.SteppedRank;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.FinalInvariant;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.replay.Journal;
import org.jeton.runtime.replay.JournalScript;
import org.jeton.runtime.replay.StepJournal;
import org.jeton.runtime.snapshot.SnapshotOutput;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.transport.Packet;

/**
 * A rank's steps, taken one by one on somebody else's word. A start also runs the code, and packets wait by their
 * channel. It is used under the rank's lock, or by the one thread of a simulation.
 */
public final class ManualStepper implements SteppedRank {
    private static final int FREE = -1;

    private final Rank rank;
    private final RankInspector inspection;
    private final StartChoices choices;
    private final SortedMap<Integer, Deque<Packet>> channels = new TreeMap<>();

    /** By worker: the transition that it has started, and its variables as they were then. */
    private final int[] firing;

    private final List<CapturedVariables> variables = new ArrayList<>();
    private final int highestPriority;
    private final int cpuWorkers;
    private long lastSent;
    private int lastFinished;
    private boolean quit;

    ManualStepper(Rank rank, boolean simulated) {
        choices = new StartChoices(rank, simulated);
        this.rank = rank;
        inspection = new RankInspector(rank);
        firing = new int[rank.workers().size()];
        for (int i = 0; i < firing.length; i++) {
            Worker worker = rank.workers().get(i);
            firing[i] = worker.waiting ? worker.claimed : worker.busy ? worker.doing : FREE;
            variables.add(new CapturedVariables());
        }
        cpuWorkers = (int)
                rank.workers().stream().filter(worker -> !worker.isDevice()).count();
        highestPriority = Stream.of(rank.agenda.transitions)
                .mapToInt(Transition::priority)
                .max()
                .orElse(0);
    }

    void hold(Packet packet) {
        channels.computeIfAbsent(packet.source(), _ -> new ArrayDeque<>()).add(packet);
    }

    /** The transition that a worker has started, or {@link Agenda#NONE}. */
    int started(int worker) {
        return firing[worker] == FREE ? Agenda.NONE : firing[worker];
    }

    List<Packet> heldPackets() {
        return channels.values().stream().flatMap(Deque::stream).toList();
    }

    /** What a simulation needs beside a {@link RankSnapshot} to go on as it did. It holds nothing of the net's classes. */
    public record Position(List<List<NetState.Variable>> variables, List<Long> journals) {}

    /** Writes the rank's state. */
    public Position save(SnapshotOutput out, SavedShape layout) throws IOException {
        new RankSnapshot(rank, layout).save(out);
        return new Position(
                variables.stream().map(CapturedVariables::shown).toList(),
                journals().map(StepJournal::position).toList());
    }

    /** Follows the restoring of that state. */
    public void goOnFrom(Position position) {
        for (int i = 0; i < variables.size(); i++) {
            variables.get(i).recall(position.variables().get(i));
        }
        Iterator<Long> numbers = position.journals().iterator();
        journals().forEach(journal -> journal.goOnFrom(numbers.next()));
    }

    private Stream<StepJournal> journals() {
        return Stream.concat(
                Stream.ofNullable(rank.messenger.journal),
                rank.workers().stream().flatMap(worker -> Stream.ofNullable(worker.journal)));
    }

    void sent(int tokens) {
        lastSent += tokens;
    }

    /** Completes what was left half done, once the rank is on its own again. */
    void release() {
        if (quit) {
            rank.termination.quit();
        }
        for (int i = 0; i < firing.length && !rank.termination.hasQuit(); i++) {
            Worker worker = rank.workers().get(i);
            if (firing[i] != FREE && !worker.waiting) {
                rank.finish(worker, firing[i]);
            }
        }
        channels.values().forEach(channel -> channel.forEach(rank.inbox::dispatch));
    }

    @Override
    public String take(long step) throws Exception {
        lastSent = 0;
        int worker = StepCodes.worker(step);
        int index = worker < Step.DEVICE ? worker : cpuWorkers + worker - Step.DEVICE;
        if (index >= firing.length) {
            return "the rank has no device " + Step.workerName(worker) + "; --devices chooses them";
        }
        return switch (StepCodes.kind(step)) {
            case START -> start(index, StepCodes.subject(step), StepCodes.choice(step));
            case FINISH -> finish(index);
            case RECEIVE -> receive(StepCodes.subject(step));
        };
    }

    private String start(int number, int transition, int choice) throws Exception {
        Worker worker = rank.workers().get(number);
        if (firing[number] != FREE) {
            return "the worker is still running " + nameOf(firing[number]);
        }
        if (!worker.canRun(transition)) {
            return nameOf(transition) + (worker.isDevice() ? " has no device block" : " has only a device block");
        }
        Firing started = worker.firing(transition);
        String obstacle = obstacle(worker, transition);
        worker.doing = transition;
        if (!obstacle.isEmpty() || !choices.take(started, choice)) {
            return inspection
                    .blocked(started, transition)
                    .map(inspection::sentence)
                    .orElse(obstacle.isEmpty() ? "it has no choice " + (choice + 1) + " here" : obstacle);
        }
        Journal outer = Journal.enter(worker.journal);
        started.recordTheStart();
        // What a toString reads or prints is no part of the step.
        Journal.enter(outer);
        variables.get(number).capture(started);
        rank.claim(worker, transition);
        firing[number] = transition;
        Journal.enter(worker.journal);
        worker.quits = worker.runBody(transition);
        Journal.enter(outer);
        if (started.declaredTransition().isCollective()) {
            rank.arrive(worker);
        }
        return "";
    }

    /** What keeps a transition from starting besides its own lines; or empty. */
    String obstacle(Worker worker, int transition) {
        Transition[] all = rank.agenda.transitions;
        StepJournal journal = worker.journal;
        JournalScript.Origin origin = journal == null ? JournalScript.Origin.NEW : journal.origin();
        boolean mayOverlap = origin == JournalScript.Origin.OLD_RUN || origin == JournalScript.Origin.HISTORY;
        if (rank.agenda.isHeldBack(transition) && (all[transition].isCollective() || !mayOverlap)) {
            return all[transition].isCollective()
                    ? "the rank has a collective under way"
                    : "it is serial, and is running";
        }
        // A guard that rests on more than its tokens may hold now, although it did not when the step was taken.
        if (origin == JournalScript.Origin.HISTORY || origin == JournalScript.Origin.SAME_RUN) {
            return "";
        }
        for (int other = 0; all[transition].priority() < highestPriority && other < all.length; other++) {
            try {
                if (all[other].priority() > all[transition].priority()
                        && worker.canRun(other)
                        && canStart(worker, other)
                        && (journal == null || origin == JournalScript.Origin.NEW || !journal.hasMatchedByChance())) {
                    return nameOf(other) + " is enabled, and has a higher priority";
                }
            } catch (RuntimeException e) {
                return nameOf(other) + " has a higher priority, and its matching throws " + e;
            }
        }
        return "";
    }

    private boolean canStart(Worker worker, int transition) {
        return !rank.agenda.isHeldBack(transition)
                && worker.firing(transition).matchInputsForATool(false) == Attempt.ENABLED;
    }

    private String finish(int number) {
        Worker worker = rank.workers().get(number);
        if (firing[number] == FREE) {
            return "the worker has started nothing";
        }
        if (!worker.waiting) {
            rank.finish(worker, firing[number]);
        } else if (rank.collective.isReady()) {
            rank.finishCollective(worker);
        } else {
            return "not all "
                    + (worker.firing(firing[number]).declaredTransition().group() == null ? "ranks" : "members")
                    + " have started the collective " + nameOf(firing[number]);
        }
        lastFinished = firing[number];
        firing[number] = FREE;
        quit = worker.quits;
        return "";
    }

    private String receive(int source) {
        rank.inbox.receiveAll();
        String obstacle = obstacleToReceiving(source);
        if (obstacle.isEmpty()) {
            Deque<Packet> channel = Objects.requireNonNull(channels.get(source));
            rank.inbox.append(source, channel.remove().message());
            if (channel.isEmpty()) {
                channels.remove(source);
            }
        }
        return obstacle;
    }

    private String obstacleToReceiving(int source) {
        Deque<Packet> channel = channels.get(source);
        if (channel == null) {
            return "no packet is on its way from rank " + source;
        }
        if (rank.messenger.isEarly(channel.element())) {
            return "the packet was sent after a collective that this rank has yet to finish";
        }
        return freeWorkers().isEmpty() && rank.workers().stream().noneMatch(worker -> worker.waiting)
                ? "no worker of the rank is free"
                : "";
    }

    List<Integer> freeWorkers() {
        List<Integer> free = new ArrayList<>(firing.length);
        for (int i = 0; i < firing.length; i++) {
            if (firing[i] == FREE) {
                free.add(i);
            }
        }
        return free;
    }

    String nameOf(int transition) {
        return rank.agenda.transitions[transition].name();
    }

    @Override
    public long[] settle() {
        rank.inbox.receiveAll();
        return new long[] {rank.messenger.sent, rank.messenger.received};
    }

    @Override
    public long[] enabled() {
        rank.inbox.receiveAll();
        List<Integer> free = freeWorkers();
        List<Integer> startable = new ArrayList<>();
        for (int i = 0; !free.isEmpty() && i < rank.agenda.transitions.length; i++) {
            if (canStart(rank.workers().get(free.getFirst()), i)) {
                startable.add(i);
            }
        }
        return steps(startable);
    }

    @Override
    public long[] lastStarts() {
        return LongStream.of(enabled())
                .filter(step -> StepCodes.kind(step) == Step.Kind.START
                        && rank.agenda.transitions[StepCodes.subject(step)].mayFireLast())
                .toArray();
    }

    @Override
    public void forgetVerdicts() {
        rank.places.forEach(Place::forgetVerdicts);
    }

    /** Of some transitions that are enabled, those that a worker may start. */
    List<Integer> preferred(int index, List<Integer> enabled) {
        return highest(
                enabled.stream().filter(rank.workers().get(index)::canRun).toList());
    }

    private List<Integer> highest(List<Integer> transitions) {
        int best = Integer.MIN_VALUE;
        for (int transition : transitions) {
            best = Math.max(best, priority(transition));
        }
        int top = best;
        return transitions.stream()
                .filter(transition -> priority(transition) == top)
                .toList();
    }

    private int priority(int transition) {
        return rank.agenda.transitions[transition].priority();
    }

    private long[] steps(List<Integer> startable) {
        LongStream.Builder steps = LongStream.builder();
        for (int number = 0; number < firing.length; number++) {
            int worker = Step.workerAt(number, cpuWorkers);
            if (firing[number] == FREE) {
                for (int transition : preferred(number, startable)) {
                    long start = StepCodes.of(Step.Kind.START, rank.rank(), worker, transition);
                    int count = Math.max(1, choices.of(number, transition).size());
                    IntStream.range(0, count).forEach(choice -> steps.add(StepCodes.withChoice(start, choice)));
                }
            } else if (!rank.workers().get(number).waiting || rank.collective.isReady()) {
                steps.add(StepCodes.of(Step.Kind.FINISH, rank.rank(), worker, 0));
            }
        }
        for (int source : channels.keySet()) {
            if (obstacleToReceiving(source).isEmpty()) {
                steps.add(StepCodes.of(Step.Kind.RECEIVE, rank.rank(), 0, source));
            }
        }
        return steps.build().toArray();
    }

    @Override
    public NetState view(NetState.Detail detail) {
        List<NetState.Running> running = IntStream.range(0, firing.length)
                .filter(number -> firing[number] != FREE)
                .mapToObj(number -> new NetState.Running(
                        rank.rank(),
                        Step.workerAt(number, cpuWorkers),
                        nameOf(firing[number]),
                        variables.get(number).shown()))
                .toList();
        StartObstacles obstacles = new StartObstacles(rank, this, inspection);
        StepCodes codes = new StepCodes(rank.program.description().outline());
        long[] steps = steps(obstacles.startable);
        return new NetState(
                0,
                rank.messenger.size,
                cpuWorkers,
                inspection.queues(detail),
                running,
                channels.values().stream()
                        .flatMap(channel -> inspection.packets(channel, detail).stream())
                        .toList(),
                LongStream.of(steps).mapToObj(codes::decode).toList(),
                obstacles.blocked,
                quit,
                choices.inWords(steps, codes, cpuWorkers));
    }

    @Override
    public List<TokenRow> parts(TokenRow.Address address, int from) {
        return inspection.parts(address, channels.getOrDefault(address.source(), new ArrayDeque<>()), from);
    }

    @Override
    public int size(int place) {
        return rank.places.get(place).size();
    }

    @Override
    public long version(int place) {
        return rank.places.get(place).version();
    }

    @Override
    public long lastSent() {
        return lastSent;
    }

    @Override
    public String lastFinished() {
        return nameOf(lastFinished);
    }

    /** Has what the calling thread runs between steps read this rank's clocks, and leave no mark in a step. */
    public void enterBetweenSteps() {
        Journal.enter(rank.messenger.journal);
    }

    @Override
    public boolean hasQuit() {
        return quit;
    }

    /** The tokens in a place on this rank. */
    public List<Object> tokensIn(int place) {
        return RankInspector.tokens(rank.places.get(place), Integer.MAX_VALUE);
    }

    /** Copies of the tokens on their way to a place on this rank. */
    public List<Object> tokensBoundFor(int place) {
        return channels.values().stream()
                .flatMap(Deque::stream)
                .filter(packet -> Messenger.placeOf(packet.message()) == place)
                .flatMap(packet -> inspection.tokens(packet, Integer.MAX_VALUE).stream())
                .toList();
    }

    /** This rank's tokens of a place as another rank's code can use them: copies, if the two have classes of their own. */
    public List<Object> asSeenBy(ManualStepper other, int place, List<Object> tokens) {
        if (other.rank.program == rank.program) {
            return tokens;
        }
        return tokens.stream()
                .map(token -> other.inspection.copyOf(token, rank, place))
                .toList();
    }

    public void declareLabels(ObserverRegistry labels) {
        rank.net.declareLabels(labels);
    }

    public List<FinalInvariant> finalInvariants() {
        List<FinalInvariant> invariants = new ArrayList<>();
        rank.net.declareFinalInvariants(invariants);
        return invariants;
    }

    /** The loader of the rank's classes. */
    public ClassLoader loader() {
        return rank.program.loader();
    }
}
