package org.jeton.runtime.device;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jeton.runtime.program.KernelSource;

/** Asks OpenCL in a process of its own, so that no driver is ever loaded into a tool. */
public final class DeviceProbe {
    private static final int PATIENCE_SECONDS = 60;

    private DeviceProbe() {}

    /** The devices with their numbers; empty if there is none. */
    public static String devices(Path runtime) throws IOException, InterruptedException {
        return ask(runtime, List.of());
    }

    /** The errors of some kernels on the first device; none if there is no device. */
    public static List<KernelSource.BuildError> errors(Path runtime, List<KernelSource> kernels)
            throws IOException, InterruptedException {
        return kernels.isEmpty() ? List.of() : KernelSource.errors(ask(runtime, kernels), kernels.size());
    }

    private static String ask(Path runtime, List<KernelSource> kernels) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        runtime.toString(),
                        DeviceProbe.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        CompletableFuture<Void> limit = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try {
            try (DataOutputStream out = new DataOutputStream(process.getOutputStream())) {
                KernelSource.writeAll(out, kernels);
            }
            String answer = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.waitFor() == 0 ? answer : "";
        } finally {
            limit.cancel(false);
            process.destroyForcibly();
        }
    }

    /** Reads kernels, and prints their build's log; without any, it prints the devices. */
    public static void main(String[] words) throws IOException {
        List<KernelSource> kernels = KernelSource.readAll(new DataInputStream(System.in));
        String answer = kernels.isEmpty() || OpenCl.devices().isEmpty()
                ? DeviceChoice.listed(OpenCl.names())
                : OpenCl.devices()
                        .getFirst()
                        .build(KernelSource.program(kernels))
                        .log();
        System.out.write(answer.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
