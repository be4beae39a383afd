package org.jeton.assist;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jeton.diagram.edit.Mentions;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.layout.Ports;
import org.jeton.diagram.model.JavaText;
import org.jeton.generator.EditorCompilation;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.generator.ProgramCache;
import org.jeton.language.NetParser;
import org.jeton.language.Parsed;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaScanner;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.SyntaxFile;
import org.jeton.resolver.SyntaxFiles;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/** Answers an editor's questions about one text of a net. Its calls compile, so they are for one thread, and not the UI's. */
public final class Assistant {
    private final NetFile file;
    private final Parsed parsed;
    private final Optional<Ports> ports;
    private final Optional<Mentions> mentions;
    private @Nullable List<Symbol> symbols;
    private @Nullable List<Problem> problems;

    public Assistant(NetFile file) {
        this.file = file;
        parsed = NetParser.parse(file.text());
        ports = Optional.ofNullable(parsed.net())
                .map(net -> new Ports(SyntaxFiles.of(file.text(), net, file.modules())));
        mentions = ports.map(Mentions::new);
    }

    public String text() {
        return file.text();
    }

    /** All that {@code jeton check} would report, each with the word that it points at. */
    public List<Problem> problems() throws InterruptedException {
        if (problems == null) {
            try {
                problems = NetCompiler.check(file).report().problems().stream()
                        .map(problem -> new Problem(
                                problem.severity(), wordFrom(problem.span().start()), problem.message()))
                        .toList();
            } catch (FileException e) {
                problems = List.of(Problem.error(new Span(0, 0), String.valueOf(e.getMessage())));
            }
        }
        return problems;
    }

    private Span wordFrom(int offset) {
        return new Span(
                offset, JavaText.wordEnd(file.text(), Math.min(file.text().length(), offset + 1)));
    }

    /** The nodes and modules of this text. */
    public List<Symbol> nodes() {
        return allNodes().stream()
                .filter(node -> isOwn(Objects.requireNonNull(node.declaration())))
                .toList();
    }

    private List<Symbol> allNodes() {
        return ports.map(it -> NodeSymbols.of(it.files(), mentions.orElseThrow()))
                .orElse(List.of());
    }

    /** Whether a span is in this text, and not in a file that it uses. */
    public boolean isOwn(Span span) {
        return span.end() <= file.text().length();
    }

    /** A span of a symbol within its file. A standard module is written to a file for that. */
    public FileSpan locate(Span span) throws IOException {
        SyntaxFile home = ports.orElseThrow().files().at(span.start());
        return new FileSpan(
                pathOf(file.path(), home), home.text(), new Span(span.start() - home.base(), span.end() - home.base()));
    }

    /** Where one of a net's files can be opened. */
    public static Path pathOf(Path net, SyntaxFile used) throws IOException {
        return used.index() == 0 ? net : pathOf(net, used.name());
    }

    /** The same for the name by which the net knows a file. */
    public static Path pathOf(Path net, String name) throws IOException {
        if (!name.startsWith(UsedFile.STANDARD)) {
            return net.resolveSibling(name).normalize();
        }
        Path copy = ProgramCache.home().resolve("standard-modules").resolve(name.substring(UsedFile.STANDARD.length()));
        byte[] bytes = ModuleFiles.NONE.read(name).getBytes(StandardCharsets.UTF_8);
        if (!Files.exists(copy) || !Arrays.equals(Files.readAllBytes(copy), bytes)) {
            AtomicFiles.write(copy, bytes);
        }
        return copy;
    }

    /** What a file that this text uses declares at an offset. */
    Optional<Symbol> declaredIn(String used, int offset) throws IOException {
        Optional<SyntaxFile> home = ports.stream()
                .flatMap(it -> it.files().all().stream())
                .filter(it -> it.name().equals(used))
                .findFirst();
        return home.isEmpty() ? Optional.empty() : symbolAt(home.get().base() + offset);
    }

