package org.jeton.baselines;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Collections;

/** Open MPI called by hand through the Foreign Function API: {@code heat SIDE STEPS}. */
@SuppressWarnings("restricted")
public record OnOpenMpi(int rank, MemorySegment sent, MemorySegment received) implements Peer {
    private static final SymbolLookup MPI = SymbolLookup.libraryLookup("libmpi.so.40", Arena.global());
    private static final long WORLD = MPI.findOrThrow("ompi_mpi_comm_world").address();
    private static final long DOUBLE = MPI.findOrThrow("ompi_mpi_double").address();
    private static final MethodHandle SENDRECV = function("MPI_Sendrecv", 12);
    private static final MethodHandle BARRIER = function("MPI_Barrier", 1);

    private static MethodHandle function(String name, int arguments) {
        MemoryLayout[] layouts =
                Collections.nCopies(arguments, ValueLayout.JAVA_LONG).toArray(MemoryLayout[]::new);
        return Linker.nativeLinker().downcallHandle(MPI.findOrThrow(name), FunctionDescriptor.ofVoid(layouts));
    }

    public static void main(String[] words) throws Throwable {
        function("MPI_Init", 2).invokeExact(0L, 0L);
        long bytes = Long.parseLong(words[1]) * Double.BYTES;
        int rank = Integer.parseInt(System.getenv("OMPI_COMM_WORLD_RANK"));
        Heat.run(
                new OnOpenMpi(
                        rank, Arena.global().allocate(bytes, 64), Arena.global().allocate(bytes, 64)),
                words);
        function("MPI_Finalize", 0).invokeExact();
    }

    @Override
    public void exchange(double[] top, double[] bottom, double[] above, double[] below) throws Throwable {
        swap(bottom, above);
        swap(top, below);
    }

    private void swap(double[] mine, double[] theirs) throws Throwable {
        long count = mine.length;
        long other = 1 - rank;
        MemorySegment.copy(mine, 0, sent, ValueLayout.JAVA_DOUBLE, 0, mine.length);
        SENDRECV.invokeExact(
                sent.address(), count, DOUBLE, other, 0L, received.address(), count, DOUBLE, other, 0L, WORLD, 0L);
        MemorySegment.copy(received, ValueLayout.JAVA_DOUBLE, 0, theirs, 0, theirs.length);
    }

    @Override
    public void barrier() throws Throwable {
        BARRIER.invokeExact(WORLD);
    }
}
