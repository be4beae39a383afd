package org.jeton.viewer.preview;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.device.DeviceDriver;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.jvm.Jars;
import org.jeton.runtime.jvm.JavaCommand;
import org.jeton.runtime.link.PipedProcess;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jeton.sandbox.Confinement;
import org.jeton.sandbox.ScratchFolders;

/** The caller's end of a {@link PreviewProcess}. */
final class PreviewClient implements AutoCloseable {
    final PreviewService service;

    private final PreviewSetup setup;
    private final Path home = DeletedAtExit.add(Files.createTempDirectory("jeton-preview"));
    private final PipedProcess process;

    PreviewClient(PreviewSetup setup) throws IOException {
        this.setup = setup;
        File folder = new File(setup.folder());
        List<String> words = JavaCommand.forHelper()
                .words(
                        PreviewProcess.class,
                        Stream.concat(
                                Stream.of(PreviewSetup.class, Confinement.class),
                                Jars.providerClass(DeviceDriver.class)));
        words.add(home.resolve("scratch").toString());
        process = new PipedProcess(new ProcessBuilder(words).directory(folder.isDirectory() ? folder : null));
        service = process.service(PreviewService.class, "error: the preview's code has ended its process\n");
    }

    void open() throws Exception {
        List<PreviewSetup.Jar> here = new ArrayList<>();
        for (PreviewSetup.Jar jar : setup.jars()) {
            if (jar.content().length == 0) {
                here.add(jar);
            } else {
                Path file = DeletedAtExit.add(home.resolve(here.size() + ".jar"));
                here.add(new PreviewSetup.Jar(Files.write(file, jar.content()).toString(), new byte[0]));
            }
        }
        service.open(setup.with(here));
    }

    @Override
    public void close() {
        process.close();
        ScratchFolders.discard(home);
    }
}
