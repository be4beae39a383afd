package org.jeton.baselines;

import mpi.Intracomm;
import mpi.MPI;

/** The patterns of {@code patterns.c}, call for call, with MPJ Express. */
final class MpjPatterns {
    private final Intracomm world = MPI.COMM_WORLD;
    private final int rank = world.Rank();
    private final int other = 1 - rank;
    private final int count;
    private final double[] out;
    private final double[] in;

    MpjPatterns(int doubles) {
        count = doubles;
        out = new double[2 * doubles];
        in = new double[2 * doubles];
    }

    /** Microseconds a round, after a third of the rounds. */
    double time(String pattern, int rounds) {
        int warm = rounds / 3;
        long start = 0;
        for (int round = 0; round < rounds; round++) {
            start = round == warm ? System.nanoTime() : start;
            run(pattern, round);
        }
        return (System.nanoTime() - start) / 1e3 / (rounds - warm);
    }

    private void run(String pattern, int round) {
        switch (pattern) {
            case "trip" -> {
                pass(0, in);
                pass(1, in);
            }
            case "halo" -> {
                out[0] = round;
                world.Sendrecv(out, 0, count, MPI.DOUBLE, other, 0, in, 0, count, MPI.DOUBLE, other, 0);
            }
            case "stream" -> pass(1, out);
            case "allreduce", "vectorsum" -> world.Allreduce(out, 0, in, 0, count, MPI.DOUBLE, MPI.SUM);
            case "bcast" -> world.Bcast(out, 0, count, MPI.DOUBLE, round % 2);
            case "alltoall" -> world.Alltoall(out, 0, count, MPI.DOUBLE, in, 0, count, MPI.DOUBLE);
            default -> throw new IllegalArgumentException("There is no pattern " + pattern);
        }
    }

    private void pass(int sender, double[] data) {
        if (rank == sender) {
            world.Send(data, 0, count, MPI.DOUBLE, other, 0);
        } else {
            world.Recv(in, 0, count, MPI.DOUBLE, other, 0);
        }
    }
}
