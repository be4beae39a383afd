package org.jeton.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.generator.NetFile;
import org.jeton.language.model.Span;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcrossFilesTest {
    private static final String LIBRARY = """
            java { record Word(String text) {} }
            module Keep<T> {
                /** The most to keep. */
                param int LIMIT = 1;
                port input: T;
                place kept: T;
                transition take { in input: item; test kept: size < LIMIT; out kept: item; }
            }
            """;

    private static final String NET = """
            net N;
            use "lib/keep.jeton";
            place words: Word = [new Word("a")];
            subnet some: Keep<Word> { input = words; LIMIT = 2; }
            invariant short1 = some.kept.stream().allMatch(word -> word.text().length() < 9);
            """;

    @TempDir
    Path folder;

    private Path library;
    private Path net;

    @BeforeEach
    void writeTheFiles() throws IOException {
        library = Files.writeString(Files.createDirectory(folder.resolve("lib")).resolve("keep.jeton"), LIBRARY);
        net = Files.writeString(folder.resolve("net.jeton"), NET);
        Files.createFile(folder.resolve("pom.xml"));
    }

    @ParameterizedTest
    @CsvSource({"Keep<, 1", "input:, 1", "kept:, 1", "LIMIT =, 1", "Word(, 3", "text), 1"})
    void aNameLeadsToItsFileAndIsRenamedFromThere(String declaration, int mentions) throws Exception {
        String name = declaration.replaceAll("\\W", "");
        Assistant assistant = new Assistant(NetFile.read(net));
        FileSpan found = assistant.locate(
                assistant.symbolAt(NET.lastIndexOf(name)).orElseThrow().declaration());
        assertThat(found.file()).isEqualTo(library);
        assertThat(found.span().start()).isEqualTo(LIBRARY.indexOf(declaration));

        String renamed = TextEdit.apply(
                LIBRARY,
                TextEdit.inSequence(
                        new Assistant(NetFile.read(library)).rename(found.span().start(), "Other")));
        assertThat(renamed).doesNotContain(name + declaration.substring(name.length()));
        assertThat(new DependentFiles(library, LIBRARY, Map.of())
                        .toRename(found.span(), "Other", renamed)
                        .get(net))
                .hasSize(mentions);
    }

    @Test
    void aRenamingThatWouldBreakAnotherFileIsRefused() {
        int start = LIBRARY.indexOf("Word");
        assertThatThrownBy(() -> new DependentFiles(library, LIBRARY, Map.of(net, NET + "java { record Term() {} }"))
                        .toRename(new Span(start, start + 4), "Term", LIBRARY.replace("Word", "Term")))
                .hasMessageStartingWith("That would break net.jeton");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            subnet s: K|                                             ~ Keep
            subnet s: Fa|                                            ~ Farm
            subnet s: Keep<Word> { | }                               ~ input LIMIT
            subnet s: Keep<Word> { input = | }                       ~ words
            subnet s: Keep<Word> { input = words; LIMIT = ctx.si| }  ~ size
            trace some.|                                             ~ input kept take
            module M { po| }                                         ~ port
            module M { port p: String; transition t { in | } }       ~ p
            module M { param String name; place p: int = [name.len|]; } ~ length
            """)
    void completes(String line, String expected) throws IOException {
        String marked = NET + line;
        assertThat(new Assistant(new NetFile(net, marked.replace("|", "")))
                        .complete(marked.indexOf('|')).stream()
                                .map(Proposal::word)
                                .distinct())
                .containsExactly(expected.split(" "));
    }

    @Test
    void aHelpersMemberLeadsToItsJavaFileAndBack() throws IOException {
        String java = "public class Tools {\r\n    public static int twice(int twice) { return 2 * twice; }\r\n}\r\n";
        Path helper =
                Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("Tools.java"), java);
        String text = "net N; sources \"src\"; place p: int = [Tools.twice(1)];\n"
                + "transition t { in p: twice; out p: Tools.twice(Math.abs(twice)); }\n";
        Assistant assistant = new Assistant(new NetFile(net, text));
        int declared = java.indexOf("twice");
        assertThat(assistant.symbolAt(text.indexOf("twice")).orElseThrow().inJava())
                .isEqualTo(new FileSpan(helper, java, new Span(declared, declared + 5)));
        assertThat(assistant.mentionsOf(helper, declared))
                .extracting(at -> at.span().start())
                .containsExactly(text.indexOf("twice(1"), text.indexOf("twice(Math"));
        assertThat(assistant.signaturesAt(text.indexOf("twice));") + 6)).containsExactly("int twice(int)");
    }
}
