package org.jeton.ui.verify;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.ui.configure.OptionFields;
import org.jeton.ui.configure.RunConfiguration;
import org.jeton.ui.configure.RunDialog;
import org.jeton.ui.editor.NetEditor;
import org.osgi.service.prefs.Preferences;

/** Saves an editor's net, asks how to verify it, and does. The answers are remembered for each net. */
public final class Verifications {
    private Verifications() {}

    public static void ask(NetEditor editor) {
        if (!editor.save()) {
            return;
        }
        var net = editor.file();
        var declared = editor.document().parameters();
        var own = RunConfiguration.verifyNode(net);
        var limits = new ArrayList<String>();
        var options = RunConfiguration.recall(net, own, declared);
        new RunDialog("Verify", editor.getPartName(), declared, options, form -> {
                    var fields = addFields(form, own);
                    return _ -> limits.addAll(fields.accept());
                })
                .ask()
                .ifPresent(chosen -> {
                    chosen.write(own, declared);
                    VerificationEditor.start(new VerifyRequest(net, chosen, List.copyOf(limits)));
                });
    }

    private static OptionFields addFields(Composite form, Preferences remembered) {
        var fields = new OptionFields(form, remembered, SWT.DEFAULT);
        fields.text("Most &states", "max-states", "10000000");
        fields.text("Most t&ime", "max-time", "such as 30s or 5m; else no limit");
        fields.flag("full", "No reduction (--full): exact bounds and shortest witnesses");
        fields.flag("first", "Stop at the first finding");
        return fields;
    }
}
