package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The verbs for those who do without the IDE. */
class EditorsTest {
    /** An editor that only listens. */
    public static final class Editor {
        final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

        @JsonNotification("textDocument/publishDiagnostics")
        public void publish(PublishDiagnosticsParams diagnostics) {
            published.add(diagnostics);
        }
    }

    @Test
    void bashCompletesVerbsOptionsAndBackEnds() throws Exception {
        String script = """
                source <("$0" completion)
                ask() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_jeton 2>/dev/null; echo "${COMPREPLY[@]}"; }
                ask jeton pred
                ask jeton run --prog
                ask jeton run --on seq
                """;

        assertThat(new Shell("bash", "-c", script, Shell.JETON).run().lines())
                .containsExactly("predict", "--progress", "sequential");
    }

    @Test
    @org.junit.jupiter.api.Timeout(240)
    void theLanguageServerAnswersAnEditor(@TempDir Path folder) throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("my é/src")).resolve("Tools.java"),
                "public class Tools { public static int half(int n) { return n / 2; } }");
        String uri = folder.resolve("my é/a.jeton").toUri().toString();
        String text =
                "net A;\r\nsources \"src\";\r\nplace p: int;\r\ntransition t { in p: value; out p: Tools.half(vaule); }\r\n";
        Process process = new ProcessBuilder(Shell.JETON, "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            Editor editor = new Editor();
            Launcher<LanguageServer> launcher = Launcher.createLauncher(
                    editor, LanguageServer.class, process.getInputStream(), process.getOutputStream());
            launcher.startListening();
            LanguageServer server = launcher.getRemoteProxy();
            assertThat(server.initialize(new InitializeParams())
                            .get()
                            .getCapabilities()
                            .getCompletionProvider())
                    .isNotNull();
            TextDocumentService documents = server.getTextDocumentService();
            TextDocumentIdentifier net = new TextDocumentIdentifier(uri);

            documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "jeton", 1, text)));
            Range slip = new Range(new Position(3, 46), new Position(3, 51));
            assertThat(editor.published.take().getDiagnostics())
                    .singleElement()
                    .extracting("range")
                    .isEqualTo(slip);
            assertThat(documents
                            .codeAction(new CodeActionParams(net, slip, new CodeActionContext(List.of())))
                            .get()
                            .getFirst()
                            .getRight()
                            .getEdit()
                            .getChanges()
                            .get(uri))
                    .containsExactly(new org.eclipse.lsp4j.TextEdit(slip, "value"));
            assertThat(documents
                            .completion(new CompletionParams(net, new Position(3, 42)))
                            .get()
                            .getLeft())
                    .map(CompletionItem::getDetail)
                    .containsExactly("int half(int)");

            documents.didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(uri, 2),
                    List.of(new TextDocumentContentChangeEvent(text.replace("vaule", "value")))));
            assertThat(editor.published.take().getDiagnostics()).isEmpty();

            assertThatOddUrisGetDiagnostics(documents, editor, folder, text, slip);
            assertThat(documents
                            .hover(new HoverParams(net, slip.getStart()))
                            .get()
                            .getContents()
                            .getRight()
                            .getValue())
                    .isEqualTo("int value");
            assertThat(documents
                            .definition(new DefinitionParams(net, new Position(3, 18)))
                            .get()
                            .getLeft()
                            .getFirst()
                            .getRange()
                            .getStart())
                    .isEqualTo(new Position(2, 6));
            assertThat(documents
                            .rename(new RenameParams(net, slip.getStart(), "n"))
                            .get()
                            .getChanges()
                            .get(uri))
                    .hasSize(2);
            assertThatThrownBy(() -> documents
                            .rename(new RenameParams(net, new Position(2, 6), "t"))
                            .get())
                    .hasMessageContaining("already");

            server.shutdown().get();
            server.exit();
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    private static void assertThatOddUrisGetDiagnostics(
            TextDocumentService documents, Editor editor, Path folder, String text, Range slip)
            throws InterruptedException {
        for (String other :
                List.of("file://localhost" + folder + "/my é/b.jeton", "file://" + folder + "/my é/[1] 100%+.jeton")) {
            documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(other, "jeton", 1, text)));
            PublishDiagnosticsParams found = editor.published.take();
            assertThat(found.getUri()).isEqualTo(other);
            assertThat(found.getDiagnostics())
                    .singleElement()
                    .extracting("range")
                    .isEqualTo(slip);
        }
    }

    @Test
    void aNetIsDrawnWithoutADisplay(@TempDir Path folder) throws Exception {
        Path net = Files.writeString(
                folder.resolve("a.jeton"), "net A; place p \"<b> & é\": int = [1]; transition t { in p: x; }");
        assertThat(Shell.jeton("draw", net, "-o", folder.resolve("a.svg"))).isEqualTo(new Shell.Result(0, "", ""));
        assertThat(javax.xml.parsers.DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("a.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("<b> & é");
        assertThat(Shell.jeton("draw", net, "-o", net).exit()).isEqualTo(2);
        Files.writeString(net, "net A; place p int;");
        assertThat(Shell.jeton("draw", net, "-o", folder.resolve("b.svg")).err())
                .startsWith(net + ":1:");
        assertThat(folder.resolve("b.svg")).doesNotExist();
    }
}
