package org.jeton.runtime.engine;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;

/**
 * The end of a run. A rank that ends, or learns of the end, tells all others in its last message to each; so once it
 * has heard from all, its channels are empty. After a deadlock the message to rank 0 carries the rank's state.
 */
final class Ending {
    private final Post post;
    private final Supplier<RankState> state;
    private final SortedMap<Integer, RankState> states = new TreeMap<>();
    private int heard;
    private boolean begun;

    Ending(Post post, Supplier<RankState> state) {
        this.post = post;
        this.state = state;
    }

    boolean hasBegun() {
        return begun;
    }

    boolean isComplete() {
        return begun && heard == post.size - 1;
    }

    /** On rank 0 after a deadlock, every rank's state; else none. */
    List<RankState> deadlock() {
        return List.copyOf(states.values());
    }

    void begin(boolean deadlock) {
        if (begun) {
            return;
        }
        begun = true;
        if (deadlock && post.rank == 0) {
            states.put(0, state.get());
        }
        for (int target = 0; target < post.size; target++) {
            if (target != post.rank) {
                Encoder out = post.begin(Post.END);
                out.writeBoolean(deadlock);
                if (deadlock && target == 0) {
                    state.get().write(out);
                }
                post.send(target, out.finish());
            }
        }
    }

    void receive(int source, Message message) {
        Decoder in = post.open(message);
        heard++;
        begin(in.readBoolean());
        if (in.hasMore()) {
            states.put(source, RankState.read(in));
        }
    }
}
