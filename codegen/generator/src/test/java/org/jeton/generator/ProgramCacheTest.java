package org.jeton.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.program.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramCacheTest {
    @TempDir
    Path folder;

    private int compilations;

    private Program load(String text) throws Exception {
        NetFile file = new NetFile(folder.resolve("a.jeton"), text);
        return NetRunner.load(file, folder.resolve(".cache"), _ -> compilations++)
                .orElseThrow();
    }

    private void write(Path file, byte[] content, long millis) throws IOException {
        Files.setLastModifiedTime(Files.write(file, content), FileTime.fromMillis(millis));
    }

    private static byte[] jarWith(String text) throws IOException {
        return CompiledNet.jarOf(new TreeMap<>(Map.of("word.txt", text.getBytes(StandardCharsets.UTF_8))));
    }

    @Test
    void goesByContentAndNotBySizeAndTime() throws Exception {
        String net = "net A; library \"x.jar\"; quit when idle;";
        Path jar = folder.resolve("x.jar");
        assertThat(jarWith("one")).hasSameSizeAs(jarWith("two"));
        write(jar, jarWith("one"), 1000);
        load(net).close();
        write(jar, jarWith("one"), 9000);
        load(net).close();
        assertThat(compilations).isOne();
        write(jar, jarWith("two"), 9000);
        load(net).close();
        assertThat(compilations).isEqualTo(2);
    }

    @Test
    void aViewerIsSentOnlyTheCodeOfAProgram() throws Exception {
        Files.writeString(folder.resolve("db.properties"), "password=hunter2");
        try (Program program = load("net A; sources \".\"; place p: int; preview p { g.drawLine(0, 0, 1, 1); }")) {
            PreviewSetup paints = PreviewSetup.of(program, Map.of(), 1, folder);
            List<String> sent = new ArrayList<>();
            for (PreviewSetup.Jar jar : new RunIntroduction(null, "", List.of(), 0, "", paints)
                    .packed()
                    .paints()
                    .jars()) {
                try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar.content()))) {
                    for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                        sent.add(entry.getName());
                    }
                }
            }
            assertThat(sent).contains("ANet.class").doesNotContain("db.properties");
        }
    }
}
