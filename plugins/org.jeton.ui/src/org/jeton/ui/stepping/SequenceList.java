package org.jeton.ui.stepping;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.player.Simulator;

/** The control sequences in a net's folder. */
public final class SequenceList {
    private static final int POLL_MILLIS = 2000;
    private static final int MOST = 500;

    private final Path folder;
    private final ListPanel list;
    private List<Path> files = List.of();

    /** {@code play} plays a sequence on the net, and {@code edit} opens it. */
    public SequenceList(Composite parent, Path net, Simulator simulator, Consumer<Path> play, Consumer<Path> edit) {
        folder = Objects.requireNonNull(net.toAbsolutePath().getParent());
        list = new ListPanel(parent, "No .seq file is beside the net.");
        list.addRowButton("run", "Play", row -> play.accept(files.get(row)));
        list.addRowButton("sequence", "Edit", row -> edit.accept(files.get(row)));
        list.addButton("save", "Save Steps…", () -> askWhere(net).ifPresent(file -> simulator.save(file, this::look)));
        list.control().addListener(SWT.Show, _ -> look());
        look();
        Ui.whileVisible(list.control(), POLL_MILLIS, this::look);
    }

    public Control control() {
        return list.control();
    }

    /** Asks for the name of a new sequence in the folder of a file, and suggests one that is free. */
    public static Optional<Path> askWhere(Path beside) {
        var stem = String.valueOf(beside.getFileName()).replaceFirst("\\.\\w+$", "");
        var free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + (number == 1 ? "" : "-" + number) + ".seq")
                .filter(name -> !Files.exists(beside.resolveSibling(name)))
                .findFirst();
        var title = "Save a Control Sequence";
        return Dialogs.askText(
                        title,
                        "The steps up to the shown one go to this file in "
                                + Widgets.plain(
                                        String.valueOf(beside.toAbsolutePath().getParent())),
                        free.orElseThrow(),
                        name -> name.isBlank() ? "" : null)
                .map(name -> beside.resolveSibling(name.endsWith(".seq") ? name : name + ".seq"))
                .filter(file -> Dialogs.mayReplace(title, file));
    }

    private void look() {
        Thread.startVirtualThread(() -> {
            var found = read();
            Ui.later(list.control(), () -> {
                files = found;
                list.show(found.stream()
                        .map(file -> Map.entry("sequence", String.valueOf(file.getFileName())))
                        .toList());
            });
        });
    }

    private List<Path> read() {
        try (var all = Files.list(folder)) {
            return all.filter(file -> file.toString().endsWith(".seq"))
                    .sorted()
                    .limit(MOST)
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }
}
