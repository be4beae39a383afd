package org.jeton.runtime.device;

import java.util.SequencedMap;
import java.util.function.Consumer;
import org.jeton.runtime.trace.DeviceActivity;

/** A device as one rank's worker has it. Generated code hands it to the net's {@code Kernels} class. */
public interface DeviceWorker {
    String name();

    /** What a monitor shows of the device. */
    SequencedMap<String, String> properties();

    /** Has every later transfer and kernel reported. */
    void profile(Consumer<DeviceActivity> activities);
}
