package org.jeton.runtime.local;

import java.util.List;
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

    /** {@code underMpi} tells whether MPI has placed this process, and so knows its position on its host. */
    public static List<DeviceWorker> open(
            Program program, DeviceChoice choice, int rank, int ranksOnHost, boolean underMpi) {
        Description net = program.description();
        if (net.onDevice().isEmpty() || choice.equals(DeviceChoice.NONE)) {
            return List.of();
        }
        // Our own launcher gives each host a run of consecutive ranks.
        int position = underMpi ? LaunchedTask.THIS.positionOnMachine().orElse(rank) : rank;
        int sharing = underMpi && LaunchedTask.THIS.hasOwnDevices() ? 1 : ranksOnHost;
        List<DeviceWorker> queues = Jars.provider(DeviceDriver.class)
                .open(choice, position % sharing, sharing, net.kernels(), program.shownName());
        if (queues.isEmpty() && !net.deviceOnly().isEmpty()) {
            throw new BadInputException("transition " + net.deviceOnly().getFirst()
                    + " has only a device block, and there is no OpenCL device; give it a code block, or "
                    + DeviceChoice.ADVICE);
        }
        return queues;
    }
}