    private List<Symbol> symbols() throws IOException {
        if (symbols == null) {
            List<Symbol> all = new ArrayList<>(allNodes());
            Optional<EditorCompilation> found = EditorCompilation.of(file, parsed);
            if (found.isPresent()) {
                try (EditorCompilation compilation = found.get()) {
                    JavaSymbols.of(compilation).stream().map(this::asDeclared).forEach(all::add);
                }
            }
            symbols = all;
        }
        return symbols;
    }

    /** A parameter or a group is a field to the compiler, which gets neither its comment nor its mentions in subnets. */
    private Symbol asDeclared(Symbol symbol) {
        Span declaration = symbol.declaration();
        for (Net body : declaration == null
                ? List.<Net>of()
                : ports.orElseThrow()
                        .files()
                        .at(declaration.start())
                        .syntax()
                        .bodies()
                        .toList()) {
            for (Statement.Group group : body.groups()) {
                if (group.name().span().equals(declaration)) {
                    return new Symbol(
                            symbol.name(),
                            declaration,
                            symbol.mentions(),
                            "group " + symbol.name() + " = " + group.value().value(),
                            group.doc());
                }
            }
            for (Statement.Parameter parameter : body.parameters()) {
                if (parameter.name().span().equals(declaration)) {
                    Text value = parameter.defaultValue();
                    return new Symbol(
                            symbol.name(),
                            declaration,
                            Stream.concat(
                                            symbol.mentions().stream(),
                                            mentions.orElseThrow().of(parameter.name()).stream()
                                                    .map(Text::span))
                                    .distinct()
                                    .sorted(Comparator.comparingInt(Span::start))
                                    .toList(),
                            "param " + parameter.type().value() + " " + symbol.name()
                                    + (value == null ? "" : " = " + value.value()),
                            parameter.doc());
                }
            }
        }
        return symbol;
    }

    /** What is named at an offset. */
    public Optional<Symbol> symbolAt(int offset) throws IOException {
        Optional<Symbol> node =
                allNodes().stream().filter(symbol -> symbol.isAt(offset)).findFirst();
        return node.isPresent()
                ? node
                : symbols().stream().filter(symbol -> symbol.isAt(offset)).findFirst();
    }

    /** Where the net's files name what a Java file declares at an offset. */
    public List<FileSpan> mentionsOf(Path javaFile, int offset) throws IOException {
        List<FileSpan> found = new ArrayList<>();
        for (Symbol symbol : symbols()) {
            FileSpan declared = symbol.inJava();
            if (declared != null && declared.span().start() == offset && Files.isSameFile(declared.file(), javaFile)) {
                for (Span mention : symbol.mentions()) {
                    found.add(locate(mention));
                }
            }
        }
        return found;
    }

    /** Where this net, and those that use the declaring file, name what is at an offset. {@code open} has the editors' texts. */
    public Set<FileSpan> references(int offset, Map<Path, String> open) throws IOException {
        Set<FileSpan> found = new LinkedHashSet<>();
        Symbol symbol = symbolAt(offset).orElse(null);
        for (Span span : symbol == null ? List.<Span>of() : symbol.mentions()) {
            found.add(locate(span));
        }
        if (symbol != null && symbol.declaration() != null) {
            FileSpan declaration = locate(symbol.declaration());
            found.addAll(new DependentFiles(declaration.file(), declaration.text(), open).mentions(declaration.span()));
        }
        return found;
    }

    /** The signatures of the method whose arguments are being typed at an offset. */
    public List<String> signaturesAt(int offset) throws IOException {
        OpenCall call = OpenCall.at(file.text(), offset).orElse(null);
        if (call == null) {
            return List.of();
        }
        String withoutArguments = file.text().substring(0, call.arguments().start())
                + file.text().substring(call.arguments().end());
        return new Assistant(file.withText(withoutArguments))
                .complete(call.arguments().start()).stream()
                        .filter(found -> found.kind() == Proposal.Kind.METHOD
                                && found.word().equals(call.name()))
                        .map(Proposal::detail)
                        .toList();
    }

