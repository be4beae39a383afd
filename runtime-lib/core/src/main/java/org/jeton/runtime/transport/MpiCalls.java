package org.jeton.runtime.transport;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.BadInputException;

/** The functions of the machine's MPI library. Pointers go as {@code long}s, which spares each call a liveness check. */
@SuppressWarnings("restricted")
final class MpiCalls {

    private static final SymbolLookup LIBRARY = open();

    static final MpiAbi ABI = MpiAbi.of(LIBRARY);

    private static final long WORLD = ABI.world(LIBRARY);
    private static final long BYTE = ABI.byteType(LIBRARY);

    // Linking a new shape of call takes tens of milliseconds. Arguments travel in registers and a callee ignores
    // those that it does not have, so three shapes serve all functions.
    private static final MethodHandle FOUR = shape(4);

    // A critical call is cheaper, but holds up the garbage collector: it is for functions that never wait.
    private static final MethodHandle QUICK_FOUR = shape(4, Linker.Option.critical(false));
    private static final MethodHandle SEVEN = shape(7, Linker.Option.critical(false));

    private static final MemorySegment ISEND = LIBRARY.findOrThrow("MPI_Isend");
    private static final MemorySegment IRECV = LIBRARY.findOrThrow("MPI_Irecv");
    private static final MemorySegment TEST = LIBRARY.findOrThrow("MPI_Test");

    private MpiCalls() {}

    private static SymbolLookup open() {
        List<String> names = MpiInstallation.libraries();
        IllegalArgumentException last = new IllegalArgumentException();
        for (String name : names) {
            try {
                return SymbolLookup.libraryLookup(name, Arena.global());
            } catch (IllegalArgumentException e) {
                last = e;
            }
        }
        throw new BadInputException(
                "no MPI library could be loaded (tried " + String.join(", ", names) + "); set "
                        + MpiInstallation.LIBRARY_VARIABLE + " to the one that belongs to your mpirun",
                last);
    }

    private static MethodHandle shape(int arguments, Linker.Option... options) {
        MemoryLayout[] layouts = new MemoryLayout[arguments];
        Arrays.fill(layouts, ValueLayout.JAVA_LONG);
        return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(ValueLayout.JAVA_INT, layouts), options);
    }

    /** Starts MPI for calls from one thread at a time. */
    static void init(long scratch) {
        call("MPI_Init_thread", 0, 0, ABI.threadSerialized(), scratch);
        if (NativeMemory.intAt(scratch) < ABI.threadSerialized()) {
            throw new BadInputException("this MPI library takes calls from one thread only, and Jeton needs"
                    + " MPI_THREAD_SERIALIZED; use an MPI that is built with threads, or --on mpj");
        }
    }

    /** Asks {@code MPI_Comm_rank} or {@code MPI_Comm_size}. */
    static int ofWorld(String function, long scratch) {
        call(function, WORLD, scratch, 0, 0);
        return NativeMemory.intAt(scratch);
    }

    /** Gives all ranks rank 0's bytes at an address. */
    static void broadcast(long buffer, int count, long scratch) {
        int code;
        try {
            code = (int) SEVEN.invokeExact(
                    LIBRARY.findOrThrow("MPI_Ibcast"), buffer, (long) count, BYTE, 0L, WORLD, scratch, 0L);
        } catch (Throwable e) {
            throw new TransportException("a call of MPI failed: " + e, e);
        }
        check("MPI_Ibcast", code);
        await(scratch);
    }

    static void barrier(long scratch) {
        call("MPI_Ibarrier", WORLD, scratch, 0, 0);
        await(scratch);
    }

    /** MPI's own waiting would spin, on a processor that another rank may need to get here. */
    private static void await(long request) {
        while (!isDone(request, request + 8, request + 16)) {
            LockSupport.parkNanos(50_000);
        }
    }

    static void abort(int code) {
        call("MPI_Abort", WORLD, code, 0, 0);
    }

    static void call(String function, long first, long second, long third, long fourth) {
        check(function, four(LIBRARY.findOrThrow(function), first, second, third, fourth));
    }

    static void startSend(long buffer, int count, int target, int tag, long request) {
        check("MPI_Isend", seven(ISEND, buffer, count, target, tag, request));
    }

    static void startReceive(long buffer, int count, long request) {
        check("MPI_Irecv", seven(IRECV, buffer, count, ABI.anySource, ABI.anyTag, request));
    }

    static boolean isDone(long request, long flag, long status) {
        int code;
        try {
            code = (int) QUICK_FOUR.invokeExact(TEST, request, flag, status, 0L);
        } catch (Throwable e) {
            throw new TransportException("a call of MPI failed: " + e, e);
        }
        check("MPI_Test", code);
        return NativeMemory.intAt(flag) != 0;
    }

    private static int four(MemorySegment function, long first, long second, long third, long fourth) {
        try {
            return (int) FOUR.invokeExact(function, first, second, third, fourth);
        } catch (Throwable e) {
            throw new TransportException("a call of MPI failed: " + e, e);
        }
    }

    private static int seven(MemorySegment function, long buffer, long count, long peer, long tag, long request) {
        try {
            return (int) SEVEN.invokeExact(function, buffer, count, BYTE, peer, tag, WORLD, request);
        } catch (Throwable e) {
            throw new TransportException("a call of MPI failed: " + e, e);
        }
    }

    private static void check(String function, int code) {
        if (code != 0) {
            throw new TransportException(function + " failed with MPI error " + code, null);
        }
    }
}
