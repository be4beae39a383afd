package org.jeton.runtime.opencl;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.link.PipedProcess;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.program.KernelSource;

/** Asks OpenCL in a process of its own, so that no driver is ever loaded into a tool. */
public final class DeviceProbe {
    private static final int PATIENCE_SECONDS = 60;

    /** The one call that the process answers. */
    public interface Question {
        /** The log of building some kernels on the first device; without any, the list of the devices. */
        String ask(List<KernelSource> kernels);
    }

    private DeviceProbe() {}

    /** The devices with their numbers; empty if there is none. */
    public static String devices() throws IOException {
        return ask(List.of());
    }

    /** The errors of some kernels on the first device; none if there is no device. */
    public static List<KernelSource.BuildError> errors(List<KernelSource> kernels) throws IOException {
        return kernels.isEmpty() ? List.of() : KernelSource.errors(ask(kernels), kernels.size());
    }

    /** A driver that crashes or hangs counts as no device. */
    private static String ask(List<KernelSource> kernels) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(JavaCommand.forHelper().words(DeviceProbe.class, Stream.of()));
        try (PipedProcess process = new PipedProcess(builder)) {
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(process::close);
            return process.service(Question.class, "").ask(kernels);
        } catch (RunException _) {
            return "";
        }
    }

    public static void main(String[] words) throws IOException {
        Question question = kernels -> kernels.isEmpty() || OpenCl.devices().isEmpty()
                ? DeviceChoice.listed(OpenCl.names())
                : OpenCl.devices()
                        .getFirst()
                        .build(KernelSource.program(kernels))
                        .log();
        PipedProcess.serve(
                call -> {
                    try {
                        return RemoteCalls.answer(Question.class, question, call);
                    } catch (Throwable e) {
                        return RemoteCalls.failure(e.toString());
                    }
                },
                () -> true);
    }
}
