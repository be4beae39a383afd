package org.jeton.resolver;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.language.NetParser;
import org.jeton.language.Parsed;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.state.UsedFile;

/** A net's text with the files that it uses, read and resolved as far as their errors allow. Any thread may use it. */
public final class Resolution {
    private final List<Problem> problems;
    private final Optional<SyntaxFiles> written;
    private final Optional<SyntaxFiles> sound;
    private final Optional<ResolvedNet> net;
    private final Optional<ResolvedNet> modules;

    private Resolution(List<Problem> found, Optional<SyntaxFiles> written, Optional<SyntaxFiles> sound) {
        this.written = written;
        this.sound = sound;
        Set<Problem> all = new LinkedHashSet<>(found);
        net = sound.map(files -> resolve(files, files.main().syntax(), List.of(), false, all::add));
        modules = sound.flatMap(files -> {
            List<SyntaxFiles.Module> own = alone(files.all().stream().filter(file -> !file.isStandard()));
            Net main = files.main().syntax();
            return own.isEmpty()
                    ? Optional.empty()
                    : Optional.of(resolve(files, main.with(List.copyOf(main.parameters())), own, false, all::add));
        });
        problems = List.copyOf(all);
    }

    public static Resolution of(String text, ModuleFiles reader) {
        return of(text, NetParser.parse(text), reader);
    }

    /** For an editor, which has parsed the text already. */
    public static Resolution of(String text, Parsed parsed, ModuleFiles reader) {
        Net net = parsed.net();
        if (net == null) {
            return new Resolution(parsed.problems(), Optional.empty(), Optional.empty());
        }
        FileLoader loader = new FileLoader(reader);
        SyntaxFiles files = loader.load(text, net);
        if (parsed.hasSyntaxErrors()) {
            loader.malformed.add(0);
        }
        List<Problem> problems = new ArrayList<>(parsed.problems());
        problems.addAll(loader.problems);
        if (files.all().stream()
                .flatMap(file -> file.syntax().statements(Statement.Use.class).stream())
                .noneMatch(use -> loader.problems.stream()
                        .anyMatch(problem -> use.span().contains(problem.span().start())))) {
            SubnetChecks subnets = new SubnetChecks(files, loader.malformed, problems);
            files.all().forEach(subnets::check);
            new NestingChecks(subnets, problems).check(files);
        }
        return new Resolution(
                problems,
                Optional.of(files),
                SoundParts.without(files, SoundParts.offsets(files, problems), !loader.malformed.isEmpty()));
    }

    /** That of a compiled net, from the texts that it was made of. */
    public static ResolvedNet of(Description compiled) {
        return of(compiled.text(), new ModuleFiles(Path.of(compiled.fileName()), Map.of()).with(compiled.used()))
                .net()
                .orElseThrow();
    }

    private static ResolvedNet resolve(
            SyntaxFiles files, Net body, List<SyntaxFiles.Module> alone, boolean abridges, Consumer<Problem> problems) {
        return new NetResolver(files, new Scopes(files, body, alone, abridges), problems).resolve();
    }

    private static List<SyntaxFiles.Module> alone(Stream<SyntaxFile> files) {
        return files.flatMap(SyntaxFiles::modulesOf)
                .filter(module -> SoundParts.isSound(module.syntax()))
                .toList();
    }

    /** What the parser and the checks have found. */
    public List<Problem> problems() {
        return problems;
    }

    public List<UsedFile> used() {
        return written.map(SyntaxFiles::used).orElse(List.of());
    }

    /** Without the statements that have errors; nothing if the rest cannot be judged without those. */
    public Optional<ResolvedNet> net() {
        return net;
    }

    /** For checking: a net that has nothing but each of the user's modules once, with unknown types. Nothing if there are none. */
    public Optional<ResolvedNet> modules() {
        return modules;
    }

    /** For an editor: the abridged net, and alone the modules of its own file. */
    public Optional<ResolvedNet> netWithModules() {
        return sound.map(files -> resolve(files, files.main().syntax(), alone(Stream.of(files.main())), true, _ -> {}));
    }

    /** For checking: the net, in which of like subnets only the first has its places and transitions. */
    public Optional<ResolvedNet> abridgedNet() {
        return sound.map(files -> resolve(files, files.main().syntax(), List.of(), true, _ -> {}));
    }

    /** The same without the statements at some offsets too. It has no net if an offset is in no statement. */
    public Resolution without(List<Integer> offsets) {
        return new Resolution(problems, written, sound.flatMap(files -> SoundParts.without(files, offsets, true)));
    }

    /** The extent of the statement of a file or a module that holds an offset. */
    public Optional<Span> statementAt(int offset) {
        return sound.stream()
                .flatMap(files -> files.at(offset).syntax().bodies())
                .flatMap(body -> body.statements().stream())
                .map(Statement::span)
                .filter(span -> span.contains(offset))
                .min(Comparator.comparingInt(Span::length));
    }

    /** In characters, among those with Java in them. */
    public int longestStatement() {
        return sound.stream()
                .flatMap(files -> files.all().stream())
                .flatMap(file -> file.syntax().bodies())
                .flatMap(body -> body.statements().stream())
                .filter(statement -> !(statement instanceof Statement.Module || statement instanceof Statement.Layout))
                .mapToInt(statement -> statement.span().length())
                .max()
                .orElse(0);
    }
}
