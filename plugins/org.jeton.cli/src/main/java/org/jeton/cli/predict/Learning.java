package org.jeton.cli.predict;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jeton.predictor.AppliedLesson;
import org.jeton.predictor.Costs;
import org.jeton.predictor.Lesson;
import org.jeton.predictor.Network;
import org.jeton.predictor.Probe;
import org.jeton.predictor.VirtualRun;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Parameter;
import org.jspecify.annotations.Nullable;

/** Fits what a trace teaches to each run of a prediction, by probing the net where that run differs from the trace's. */
final class Learning {
    /** How long each probe may run. */
    private static final Duration PROBING = Duration.ofSeconds(3);

    /** Runs the net under a virtual clock, in silence. */
    interface Prober {
        /** Tells whether it went well. */
        boolean run(Map<String, String> parameters, VirtualRun run) throws IOException, InterruptedException;
    }

    private final Lesson lesson;
    private final Description net;
    private final Optional<Prober> prober;
    private @Nullable Probe alike;

    /** There is no prober for a net that may change real files. */
    Learning(Lesson lesson, Description net, Optional<Prober> prober) {
        this.lesson = lesson;
        this.net = net;
        this.prober = prober;
    }

    AppliedLesson fit(int ranks, Map<String, String> parameters, Network network)
            throws IOException, InterruptedException {
        Map<String, String> traced = new LinkedHashMap<>(lesson.parameters());
        traced.keySet().retainAll(net.parameters().stream().map(Parameter::name).toList());
        boolean isSame = ranks == lesson.ranks() && differences(parameters).isEmpty();
        if (isSame || !lesson.isReal() || prober.isEmpty()) {
            return new AppliedLesson(lesson, network, ranks);
        }
        // They take turns, so that a slow spell of the machine is unlikely to hit both probes of one run.
        Probe first = alike == null ? probe(lesson.ranks(), traced) : alike;
        Probe wanted = probe(ranks, parameters);
        if (alike == null) {
            alike = first.orQuicker(probe(lesson.ranks(), traced));
        }
        return new AppliedLesson(lesson, network, ranks, alike, wanted.orQuicker(probe(ranks, parameters)));
    }

    /** A line for the user, or nothing. */
    String sentenceOnDifferences(Map<String, String> parameters) {
        List<String> all = differences(parameters);
        return all.isEmpty() ? "" : "Unlike the trace, this has " + String.join("; ", all) + ".\n";
    }

    /** Each parameter that the trace has with another value, in words. */
    private List<String> differences(Map<String, String> parameters) {
        List<String> differences = new ArrayList<>();
        for (Parameter parameter : net.parameters()) {
            String traced = lesson.parameters().get(parameter.name());
            String wanted = parameters.getOrDefault(parameter.name(), parameter.defaultText());
            if (!isSame(traced, wanted)) {
                differences.add(parameter.name() + "=" + wanted + ", not " + traced);
            }
        }
        return differences;
    }

    /** A default is as the net has it written. */
    private static boolean isSame(@Nullable String traced, @Nullable String wanted) {
        return traced == null
                || traced.equals(wanted)
                || traced.equals(String.valueOf(wanted).replaceAll("[_\"]", ""));
    }

    private Probe probe(int ranks, Map<String, String> parameters) throws IOException, InterruptedException {
        // What an earlier probe has left would decide where this one's data lies, and when it is moved.
        System.gc();
        Probe probe = new Probe();
        VirtualRun run = new VirtualRun(ranks, Network.IDEAL, new Costs(net.outline(), probe));
        run.limit(PROBING);
        return prober.orElseThrow().run(parameters, run) ? probe : new Probe();
    }
}
