package org.jeton.runtime.device;

import java.util.List;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;

/** The service by which the runtime's OpenCL part provides devices. */
public interface DeviceDriver {
    /**
     * A net's kernels.
     *
     * @param net what messages call the net's file
     * @param needed whether some transition can run nowhere but on a device
     */
    record Kernels(KernelProgram program, List<KernelSource> pieces, String net, boolean needed) {}

    /**
     * Gives a rank a worker on each of its devices, with the kernels built. A device that cannot build them is left out
     * with a warning, unless it was chosen by its number.
     *
     * @param position the rank's among so many on its host
     * @throws BadInputException if a chosen device is missing, or the kernels are wrong
     */
    List<DeviceWorker> open(DeviceChoice choice, int position, int ranks, Kernels kernels);
}
