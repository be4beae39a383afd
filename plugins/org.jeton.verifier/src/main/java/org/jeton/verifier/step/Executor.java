package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.CollectiveOutput;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.net.Transition;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.runtime.program.StackTraces;
import org.jeton.verifier.hazard.CodeUnderTest;
import org.jeton.verifier.hazard.Trial;
import org.jeton.verifier.store.Queues;
import org.jspecify.annotations.Nullable;

/** Runs the net's generated code on given queues, for one thread. It runs everything twice, to see that it is a function. */
final class Executor {
    /** A coin that is tossed once would get past one repetition every other time. */
    private static final int FIRST_REPETITIONS = 40;

    private final SearchModel model;
    private final Queues queues;
    private final InputMatching matching;
    private final @Nullable RankCopy[] copies;
    private final Map<String, Predicate<ObserverRegistry.Everywhere>> invariants = new HashMap<>();

    /** The Java that is running, for another thread to name; else null. */
    volatile @Nullable CodeUnderTest running;

    /** The thread that last ran some. */
    volatile @Nullable Thread thread;

    private interface Action {
        ExecutionResult run(Trial trial) throws Exception;
    }

    /** Whether the present action has got past the firing's start, so that a failure belongs to its finish. */
    private boolean finishing;

    Executor(SearchModel model) {
        this.model = model;
        queues = model.queues;
        matching = new InputMatching(model);
        copies = new RankCopy[model.ranks];
    }

    private RankCopy copy(int rank) {
        RankCopy copy = copies[rank];
        if (copy == null) {
            copy = new RankCopy(model, rank);
            copies[rank] = copy;
        }
        return copy;
    }

    /** Only after {@link #initial} has succeeded, since a priority may throw. */
    Transition declared(int rank, int transition) {
        return copy(rank).firing(transition).declaredTransition();
    }

    private ExecutionResult once(CodeUnderTest subject, Action action, Trial trial) {
        finishing = false;
        thread = Thread.currentThread();
        running = subject;
        try {
            ExecutionResult result = action.run(trial);
            trial.note(result.blocked() == 0 ? 0 : 1);
            return result;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable thrown) {
            trial.note(-1);
            int rank = subject.rank();
            Arrays.fill(copies, Math.max(0, rank), rank < 0 ? copies.length : rank + 1, null);
            if (StackTraces.unwrapped(thrown) instanceof BadInputException refusal) {
                throw refusal;
            }
            return ExecutionResult.failed(new StackTraces(model.program).report(subject.toString(), thrown), finishing);
        } finally {
            running = null;
        }
    }

    private ExecutionResult checked(CodeUnderTest subject, Action action) {
        return checked(subject, action, _ -> 1);
    }

    /** {@code repetitions} gives for the first result how often to repeat, as far as time allows. */
    private ExecutionResult checked(CodeUnderTest subject, Action action, ToIntFunction<ExecutionResult> repetitions) {
        return model.hazards.run(
                subject,
                trial -> {
                    ExecutionResult result = once(subject, action, trial);
                    RankCopy copy = copies[Math.max(0, subject.rank())];
                    if (copy != null) {
                        copy.parameters.requireUnchanged(subject);
                    }
                    return result;
                },
                ExecutionResult::agreesWith,
                repetitions);
    }

    /** Gives the model its groups, or else the report of a failure. */
    @Nullable
    String formGroups() {
        List<String> names = model.program.description().groups();
        while (model.groupings.size() < names.size()) {
            List<Grouping> earlier = List.copyOf(model.groupings);
            String name = names.get(earlier.size());
            int[] values = new int[model.ranks];
            for (int rank = 0; rank < values.length; rank++) {
                int own = rank;
                ExecutionResult result = checked(
                        new CodeUnderTest(rank, "group", name),
                        trial -> {
                            int value =
                                    model.program.groupValue(new RankContext(own, model.ranks, model.workers), earlier);
                            trial.note(value);
                            return ExecutionResult.of(value);
                        },
                        _ -> FIRST_REPETITIONS / model.ranks + 1);
                if (result.failure() != null) {
                    return result.failure();
                }
                values[rank] = result.values()[0];
            }
            model.groupings.add(new Grouping(earlier.size() + 1, name, values));
        }
        return null;
    }

