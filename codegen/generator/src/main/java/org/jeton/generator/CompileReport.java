package org.jeton.generator;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeton.generator.javac.JavaError;
import org.jeton.generator.javac.JavaSource;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.UsedFile;

/** The errors and warnings about a net and its Java files. */
public final class CompileReport {
    private static final int MOST_SHOWN = 200;

    private record Entry(SourceText source, int offset, boolean isError, String message) {}

    private final SourceText net;
    private final Set<Entry> entries = new LinkedHashSet<>();
    private final Map<JavaSource, SourceText> others = new HashMap<>();

    /** Where the net's own text ends, and those of its modules' files follow. */
    private final int ownLength;

    CompileReport(NetFile file, List<UsedFile> used) {
        net = file.source(used);
        ownLength = file.text().length();
    }

    public static CompileReport of(NetFile file, List<Problem> problems) {
        CompileReport report = new CompileReport(file, List.of());
        problems.forEach(report::add);
        return report;
    }

    void add(Problem problem) {
        entries.add(new Entry(net, problem.span().start(), problem.isError(), problem.message()));
    }

    /** A problem in the net, or in another of its files. */
    void add(SourceText source, int offset, boolean isError, String message) {
        entries.add(new Entry(source, offset, isError, message));
    }

    SourceText net() {
        return net;
    }

    void add(JavaError error) {
        JavaSource file = error.file();
        SourceText source = file == null
                ? net
                : others.computeIfAbsent(file, _ -> new SourceText(file.getName(), file.getCharContent(true)));
        entries.add(new Entry(source, Math.max(0, error.offset()), true, error.message()));
    }

    /** The problems by their place in the net; one in another file stands at 0, and says where it is. */
    public List<Problem> problems() {
        return entries.stream()
                .map(entry -> {
                    boolean own = entry.source() == net && entry.offset() <= ownLength;
                    int offset = own ? entry.offset() : 0;
                    String where = own ? "" : entry.source().position(entry.offset()) + ": ";
                    return new Problem(
                            entry.isError() ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                            new Span(offset, offset),
                            where + entry.message());
                })
                .toList();
    }

    /** A problem in the file that has it. Lines and columns count from 1. */
    public record Located(String file, int line, int column, boolean isError, String message) {}

    public List<Located> located() {
        return entries.stream()
                .map(entry -> new Located(
                        entry.source().nameAt(entry.offset()),
                        entry.source().line(entry.offset()),
                        entry.source().column(entry.offset()),
                        entry.isError(),
                        entry.message()))
                .toList();
    }

    boolean hasErrorIn(Span span) {
        return entries.stream()
                .anyMatch(entry -> entry.isError() && entry.source() == net && span.contains(entry.offset()));
    }

    public boolean hasErrors() {
        return entries.stream().anyMatch(Entry::isError);
    }

    /** Each as {@code FILE:LINE:COLUMN: error: …} with its line and a caret, in the order of the files. */
    public String text() {
        StringBuilder text = new StringBuilder();
        entries.stream()
                .sorted(Comparator.comparing((Entry entry) ->
                                entry.source() == net ? "" : entry.source().name())
                        .thenComparingInt(Entry::offset))
                .limit(MOST_SHOWN)
                .forEach(entry -> text.append(entry.source().position(entry.offset()))
                        .append(entry.isError() ? ": error: " : ": warning: ")
                        .append(entry.message())
                        .append('\n')
                        .append(entry.source().pointAt(entry.offset())));
        if (entries.size() > MOST_SHOWN) {
            text.append("... and ").append(entries.size() - MOST_SHOWN).append(" more\n");
        }
        return text.toString();
    }
}
