package org.jeton.cli.lsp;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jeton.assist.Assistant;
import org.jeton.assist.DependentFiles;
import org.jeton.assist.FileSpan;
import org.jeton.assist.Fix;
import org.jeton.assist.Proposal;
import org.jeton.assist.Symbol;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.generator.ProgramCache;
import org.jeton.language.NetFormatter;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.jvm.ExternalCommands;
import org.jspecify.annotations.Nullable;

/** One version of an open net, which gives its assistant's answers in the protocol's terms. */
final class Document {
    private static final Path UNTITLED = Path.of("untitled.jeton");

    private final String uri;
    private final String text;
    private final Supplier<Map<Path, String>> open;
    private final LspPositions positions;
    private @Nullable Assistant assistant;

    /** {@code open} gives the texts of all open documents by their paths. */
    Document(String uri, String text, Supplier<Map<Path, String>> open) {
        this.open = open;
        this.uri = uri;
        this.text = text;
        positions = new LspPositions(text);
    }

    /** The same text, with nothing known about the files that it names. */
    Document afresh() {
        return new Document(uri, text, open);
    }

    /** Made when first needed, since most versions are gone by the next keystroke. */
    private Assistant assistant() {
        if (assistant == null) {
            assistant = new Assistant(DependentFiles.inEditor(path(), text, open.get()));
        }
        return assistant;
    }

    Path path() {
        return pathOf(uri).toAbsolutePath().normalize();
    }

    /** Editors leave many characters of a path raw, such as spaces and brackets. A document that is no file here gets a stand-in. */
    private static Path pathOf(String uri) {
        Matcher parts = Pattern.compile("(?is)file:(?://(?:localhost)?)?(/.*)").matcher(uri);
        try {
            if (!parts.matches()) {
                return ExternalCommands.ON_WINDOWS && uri.startsWith("file:") ? Path.of(URI.create(uri)) : UNTITLED;
            }
            String path = URLDecoder.decode(
                    parts.group(1).replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"),
                    StandardCharsets.UTF_8);
            return Path.of(ExternalCommands.ON_WINDOWS ? path.replaceFirst("^/(?=[A-Za-z]:)", "") : path);
        } catch (IllegalArgumentException _) {
            return UNTITLED;
        }
    }

    String text() {
        return text;
    }

    List<Diagnostic> diagnostics() throws InterruptedException {
        return assistant().problems().stream().map(this::diagnostic).toList();
    }

    private Diagnostic diagnostic(Problem problem) {
        return new Diagnostic(
                positions.range(problem.span()),
                problem.message(),
                problem.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                "jeton");
    }

