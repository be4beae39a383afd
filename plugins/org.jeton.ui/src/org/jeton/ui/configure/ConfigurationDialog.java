package org.jeton.ui.configure;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jeton.graphics.Ink;
import org.jeton.language.model.Statement;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.configure.Configurations.Configuration;

/** The Run dialog: edits a net's launch configurations, and picks the one to run. Cancelling keeps no edit. */
@SuppressWarnings("NullAway.Init") // JFace makes the widgets when the dialog opens.
public final class ConfigurationDialog extends Dialog {
    private static final int SAVE = IDialogConstants.CLIENT_ID;

    private final Path net;
    private final List<Statement.Parameter> declared;
    private final List<Configuration> all;
    private int index;
    private boolean filling;
    private org.eclipse.swt.widgets.List list;
    private Button remove;
    private Text name;
    private RunForm form;
    private Label error;

    public ConfigurationDialog(Path net, List<Statement.Parameter> declared) {
        super(Ui.shell());
        this.net = net;
        this.declared = declared;
        var saved = Configurations.load(net, declared);
        all = new ArrayList<>(saved.all());
        index = saved.index();
    }

    /** The options to run with, unless the user only saved or cancelled. */
    public Optional<RunConfiguration> ask() {
        return open() == OK ? Optional.of(all.get(index).options()) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Run " + net.getFileName());
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .extendedMargins(9, 9, 9, 0)
                .spacing(18, 8)
                .applyTo(area);
        addList(area);
        addForm(area);
        error = Look.inked(new Label(area, SWT.NONE), Ink.ERROR);
        GridDataFactory.fillDefaults().span(2, 1).hint(1, SWT.DEFAULT).applyTo(error);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, SAVE, "Save", false).setToolTipText("Keep the configurations, and run none");
        createButton(parent, OK, "Run", true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
        select(index);
        name.addModifyListener(_ -> edited());
        form.onChange(this::edited);
        form.setFocus();
    }

    @Override
    protected void buttonPressed(int button) {
        if (button != CANCEL) {
            edited();
            new Configurations(List.copyOf(all), index).save(net, declared);
        }
        setReturnCode(button);
        close();
    }

    private void addList(Composite area) {
        var side = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(side);
        GridDataFactory.fillDefaults().applyTo(side);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(Forms.label(side, "&Configurations"));
        list = new org.eclipse.swt.widgets.List(side, SWT.BORDER | SWT.SINGLE | SWT.V_SCROLL);
        all.forEach(each -> list.add(each.name()));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(190, 120)
                .applyTo(list);
        list.addListener(SWT.Selection, _ -> {
            int wanted = list.getSelectionIndex();
            edited();
            select(wanted < 0 ? index : wanted);
        });
        GridCells.wide(Forms.button(side, "&Add", this::add))
                .setToolTipText("A new configuration that starts as a copy of this one");
        remove = GridCells.wide(Forms.button(side, "Re&move", this::remove));
    }

    /** It scrolls, since a net may have any number of parameters. */
    private void addForm(Composite area) {
        var scroller = new ScrolledComposite(area, SWT.V_SCROLL);
        var rows = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(14, 6).applyTo(rows);
        name = Forms.field(rows, "Nam&e", 340);
        form = new RunForm(rows, net, declared, all.get(index).options());
        var size = rows.computeSize(SWT.DEFAULT, SWT.DEFAULT);
        Panels.setContent(scroller, rows);
        scroller.setShowFocusedControl(true);
        scroller.setMinHeight(size.y);
        int room = Ui.shell().getMonitor().getClientArea().height - 180;
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(size.x, Math.min(size.y + 12, room))
                .applyTo(scroller);
    }

    private void add() {
        edited();
        var free = Stream.iterate(all.size() + 1, number -> number + 1)
                .map(number -> "Configuration " + number)
                .filter(word -> all.stream().noneMatch(each -> each.name().equals(word)))
                .findFirst()
                .orElseThrow();
        all.add(new Configuration(free, all.get(index).options()));
        list.add(free);
        select(all.size() - 1);
        name.setFocus();
        name.selectAll();
    }

    private void remove() {
        all.remove(index);
        list.remove(index);
        select(Math.min(index, all.size() - 1));
    }

    private void select(int wanted) {
        index = wanted;
        filling = true;
        list.setSelection(index);
        name.setText(all.get(index).name());
        form.show(all.get(index).options());
        filling = false;
        remove.setEnabled(all.size() > 1);
        edited();
    }

    private void edited() {
        if (filling) {
            return;
        }
        all.set(index, new Configuration(name.getText().strip(), form.options()));
        list.setItem(index, all.get(index).name());
        var unsavable = errorInNames();
        var unrunnable = unsavable
                .or(() -> form.missing().map(parameter -> parameter + " needs a value."))
                .or(this::errorInHosts);
        error.setText(unrunnable.orElse("").replace("&", "&&"));
        getButton(SAVE).setEnabled(unsavable.isEmpty());
        getButton(OK).setEnabled(unrunnable.isEmpty());
    }

    private Optional<String> errorInNames() {
        var seen = new HashSet<String>();
        for (var each : all) {
            if (each.name().isEmpty()) {
                return Optional.of("Every configuration needs a name.");
            }
            if (!seen.add(each.name())) {
                return Optional.of("Two configurations are called " + each.name() + ".");
            }
        }
        return Optional.empty();
    }

    private Optional<String> errorInHosts() {
        try {
            return all.get(index)
                    .options()
                    .hostFile(net)
                    .filter(file -> !Files.isRegularFile(file))
                    .map(file -> "There is no host file " + file + ".");
        } catch (InvalidPathException e) {
            return Optional.of("The host file's name is wrong: " + e.getReason() + ".");
        }
    }
}
