package org.jeton.cli.run;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.option.RunAddress;
import org.jeton.cli.print.Json;
import org.jeton.generator.Installation;
import org.jeton.runtime.launch.ConsoleViewer;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.launch.ProgressLine;
import org.jeton.runtime.launch.Terminal;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.machine.MachineHistory;
import org.jeton.runtime.machine.Quantity;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.view.LiveRun;
import org.jeton.runtime.view.PreviewFile;
import org.jeton.runtime.view.RunProgress;
import org.jeton.runtime.view.ViewerConnection;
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
public final class MonitorCommand implements Callable<Integer> {
    private static final Duration SAMPLING = Duration.ofMillis(1200);

    @Mixin
    private final RunAddress address = new RunAddress();

    @Option(names = "--now", description = "Reports the present state, and does not wait for the end.")
    private boolean now;

    @Option(names = "--preview", paramLabel = PreviewFile.FORM, description = "Saves a preview. May be repeated.")
    private List<String> previews = new ArrayList<>();

    @Option(names = "--json", description = "Prints the last state as one JSON object.")
    private boolean json;

    private final Terminal terminal;

    @Mixin
    private final ForceOption force = new ForceOption();

    public MonitorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (ViewerConnection viewer =
                ViewerConnection.connect(ListenAddress.parse(address.withSecret()), Installation.runtime())) {
            LiveRun run = viewer.run();
            List<PreviewFile> files = previews.stream()
                    .map(text -> PreviewFile.parse(text, run.previewStore().places(), force.isGiven()))
                    .toList();
            if (now) {
                run.awaitEnd(SAMPLING);
                terminal.print(json, run.glance().line() + "\n");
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

    private static void write(JsonGenerator out, LiveRun run) throws IOException {
        RunProgress glance = run.glance();
        Outline outline = run.greeting().subject().outline();
        out.writeBooleanField("ended", run.ending().isPresent());
        out.writeNumberField("elapsed_s", (double) glance.nanos() / 1e9);
        out.writeObjectFieldStart("transitions");
        for (int i = 0; i < outline.transitions().size(); i++) {
            out.writeObjectFieldStart(outline.transitions().get(i).name());
            out.writeNumberField("count", glance.total().fired[i]);
            out.writeNumberField("running", glance.total().running[i]);
            out.writeNumberField("per_s", glance.firingRates()[i]);
            out.writeEndObject();
        }
        out.writeEndObject();
        out.writeObjectFieldStart("places");
        for (int i = 0; i < outline.places().size(); i++) {
            out.writeObjectFieldStart(outline.places().get(i).name());
            out.writeNumberField("tokens", glance.total().tokens[i]);
            out.writeNumberField("arrived", glance.total().arrived[i]);
            out.writeNumberField("per_s", glance.arrivalRates()[i]);
            out.writeEndObject();
        }
        out.writeEndObject();
        out.writeObjectFieldStart("tasks");
        out.writeNumberField("waiting", glance.tasks().waiting());
        out.writeNumberField("running", glance.tasks().running());
        out.writeNumberField("done", glance.tasks().done());
        out.writeEndObject();
        out.writeArrayFieldStart("machines");
        for (Quantity quantity : Quantity.values()) {
            for (MachineHistory.Gauge gauge : run.gauges(quantity)) {
                out.writeStartObject();
                out.writeStringField("host", gauge.host());
                out.writeStringField("quantity", quantity.name().toLowerCase(Locale.ROOT));
                out.writeNumberField("unit", gauge.unit());
                out.writeNumberField("value", gauge.values()[gauge.values().length - 1]);
                out.writeEndObject();
            }
        }
        out.writeEndArray();
        Json.writeTexts(out, "warnings", glance.warnings());
    }
}
