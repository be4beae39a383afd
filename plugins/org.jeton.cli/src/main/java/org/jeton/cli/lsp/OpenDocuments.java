package org.jeton.cli.lsp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jeton.diagram.edit.Refusal;
import org.jeton.runtime.file.FileException;

/** The open nets. Requests are answered on one thread, each about the text that was current when it came. */
final class OpenDocuments implements TextDocumentService {
    /** A pause in the typing, after which the text is checked. */
    private static final long PAUSE_MILLIS = 150;

    /** The compiler recurses once per operand of a long sum. */
    private static final long STACK_BYTES = 256L << 20;

    private final Supplier<LanguageClient> client;
    private final Map<String, Document> open = new ConcurrentHashMap<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("assist").stackSize(STACK_BYTES).factory());

    private interface Question<T> {
        T about(Document document) throws IOException, InterruptedException;
    }

    OpenDocuments(Supplier<LanguageClient> client) {
        this.client = client;
    }

    private <T> CompletableFuture<T> ask(TextDocumentIdentifier which, Question<T> question) {
        Document document = open.get(which.getUri());
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        if (document == null) {
                            throw new Refusal(which.getUri() + " is not open.");
                        }
                        return question.about(document);
                    } catch (Refusal | FileException | IOException | InterruptedException e) {
                        throw new ResponseErrorException(new ResponseError(
                                ResponseErrorCode.RequestFailed, String.valueOf(e.getMessage()), null));
                    }
                },
                thread);
    }

    private void update(String uri, Document document) {
        open.put(uri, document);
        Future<?> _ = thread.schedule(
                () -> {
                    if (open.get(uri) == document) {
                        PublishDiagnosticsParams found = new PublishDiagnosticsParams(uri, document.diagnostics());
                        if (open.get(uri) == document) {
                            client.get().publishDiagnostics(found);
                        }
                    }
                    return true;
                },
                PAUSE_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private Map<Path, String> texts() {
        return open.values().stream().collect(Collectors.toMap(Document::path, Document::text, (first, _) -> first));
    }

    /** A file that a net names may have changed. */
    void checkAll() {
        open.forEach((uri, document) -> update(uri, document.afresh()));
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        update(
                params.getTextDocument().getUri(),
                new Document(
                        params.getTextDocument().getUri(),
                        params.getTextDocument().getText(),
                        this::texts));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        String uri = params.getTextDocument().getUri();
        Document changed =
                new Document(uri, params.getContentChanges().getLast().getText(), this::texts);
        update(uri, changed);
        open.forEach((other, document) -> {
            if (!other.equals(uri)
                    && document.text().contains(String.valueOf(changed.path().getFileName()))) {
                update(other, document.afresh());
            }
        });
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        checkAll();
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        open.remove(params.getTextDocument().getUri());
        client.get()
                .publishDiagnostics(
                        new PublishDiagnosticsParams(params.getTextDocument().getUri(), List.of()));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return ask(params.getTextDocument(), document -> Either.forLeft(document.complete(params.getPosition())));
    }

    @Override
    @SuppressWarnings("NullAway") // The protocol says "nothing" by null.
    public CompletableFuture<Hover> hover(HoverParams params) {
        return ask(
                params.getTextDocument(),
                document -> document.hover(params.getPosition()).orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return ask(params.getTextDocument(), document -> Either.forLeft(document.definition(params.getPosition())));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        return ask(
                params.getTextDocument(),
                document -> document.references(
                        params.getPosition(), params.getContext().isIncludeDeclaration()));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return ask(params.getTextDocument(), document -> document.rename(params.getPosition(), params.getNewName()));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return ask(
                params.getTextDocument(),
                document -> document.fixes(params.getRange()).stream()
                        .map(Either::<Command, CodeAction>forRight)
                        .toList());
    }

    @Override
    @SuppressWarnings("deprecation") // The protocol's signature still names the old form of a symbol.
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return ask(
                params.getTextDocument(),
                document -> document.outline().stream()
                        .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        return ask(params.getTextDocument(), Document::format);
    }
}
