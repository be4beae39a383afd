package org.jeton.runtime.state;

import java.util.List;
import java.util.Optional;

/**
 * The whole distributed state after some step. Tokens are display texts, and a long queue lists only its first ones.
 *
 * @param places the queues that are not empty, by rank and then in declared order
 * @param packets those under way, by receiver, sender and then age
 * @param enabled the steps that can come next; a trace alone cannot tell them
 * @param blocked every transition on every rank that cannot start, or none where that is unknown
 * @param choices what the enabled starts of transitions with {@code any} lines would take
 */
public record NetState(
        long step,
        int ranks,
        int workers,
        List<Queue> places,
        List<Running> running,
        List<Packets> packets,
        List<Step> enabled,
        List<Blocked> blocked,
        boolean quit,
        List<Choice> choices) {

    /** A state in which no step offers a choice. */
    public NetState(
            long step,
            int ranks,
            int workers,
            List<Queue> places,
            List<Running> running,
            List<Packets> packets,
            List<Step> enabled,
            List<Blocked> blocked,
            boolean quit) {
        this(step, ranks, workers, places, running, packets, enabled, blocked, quit, List.of());
    }

    /** An enabled start, and its tokens in words, such as {@code x = 2}. */
    public record Choice(Step start, String tokens) {}

    /** What a start would take, if it is one of several choices. */
    public Optional<String> tokensOf(Step start) {
        return choices.stream()
                .filter(choice -> choice.start().equals(start))
                .map(Choice::tokens)
                .findFirst();
    }
    /** One place on one rank; {@code tokens} may be fewer than {@code size}, or none. */
    public record Queue(String place, int rank, long size, List<String> tokens) {}

    /** A firing that has started, with its input variables as they were then. */
    public record Running(int rank, int worker, String transition, List<Variable> variables) {}

    /** A name and the display text of its value. */
    public record Variable(String name, String text) {}

    /** {@code count} packets from one transition to one place, which together hold {@code size} tokens. */
    public record Packets(
            int from, int to, String transition, String place, long count, long size, List<String> tokens) {}

    /**
     * Why a transition cannot start on a rank.
     *
     * @param offset where the blocking line starts in the net's text; -1 if its lines would let it start
     * @param line the text of that line, or empty
     */
    public record Blocked(int rank, String transition, int offset, String line, String reason) {}

    /** How much of a state to describe: the tokens of a queue or packet, and the characters of a token. */
    public record Detail(int tokens, int length) {
        public static final Detail ALL = new Detail(Integer.MAX_VALUE, 1 << 20);
        public static final Detail GLANCE = new Detail(20, 200);
    }

    public NetState atStep(long number) {
        return new NetState(number, ranks, workers, places, running, packets, enabled, blocked, quit, choices);
    }

    public NetState withBlocked(List<Blocked> others) {
        return new NetState(step, ranks, workers, places, running, packets, enabled, others, quit, choices);
    }
}
