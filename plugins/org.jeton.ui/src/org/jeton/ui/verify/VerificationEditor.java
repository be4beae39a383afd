package org.jeton.ui.verify;

import java.nio.file.Path;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.workbench.Editors;
import org.jeton.ui.workbench.ReadOnlyEditor;
import org.jeton.ui.workbench.TransientInput;

/** Holds the page of a net's verifications. Closing it ends the search. */
@SuppressWarnings("NullAway.Init") // The workbench calls init and createPartControl before anything else.
public final class VerificationEditor extends ReadOnlyEditor {
    private static final String ID = "org.jeton.ui.verification";

    private record Subject(Path net) {}

    private VerificationPage page;

    public static void start(VerifyRequest request) {
        var net = request.net();
        Editors.open(
                        new TransientInput(
                                new Subject(net), "Verification of " + net.getFileName(), "The verification of " + net),
                        ID)
                .filter(VerificationEditor.class::isInstance)
                .ifPresent(editor -> ((VerificationEditor) editor).page.start(request));
    }

    public VerificationPage page() {
        return page;
    }

    @Override
    public void createPartControl(Composite parent) {
        page = new VerificationPage(parent);
    }

    @Override
    public void setFocus() {
        page.text().setFocus();
    }
}
