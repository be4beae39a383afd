package org.jeton.tracelog;

/** The lanes whose heads can come next, as a binary heap with the earliest on top. */
final class LaneHeap {
    private final RankLane[] lanes;
    private int size;

    LaneHeap(int capacity) {
        lanes = new RankLane[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(RankLane lane) {
        int at = size++;
        for (; at > 0 && lane.precedes(lanes[(at - 1) / 2]); at = (at - 1) / 2) {
            lanes[at] = lanes[(at - 1) / 2];
        }
        lanes[at] = lane;
    }

    RankLane poll() {
        size--;
        return replaceTop(lanes[size]);
    }

    /** Adds a lane and takes the earliest, which costs one comparison if they are the same. */
    RankLane exchange(RankLane lane) {
        return size == 0 || lane.precedes(lanes[0]) ? lane : replaceTop(lane);
    }

    private RankLane replaceTop(RankLane lane) {
        RankLane top = lanes[0];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && lanes[child + 1].precedes(lanes[child])) {
                child++;
            }
            if (!lanes[child].precedes(lane)) {
                break;
            }
            lanes[at] = lanes[child];
            at = child;
        }
        lanes[at] = lane;
        return top;
    }
}
