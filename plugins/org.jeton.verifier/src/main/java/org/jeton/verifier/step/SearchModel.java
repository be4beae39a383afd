package org.jeton.verifier.step;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.runtime.program.Program;
import org.jeton.verifier.hazard.Hazards;
import org.jeton.verifier.store.Interner;
import org.jeton.verifier.store.Memo;
import org.jeton.verifier.store.Queues;
import org.jeton.verifier.token.Freezer;
import org.jeton.verifier.token.Thawer;

/** A net on some ranks and workers, with the numbers of all that its states are made of. Every thread of a search shares it. */
public final class SearchModel {
    /** A token's image, with its source where that counts and else 0. */
    record Token(Object image, int source) {}

    /** Tokens on their way to a place; {@code early} while the receiver has yet to finish a collective. */
    record Packet(int place, int tokens, boolean early) {}

    public final NetStructure net;
    public final int ranks;
    public final int workers;
    public final StateLayout layout;
    public final Queues queues = new Queues();

    final Program program;
    final Hazards hazards;
    final Freezer freezer;
    final Interner<Token> tokens = new Interner<>();
    final Interner<Packet> packets = new Interner<>();
    final Interner<PendingFiring> pendings = new Interner<>();
    final Memo<ExecutionResult> results = new Memo<>(18);
    final Memo<ExecutionResult> choiceCounts = new Memo<>(16);

    /** Complete once the initial state has been made. */
    final List<Grouping> groupings = new CopyOnWriteArrayList<>();

    private final List<List<DeviceWorker>> devices;
    private final Map<Integer, Executor> executors = new ConcurrentHashMap<>();
    private final Set<ObservedBehaviour> behaviours = ConcurrentHashMap.newKeySet();

    /** By component, the first token that a place got. */
    private final AtomicIntegerArray firstTokens;

    /** By rank and transition, whether its code has run. */
    private final AtomicIntegerArray tried;

    /**
     * The program must have been initialised by the hazards. It has the structure's places, transitions and invariants by their names.
     *
     * @param devices each rank's
     */
    public SearchModel(
            Program program, NetStructure net, int workers, List<List<DeviceWorker>> devices, Hazards hazards) {
        this.hazards = hazards;
        this.program = program;
        this.net = net;
        this.workers = workers;
        this.devices = devices;
        ranks = devices.size();
        layout = new StateLayout(net, ranks, overlaps());
        freezer = hazards.freezer;
        firstTokens = new AtomicIntegerArray(layout.count());
        tried = new AtomicIntegerArray(ranks * net.transitions().size());
    }

    public NetStructure.Transition transition(int index) {
        return net.transitions().get(index);
    }

    /** The transition that a step starts. */
    public int transitionOf(int start) {
        return Steps.subject(start) % net.transitions().size();
    }

    int choiceOf(int start) {
        return Steps.subject(start) / net.transitions().size();
    }

    /** A start whose choice is 0, with another. */
    int withChoice(int start, int choice) {
        return start + choice * net.transitions().size();
    }

    /** How many choices of one transition a step's number has room for. */
    int mostChoices() {
        return Math.min(
                TokenChoice.MOST, (1 << Steps.SUBJECT_BITS) / net.transitions().size());
    }

    /** Whether a rank's collective transition waits for another rank. */
    public boolean meets(int rank, int transition, int other) {
        int group = transition(transition).group();
        return group == NetStructure.ALL_RANKS || groupings.get(group).areTogether(rank, other);
    }

    /** Whether a rank has more than one worker, so that a start and its finish are two steps. */
    public boolean overlaps() {
        return workers > 1 || hasDevices();
    }

    public boolean hasDevices() {
        return devices.stream().anyMatch(own -> !own.isEmpty());
    }

    public List<DeviceWorker> devices(int rank) {
        return devices.get(rank);
    }

    /** Copies of the net outlive a pass. One thread at a time may use a lane. */
    Executor executor(int lane) {
        return executors.computeIfAbsent(lane, _ -> new Executor(this));
    }

    /** It only ever grows. */
    public Set<ObservedBehaviour> behaviours() {
        return Collections.unmodifiableSet(behaviours);
    }

    void learn(ObservedBehaviour behaviour) {
        behaviours.add(behaviour);
    }

    void learn(int rank, int transition, Outputs outputs) {
        for (Outputs.Batch batch : outputs.batches) {
            learn(new ObservedBehaviour.Emits(rank, transition, batch.rank(), batch.place()));
            learnTokens(batch.rank(), batch.place(), batch.tokens());
        }
        if (outputs.quits) {
            learn(new ObservedBehaviour.Quits(rank, transition));
        }
    }

    void learnTokens(int rank, int place, int queue) {
        for (int token : queues.elements(queue)) {
            int first = firstTokens.compareAndExchange(layout.place(rank, place), 0, token);
            if (first != 0 && first != token) {
                learn(new ObservedBehaviour.Mixes(rank, place));
                return;
            }
        }
    }

    /** True once for each rank and transition. */
    boolean isFirstTry(int rank, int transition) {
        return tried.getAndSet(rank * net.transitions().size() + transition, 1) == 0;
    }

    /** The place that the head of a channel is bound for. */
    public int placeOfHead(int channel) {
        return packets.get(queues.head(channel)).place();
    }

    /** The place that the last packet in a channel is bound for. */
    public int placeOfLast(int channel) {
        int[] all = queues.elements(channel);
        return packets.get(all[all.length - 1]).place();
    }

    /** Whether any packet in a channel is bound for a place. */
    public boolean carries(int channel, int place) {
        for (int packet : queues.elements(channel)) {
            if (packets.get(packet).place() == place) {
                return true;
            }
        }
        return false;
    }

    /** Of so many of a queue's tokens, to be shown. */
    public List<Object> copiesOfFirst(int queue, int most) {
        return IntStream.of(queues.front(queue, most))
                .mapToObj(token -> Thawer.copyOf(tokens.get(token).image()))
                .toList();
    }
}
