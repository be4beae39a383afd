package org.jeton.ui.board;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jeton.analysis.board.Range;
import org.jeton.tracelog.export.Format;
import org.jeton.tracelog.run.Units;
import org.jeton.ui.Forms;

/** Asks for an export's format, path and time range. */
@SuppressWarnings("NullAway.Init") // The dialog calls createControl before anything else.
final class ExportTargetPage extends WizardPage {

    private final SharedBoardState shared;
    private Format format = Format.CSV;
    private Text path;
    private Text from;
    private Text to;

    ExportTargetPage(SharedBoardState shared) {
        super("target", "Format and time", null);
        this.shared = shared;
        setDescription("An earlier export at that path is replaced, but no other file.");
    }

    @Override
    public void createControl(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).margins(10, 10).applyTo(page);
        for (var each : Format.values()) {
            Forms.label(page, each == Format.CSV ? "Format" : "");
            var text =
                    switch (each) {
                        case CSV -> "CSV: a folder of tables, with an R script";
                        case PAJE -> "Paje: a file for pj_dump and ViTE";
                        case PERFETTO -> "Perfetto: a JSON file for its viewer";
                    };
            var button = Forms.radio(page, text, () -> choose(each));
            GridDataFactory.swtDefaults().span(2, 1).applyTo(button);
            button.setSelection(each == format);
        }
        path = field(page, "Path", suggestion());
        button(
                page,
                "Browse…",
                () -> BoardFiles.ask(SWT.SAVE, "Export the Run", Path.of(suggestion()), "*")
                        .ifPresent(file -> path.setText(file.toString())));
        var shown = shared.focus().range();
        from = field(page, "From", text(shown.from()));
        button(page, "The Time in View", () -> show(shown));
        to = field(page, "To", text(shown.to()));
        button(page, "The Whole Run", () -> show(shared.focus().whole()));
        Stream.of(path, from, to).forEach(field -> field.addListener(SWT.Modify, _ -> check()));
        setControl(page);
    }

    Format format() {
        return format;
    }

    /** A relative path starts at the trace's folder. */
    Path path() {
        return shared.path().resolveSibling(path.getText());
    }

    /** The time to export; empty for the whole run. */
    Optional<Range> range() {
        return Optional.of(new Range(nanos(from), nanos(to)))
                .filter(range -> !range.equals(shared.focus().whole()));
    }

    private void choose(Format next) {
        boolean suggested = path.getText().equals(suggestion());
        format = next;
        if (suggested) {
            path.setText(suggestion());
        }
    }

    private String suggestion() {
        return shared.sibling(
                        switch (format) {
                            case CSV -> "-csv";
                            case PAJE -> ".paje";
                            case PERFETTO -> ".json";
                        })
                .toString();
    }

    private void show(Range range) {
        from.setText(text(range.from()));
        to.setText(text(range.to()));
    }

    private void check() {
        var problem = problem();
        setErrorMessage(problem.isEmpty() ? null : problem);
        setPageComplete(problem.isEmpty());
    }

    private String problem() {
        try {
            if (path.getText().isBlank() || path().getFileName() == null) {
                return "Enter a path.";
            }
        } catch (InvalidPathException e) {
            return "That is no path: " + e.getReason() + ".";
        }
        if (nanos(from) < 0 || nanos(to) < 0) {
            return "Enter each time with its unit, such as 1.5 ms. The units are ns, µs or us, ms and s.";
        }
        return nanos(from) < nanos(to) ? "" : "The time must end after it starts.";
    }

    /** Below 0 if the field holds no time. */
    private static long nanos(Text field) {
        var text = field.getText().strip();
        // The fields start out in milliseconds, so a bare number would be a guess.
        return text.endsWith("s") ? Units.parseTime(text).orElse(-1) : -1;
    }

    private static String text(long nanos) {
        return BigDecimal.valueOf(nanos, 6).stripTrailingZeros().toPlainString() + " ms";
    }

    private static Text field(Composite parent, String name, String value) {
        var field = Forms.field(parent, name, 380);
        field.setText(value);
        return field;
    }

    private static void button(Composite parent, String text, Runnable action) {
        GridDataFactory.fillDefaults().applyTo(Forms.button(parent, text, action));
    }
}
