package org.jeton.ui.help;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.DirectoryFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.FontFieldEditor;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.jeton.ui.Background;
import org.jeton.ui.Look;
import org.jeton.ui.configure.JetonProcess;
import org.jeton.ui.configure.ToolSettings;
import org.jspecify.annotations.Nullable;

/** Where the tools are, with what {@code jeton doctor} finds there, and the font of code. */
final class ToolPreferences extends FieldEditorPreferencePage {
    private final Background background = new Background();
    private @Nullable Text findings;

    ToolPreferences() {
        super("Jeton", GRID);
        setPreferenceStore(new ScopedPreferenceStore(InstanceScope.INSTANCE, ToolSettings.NODE));
    }

    @Override
    protected void createFieldEditors() {
        var form = getFieldEditorParent();
        addField(new DirectoryFieldEditor(ToolSettings.MPI, "Folder of &mpirun", form));
        addField(new DirectoryFieldEditor(ToolSettings.MPJ, "Folder of MP&J Express", form));
        addField(new DirectoryFieldEditor(ToolSettings.R, "Folder of &Rscript", form));
        addField(new StringFieldEditor(ToolSettings.DEVICES, "De&vices: all, none or numbers", form));
        var font = new FontFieldEditor(JFaceResources.TEXT_FONT, "Font of code", form) {
            @Override
            public void setPreferenceStore(@Nullable IPreferenceStore store) {
                super.setPreferenceStore(
                        store == null
                                ? null
                                : new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.eclipse.ui.workbench"));
            }
        };
        addField(font);
        var found = new Text(form, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, true)
                .hint(720, 200)
                .applyTo(Look.paper(found));
        found.setFont(JFaceResources.getTextFont());
        found.addDisposeListener(_ -> background.close());
        findings = found;
        examine();
    }

    @Override
    protected void performApply() {
        super.performApply();
        examine();
    }

    private void examine() {
        var shown = Objects.requireNonNull(findings);
        shown.setText("Looking for the tools…");
        background.run(
                shown,
                () -> new String(
                        JetonProcess.builder(List.of("doctor"))
                                .redirectErrorStream(true)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        StandardCharsets.UTF_8),
                shown::setText,
                shown::setText);
    }
}
