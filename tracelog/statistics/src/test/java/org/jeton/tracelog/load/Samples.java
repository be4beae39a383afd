package org.jeton.tracelog.load;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jeton.generator.NetRunner;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunBuilder;
import org.jeton.tracelog.run.RunFacts;
import org.jeton.tracelog.run.RunPlace;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.tracelog.run.RunWorker;

/** Runs for tests: real ones, and made-up ones whose every time is known. */
public final class Samples {
    /** Each token is the id of the firing that made it, and each firing records its own id and those that it saw. */
    public static final String RELAY = """
            net Relay;
            param int JOBS = 12;
            java {
                static final java.util.concurrent.atomic.AtomicLong IDS = new java.util.concurrent.atomic.AtomicLong();
            }
            place seeds: int = range(0, JOBS);
            place jobs: long;
            place odd: long order(-token);
            place setting: long;
            place start: int = [0] @ all;
            place results: long;
            place met: long;
            transition set { in start: _; code { long id = IDS.incrementAndGet(); } out setting: id; }
            transition deal {
                in seeds: n;
                code { long id = IDS.incrementAndGet(); }
                out jobs: id @ n % ctx.size();
                out odd: [bulk] List.of(id, id) @ n % ctx.size();
            }
            transition work {
                in jobs: job;
                in odd: a;
                in odd: b;
                read setting: s;
                code { long id = IDS.incrementAndGet(); }
                out results: id @ 0;
            }
            transition gather {
                in results: [bulk] all;
                guard all.size() == JOBS;
                code { long id = IDS.incrementAndGet(); }
                out met: id @ all;
            }
            transition meet { in met: m; barrier; quit; }
            trace set { end made = id; }
            trace deal { task = n; end made = id; }
            trace work { saw = List.of(job, a, b, s).toString(); iteration = job % 3; note = "<b>&\\"é\\n"; end made = id; }
            trace gather { saw = all.toString(); end made = id; }
            trace meet { saw = "[" + m + "]"; }
            trace results { size = token * 0.5; }
            """;

    private Samples() {}

    /** Runs a net in this process, and gives its trace. */
    public static Path record(Path folder, String net, String options) throws IOException, InterruptedException {
        Path trace = Files.createTempDirectory(folder, "run").resolve("run é.trace");
        List<String> words = new ArrayList<>(List.of(options.split(" ", -1)));
        words.addAll(List.of("--trace", trace.toString()));
        PrintStream out = System.out;
        PrintStream err = System.err;
        try {
            NetRunner.run(
                    Files.writeString(folder.resolve("net.jeton"), net),
                    RunOptions.parse(words),
                    folder.resolve("cache"),
                    Terminal.of(new ByteArrayOutputStream(), new ByteArrayOutputStream()));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return trace;
    }

    /** A run in whole nanoseconds, on workers of two kinds, with three transitions that all use two places. */
    public static Run random(long seed, int firings) {
        Random random = new Random(seed);
        RunBuilder run = new RunBuilder();
        int ranks = 1 + random.nextInt(3);
        int each = 1 + random.nextInt(3);
        for (int worker = 0; worker < ranks * each; worker++) {
            run.add(new RunWorker(
                    worker / each, worker % each, "w" + worker, worker % each == 2 ? "GPU" : RunWorker.CPU));
        }
        for (String name : List.of("a", "b", "c")) {
            run.add(new RunTransition(name, true, List.of(0, 1)));
        }
        long[] free = new long[ranks * each];
        long now = 0;
        long end = 0;
        for (int number = 0; number < firings; number++) {
            int worker = random.nextInt(free.length);
            now = Math.max(now + random.nextInt(4), free[worker]);
            int firing = run.start(random.nextInt(3), worker, now, 0);
            for (int input = random.nextInt(4); input > 0 && number > 0; input--) {
                int producer = random.nextInt(Math.max(0, number - 12), number);
                long made = run.firings().end(producer);
                int from = run.firings().worker(producer) / each;
                int packets = run.packets().count();
                if (made <= now && from == worker / each) {
                    run.depend(producer, random.nextInt(2), -1, 1);
                } else if (made <= now && (packets == 0 || run.packets().sent(packets - 1) <= made)) {
                    int packet = run.send(from, worker / each, made, 100, 1, producer, 0);
                    run.receive(packet, random.nextLong(made, now + 1));
                    run.depend(producer, 0, packet, 1);
                }
            }
            free[worker] = now + (random.nextInt(20) == 0 ? 30 + random.nextInt(60) : random.nextInt(9));
            run.finish(firing, free[worker]);
            run.value("task", firing, new Value.Whole(number / 4));
            if (random.nextInt(9) > 0) {
                run.value("iteration", firing, new Value.Whole(5L * number / firings + random.nextInt(2)));
            }
            end = Math.max(end, free[worker]);
        }
        return build(run, ranks, end);
    }

    public static Run build(RunBuilder run, int ranks, long makespan) {
        RunFacts facts = new RunFacts(
                Path.of("made-up"),
                "MadeUp",
                "",
                List.of(),
                Map.of(),
                Collections.nCopies(ranks, "host"),
                0,
                "",
                List.of(),
                Map.of());
        List<RunPlace> places = List.of(new RunPlace("p", 0, 0, 0, 0), new RunPlace("q", 0, 0, 0, 0));
        return run.build(facts, makespan, places, null, _ -> List.of());
    }
}
