package org.jeton.runtime.options;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.device.DeviceChoice;
import org.jspecify.annotations.Nullable;

/**
 * The options of a run, which {@code jeton run} and a built launcher share. Parsed by hand, because a program may
 * depend on the JDK alone.
 *
 * @param ranks null if not given
 * @param backEnd null if not given
 * @param devices null if not given
 * @param debugger where one listens; null for none
 * @param force whether a preview may replace a file that is none
 * @param operands the words that are no options
 * @param words the others, as they were given
 */
public record RunOptions(
        @Nullable Integer ranks,
        int workers,
        @Nullable BackEnd backEnd,
        Map<String, String> parameters,
        @Nullable Path hostFile,
        @Nullable DeviceChoice devices,
        WatchOptions watching,
        CheckpointOptions checkpoints,
        @Nullable InetSocketAddress debugger,
        boolean force,
        boolean help,
        List<String> operands,
        List<String> words) {

    /** The options' part of a help text. */
    public static final String HELP = """
              -n, --ranks RANKS        How many ranks run the net (default 1).
              -t, --threads WORKERS    How many workers each rank has (default 1).
              -p, --param NAME=VALUE   Sets a parameter of the net. May be repeated.
                  --on BACK_END        threads     ranks are threads of one JVM (default)
                                       sequential  one thread, the same order every time
                                       mpj         a JVM for each rank, on MPJ Express
                                       mpi         a JVM for each rank, on Open MPI or MPICH
                  --hosts FILE         For mpj and mpi: a host a line, as HOST or HOST slots=N.
                  --devices WHICH      The OpenCL devices: all (default), none, or numbers such as 0,2.
                  --trace FILE         Records the run, for jeton replay and the IDE.
                  --trace-all          Records the times of all transitions and the tokens of all places.
                  --profile            Adds samples of the code, its allocations and the JVM's pauses to the trace.
                  --checkpoint DIR     Saves the run there on SIGUSR1, and on SIGTERM before it ends.
                  --every TIME         Saves it that often too, as in 30s, 10m or 2h.
                  --resume             Goes on from the newest checkpoint, or starts afresh without one.
                  --restarts N         Does so by itself, up to N times, when a rank's process dies.
                  --progress           Shows a line of progress on standard error.
                  --preview FILE.png   Saves the net's preview at the end; in full, [PLACE=]FILE.png[@WIDTHxHEIGHT].
                  --force              Lets --preview replace a file that is no preview.
                  --listen[=PORT]      Lets jeton monitor watch the run, and jeton attach pause and step it.
                                       =HOST:PORT opens it beyond loopback.
                  --wait               With --listen: takes no step before a tool has attached.
                  --debugger PORT      Connects each JVM to the Java debugger that listens on this host.
              -h, --help               Shows this help.
            """;

    /** The exit codes' part of a help text. */
    public static final String EXIT_CODES =
            "Exit codes: 0 done, 1 the run failed, 2 bad input or usage, 3 deadlock, 75 saved and stopped.\n";

    public static RunOptions parse(List<String> words) {
        Integer ranks = null;
        int workers = 1;
        BackEnd backEnd = null;
        Path hostFile = null;
        DeviceChoice devices = null;
        boolean force = false;
        boolean help = false;
        Path trace = null;
        boolean traceAll = false;
        boolean profile = false;
        InetSocketAddress listen = null;
        InetSocketAddress debugger = null;
        boolean waits = false;
        boolean progress = false;
        List<String> previews = new ArrayList<>();
        String folder = "";
        long every = 0;
        boolean resume = false;
        int restarts = 0;
        Map<String, String> parameters = new LinkedHashMap<>();
        List<String> operands = new ArrayList<>();
        Deque<String> left = new ArrayDeque<>(words);
        while (!left.isEmpty()) {
            String word = left.removeFirst();
            if (!word.startsWith("-") || word.length() == 1) {
                operands.add(word);
                continue;
            }
            int end = word.startsWith("--") ? (word + "=").indexOf('=') : 2;
            String option = word.substring(0, end);
            if (end < word.length()) {
                left.addFirst(word.substring(word.charAt(end) == '=' ? end + 1 : end));
            }
            switch (option) {
                case "-n", "--ranks" -> ranks = count(option, value(option, left));
                case "-t", "--threads" -> workers = count(option, value(option, left));
                case "-p", "--param" -> assign(value(option, left), parameters);
                case "--on" -> backEnd = BackEnd.named(value(option, left));
                case "--hosts", "--hostfile" -> hostFile = Path.of(value(option, left));
                case "-h", "--help" -> help = true;
                case "--" -> {
                    operands.addAll(left);
                    left.clear();
                }
                case "--trace" -> trace = Path.of(value(option, left));
                case "--trace-all" -> traceAll = true;
                case "--profile" -> profile = true;
                case "--listen" -> listen = WatchOptions.address(end < word.length() ? left.removeFirst() : "");
                case "--progress" -> progress = true;
                case "--preview" -> previews.add(value(option, left));
                case "--force" -> force = true;
                case "--checkpoint" -> folder = folder(value(option, left));
                case "--every" -> every = CheckpointOptions.millis(value(option, left));
                case "--resume" -> resume = true;
                case "--restarts" -> restarts = restarts(value(option, left));
                case "--debugger" -> debugger = debugger(value(option, left));
                case "--wait" -> waits = true;
                case "--devices" -> devices = new DeviceChoice(value(option, left));
                default -> throw new BadInputException("there is no option " + word + "; --help lists the options");
            }
        }
        List<String> optionWords = new ArrayList<>(words);
        optionWords.remove("--");
        operands.forEach(optionWords::remove);
        return new RunOptions(
                ranks,
                workers,
                backEnd,
                parameters,
                hostFile,
                devices,
                new WatchOptions(trace, traceAll, profile, listen, waits, progress, previews),
                new CheckpointOptions(folder, every, resume, restarts),
                debugger,
                force,
                help,
                operands,
                optionWords);
    }

    /** The same with what a checkpoint or a scheduler has to add. */
    public RunOptions with(@Nullable Integer newRanks, Map<String, String> values, CheckpointOptions saving) {
        return new RunOptions(
                newRanks, workers, backEnd, values, hostFile, devices, watching, saving, debugger, force, help,
                operands, words);
    }

    public RunOptions tracedIn(Path file) {
        WatchOptions other = new WatchOptions(
                file,
                watching.traceAll(),
                watching.profile(),
                watching.listen(),
                watching.waits(),
                watching.progress(),
                watching.previews());
        return new RunOptions(
                ranks,
                workers,
                backEnd,
                parameters,
                hostFile,
                devices,
                other,
                checkpoints,
                debugger,
                force,
                help,
                operands,
                words);
    }

    private static String folder(String text) {
        if (text.isEmpty()) {
            throw new BadInputException("--checkpoint needs a folder");
        }
        return text;
    }

    private static InetSocketAddress debugger(String port) {
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > Character.MAX_VALUE) {
            throw new BadInputException("--debugger takes the number of a port, not '" + port + "'");
        }
        return WatchOptions.address(port);
    }

    private static int restarts(String text) {
        return text.equals("0") ? 0 : count("--restarts", text);
    }

    /** Those of a real run, which has one rank and all devices unless the options say otherwise. */
    public NetSettings settings() {
        return new NetSettings(
                ranks == null ? 1 : ranks, workers, parameters, devices == null ? DeviceChoice.ALL : devices);
    }

    private static String value(String option, Deque<String> left) {
        if (left.isEmpty()) {
            throw new BadInputException(option + " needs a value");
        }
        return left.removeFirst();
    }

    private static int count(String option, String text) {
        int count;
        try {
            count = Integer.parseInt(text);
        } catch (NumberFormatException _) {
            count = 0;
        }
        if (count < 1 || count > NetSettings.MOST) {
            throw new BadInputException(
                    option + " takes a whole number from 1 to " + NetSettings.MOST + ", not '" + text + "'");
        }
        return count;
    }

    private static void assign(String assignment, Map<String, String> parameters) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new BadInputException("-p takes NAME=VALUE, not '" + assignment + "'");
        }
        parameters.put(assignment.substring(0, equals), assignment.substring(equals + 1));
    }
}
