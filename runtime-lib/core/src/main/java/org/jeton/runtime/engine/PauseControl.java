package org.jeton.runtime.engine;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jeton.runtime.control.SteppedRank;
import org.jeton.runtime.link.RemoteCalls;

/** Lets any thread pause a rank of a real run, and have it answer calls of {@link SteppedRank}. */
public final class PauseControl {
    @SuppressWarnings("ArrayRecordComponent")
    private record Order(byte[] call, Consumer<byte[]> answer) {}

    private final Queue<Order> orders = new ArrayDeque<>();
    private volatile boolean held;
    private Runnable bell = () -> {};

    /** A held rank starts nothing. Letting go refuses the calls that still wait. */
    public synchronized void hold(boolean hold) {
        held = hold;
        while (!hold && !orders.isEmpty()) {
            orders.remove().answer.accept(RemoteCalls.refusal("the program has been released"));
        }
        bell.run();
    }

    /** The answer comes on one of the rank's threads, once its present firings have finished. */
    public synchronized void ask(byte[] call, Consumer<byte[]> answer) {
        orders.add(new Order(call, answer));
        hold(held);
    }

    public boolean isHeld() {
        return held;
    }

    synchronized void onChange(Runnable listener) {
        bell = listener;
    }

    /** Answers one call, and tells whether there was one. A failure of the net's code is the run's too. */
    boolean serve(SteppedRank rank) throws Exception {
        Order order;
        synchronized (this) {
            order = orders.poll();
        }
        if (order == null) {
            return false;
        }
        try {
            order.answer.accept(RemoteCalls.answer(SteppedRank.class, rank, order.call));
            return true;
        } catch (Throwable e) {
            order.answer.accept(RemoteCalls.failure("the program has failed: " + e));
            if (e instanceof Exception exception) {
                throw exception;
            }
            throw (Error) e;
        }
    }
}
