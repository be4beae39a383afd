package org.jeton.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetContentTest {
    @TempDir
    Path folder;

    @Test
    void readingAndWritingChangesNoByte() throws IOException {
        var bytes = "\uFEFFnet Größe;\r\n// mixed\n\r\t ".getBytes(StandardCharsets.UTF_8);
        var file = Files.write(folder.resolve("a.jeton"), bytes);
        var content = NetContent.read(file);
        assertThat(content.text()).startsWith("net");
        content.write(file);
        assertThat(file).hasBinaryContent(bytes);
        assertThat(folder.toFile().list()).containsExactly("a.jeton");
    }

    @Test
    void writingKeepsLinksAndPermissions() throws IOException {
        var file = Files.writeString(folder.resolve("a.jeton"), "net A;");
        var permissions = PosixFilePermissions.fromString("rw-r-----");
        Files.setPosixFilePermissions(file, permissions);
        var link = Files.createSymbolicLink(folder.resolve("link.jeton"), file);
        NetContent.EMPTY.with("net B;").write(link);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("net B;");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
    }

    @Test
    void refusesWhatIsNotUtf8() throws IOException {
        var file = Files.write(folder.resolve("a.jeton"), "net Größe;".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> NetContent.read(file)).isInstanceOf(CharacterCodingException.class);
    }
}
