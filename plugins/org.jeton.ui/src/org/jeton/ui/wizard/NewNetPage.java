package org.jeton.ui.wizard;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.List;
import org.eclipse.swt.widgets.Text;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.model.Diagram;
import org.jeton.ui.Dialogs;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;

/** Asks for a template, which it shows, and for the new file's name and folder. */
@SuppressWarnings("NullAway.Init") // JFace makes the widgets when the wizard opens.
final class NewNetPage extends WizardPage {
    private static final String ENDING = ".jeton";
    private static final int MARGIN = 14;

    private final Map<Template, Diagram> diagrams = new EnumMap<>(Template.class);
    private final Path firstFolder;
    private Template template;
    private Canvas preview;
    private Label purpose;
    private Text name;
    private Text folder;

    NewNetPage(Template template, Path firstFolder) {
        super("net");
        this.template = template;
        this.firstFolder = firstFolder;
        setTitle("Start from a template");
        setDescription("Each runs as it is. Comments that start with “Your code” mark what to replace.");
    }

    Template template() {
        return template;
    }

    /** A folder may start with {@code ~}, and a name may lack its ending. */
    Path file() {
        var typed = folder.getText().strip();
        var parent = typed.equals("~") || typed.startsWith("~/")
                ? Path.of(System.getProperty("user.home") + typed.substring(1))
                : Path.of(typed);
        var word = name.getText().strip();
        return parent.resolve(word.endsWith(ENDING) ? word : word + ENDING).toAbsolutePath();
    }

    @Override
    public void createControl(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).spacing(10, 8).applyTo(page);
        addTemplates(page);
        addFile(page);
        setControl(page);
        show(template);
        validate();
        Thread.ofVirtual().name("Jeton templates").start(this::draw);
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        name.setFocus();
        name.selectAll();
    }

    private void addTemplates(Composite page) {
        var list = new List(page, SWT.BORDER | SWT.SINGLE);
        var templates = Arrays.asList(Template.values());
        list.setItems(templates.stream().map(Template::title).toArray(String[]::new));
        list.select(templates.indexOf(template));
        list.addListener(SWT.Selection, _ -> {
            if (list.getSelectionIndex() >= 0) {
                show(templates.get(list.getSelectionIndex()));
            }
        });
        GridDataFactory.fillDefaults()
                .hint(list.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 16, SWT.DEFAULT)
                .applyTo(list);
        preview = Look.paper(new Canvas(page, SWT.BORDER | SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS));
        preview.addPaintListener(event -> paint(event.gc));
        GridCells.fill(preview, 660, 360);
        purpose = new Label(page, SWT.WRAP);
        GridDataFactory.fillDefaults().span(2, 1).hint(660, SWT.DEFAULT).applyTo(purpose);
    }

    private void addFile(Composite page) {
        var form = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 6).applyTo(form);
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 8).applyTo(form);
        name = field(form, "&Name", freeName(), 2);
        folder = field(form, "F&older", firstFolder.toString(), 1);
        Forms.button(
                form,
                "B&rowse…",
                () -> Dialogs.askFolder(getShell(), "Folder for the Net", folder.getText())
                        .ifPresent(folder::setText));
    }

    private Text field(Composite form, String label, String value, int columns) {
        Forms.label(form, label);
        var field = new Text(form, SWT.BORDER);
        field.setText(value);
        field.addModifyListener(_ -> validate());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(columns, 1)
                .hint(300, SWT.DEFAULT)
                .applyTo(field);
        return field;
    }

    private String freeName() {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? "untitled" : "untitled" + number)
                .filter(word -> !Files.exists(firstFolder.resolve(word + ENDING)))
                .findFirst()
                .orElseThrow();
    }

    private void show(Template chosen) {
        template = chosen;
        purpose.setText(chosen.purpose());
        purpose.requestLayout();
        preview.redraw();
    }

    private void draw() {
        for (var each : Template.values()) {
            var diagram = NetSnapshot.of(each.textFor("preview")).diagram();
            Ui.later(() -> {
                diagrams.put(each, diagram);
                if (!preview.isDisposed()) {
                    preview.redraw();
                }
            });
        }
    }

    private void paint(GC gc) {
        var area = preview.getClientArea();
        if (template == Template.EMPTY) {
            Widgets.drawHint(gc, "Nothing is drawn yet", area);
        }
        NetPicture.paint(
                gc,
                diagrams.getOrDefault(template, Diagram.EMPTY),
                new Rectangle(MARGIN, MARGIN, area.width - 2 * MARGIN, area.height - 2 * MARGIN));
    }

    private void validate() {
        var error = error();
        setErrorMessage(error.orElse(null));
        setPageComplete(error.isEmpty());
    }

    private Optional<String> error() {
        if (name.getText().isBlank() || name.getText().strip().equals(ENDING)) {
            return Optional.of("Give the net a name.");
        }
        if (name.getText().contains("/")) {
            return Optional.of("A name cannot have a slash. Put the path under Folder.");
        }
        if (folder.getText().isBlank()) {
            return Optional.of("Choose a folder.");
        }
        try {
            var file = file();
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.of(file.getFileName() + " exists already. Choose another name or folder.");
            }
            var nearest = Stream.iterate(file, Objects::nonNull, Path::getParent)
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(file);
            if (!Files.isDirectory(nearest)) {
                return Optional.of(nearest + " is not a folder.");
            }
            return Files.isWritable(nearest) ? Optional.empty() : Optional.of("You cannot write in " + nearest + ".");
        } catch (InvalidPathException e) {
            return Optional.of("That is not a file name: " + e.getReason() + ".");
        }
    }
}
