package org.jeton.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Runs something once. The first number is its figure; any others are its result, which a baseline must share. */
interface Measure {
    List<Double> take() throws IOException, InterruptedException;

    /** The numbers that a command prints. The command is split at its spaces. */
    static Measure printedBy(String command) {
        return () -> Stream.of(output(command).strip().split(" ", -1))
                .map(Double::valueOf)
                .toList();
    }

    /** The makespan in the JSON that a command prints. */
    static Measure makespanOf(String command) {
        return () -> List.of(
                Double.valueOf(output(command + " --json").replaceFirst("(?s).*?\"makespan_s\":([^,]+).*", "$1")));
    }

    /**
     * Runs a command just after another process has used a quarter of the memory. A virtual machine gives idle memory back to its
     * host, and getting it again can double a run's time, by a different amount each time.
     */
    static void runWithMemoryAtHand(String command) throws IOException, InterruptedException {
        output(
                "java -XX:+UseParallelGC -XX:InitialRAMPercentage=25 -XX:+UseTransparentHugePages -XX:+AlwaysPreTouch --version");
        output(command);
    }

    /** The makespan in the trace that a command writes. */
    static Measure tracedMakespanOf(String command, String trace) {
        return () -> {
            runWithMemoryAtHand(command);
            return makespanOf("./jeton stats " + trace).take();
        };
    }

    /** The seconds from a command's start to its end. */
    static Measure wallTimeOf(String command) {
        return () -> {
            long start = System.nanoTime();
            output(command);
            return List.of((System.nanoTime() - start) / 1e9);
        };
    }

    /** One of the numbers as the figure, times a factor. */
    default Measure select(int index, double factor) {
        return () -> List.of(take().get(index) * factor);
    }

    static String output(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command.split(" ", -1))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("'" + command + "' failed with exit code " + process.exitValue());
        }
        return output;
    }
}