    /** The values are the rank's queues. */
    ExecutionResult initial(int rank) {
        CodeUnderTest subject = new CodeUnderTest(rank, "making the initial tokens", "");
        Action action = trial -> {
            RankCopy copy = copy(rank);
            copy.net.addInitialTokens();
            return ExecutionResult.of(IntStream.range(0, model.net.places().size())
                    .map(place -> copy.drain(trial, place))
                    .toArray());
        };
        ExecutionResult result = checked(subject, action, _ -> FIRST_REPETITIONS / model.ranks + 1);
        for (int i = 0;
                result.failure() == null
                        && !copy(rank).parameters.isEmpty()
                        && i <= FIRST_REPETITIONS / model.ranks / 4;
                i++) {
            copy(rank)
                    .parameters
                    .requireSameAs(model.hazards.parametersOf(model.program.instantiate(
                            new RankContext(rank, model.ranks, model.workers), model.groupings)));
        }
        for (int place = 0; place < result.values().length; place++) {
            model.learnTokens(rank, place, result.values()[place]);
        }
        return result;
    }

    /** The values are what is left of the inputs, and then the pending firing if the finish is a step of its own. */
    ExecutionResult start(int step, int[] inputs) {
        int rank = Steps.rank(step);
        int transition = model.transitionOf(step);
        CodeUnderTest subject = new CodeUnderTest(
                rank, "transition", model.transition(transition).name(), step);
        ExecutionResult result = checked(
                subject,
                trial -> fire(trial, step, inputs),
                first -> first.blocked() == 0 && first.failure() == null && model.isFirstTry(rank, transition)
                        ? FIRST_REPETITIONS
                        : 1);
        model.learn(rank, transition, result.outputs());
        return result;
    }

    /** The value is how many choices a transition that is enabled has. One whose search throws is the last. */
    ExecutionResult countChoices(int step, int[] inputs) {
        int rank = Steps.rank(step);
        int transition = model.transitionOf(step);
        String name = model.transition(transition).name();
        AtomicInteger found = new AtomicInteger();
        ExecutionResult result = checked(new CodeUnderTest(rank, "transition", name, step), trial -> {
            TokenChoice all = new TokenChoice(model.mostChoices());
            try {
                matching.match(trial, copy(rank), transition, inputs.clone(), all);
            } finally {
                found.set(all.found().size());
            }
            trial.note(found.get());
            return ExecutionResult.of(found.get());
        });
        int count = result.failure() == null ? result.values()[0] : found.get() + 1;
        if (count > model.mostChoices()) {
            throw new BadInputException("the transition " + name + " has more than " + model.mostChoices()
                    + " choices of tokens in one state, which is the limit");
        }
        return ExecutionResult.of(count);
    }

    private ExecutionResult fire(Trial trial, int step, int[] inputs) throws Exception {
        int rank = Steps.rank(step);
        int transition = model.transitionOf(step);
        int choice = model.choiceOf(step);
        boolean onDevice = Steps.kind(step) == Steps.Kind.START_ON_DEVICE;
        NetStructure.Transition shape = model.transition(transition);
        RankCopy copy = copy(rank);
        Firing firing = copy.firing(transition);
        boolean pends = shape.collective() || model.overlaps();
        int[] values = Arrays.copyOf(inputs, inputs.length + (pends ? 1 : 0));
        int blocked = matching.match(trial, copy, transition, values, InputMatching.steering(choice));
        if (blocked != Attempt.ENABLED) {
            return ExecutionResult.blockedAt(blocked);
        }
        boolean quits = runBody(rank, firing, onDevice);
        PendingFiring.Arrival arrival = shape.collective() ? arrival(trial, rank, firing, inputs, choice) : null;
        finishing = !shape.collective();
        firing.appendOutputs();
        Outputs outputs = copy.emitted(trial, transition, quits);
        if (pends) {
            values[inputs.length] = model.pendings.number(new PendingFiring(transition, onDevice, outputs, arrival));
        }
        return new ExecutionResult(0, values, outputs, null, false);
    }

    private boolean runBody(int rank, Firing firing, boolean onDevice) throws Exception {
        if (!onDevice) {
            return firing.runBody();
        }
        DeviceWorker device = model.devices(rank).getFirst();
        synchronized (device) {
            return firing.runOnDevice(device);
        }
    }

    private PendingFiring.Arrival arrival(Trial trial, int rank, Firing firing, int[] inputs, int choice) {
        StringBuilder signature = new StringBuilder(firing.declaredTransition().name());
        String separator = " with root ";
        List<Object> parts = new ArrayList<>();
        for (CollectiveOutput<?> share : firing.collectiveShares()) {
            if (share.root() != CollectiveOutput.NO_ROOT) {
                signature.append(separator).append(share.root());
                separator = ", then root ";
            }
            share.partValues().forEach(part -> parts.add(model.freezer.freeze(part)));
            share.partValues().forEach(trial::show);
            trial.note(share.root());
            share.operator().ifPresent(operator -> parts.add(model.freezer.freeze(operator)));
        }
        return new PendingFiring.Arrival(rank, signature.toString(), parts, inputs, choice);
    }

