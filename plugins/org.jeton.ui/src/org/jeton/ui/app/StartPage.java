package org.jeton.ui.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jeton.graphics.Ink;
import org.jeton.ui.GridCells;
import org.jeton.ui.Look;
import org.jeton.ui.Panels;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.wizard.NewNetWizard;
import org.jeton.ui.wizard.Template;
import org.jeton.ui.workbench.FileInput;
import org.jeton.ui.workbench.ReadOnlyEditor;

/** The welcome page: ways to a new net, the recent files, and the examples. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class StartPage extends ReadOnlyEditor {
    static final String MOTTO = "Draw a Petri net, write Java in its transitions, and run it as a parallel program.";
    private static final String ID = "org.jeton.ui.start";

    private ScrolledComposite scroller;
    private Composite page;
    private Composite recent;
    private List<Path> listed = List.of();

    public static void open() {
        try {
            Ui.page().openEditor(new FileInput(Path.of("Welcome")), ID, true, IWorkbenchPage.MATCH_ID);
        } catch (PartInitException e) {
            ILog.get().error("Cannot open the welcome page", e);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        scroller = Look.paper(new ScrolledComposite(parent, SWT.V_SCROLL));
        page = Look.paper(new Composite(scroller, SWT.NONE));
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(40, 24)
                .spacing(48, 20)
                .applyTo(page);
        addTitle();
        var side = column(page);
        heading(side, "Start");
        link(side, "New net…", "Ctrl+N", () -> NewNetWizard.open(Template.EMPTY));
        link(side, "Open a net or a trace…", "Ctrl+O", AppHandler::openNet);
        var templates = column(side);
        GridDataFactory.fillDefaults().indent(0, 14).applyTo(templates);
        heading(templates, "Templates");
        Arrays.stream(Template.values())
                .filter(template -> template != Template.EMPTY)
                .forEach(template -> link(templates, template.title() + "…", "", () -> NewNetWizard.open(template)));
        recent = column(side);
        GridDataFactory.fillDefaults().indent(0, 14).applyTo(recent);
        addExamples();
        Panels.setContent(scroller, page);
        scroller.setShowFocusedControl(true);
        scroller.getVerticalBar().setIncrement(24);
        scroller.addListener(SWT.Resize, _ -> reflow());
    }

    /** Other files may have been opened since the page was last in front. */
    @Override
    public void setFocus() {
        page.forceFocus();
        var remembered = Settings.recentFiles();
        Thread.ofVirtual().name("Jeton recent files").start(() -> {
            var files = remembered.stream().filter(Files::exists).toList();
            Ui.later(() -> showRecent(files));
        });
    }

    private void addTitle() {
        var banner = Look.paper(new Composite(page, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, 0).applyTo(banner);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(banner);
        var logo = label(banner, "", Ink.TEXT);
        logo.setImage(Look.image("jeton"));
        GridDataFactory.swtDefaults().span(1, 2).applyTo(logo);
        label(banner, "Jeton", Ink.TEXT)
                .setFont(JFaceResources.getResources()
                        .create(JFaceResources.getDefaultFontDescriptor().setHeight(22)));
        GridCells.wide(label(banner, MOTTO, Ink.FAINT));
    }

    private void addExamples() {
        var column = GridCells.wide(column(page));
        heading(column, "Examples");
        var note = label(column, " ", Ink.FAINT);
        note.setToolTipText(Widgets.plain(Example.copies().toString()));
        GridCells.wide(note);
        var cards = GridCells.wide(Look.paper(new Composite(column, SWT.NONE)));
        RowLayoutFactory.fillDefaults().wrap(true).spacing(14).applyTo(cards);
        Thread.ofPlatform().name("Jeton examples").daemon().start(() -> {
            var examples = Example.all();
            Ui.later(cards, () -> {
                note.setText(
                        examples.isEmpty()
                                ? "This installation has no examples. The templates are working nets too."
                                : "Each of the " + examples.size()
                                        + " opens as a copy of your own, which you can change and run.");
                examples.forEach(example -> new ExampleCard(cards, example));
                reflow();
            });
        });
    }

    private void showRecent(List<Path> files) {
        if (recent.isDisposed() || files.equals(listed)) {
            return;
        }
        listed = files;
        Arrays.stream(recent.getChildren()).forEach(Control::dispose);
        if (!files.isEmpty()) {
            heading(recent, "Recent");
        }
        files.forEach(
                file -> link(recent, RecentMenu.title(file, files), file.toString(), () -> DocumentOpener.open(file)));
        reflow();
    }

    /** The cards wrap, so their height follows from the width that the layout gives them. */
    private void reflow() {
        page.layout(true, true);
        scroller.setMinHeight(page.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
    }

    private static Composite column(Composite parent) {
        var column = Look.paper(Panels.column(parent, 7));
        GridDataFactory.fillDefaults().applyTo(column);
        return column;
    }

    private static void heading(Composite parent, String text) {
        label(parent, text, Ink.TEXT)
                .setFont(JFaceResources.getResources()
                        .create(JFaceResources.getDefaultFontDescriptor()
                                .increaseHeight(2)
                                .setStyle(SWT.BOLD)));
    }

    private static Label label(Composite parent, String text, Ink ink) {
        var label = Look.tinted(new Label(parent, SWT.WRAP), Ink.PAPER, ink);
        label.setText(text);
        return label;
    }

    private static void link(Composite column, String text, String tip, Runnable action) {
        var link = new Link(column, SWT.NONE);
        link.setText("<a>" + Widgets.plain(text).replace('<', '‹') + "</a>");
        link.setToolTipText(Widgets.plain(tip));
        link.addListener(SWT.Selection, _ -> action.run());
        Look.paint(link, () -> {
            link.setBackground(Look.colour(Ink.PAPER));
            link.setLinkForeground(Look.colour(Ink.SELECTION));
        });
    }
}
