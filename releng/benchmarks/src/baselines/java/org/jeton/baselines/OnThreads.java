package org.jeton.baselines;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Two threads and a bare queue each way: {@code clock}, {@code trip TRIPS} or {@code heat SIDE STEPS}. */
public record OnThreads(int rank, Queue<Object> in, Queue<Object> out) implements Peer {
    public static void main(String[] words) throws Throwable {
        if (words[0].equals("clock")) {
            System.out.println(List.of(clock(), clock()).getLast());
            return;
        }
        Queue<Object> there = new ConcurrentLinkedQueue<>();
        Queue<Object> back = new ConcurrentLinkedQueue<>();
        Thread.ofPlatform().start(() -> new OnThreads(1, there, back).run(words));
        new OnThreads(0, back, there).run(words);
    }

    private static double clock() {
        int calls = 30_000_000;
        long start = System.nanoTime();
        long last = start;
        for (int i = 0; i < calls; i++) {
            last = Math.max(last, System.nanoTime());
        }
        return (last - start) / (double) calls;
    }

    private void run(String[] words) {
        try {
            if (words[0].equals("heat")) {
                Heat.run(this, words);
            } else {
                bounce(Integer.parseInt(words[1]));
                double nanos = bounce(Integer.parseInt(words[1]));
                System.out.print(rank == 0 ? nanos + "\n" : "");
            }
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private double bounce(int trips) {
        long start = System.nanoTime();
        for (int trip = 0; trip < trips; trip++) {
            if (rank == 0) {
                out.add(trip);
                take();
            } else {
                out.add((Integer) take() + 1);
            }
        }
        return (System.nanoTime() - start) / (double) trips;
    }

    private Object take() {
        for (Object taken = in.poll(); ; taken = in.poll()) {
            if (taken != null) {
                return taken;
            }
            Thread.onSpinWait();
        }
    }

    @Override
    public void exchange(double[] top, double[] bottom, double[] above, double[] below) {
        out.add(bottom.clone());
        out.add(top.clone());
        System.arraycopy(take(), 0, above, 0, above.length);
        System.arraycopy(take(), 0, below, 0, below.length);
    }

    @Override
    public void barrier() {
        out.add(this);
        take();
    }
}
