package org.jeton.runtime.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.TextFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** On a file system with drives, backslashes, names that ignore case, and no POSIX attributes. */
class WindowsFilesTest {
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());
    private final Path folder = windows.getPath("C:\\Users\\Zoë Li\\nets");

    @AfterEach
    void close() throws IOException {
        windows.close();
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @Test
    void aFileIsReplacedUnderAnotherCaseAndKeepsItsNameAndItsEncoding() throws IOException {
        AtomicFiles.write(folder.resolve("Ring.jeton"), "\uFEFFnet Ring;\r\n".getBytes(StandardCharsets.UTF_8));
        Path shouted = folder.resolve("RING.JETON");
        TextFile.read(shouted).with("net Größe;\r\n").write(shouted);

        assertThat(names()).containsExactly("Ring.jeton");
        assertThat(Files.readString(shouted)).isEqualTo("\uFEFFnet Größe;\r\n");
    }

    @Test
    void aTraceReplacesAnOlderOneOnlyOnceItsRunHasStarted() throws IOException {
        Path file = Files.createDirectories(folder).resolve("run.trace");
        List<String> warnings = new ArrayList<>();
        new TraceFile(file, TraceWritingTest.HEADER, warnings::add).end(0, "first");
        new TraceFile(file, TraceWritingTest.HEADER, warnings::add).end(1, "unstarted");
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).endsWith("first");

        TraceFile later = new TraceFile(file, TraceWritingTest.HEADER, warnings::add);
        later.write(TraceFormat.STEPS, 0, new byte[1]);
        later.end(0, "later");

        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).endsWith("later");
        assertThat(names()).containsExactly("run.trace");
        assertThat(warnings).singleElement().asString().contains("did not start");
    }
}
