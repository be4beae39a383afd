package org.jeton.ui.predict;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.tracelog.statistics.Sweep;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Folders;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.configure.RunDialog;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.execution.RunConsole;
import org.jeton.ui.open.DocumentOpener;

/** Saves an editor's net, and predicts its speed. The results of each net's last prediction are kept in the IDE's data. */
public final class Predictions {
    private Predictions() {}

    public static void ask(NetEditor editor) {
        if (!editor.save()) {
            return;
        }
        var net = editor.file();
        var declared = editor.document().parameters();
        var folder = Folders.data().resolve("predictions").resolve(Folders.nameFor(net.toString()));
        var trace = folder.resolve(editor.getPartName().replaceFirst("\\.jeton$", "") + ".trace");
        var words = new ArrayList<String>();
        // A prediction remembers its own options, since its thousands of ranks would swamp the next simulation.
        var own = RunConfiguration.node(net).node("predict");
        var dialog = new RunDialog(
                "Predict", editor.getPartName(), declared, RunConfiguration.recall(net, own, declared), area -> {
                    var form = new PredictForm(area, net);
                    return options -> words.addAll(form.accept(options, trace));
                });
        dialog.ask().ifPresent(options -> {
            options.write(own, declared);
            start(net, folder, words);
        });
    }

    private static void start(Path net, Path folder, List<String> options) {
        for (var old : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            DocumentOpener.closeTrace(old.toPath());
            var _ = old.delete();
        }
        var _ = folder.toFile().mkdirs();
        var table = folder.resolve("sweep.csv");
        var words = Stream.concat(options.stream(), Stream.of("-o", table.toString()))
                .toList();
        RunConsole.start("predict", net, words, _ -> {}, _ -> {
            try {
                if (Files.exists(table)) {
                    PredictionEditor.open(net, Sweep.ofCsv(Files.readString(table)));
                }
            } catch (IOException e) {
                Dialogs.complain("Predict", "Cannot read " + table + ": " + e.getMessage());
            }
        });
    }
}
