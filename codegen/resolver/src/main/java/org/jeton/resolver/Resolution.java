package org.jeton.resolver;

import java.util.List;
import java.util.Optional;
import org.jeton.language.NetParser;
import org.jeton.language.Parsed;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;

/** A net's text, read and resolved as far as its errors allow. Any thread may use it. */
public final class Resolution {
    private final String file;
    private final List<Problem> problems;
    private final Optional<Net> syntax;
    private final Optional<ResolvedNet> net;

    private Resolution(String file, List<Problem> problems, Optional<Net> syntax) {
        this.file = file;
        this.problems = problems;
        this.syntax = syntax;
        net = syntax.map(sound -> NetResolver.resolve(file, sound));
    }

    /** {@code file} is the name that origins get. */
    public static Resolution of(String file, String text) {
        return of(file, NetParser.parse(text));
    }

    /** For an editor, which has parsed the text already. */
    public static Resolution of(String file, Parsed parsed) {
        return new Resolution(file, parsed.problems(), SoundParts.of(parsed));
    }

    /** What the parser and the checks have found. */
    public List<Problem> problems() {
        return problems;
    }

    /** Without the statements that have errors; nothing if the rest cannot be judged without those. */
    public Optional<ResolvedNet> net() {
        return net;
    }

    /** The same without the statements at some offsets too. It has no net if an offset is in no statement. */
    public Resolution without(List<Integer> offsets) {
        return new Resolution(file, problems, syntax.flatMap(sound -> SoundParts.without(sound, offsets, true)));
    }

    /** The extent of the top-level statement that holds an offset. */
    public Optional<Span> statementAt(int offset) {
        return syntax.stream()
                .flatMap(sound -> sound.statements().stream())
                .map(Statement::span)
                .filter(span -> span.contains(offset))
                .findFirst();
    }
}
