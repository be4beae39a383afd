package org.jeton.ui.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.jeton.ui.Look;
import org.jeton.ui.Settings;
import org.jeton.ui.Ui;
import org.jeton.ui.editor.Documents;
import org.jeton.ui.editor.NetInput;
import org.jeton.ui.launch.Launcher;
import org.jspecify.annotations.Nullable;

/** What the window shows when no net was named: ways to a new net, the recent ones, and the examples. */
public final class StartPage extends EditorPart {
    private static final String ID = "org.jeton.ui.start";

    private @Nullable Composite page;

    static void open() {
        try {
            Ui.page().openEditor(new NetInput(Path.of("Start")), ID, true, IWorkbenchPage.MATCH_ID);
        } catch (PartInitException e) {
            ILog.get().error("Cannot open the start page", e);
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(Composite parent) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(56, 44)
                .spacing(72, 10)
                .applyTo(page);
        var title = new CLabel(page, SWT.NONE);
        title.setText("Jeton");
        title.setImage(Look.image("jeton"));
        title.setFont(JFaceResources.getResources()
                .create(JFaceResources.getDefaultFontDescriptor().setHeight(26)));
        GridDataFactory.swtDefaults().span(3, 1).applyTo(title);
        var motto = new Label(page, SWT.NONE);
        motto.setText("Draw a Petri net, write Java in its transitions, and run it as a parallel program.");
        GridDataFactory.swtDefaults().span(3, 1).applyTo(motto);
        var start = column(page, "Start");
        link(start, "New net…", "", AppHandler::newNet);
        link(start, "Open a net or a trace…", "", AppHandler::openNet);
        files(page, "Examples", examples());
        files(
                page,
                "Recent",
                Settings.recentFiles().stream().filter(Files::exists).toList());
    }

    @Override
    public void setFocus() {
        if (page != null) {
            page.forceFocus();
        }
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {}

    @Override
    public void doSaveAs() {}

    /** Those beside the launcher; an IDE that is installed apart from the project has none. */
    private static List<Path> examples() {
        try (var files = Files.walk(Path.of(Launcher.command()).toRealPath().resolveSibling("examples"), 2)) {
            return files.filter(file -> file.toString().endsWith(".jeton"))
                    .sorted()
                    .toList();
        } catch (IOException _) {
            return List.of();
        }
    }

    private static void files(Composite page, String heading, List<Path> files) {
        if (!files.isEmpty()) {
            var column = column(page, heading);
            files.forEach(file ->
                    link(column, String.valueOf(file.getFileName()), file.toString(), () -> Documents.open(file)));
        }
    }

    private static Composite column(Composite page, String heading) {
        var column = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 8).applyTo(column);
        GridDataFactory.fillDefaults().indent(0, 24).applyTo(column);
        var label = new Label(column, SWT.NONE);
        label.setText(heading);
        label.setFont(JFaceResources.getBannerFont());
        return column;
    }

    private static void link(Composite column, String text, String tip, Runnable action) {
        var link = new Link(column, SWT.NONE);
        link.setText("<a>" + text.replace("&", "&&") + "</a>");
        link.setToolTipText(tip);
        link.addListener(SWT.Selection, _ -> action.run());
    }
}
