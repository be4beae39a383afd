package org.jeton.runtime.opencl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.device.DeviceChoice;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.link.PipedProcess;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.program.KernelProgram;

/** Asks OpenCL in a process of its own, so that no driver is ever loaded into a tool. */
public final class DeviceProbe {
    private static final int PATIENCE_SECONDS = 60;

    /**
     * What a machine has.
     *
     * @param devices with their numbers; empty if there is none
     * @param troubles what has kept others off the list
     */
    public record Survey(String devices, List<String> troubles) {}

    /** The calls that the process answers. */
    public interface Question {
        Survey survey();

        /** The log of a device that finds fault with some kernels; empty if any device builds them, or none can tell. */
        String faults(KernelProgram kernels);
    }

    private static final class Answers implements Question {
        @Override
        public Survey survey() {
            List<String> troubles = new ArrayList<>(OpenCl.troubles());
            troubles.addAll(RegisteredDrivers.unloadable());
            return new Survey(DeviceChoice.listed(OpenCl.names()), troubles);
        }

        @Override
        public String faults(KernelProgram kernels) {
            String log = "";
            for (Device device : OpenCl.devices()) {
                KernelBuild build = device.build(kernels);
                if (build.program().isPresent()) {
                    return "";
                }
                log = log.isEmpty() && build.blamesTheKernels() ? build.log() : log;
            }
            return log;
        }
    }

    private DeviceProbe() {}

    public static Survey survey() throws IOException {
        return ask(
                Question::survey,
                new Survey("", List.of("an OpenCL driver crashed or hung while listing its devices")));
    }

    /** As {@link Question#faults}. */
    public static String faults(KernelProgram kernels) throws IOException {
        return ask(question -> question.faults(kernels), "");
    }

    /** A driver that crashes or hangs counts as no device. */
    private static <T> T ask(Function<Question, T> call, T otherwise) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(JavaCommand.forHelper().words(DeviceProbe.class, Stream.of()));
        try (PipedProcess process = new PipedProcess(builder)) {
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(process::close);
            return call.apply(process.service(Question.class, ""));
        } catch (RunException _) {
            return otherwise;
        }
    }

    public static void main(String[] words) throws IOException {
        Question question = new Answers();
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
