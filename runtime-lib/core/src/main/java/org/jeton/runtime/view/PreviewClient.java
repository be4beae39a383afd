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
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.state.BinaryText;

/** The caller's end of an {@link PreviewProcess}. */
final class PreviewClient implements AutoCloseable {
    final PreviewService service = RemoteCalls.through(PreviewService.class, this::call);

    private final PreviewSetup paints;
    private final Path home = Files.createTempDirectory("jeton-preview");
    private final Process process;

    PreviewClient(PreviewSetup paints, Path runtime) throws IOException {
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
                        PreviewProcess.class.getName(),
                        home.resolve("scratch").toString())
                .directory(folder.isDirectory() ? folder : null)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    void open() throws Exception {
        List<PreviewSetup.Jar> here = new ArrayList<>();
        for (PreviewSetup.Jar jar : paints.jars()) {
            if (jar.content().length == 0) {
                here.add(jar);
            } else {
                Path file = home.resolve(here.size() + ".jar");
                file.toFile().deleteOnExit();
                here.add(new PreviewSetup.Jar(Files.write(file, jar.content()).toString(), new byte[0]));
            }
        }
        service.open(paints.with(here));
    }

    private byte[] call(byte[] call) {
        try {
            DataOutputStream out = new DataOutputStream(process.getOutputStream());
            BinaryText.writeBytes(out, call);
            out.flush();
            return BinaryText.readBytes(new DataInputStream(process.getInputStream()));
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
