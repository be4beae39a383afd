package org.jeton.tracelog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jeton.runtime.state.NetState;

/**
 * The packets under way, counted by their route: receiver, sender, transition and place. A channel delivers in order,
 * so the packet that a receive names has been sent exactly if its route has any. This is a hash table with linear
 * probing that holds only such routes.
 */
public final class Channels {
    private static final int NODE_BITS = 19;
    private static final int RANK_BITS = 12;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long[] routes = new long[16];

    /** 0 marks a free slot. */
    private long[] packets = new long[16];

    private long[] tokens = new long[16];
    private int used;

    static long route(int from, int to, int transition, int place) {
        return ((long) to << (2 * NODE_BITS + RANK_BITS))
                | ((long) from << (2 * NODE_BITS))
                | ((long) transition << NODE_BITS)
                | place;
    }

    private static int field(long route, int shift, int bits) {
        return (int) (route >>> shift) & ((1 << bits) - 1);
    }

    private int home(long route) {
        return (int) ((route * SPREAD) >>> Long.numberOfLeadingZeros(routes.length - 1L));
    }

    private int slot(long route) {
        int slot = home(route);
        while (packets[slot] != 0 && routes[slot] != route) {
            slot = (slot + 1) & (routes.length - 1);
        }
        return slot;
    }

    boolean has(long route) {
        return packets[slot(route)] != 0;
    }

    void send(long route, long packetCount, long tokenCount) {
        if (2 * used >= routes.length) {
            grow();
        }
        int slot = slot(route);
        if (packets[slot] == 0) {
            used++;
            routes[slot] = route;
            tokens[slot] = 0;
        }
        packets[slot] += packetCount;
        tokens[slot] += tokenCount;
    }

    /** Takes a packet from a route that has one. Tells whether it can have held that many tokens. */
    boolean receive(long route, long tokenCount) {
        int slot = slot(route);
        tokens[slot] -= tokenCount;
        if (--packets[slot] > 0) {
            return tokens[slot] >= packets[slot];
        }
        boolean fits = tokens[slot] == 0;
        free(slot);
        return fits;
    }

    private void free(int slot) {
        used--;
        int mask = routes.length - 1;
        int hole = slot;
        for (int next = (hole + 1) & mask; packets[next] != 0; next = (next + 1) & mask) {
            if (((next - home(routes[next])) & mask) >= ((next - hole) & mask)) {
                routes[hole] = routes[next];
                packets[hole] = packets[next];
                tokens[hole] = tokens[next];
                packets[next] = 0;
                hole = next;
            }
        }
    }

    private void grow() {
        long[] oldRoutes = routes;
        long[] oldPackets = packets;
        long[] oldTokens = tokens;
        allocate(2 * routes.length);
        for (int i = 0; i < oldRoutes.length; i++) {
            if (oldPackets[i] != 0) {
                send(oldRoutes[i], oldPackets[i], oldTokens[i]);
            }
        }
    }

    private void allocate(int slots) {
        routes = new long[slots];
        packets = new long[slots];
        tokens = new long[slots];
        used = 0;
    }

    void save(LongList to) {
        to.add(used);
        for (int i = 0; i < routes.length; i++) {
            if (packets[i] != 0) {
                to.add(routes[i]);
                to.add(packets[i]);
                to.add(tokens[i]);
            }
        }
        // After a burst, scanning the table at every checkpoint would cost more than the steps between them.
        if (routes.length > 16 * Math.max(used, 1024)) {
            restore(to.from(to.size() - 3L * used - 1));
        }
    }

    void restore(LongList.Reader from) {
        int count = from.nextInt();
        // The routes come in the order of their hashes, which would pile up in a table that has yet to grow.
        allocate(4 * Integer.highestOneBit(Math.max(count, 4)));
        for (int i = 0; i < count; i++) {
            send(from.next(), from.next(), from.next());
        }
    }

    /** By receiver, sender, transition and place. */
    List<NetState.Packets> describe(RunShape shape) {
        long[] sorted = new long[used];
        for (int i = 0, found = 0; found < used; i++) {
            if (packets[i] != 0) {
                sorted[found++] = routes[i];
            }
        }
        Arrays.sort(sorted);
        List<NetState.Packets> all = new ArrayList<>(used);
        for (long route : sorted) {
            all.add(new NetState.Packets(
                    field(route, 2 * NODE_BITS, RANK_BITS),
                    field(route, 2 * NODE_BITS + RANK_BITS, RANK_BITS),
                    shape.transitionName(field(route, NODE_BITS, NODE_BITS)),
                    shape.placeName(field(route, 0, NODE_BITS)),
                    packets[slot(route)],
                    tokens[slot(route)],
                    List.of()));
        }
        return List.copyOf(all);
    }
}
