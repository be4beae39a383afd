package org.jeton.cli.predict;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.cli.option.TimeConverter;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.generator.ProgramCache;
import org.jeton.predictor.Network;
import org.jeton.predictor.NetworkWarmUp;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.SimulationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options of {@code jeton predict} that say what its packets cost. */
@Command
public final class NetworkOptions {
    /** Bandwidth counts for large messages, which no processor's cache holds. */
    private static final int LARGE = 32 << 20;

    private static final Pattern RATE =
            Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?(?:[eE]\\d{1,2})?)\\s*([kKMGT]i?)?(B|bit|b)?(?:/s|ps)?");

    @Option(names = "--latency", paramLabel = "TIME", description = "Of every message, such as 2us (default: none).")
    private Optional<String> latency = Optional.empty();

    @Option(
            names = "--bandwidth",
            paramLabel = "RATE",
            description = "Of every channel, such as 1.2GB/s or 10Gbit/s (default: no limit).")
    private Optional<String> bandwidth = Optional.empty();

    @Option(
            names = "--calibrate",
            paramLabel = "BACK_END",
            description = "Measures those that are not given by a ping-pong on threads, mpj or mpi.")
    private Optional<String> backEnd = Optional.empty();

    @Option(names = "--hosts", paramLabel = "FILE", description = "Where the two ranks of that ping-pong run.")
    private Optional<String> hosts = Optional.empty();

    Network network(Terminal terminal) throws IOException, InterruptedException {
        if (hosts.isPresent() && backEnd.isEmpty()) {
            throw new BadInputException("--hosts needs --calibrate");
        }
        Optional<Long> nanos = latency.map(text -> TimeConverter.nanos("--latency", text));
        Optional<Double> rate = bandwidth.map(NetworkOptions::bytesPerSecond);
        Network rest = backEnd.isPresent() ? calibrate(backEnd.get(), terminal) : Network.IDEAL;
        return new Network(nanos.orElse(rest.latency()), rate.orElse(rest.bandwidth()), rest.warmUp());
    }

    /** A number without a unit is bytes a second. */
    public static double bytesPerSecond(String text) {
        Matcher rate = RATE.matcher(text.strip());
        if (!rate.matches() || Double.parseDouble(rate.group(1)) <= 0) {
            throw new BadInputException(
                    "--bandwidth needs a rate above 0, such as 1e9 (bytes a second), 1.2GB/s or 10Gbit/s, not '" + text
                            + "'");
        }
        String prefix = Objects.requireNonNullElse(rate.group(2), " ").toUpperCase(Locale.ROOT);
        double unit = Math.pow(prefix.length() == 2 ? 1024 : 1000, " KMGT".indexOf(prefix.charAt(0)));
        return Double.parseDouble(rate.group(1))
                * unit
                / (rate.group(3) == null || rate.group(3).equals("B") ? 1 : Byte.SIZE);
    }

    private Network calibrate(String on, Terminal terminal) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("-n", "2", "--on", on, "-p", "LARGE=" + LARGE));
        words.add("-pCOLD_TRIPS=" + NetworkWarmUp.COLD_MESSAGES);
        words.add("-pCOLD_CROSSINGS=" + NetworkWarmUp.COLD_BYTES / LARGE);
        hosts.ifPresent(file -> words.addAll(List.of("--hosts", file)));
        RunOptions options = RunOptions.parse(words);
        String text;
        try (InputStream in = Objects.requireNonNull(NetworkOptions.class.getResourceAsStream("ping-pong.jeton"))) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (Program program = NetRunner.load(
                        new NetFile(Path.of("ping-pong.jeton"), text),
                        ProgramCache.home().resolve("programs"),
                        _ -> {})
                .orElseThrow()) {
            int code = Launcher.run(program, options, "", Terminal.of(out, err));
            if (code != Outcome.DONE) {
                throw new SimulationException(
                        code,
                        "error: the ping-pong has failed:\n"
                                + err.toString(StandardCharsets.UTF_8).strip());
            }
        }
        long[] trips = out.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.matches("\\d+"))
                .mapToLong(Long::parseLong)
                .toArray();
        Network measured = new Network(
                trips[0] / 2,
                1e9 * LARGE / (double) Math.max(1, trips[2] - trips[0] / 2),
                new NetworkWarmUp(trips[1] / 2, trips[3]));
        terminal.print(
                true,
                "The ping-pong gives: --latency " + measured.latency() + "ns --bandwidth "
                        + Math.ceilDiv((long) measured.bandwidth(), 1000) + "kB/s\n");
        return measured;
    }
}
