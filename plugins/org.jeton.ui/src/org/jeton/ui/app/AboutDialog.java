package org.jeton.ui.app;

import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.jeton.ui.Folders;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.Widgets;
import org.jeton.ui.configure.JetonProcess;

/** Says which Jeton this is and where its files are, which is what a bug report needs. */
final class AboutDialog extends Dialog {
    private static final int COPY = IDialogConstants.CLIENT_ID;

    private final StringBuilder details = new StringBuilder();

    AboutDialog() {
        super(Ui.shell());
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("About Jeton");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(22, 18)
                .spacing(18, 6)
                .applyTo(area);
        var logo = new Label(area, SWT.NONE);
        logo.setImage(Look.image("jeton"));
        GridDataFactory.swtDefaults().span(1, 2).applyTo(logo);
        var version = Platform.getBundle("org.jeton.ui").getVersion();
        label(area, "Jeton %d.%d.%d".formatted(version.getMajor(), version.getMinor(), version.getMicro()))
                .setFont(JFaceResources.getHeaderFont());
        label(area, StartPage.MOTTO);
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 8).applyTo(new Label(area, SWT.SEPARATOR | SWT.HORIZONTAL));
        fact(area, "Build", version.toString());
        fact(area, "Java", Runtime.version() + ", " + System.getProperty("java.vendor"));
        fact(area, "Command", JetonProcess.command());
        fact(area, "Settings", Folders.data().toString());
        fact(area, "Log", Platform.getLogFileLocation().toOSString());
        fact(area, "Built on", "Eclipse RCP, GEF, ELK and Xtext");
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, COPY, "Copy Details", false);
        createButton(parent, OK, IDialogConstants.CLOSE_LABEL, true).setFocus();
    }

    @Override
    protected void buttonPressed(int button) {
        if (button == COPY) {
            Ui.copy(details.toString());
        } else {
            super.buttonPressed(button);
        }
    }

    private void fact(Composite area, String name, String value) {
        details.append(name).append(": ").append(value).append('\n');
        GridDataFactory.fillDefaults().applyTo(label(area, name));
        label(area, value);
    }

    private static Label label(Composite area, String text) {
        var label = new Label(area, SWT.WRAP);
        label.setText(Widgets.plain(text));
        GridDataFactory.fillDefaults().hint(560, SWT.DEFAULT).applyTo(label);
        return label;
    }
}
