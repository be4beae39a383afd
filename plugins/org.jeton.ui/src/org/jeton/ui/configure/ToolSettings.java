package org.jeton.ui.configure;

import java.io.File;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.preferences.InstanceScope;

/** The preferences that say where the tools are. One that is empty leaves that to the IDE's environment. */
public final class ToolSettings {
    public static final String NODE = "org.jeton.ui.tools";
    public static final String MPI = "mpi";
    public static final String MPJ = "mpj";
    public static final String R = "r";
    public static final String DEVICES = "devices";

    private ToolSettings() {}

    static String get(String key) {
        return InstanceScope.INSTANCE.getNode(NODE).get(key, "").strip();
    }

    static void applyTo(Map<String, String> environment) {
        for (var folder : List.of(get(R), get(MPI))) {
            if (!folder.isEmpty()) {
                environment.merge("PATH", folder, (old, first) -> first + File.pathSeparator + old);
            }
        }
        if (!get(MPJ).isEmpty()) {
            environment.put("MPJ_HOME", get(MPJ));
        }
    }
}
