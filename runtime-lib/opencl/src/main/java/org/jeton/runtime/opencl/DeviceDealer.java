package org.jeton.runtime.opencl;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.device.DeviceDriver;

/** Finds a rank the devices that can build its kernels. */
final class DeviceDealer {
    /** The ranks of one process say each thing once. */
    private static final Set<String> SAID = ConcurrentHashMap.newKeySet();

    private final List<Device> all;
    private final DeviceChoice choice;
    private final int position;
    private final int ranks;
    private final DeviceDriver.Kernels kernels;

    DeviceDealer(List<Device> all, DeviceChoice choice, int position, int ranks, DeviceDriver.Kernels kernels) {
        this.all = all;
        this.choice = choice;
        this.position = position;
        this.ranks = ranks;
        this.kernels = kernels;
    }

    static void warn(String message) {
        if (SAID.add(message)) {
            System.err.println("warning: " + message);
        }
    }

    /** Other ranks' devices are opened only if this rank is left without one, as a context takes a GPU's memory. */
    List<Device> deal() {
        List<Device> own = among(all);
        List<Device> unfit = own.stream().filter(device -> !builds(device)).toList();
        if (unfit.isEmpty()) {
            return own;
        }
        if (choice.namesDevices()) {
            throw refusal(unfit.getFirst());
        }
        List<Device> left = own.stream().filter(this::builds).toList();
        // A replay needs as many workers as the run had.
        if (left.isEmpty() || !choice.equals(DeviceChoice.ALL)) {
            List<Device> fit = all.stream().filter(this::builds).toList();
            if (fit.isEmpty()) {
                requireCodeToStandIn(unfit.getFirst());
            }
            left = among(fit);
        }
        unfit.forEach(device -> warn("device " + all.indexOf(device) + " is left out. The kernels do not build on "
                + described(device).replace(": error: ", ": ")));
        return left;
    }

    private void requireCodeToStandIn(Device unfit) {
        for (Device device : all) {
            if (device.build(kernels.program()).blamesTheKernels()) {
                throw refusal(device);
            }
        }
        if (kernels.needed() || !choice.equals(DeviceChoice.ALL)) {
            throw refusal(unfit);
        }
    }

    private List<Device> among(List<Device> devices) {
        return choice.deal(devices.stream().map(Device::name).toList(), position, ranks).stream()
                .map(devices::get)
                .toList();
    }

    private boolean builds(Device device) {
        return device.build(kernels.program()).program().isPresent();
    }

    private BadInputException refusal(Device device) {
        return new BadInputException("the kernels do not build on " + described(device));
    }

    private String described(Device device) {
        return device.name() + device.build(kernels.program()).reasons(kernels.pieces(), kernels.net());
    }
}
