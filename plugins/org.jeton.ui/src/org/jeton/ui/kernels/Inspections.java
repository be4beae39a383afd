package org.jeton.ui.kernels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jeton.kernels.InspectionSettings;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Folders;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.OptionFields;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.configure.RunDialog;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.execution.RunConsole;
import org.osgi.service.prefs.Preferences;

/** Saves an editor's net, runs {@code jeton kernels} on it, and shows what that has saved. */
public final class Inspections {
    private Inspections() {}

    public static void ask(NetEditor editor) {
        if (!editor.save()) {
            return;
        }
        var net = editor.file();
        var declared = editor.document().parameters();
        var words = new ArrayList<String>();
        // An inspection remembers its own options, since they may launch faulty kernels in the next run.
        var own = RunConfiguration.node(net).node("kernels");
        var known = own.get("on", null) != null;
        var last = RunConfiguration.recall(net, own, declared);
        var first = new RunConfiguration(
                last.backEnd(),
                1,
                last.workers(),
                "",
                last.devices(),
                last.parameters(),
                Set.of(),
                RunConfiguration.Saving.NONE);
        new RunDialog(
                        "Inspect",
                        editor.getPartName(),
                        declared,
                        known || RunConfiguration.areKnown(net) ? last : first,
                        area -> {
                            var fields = addFields(area, own);
                            return options -> words.addAll(fields.accept(options));
                        })
                .ask()
                .ifPresent(options -> {
                    options.write(own, declared);
                    words.addAll(0, List.of("-n", String.valueOf(options.ranks())));
                    start(editor, words);
                });
    }

    private static OptionFields addFields(Composite form, Preferences remembered) {
        // The first text is that of the devices. Their default is a run's here, not a simulation's.
        Stream.of(form.getChildren())
                .filter(Text.class::isInstance)
                .findFirst()
                .ifPresent(devices -> ((Text) devices).setMessage("all"));
        var fields = new OptionFields(form, remembered, 400);
        fields.text("&Groups", "groups", "first,middle,last; or all, or such as 0,17,40-49");
        fields.text("Warp w&idth", "warp", String.valueOf(InspectionSettings.USUAL.warp()));
        fields.text("&Budget a group", "budget", InspectionSettings.USUAL.budget() + " instructions");
        fields.text("&Launches a kernel", "launches", "all");
        fields.flag("same-value-races", "Two writes of one value are a race");
        fields.flag("run-faulty", "Run faulty launches on the device too");
        return fields;
    }

    private static void start(NetEditor editor, List<String> options) {
        var net = editor.file();
        var saved = Folders.data().resolve("inspections").resolve(UUID.randomUUID() + ".json");
        var words = Stream.concat(options.stream(), Stream.of("--progress", "--save", saved.toString()))
                .toList();
        editor.document().setInspected(_ -> List.of());
        RunConsole.start(
                "kernels",
                net,
                words,
                _ -> {},
                _ -> Thread.ofPlatform().name("Jeton inspection").daemon().start(() -> read(net, saved)));
    }

    /** A command that was refused, failed or was stopped has saved nothing, and the Console says why. */
    private static void read(Path net, Path saved) {
        if (!Files.exists(saved)) {
            return;
        }
        try (var json = Files.newBufferedReader(saved)) {
            var report = InspectionReport.parse(json);
            Ui.later(() -> {
                Nets.open(net).ifPresent(editor -> editor.document().setInspected(new KernelProblems(report)));
                KernelsEditor.open(net, report);
            });
        } catch (IOException e) {
            Ui.later(() -> Dialogs.complain("Inspect Kernels", "Cannot read " + saved + ": " + e.getMessage()));
        } finally {
            var _ = saved.toFile().delete();
        }
    }
}
