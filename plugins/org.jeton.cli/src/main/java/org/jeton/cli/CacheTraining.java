package org.jeton.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.sandbox.Confinement;

/** The work that the JDK watches to build its ahead-of-time cache: a typical compile and run. */
public final class CacheTraining {
    private CacheTraining() {}

    /** Takes the nets to run. */
    public static void main(String[] nets) throws IOException, InterruptedException {
        Terminal silent = Terminal.of(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        Confinement.rehearse();
        for (String net : nets) {
            for (int pass = 0; pass < 2; pass++) {
                Main.execute(List.of("run", net, "-n", "2", "-t", "2"), silent);
            }
            Main.execute(List.of("run", net, "--listen", "--progress"), silent);
            Main.execute(List.of("check", net), silent);
            Main.execute(
                    List.of("verify", net, "-n", "2", "--max-states", "1000", "--json", "--allow-effects"), silent);
        }
    }
}
