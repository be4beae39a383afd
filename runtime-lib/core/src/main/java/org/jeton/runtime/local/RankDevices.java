package org.jeton.runtime.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.device.DeviceDriver;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.jvm.LaunchedTask;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jspecify.annotations.Nullable;

/** Decides which devices a rank gets. */
public final class RankDevices {

    private RankDevices() {}

    /** Refuses a choice that leaves a transition without a worker. */
    public static void requireWorkers(Description net, DeviceChoice choice) {
        if (choice.equals(DeviceChoice.NONE) && !net.deviceOnly().isEmpty()) {
            throw new BadInputException("transition " + net.deviceOnly().getFirst()
                    + " has only a device block, so it cannot run with --devices none; give it a code block");
        }
    }

    /** Without a choice, a simulation has devices only if the net cannot do without. */
    public static DeviceChoice onlyIfNeeded(Description net, @Nullable DeviceChoice choice) {
        return choice != null ? choice : net.deviceOnly().isEmpty() ? DeviceChoice.NONE : DeviceChoice.ALL;
    }

    /**
     * For a program that is initialised. {@code underMpi} tells whether MPI has placed this process, and so knows its position
     * on its host.
     */
    public static List<DeviceWorker> open(
            Program program, DeviceChoice choice, int rank, int ranksOnHost, boolean underMpi) {
        // Our own launcher gives each host a run of consecutive ranks.
        int position = underMpi ? LaunchedTask.THIS.positionOnMachine().orElse(rank) : rank;
        int sharing = underMpi && LaunchedTask.THIS.hasOwnDevices() ? 1 : ranksOnHost;
        return open(program, () -> valuesOf(program), choice, position % sharing, sharing);
    }

    /** For a program whose code has not run yet, so that only arguments and literal defaults can reach its kernels. */
    public static List<DeviceWorker> openAhead(
            Program program, Map<String, Object> arguments, DeviceChoice choice, int rank, int ranks) {
        Map<String, Object> values = new HashMap<>(arguments);
        program.description()
                .parameters()
                .forEach(one -> one.literalDefault().ifPresent(value -> values.putIfAbsent(one.name(), value)));
        return open(program, () -> values, choice, rank, ranks);
    }

    private static Map<String, Object> valuesOf(Program program) {
        try {
            return program.parameterArguments();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<DeviceWorker> open(
            Program program, Supplier<Map<String, Object>> values, DeviceChoice choice, int position, int sharing) {
        Description net = program.description();
        if (net.onDevice().isEmpty() || choice.equals(DeviceChoice.NONE)) {
            return List.of();
        }
        DeviceDriver.Kernels kernels = new DeviceDriver.Kernels(
                program.kernels().with(values.get()),
                net.kernels(),
                program.shownName(),
                !net.deviceOnly().isEmpty());
        List<DeviceWorker> queues = Jars.provider(DeviceDriver.class).open(choice, position, sharing, kernels);
        if (queues.isEmpty() && !net.deviceOnly().isEmpty()) {
            throw new BadInputException("transition " + net.deviceOnly().getFirst()
                    + " has only a device block, and there is no OpenCL device; give it a code block, or "
                    + DeviceChoice.ADVICE);
        }
        return queues;
    }
}
