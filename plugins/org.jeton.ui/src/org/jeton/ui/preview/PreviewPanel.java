package org.jeton.ui.preview;

import java.io.ByteArrayInputStream;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;
import org.jeton.graphics.Typeface;
import org.jeton.ui.Background;
import org.jeton.ui.Dialogs;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.workbench.Editors;
import org.jeton.viewer.preview.PreviewImage;
import org.jeton.viewer.preview.PreviewStore;
import org.jspecify.annotations.Nullable;

/** Shows a net's previews, which another process paints whenever their tokens have changed. */
public final class PreviewPanel {
    private static final int REFRESH_MILLIS = 200;

    /** The pause after a painting is this many times as long as the painting took, to leave the processor to the run. */
    private static final int REST_FACTOR = 3;

    private record Inputs(PreviewStore previewStore, long version, String place, int width, int height) {}

    private record Shown(PreviewImage preview, @Nullable Image image, long nanos) implements Background.Disposable {
        @Override
        public void dispose() {
            if (image != null) {
                image.dispose();
            }
        }
    }

    private final Supplier<Optional<PreviewStore>> source;
    private final Supplier<String> warning;
    private final Background background = new Background();
    private final Composite panel;
    private final ToolItem choice;
    private final ToolItem save;
    private final Canvas canvas;
    private final Text problem;
    private String place = "";
    private @Nullable Inputs inputs;
    private @Nullable Shown shown;
    private boolean busy;
    private long restUntil = System.nanoTime();

    /** The warning is shown with the problems of the painting code. */
    public PreviewPanel(Composite parent, Supplier<Optional<PreviewStore>> source, Supplier<String> warning) {
        this.source = source;
        this.warning = warning;
        panel = Look.paper(Panels.column(parent, 0));
        var bar = Widgets.bar(panel, Ink.PAPER);
        choice = Widgets.dropDown(
                bar,
                "place",
                "Preview",
                "Choose the place whose preview is shown",
                menu -> source.get().stream()
                        .flatMap(previewStore -> previewStore.places().stream())
                        .forEach(name -> Widgets.choice(menu, name, name.equals(place), () -> place = name)));
        new ToolItem(bar, SWT.SEPARATOR);
        save = Widgets.button(bar, "picture", "Save…", "Save the preview as a PNG", this::save);
        save.setEnabled(false);
        canvas = GridCells.fill(Look.paper(new Canvas(panel, SWT.DOUBLE_BUFFERED)));
        canvas.addPaintListener(event -> paint(event.gc));
        problem = new Text(panel, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        problem.setFont(Look.font(Typeface.CODE));
        Look.tinted(problem, Ink.PAPER, Ink.ERROR);
        GridDataFactory.fillDefaults().hint(50, 110).exclude(true).applyTo(problem);
        problem.setVisible(false);
        panel.addDisposeListener(_ -> {
            background.close();
            Optional.ofNullable(shown).ifPresent(Shown::dispose);
            Optional.ofNullable(inputs).ifPresent(last -> Thread.startVirtualThread(last.previewStore::rest));
        });
        Ui.whileVisible(panel, REFRESH_MILLIS, this::refresh);
    }

    public Composite control() {
        return panel;
    }

    /** What is on the screen. */
    public Optional<PreviewImage> shownImage() {
        return Optional.ofNullable(shown).map(Shown::preview);
    }

    private void paint(GC gc) {
        if (shown == null) {
            gc.setForeground(Look.colour(Ink.FAINT));
            gc.drawText("Painting…", 10, 10, true);
        } else if (shown.image != null && inputs != null) {
            var bounds = shown.image.getBounds();
            int percent = percent();
            gc.drawImage(
                    shown.image,
                    0,
                    0,
                    bounds.width,
                    bounds.height,
                    0,
                    0,
                    bounds.width * 100 / percent,
                    bounds.height * 100 / percent);
        }
    }

    private int percent() {
        return Math.clamp(canvas.getMonitor().getZoom(), 100, 200);
    }

    private void refresh() {
        var previewStore = source.get().orElse(null);
        var size = canvas.getSize();
        if (previewStore == null || busy || size.x == 0 || size.y == 0 || System.nanoTime() - restUntil < 0) {
            return;
        }
        place = previewStore.places().contains(place)
                ? place
                : previewStore.places().getFirst();
        var wanted = new Inputs(previewStore, previewStore.version(), place, size.x, size.y);
        if (wanted.equals(inputs)) {
            return;
        }
        if (inputs == null || !inputs.place.equals(place)) {
            choice.setText(Widgets.plain("Preview of " + place) + " ▾");
            panel.layout();
        }
        busy = true;
        inputs = wanted;
        int percent = percent();
        var display = panel.getDisplay();
        background.run(
                panel,
                () -> paint(wanted, percent, display),
                this::show,
                failure -> show(new Shown(new PreviewImage(new byte[0], failure), null, 0)));
    }

    private static Shown paint(Inputs wanted, int percent, Display display) {
        long start = System.nanoTime();
        var preview = wanted.previewStore.paint(wanted.place, wanted.width, wanted.height, percent);
        var image = preview.png().length == 0
                ? null
                : new Image(display, new ImageData(new ByteArrayInputStream(preview.png())));
        return new Shown(preview, image, System.nanoTime() - start);
    }

    private void show(Shown next) {
        busy = false;
        // The first painting is slow only because its process has to start.
        restUntil = System.nanoTime()
                + (shown == null ? 0 : Math.min(REST_FACTOR * next.nanos, TimeUnit.SECONDS.toNanos(5)));
        Optional.ofNullable(shown).ifPresent(Shown::dispose);
        shown = next;
        save.setEnabled(next.image != null);
        canvas.redraw();
        var text = (next.preview.problem() + warning.get()).strip();
        if (!text.equals(problem.getText())) {
            problem.setText(text);
            GridCells.setShown(problem, !text.isEmpty());
            panel.layout();
        }
    }

    private void save() {
        shownImage()
                .ifPresent(preview -> Editors.choose(
                                "Save the Preview", SWT.SAVE, place + ".png", "PNG pictures", "*.png")
                        .ifPresent(file -> background.run(
                                panel,
                                () -> {
                                    preview.save(file);
                                    return file;
                                },
                                _ -> {},
                                failure -> Dialogs.complain("Save the Preview", failure))));
    }
}