    List<CompletionItem> complete(Position at) throws IOException {
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : assistant().complete(positions.offset(at))) {
            CompletionItem item = new CompletionItem(proposal.word());
            item.setDetail(proposal.detail());
            item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
            item.setTextEdit(Either.forLeft(edit(new TextEdit(proposal.replaces(), proposal.word()))));
            item.setKind(
                    switch (proposal.kind()) {
                        case VARIABLE -> CompletionItemKind.Variable;
                        case PLACE, FIELD -> CompletionItemKind.Field;
                        case TRANSITION -> CompletionItemKind.Event;
                        case METHOD -> CompletionItemKind.Method;
                        case KEYWORD -> CompletionItemKind.Keyword;
                        case TYPE -> CompletionItemKind.Class;
                        case PACKAGE -> CompletionItemKind.Module;
                    });
            items.add(item);
        }
        return items;
    }

    Optional<Hover> hover(Position at) throws IOException {
        return assistant()
                .symbolAt(positions.offset(at))
                .map(symbol -> new Hover(
                        new MarkupContent(MarkupKind.PLAINTEXT, (symbol.signature() + "\n\n" + symbol.doc()).strip())));
    }

    List<Location> definition(Position at) throws IOException {
        Optional<FileSpan> inJava = assistant().symbolAt(positions.offset(at)).map(Symbol::inJava);
        return declarationAt(at).or(() -> inJava).map(this::location).stream().toList();
    }

    private Optional<FileSpan> declarationAt(Position at) throws IOException {
        Span declaration = assistant()
                .symbolAt(positions.offset(at))
                .map(Symbol::declaration)
                .orElse(null);
        return declaration == null ? Optional.empty() : Optional.of(assistant().locate(declaration));
    }

    List<Location> references(Position at, boolean withDeclaration) throws IOException {
        FileSpan declaration = declarationAt(at).orElse(null);
        return assistant().references(positions.offset(at), open.get()).stream()
                .filter(span -> withDeclaration || !span.equals(declaration))
                .map(this::location)
                .toList();
    }

    private Location location(FileSpan at) {
        return new Location(uriOf(at.file()), new LspPositions(at.text()).range(at.span()));
    }

    private String uriOf(Path file) {
        return file.equals(path()) ? uri : file.toUri().toString();
    }

    WorkspaceEdit rename(Position at, String name) throws IOException, InterruptedException {
        FileSpan declaration = declarationAt(at)
                .filter(found -> !found.file().startsWith(ProgramCache.home()))
                .orElseThrow(() -> new Refusal("Only what the net declares can be renamed."));
        List<TextEdit> own = new Assistant(DependentFiles.inEditor(declaration.file(), declaration.text(), open.get()))
                .rename(declaration.span().start(), name);
        Stream<FileSpan> others = new DependentFiles(declaration.file(), declaration.text(), open.get())
                        .toRename(
                                declaration.span(), name, TextEdit.apply(declaration.text(), TextEdit.inSequence(own)))
                        .values()
                        .stream()
                        .flatMap(List::stream);
        return new WorkspaceEdit(Stream.concat(
                        own.stream().map(edit -> new FileSpan(declaration.file(), declaration.text(), edit.span())),
                        others)
                .map(this::location)
                .collect(Collectors.groupingBy(
                        Location::getUri,
                        Collectors.mapping(
                                location -> new org.eclipse.lsp4j.TextEdit(location.getRange(), name),
                                Collectors.toList()))));
    }

    List<CodeAction> fixes(Range range) throws IOException, InterruptedException {
        List<CodeAction> actions = new ArrayList<>();
        for (Problem problem : assistant().problems()) {
            if (problem.span().end() >= positions.offset(range.getStart())
                    && problem.span().start() <= positions.offset(range.getEnd())) {
                for (Fix fix : assistant().fixes(problem)) {
                    CodeAction action = new CodeAction(fix.title());
                    action.setKind(CodeActionKind.QuickFix);
                    action.setDiagnostics(List.of(diagnostic(problem)));
                    action.setEdit(edits(List.of(fix.edit())));
                    actions.add(action);
                }
            }
        }
        return actions;
    }

    List<DocumentSymbol> outline() {
        return assistant().nodes().stream()
                .map(node -> {
                    Range range = positions.range(Objects.requireNonNull(node.declaration()));
                    return new DocumentSymbol(
                            node.name(),
                            node.signature().startsWith("p")
                                    ? SymbolKind.Field
                                    : node.signature().startsWith("transition") ? SymbolKind.Event : SymbolKind.Module,
                            range,
                            range,
                            node.signature());
                })
                .toList();
    }

    List<org.eclipse.lsp4j.TextEdit> format() {
        String tidy = NetFormatter.format(text);
        return tidy.equals(text) ? List.of() : List.of(edit(new TextEdit(new Span(0, text.length()), tidy)));
    }

    private WorkspaceEdit edits(List<TextEdit> edits) {
        return new WorkspaceEdit(Map.of(uri, edits.stream().map(this::edit).toList()));
    }

    private org.eclipse.lsp4j.TextEdit edit(TextEdit edit) {
        return new org.eclipse.lsp4j.TextEdit(positions.range(edit.span()), edit.text());
    }
}
