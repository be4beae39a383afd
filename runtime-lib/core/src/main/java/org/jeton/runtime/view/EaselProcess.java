package org.jeton.runtime.view;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.effects.ScratchFolders;
import org.jeton.runtime.link.Calls;
import org.jeton.runtime.state.Texts;

/** The caller's end of an {@link Easel}. */
final class EaselProcess implements AutoCloseable {
    final Studio studio = Calls.through(Studio.class, this::call);

    private final Paints paints;
    private final Path home = Files.createTempDirectory("jeton-preview");
    private final Process process;

    EaselProcess(Paints paints, Path runtime) throws IOException {
        this.paints = paints;
        home.toFile().deleteOnExit();
        File folder = new File(paints.folder());
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:+DisplayVMOutputToStderr",
                        "-Xlog:disable",
                        "-Djava.awt.headless=true",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        runtime.toAbsolutePath().toString(),
                        Easel.class.getName(),
                        home.resolve("scratch").toString())
                .directory(folder.isDirectory() ? folder : null)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    void open() throws Exception {
        List<Paints.Jar> here = new ArrayList<>();
        for (Paints.Jar jar : paints.jars()) {
            if (jar.content().length == 0) {
                here.add(jar);
            } else {
                Path file = home.resolve(here.size() + ".jar");
                file.toFile().deleteOnExit();
                here.add(new Paints.Jar(Files.write(file, jar.content()).toString(), new byte[0]));
            }
        }
        studio.open(paints.with(here));
    }

    private byte[] call(byte[] call) {
        try {
            DataOutputStream out = new DataOutputStream(process.getOutputStream());
            Texts.writeBytes(out, call);
            out.flush();
            return Texts.readBytes(new DataInputStream(process.getInputStream()));
        } catch (IOException _) {
            throw new RunException("error: the preview's code has ended its process\n");
        }
    }

    @Override
    public void close() {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        ScratchFolders.discard(home);
    }
}
