package org.jeton.cli.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The language server's life: what it can do, and when it ends. */
public final class NetLanguageServer implements LanguageServer {
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final OpenDocuments documents = new OpenDocuments(client::join);
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private volatile boolean shutDown;

    private NetLanguageServer() {}

    /** Serves one editor until it says to exit or goes away, and gives the exit code that the protocol asks for. */
    public static int serve(InputStream in, OutputStream out) {
        NetLanguageServer server = new NetLanguageServer();
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out);
        server.client.complete(launcher.getRemoteProxy());
        Future<Void> listening = launcher.startListening();
        Thread.ofPlatform().daemon().start(() -> {
            try {
                listening.get();
            } catch (InterruptedException | ExecutionException e) {
                System.err.println("error: " + e.getMessage());
            }
            server.exit();
        });
        return server.exitCode.join();
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(TextDocumentSyncKind.Full);
        can.setCompletionProvider(new CompletionOptions(false, List.of(".")));
        can.setHoverProvider(true);
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setRenameProvider(true);
        can.setCodeActionProvider(true);
        can.setDocumentSymbolProvider(true);
        can.setDocumentFormattingProvider(true);
        return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("Jeton")));
    }

    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    @SuppressWarnings("NullAway") // The protocol's answer is null.
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exitCode.complete(shutDown ? 0 : 1);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceService() {
            @Override
            public void didChangeConfiguration(DidChangeConfigurationParams params) {}

            @Override
            public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
                documents.checkAll();
            }
        };
    }
}