    /** All members have started one collective. The values are their pending firings, with the results among the outputs. */
    ExecutionResult resolve(List<PendingFiring> waiting) {
        int transition = waiting.getFirst().transition();
        ExecutionResult result = checked(
                new CodeUnderTest(
                        -1, "the collective", model.transition(transition).name()),
                trial -> exchange(trial, transition, waiting));
        for (int member = 0; member < result.values().length; member++) {
            model.learn(
                    waiting.get(member).waitingRank(),
                    transition,
                    model.pendings.get(result.values()[member]).outputs());
        }
        return result;
    }

    private ExecutionResult exchange(Trial trial, int transition, List<PendingFiring> waiting) throws Exception {
        List<Firing> firings = new ArrayList<>();
        for (PendingFiring pending : waiting) {
            PendingFiring.Arrival arrival = Objects.requireNonNull(pending.arrival());
            RankCopy copy = copy(arrival.rank());
            matching.match(trial, copy, transition, arrival.inputs().clone(), InputMatching.steering(arrival.choice()));
            firings.add(copy.firing(transition));
            runBody(arrival.rank(), firings.getLast(), pending.onDevice());
        }
        for (int i = 0; i < firings.getFirst().collectiveShares().size(); i++) {
            List<CollectiveOutput<?>> shares = new ArrayList<>();
            for (Firing firing : firings) {
                shares.add(firing.collectiveShares().get(i));
            }
            CollectiveExchange.deliver(
                    shares, waiting.stream().map(PendingFiring::waitingRank).toList());
        }
        int[] ready = new int[waiting.size()];
        for (int member = 0; member < ready.length; member++) {
            PendingFiring pending = waiting.get(member);
            firings.get(member).appendOutputs();
            Outputs outputs = copy(pending.waitingRank()).emitted(trial, transition, pending.outputs().quits);
            ready[member] = model.pendings.number(new PendingFiring(transition, pending.onDevice(), outputs, null));
        }
        return ExecutionResult.of(ready);
    }

    /** Adds tokens to a place with a key or an order. The value is the new queue. */
    ExecutionResult arrive(int rank, int place, int queue, int tokens) {
        NetStructure.Place shape = model.net.places().get(place);
        return checked(new CodeUnderTest(rank, "place", shape.name()), trial -> {
            int all = queues.concatenate(queue, tokens);
            int[] loaded = queues.elements(shape.sorted() ? all : tokens);
            RankCopy copy = copy(rank);
            int[] order = copy.unload(place, copy.load(trial, place, loaded));
            trial.matched(0, loaded.length, order, true);
            return ExecutionResult.of(
                    shape.sorted()
                            ? queues.of(IntStream.of(order)
                                    .map(position -> loaded[position])
                                    .toArray())
                            : all);
        });
    }

    /** The value is 1 if the invariant holds of these queues of each place. */
    ExecutionResult judge(NetStructure.Invariant invariant, Map<Integer, List<Integer>> contents) {
        return checked(new CodeUnderTest(-1, "invariant", invariant.name()), trial -> {
            if (invariants.isEmpty()) {
                copy(0).net.declareLabels(new ObserverRegistry() {
                    @Override
                    public void invariant(String name, Predicate<Everywhere> holds) {
                        invariants.put(name, holds);
                    }
                });
            }
            ObserverRegistry.Everywhere everywhere = new ObserverRegistry.Everywhere() {
                @Override
                @SuppressWarnings("unchecked") // They were made for this place.
                public <T> List<T> tokens(Place<T> place) {
                    return (List<T>) copies(trial, place.index(), Objects.requireNonNull(contents.get(place.index())));
                }
            };
            int holds = Objects.requireNonNull(invariants.get(invariant.name())).test(everywhere) ? 1 : 0;
            trial.note(holds);
            return ExecutionResult.of(holds);
        });
    }

    private List<Object> copies(Trial trial, int place, List<Integer> contents) {
        List<Object> tokens = new ArrayList<>();
        for (int queue : contents) {
            for (int token : queues.elements(queue)) {
                tokens.add(trial.load(place, token, model.tokens.get(token).image()));
            }
        }
        return tokens;
    }
}
