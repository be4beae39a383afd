package org.jeton.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
    @TempDir
    Path folder;

    @Test
    void readingAndWritingChangesNoByte() throws IOException {
        var bytes = "\uFEFFnet Größe;\r\n// mixed\n\r\t ".getBytes(StandardCharsets.UTF_8);
        var file = Files.write(folder.resolve("a.jeton"), bytes);
        var content = TextFile.read(file);
        assertThat(content.text()).startsWith("net");
        content.write(file);
        assertThat(file).hasBinaryContent(bytes);
        assertThat(folder.toFile().list()).containsExactly("a.jeton");
    }

    @Test
    void utf16IsKnownByItsMarkAndStaysSo() throws IOException {
        for (var charset : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            var file = Files.write(folder.resolve("a.jeton"), "\uFEFFnet Größe;".getBytes(charset));
            assertThat(TextFile.reader(new ByteArrayInputStream(Files.readAllBytes(file)))
                            .readAllAsString())
                    .isEqualTo("net Größe;");

            TextFile.read(file).with("net B;").write(file);

            assertThat(file).hasBinaryContent("\uFEFFnet B;".getBytes(charset));
        }
    }

    @Test
    void writingKeepsLinksAndPermissions() throws IOException {
        var file = Files.writeString(folder.resolve("a.jeton"), "net A;");
        var permissions = PosixFilePermissions.fromString("rw-r-----");
        Files.setPosixFilePermissions(file, permissions);
        var link = Files.createSymbolicLink(folder.resolve("link.jeton"), file);
        TextFile.EMPTY.with("net B;").write(link);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("net B;");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
    }

    @Test
    void refusesWhatIsNotUtf8() throws IOException {
        var file = Files.write(folder.resolve("a.jeton"), "net Größe;".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> TextFile.read(file))
                .hasMessage(file + ":1:7: this is not UTF-8 text; save the file as UTF-8");
    }
}
