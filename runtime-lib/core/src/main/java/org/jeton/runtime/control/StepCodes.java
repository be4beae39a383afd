package org.jeton.runtime.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.place.TokenChoice;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.Step;

/** Steps as numbers, in which a transition goes by its index in one net. */
public final class StepCodes {
    /** Stands for a transition that the net does not have. */
    public static final int UNKNOWN = 0xFFFF;

    private static final int BITS = 16;
    private static final int MASK = 0xFFFF;
    private static final int CHOICE_SHIFT = 3 * BITS + 2;
    private static final List<Step.Kind> KINDS = List.of(Step.Kind.values());

    private final List<String> names;
    private final Map<String, Integer> indexes = new HashMap<>();

    public StepCodes(Outline outline) {
        names = outline.transitions().stream().map(Outline.Transition::name).toList();
        names.forEach(name -> indexes.put(name, indexes.size()));
    }

    /** {@code subject} is the transition of a start, or the source of a receive. */
    @SuppressWarnings("EnumOrdinal") // Both ends have the same version of the protocol.
    public static long of(Step.Kind kind, int rank, int worker, int subject) {
        return (((long) kind.ordinal() << BITS | Math.min(rank, MASK)) << BITS | Math.min(worker, MASK)) << BITS
                | Math.min(subject, MASK);
    }

    public static Step.Kind kind(long code) {
        return KINDS.get((int) (code >>> (3 * BITS)) & 3);
    }

    public static long withChoice(long code, int choice) {
        return code | (long) Math.min(choice, TokenChoice.MOST) << CHOICE_SHIFT;
    }

    public static int choice(long code) {
        return (int) (code >>> CHOICE_SHIFT);
    }

    public static int rank(long code) {
        return (int) (code >>> (2 * BITS)) & MASK;
    }

    public static int worker(long code) {
        return (int) (code >>> BITS) & MASK;
    }

    public static int subject(long code) {
        return (int) code & MASK;
    }

    public long encode(Step step) {
        return withChoice(
                of(
                        step.kind(),
                        step.rank(),
                        step.worker(),
                        step.kind() == Step.Kind.START
                                ? indexes.getOrDefault(step.transition(), UNKNOWN)
                                : step.source()),
                step.choice());
    }

    public Step decode(long code) {
        return switch (kind(code)) {
            case START ->
                Step.start(rank(code), worker(code), names.get(subject(code))).withChoice(choice(code));
            case FINISH -> Step.finish(rank(code), worker(code));
            case RECEIVE -> Step.receive(rank(code), subject(code));
        };
    }
}
