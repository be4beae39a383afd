package org.jeton.runtime.device;

import java.util.List;
import org.jeton.runtime.program.KernelSource;

/** The service by which the runtime's OpenCL part provides devices. */
public interface DeviceDriver {
    /**
     * Gives a rank a worker on each of its devices, with the kernels built.
     *
     * @param position the rank's among so many on its host
     * @param net what messages call the net's file
     * @throws BadInputException if a chosen device is missing, or the kernels do not build
     */
    List<DeviceWorker> open(DeviceChoice choice, int position, int ranks, List<KernelSource> kernels, String net);
}
