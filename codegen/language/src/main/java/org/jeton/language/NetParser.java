package org.jeton.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jeton.language.check.Bindings;
import org.jeton.language.check.Checks;
import org.jeton.language.model.Net;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.xtext.ModelBuilder;
import org.jeton.language.xtext.SyntaxTree;

/** Reads and checks a net, as far as that is possible without a Java compiler. Any thread may call it. */
public final class NetParser {
    private NetParser() {}

    /** All offsets in the result are into {@code text}. No text makes this throw. */
    public static Parsed parse(String text) {
        return parse(text, 0);
    }

    /** The same with offsets that start at {@code base}, so that those of several files differ. */
    public static Parsed parse(String text, int base) {
        var errors = new SyntaxErrors();
        SyntaxTree tree = SyntaxTree.parse(text, errors);
        Net written = ModelBuilder.build(text, base, tree, errors);
        Net net = written == null ? null : Bindings.resolve(written);
        var problems = new ArrayList<Problem>();
        errors.problems()
                .forEach(found -> problems.add(Problem.error(
                        new Span(
                                base + found.span().start(), base + found.span().end()),
                        found.message())));
        if (net != null) {
            // A warning about a net with holes in it is as likely to be about a hole.
            Checks.run(net, tree.skippedNames()).stream()
                    .filter(problem -> problem.isError() || errors.isEmpty())
                    .forEach(problems::add);
        }
        problems.sort(
                Comparator.comparingInt((Problem problem) -> problem.span().start()));
        return new Parsed(net, List.copyOf(problems), !errors.isEmpty());
    }
}