    /** What can stand at the cursor and starts with what is typed there, the likeliest first. */
    public List<Proposal> complete(int offset) throws IOException {
        return complete(offset, JavaEngine.NONE);
    }

    /** The same with another engine for Java, which may also match more freely. */
    public List<Proposal> complete(int offset, JavaEngine engine) throws IOException {
        String text = file.text();
        int start = JavaText.wordStart(text, offset);
        // A letter at the cursor shows whether that is inside a comment or a string.
        if (JavaScanner.scan(text.substring(0, offset) + "x").getLast().kind() != JavaScanner.Kind.IDENTIFIER) {
            return List.of();
        }
        Span typed = new Span(start, offset);
        NetCompletion language = new NetCompletion(text, typed, ports.orElse(null));
        String word = text.substring(start, offset);
        Optional<List<Proposal>> ofLanguage = language.proposals();
        if (ofLanguage.isPresent()) {
            return Proposal.matching(word, ofLanguage.get());
        }
        List<Proposal> given =
                new ArrayList<>(language.keywords(language.isAtRanks() ? List.of("all", "others") : List.of()));
        if (language.isInTest() && !text.startsWith(".", start - 1)) {
            given.add(new Proposal(typed, "size", Proposal.Kind.VARIABLE, "int size"));
        }
        List<Proposal> all = new ArrayList<>(Proposal.matching(word, given));
        all.addAll(JavaCompletion.at(file, typed, JavaText.wordEnd(file.text(), offset), engine));
        return all.stream().distinct().toList();
    }

    /** The edit that adds an import; nothing if the text does not name its net. */
    public Optional<TextEdit> importing(String type) {
        return Optional.ofNullable(parsed.net()).map(net -> new Fixes(file, net).importing(type));
    }

    public List<Fix> fixes(Problem problem) throws IOException {
        Net net = parsed.net();
        return net == null ? List.of() : new Fixes(file, net).of(problem);
    }

    /**
     * The edits that rename what is at an offset, all against this text.
     *
     * @throws Refusal if that would break the net or change its meaning
     */
    public List<TextEdit> rename(int offset, String name) throws IOException, InterruptedException {
        Symbol symbol = symbolAt(offset)
                .filter(found -> found.declaration() != null && isOwn(found.declaration()))
                .orElseThrow(() -> new Refusal("Only what the net declares can be renamed."));
        if (!javax.lang.model.SourceVersion.isIdentifier(name)) {
            throw new Refusal("A name is a Java identifier.");
        }
        // Mentions in a part that does not compile would be missed.
        if (parsed.hasSyntaxErrors()
                || (!nodes().contains(symbol) && firstError().isPresent())) {
            throw new Refusal("Mend the net's errors first.");
        }
        List<TextEdit> edits = editsFor(symbol, name);
        Assistant renamed = new Assistant(file.withText(TextEdit.apply(file.text(), TextEdit.inSequence(edits))));
        Optional<String> error = firstError().isPresent() ? Optional.empty() : renamed.firstError();
        if (error.isPresent()) {
            throw new Refusal("That would break the net: " + error.get());
        }
        if (!mentionCounts().equals(renamed.mentionCounts())) {
            throw new Refusal("'" + name + "' already means something else where '" + symbol.name() + "' is used.");
        }
        return edits;
    }

    /** Those in this text. */
    List<TextEdit> editsFor(Symbol symbol, String name) {
        return symbol.mentions().stream()
                .filter(this::isOwn)
                .map(span -> new TextEdit(span, name))
                .toList();
    }

    Optional<String> firstError() throws InterruptedException {
        return problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .findFirst();
    }

    /** How often each symbol is named, in the order of their first mentions. */
    private List<Integer> mentionCounts() throws IOException {
        return symbols().stream()
                .sorted(Comparator.comparingInt(
                        symbol -> symbol.mentions().getFirst().start()))
                .map(symbol -> symbol.mentions().size())
                .toList();
    }
}
