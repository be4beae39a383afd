package org.jeton.ui.open;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Folders;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.editor.NetEditor;
import org.jeton.ui.editor.Nets;
import org.jeton.ui.workbench.Notices;
import org.jeton.verifier.pnml.Pnml;

/** Opens a PNML file as a net that is written beside it. No file is replaced. */
final class PnmlImports {
    private PnmlImports() {}

    static boolean isPnml(Path path) {
        return String.valueOf(path.getFileName()).matches("(?is).*\\.(pnml|xml)");
    }

    static void open(Path pnml) {
        Thread.startVirtualThread(() -> {
            try {
                var imported = Pnml.read(pnml, null);
                var net = write(pnml.toAbsolutePath(), imported.text().getBytes(StandardCharsets.UTF_8));
                Ui.later(() -> Nets.open(net).ifPresent(editor -> announce(editor, pnml, imported.warnings())));
            } catch (FileException e) {
                Ui.later(() -> Dialogs.complain("Open", String.valueOf(e.getMessage())));
            } catch (IOException | OutOfMemoryError e) {
                Ui.later(() -> Dialogs.complain("Open", "Cannot import " + pnml + ": " + Background.describe(e)));
            }
        });
    }

    /** An earlier import that is still the same is used again. A folder that is read-only sends it to the IDE's own. */
    private static Path write(Path pnml, byte[] text) throws IOException {
        var beside = Objects.requireNonNull(pnml.getParent());
        var folder = Files.isWritable(beside) ? beside : Folders.data().resolve("imported");
        var stem = String.valueOf(pnml.getFileName()).replaceFirst("\\.[^.]*$", "");
        for (int number = 1; ; number++) {
            var net = folder.resolve(stem + (number == 1 ? "" : "-" + number) + ".jeton");
            if (!Files.exists(net)) {
                AtomicFiles.write(net, text);
                return net;
            }
            if (Files.isRegularFile(net)
                    && Files.size(net) == text.length
                    && Arrays.equals(Files.readAllBytes(net), text)) {
                return net;
            }
        }
    }

    private static void announce(NetEditor editor, Path pnml, List<String> warnings) {
        var text = new StringBuilder(pnml.getFileName() + " has been imported as " + editor.file() + ".");
        warnings.stream().limit(3).forEach(warning -> text.append('\n').append(warning));
        editor.notices().show(Notices.Topic.FILE, Widgets.plain(text.toString()), List.of(Map.entry("OK", () -> {})));
    }
}
