package org.jeton.cli.run;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.RunAddress;
import org.jeton.cli.option.Subcommand;
import org.jeton.cli.print.Json;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.RankStatus;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.viewer.ConsoleViewer;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.ProgressLine;
import org.jeton.viewer.RunProgress;
import org.jeton.viewer.ViewerConnection;
import org.jeton.viewer.preview.PreviewFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jeton monitor}. */
@Command(
        name = "monitor",
        description = {
            "Follows a program that runs with --listen until it ends, without pausing it.",
            "The exit code is the program's, or 1 if the connection is lost."
        })
public final class MonitorCommand extends Subcommand {
    private static final Duration SAMPLING = Duration.ofMillis(1200);

    @Mixin
    private final RunAddress address = new RunAddress();

    @Option(names = "--now", description = "Reports the present state, and does not wait for the end.")
    private boolean now;

    @Option(names = "--preview", paramLabel = PreviewFile.FORM, description = "Saves a preview. May be repeated.")
    private List<String> previews = new ArrayList<>();

    @Option(names = "--json", description = "Prints the last state as one JSON object.")
    private boolean json;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (ViewerConnection viewer = ViewerConnection.connect(ListenAddress.parse(address.withSecret()))) {
            LiveRun run = viewer.run();
            List<PreviewFile> files = previews.stream()
                    .map(text -> PreviewFile.parse(text, run.previewStore().places(), force.isGiven()))
                    .toList();
            if (now) {
                run.awaitEnd(SAMPLING);
                terminal.print(json, run.glance().line() + "\n" + RankStatus.report(run.stalled()));
            } else {
                new ProgressLine(terminal).follow(run);
            }
            LiveRun.Ending ending = run.ending().orElse(new LiveRun.Ending(Outcome.DONE, ""));
            terminal.print(true, ending.report());
            int saved = ConsoleViewer.save(files, run, terminal);
            int code = ending.exitCode() == Outcome.DONE
                    ? saved
                    : ending.exitCode() == LiveRun.Ending.LOST ? Outcome.FAILED : ending.exitCode();
            if (json && code != Outcome.FAILED && code != Outcome.BAD_INPUT) {
                Json.print(terminal, out -> write(out, run));
            }
            return code;
        }
    }

    private static void write(JsonWriter out, LiveRun run) throws IOException {
        RunProgress progress = run.glance();
        Outline outline = run.greeting().subject().outline();
        out.name("ended").value(run.ending().isPresent());
        out.name("elapsed_s").value((double) progress.nanos() / 1e9);
        out.name("transitions").beginObject();
        for (int i = 0; i < outline.transitions().size(); i++) {
            out.name(outline.transitions().get(i).name()).beginObject();
            out.name("count").value(progress.total().fired[i]);
            out.name("running").value(progress.total().running[i]);
            out.name("per_s").value(progress.firingRates()[i]);
            out.endObject();
        }
        out.endObject();
        out.name("places").beginObject();
        for (int i = 0; i < outline.places().size(); i++) {
            out.name(outline.places().get(i).name()).beginObject();
            out.name("tokens").value(progress.total().tokens[i]);
            out.name("arrived").value(progress.total().arrived[i]);
            out.name("per_s").value(progress.arrivalRates()[i]);
            out.endObject();
        }
        out.endObject();
        out.name("tasks").beginObject();
        out.name("waiting").value(progress.tasks().waiting());
        out.name("running").value(progress.tasks().running());
        out.name("done").value(progress.tasks().done());
        out.endObject();
        out.name("machines").beginArray();
        for (Quantity quantity : Quantity.values()) {
            for (MachineHistory.Gauge gauge : run.gauges(quantity)) {
                out.beginObject();
                out.name("host").value(gauge.host());
                out.name("quantity").value(quantity.name().toLowerCase(Locale.ROOT));
                out.name("unit").value(gauge.unit());
                out.name("value").value(gauge.values()[gauge.values().length - 1]);
                out.endObject();
            }
        }
        out.endArray();
        writeStalls(out, run.stalled());
        Json.writeTexts(out, "warnings", progress.warnings());
    }

    private static void writeStalls(JsonWriter out, List<RankStatus> ranks) throws IOException {
        out.name("unfinished").beginArray();
        for (RankStatus rank : ranks) {
            for (RankStatus.Unfinished firing : rank.firings()) {
                out.beginObject();
                out.name("rank").value(rank.rank());
                out.name("worker").value(firing.worker());
                out.name("transition").value(firing.transition());
                out.name("age_s").value((double) firing.nanos() / 1e9);
                Json.writeTexts(out, "tokens", firing.tokens());
                Json.writeTexts(out, "stack", firing.stack());
                out.endObject();
            }
        }
        out.endArray();
        Json.writeObjects(
                out,
                "waiting",
                ranks.stream().filter(rank -> !rank.waiting().isEmpty()).toList(),
                (json, rank) -> {
                    json.name("rank").value(rank.rank());
                    json.name("text").value(rank.waiting());
                });
    }
}
