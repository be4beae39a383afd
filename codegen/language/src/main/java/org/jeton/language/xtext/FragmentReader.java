package org.jeton.language.xtext;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Ranks;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.text.JavaScanner;
import org.jeton.language.text.JavaScanner.Token;
import org.jeton.language.text.JavaWords;
import org.jeton.language.xtext.tree.Argument;
import org.jeton.language.xtext.tree.Coordinate;
import org.jeton.language.xtext.tree.Items;
import org.jeton.language.xtext.tree.Quote;
import org.jeton.language.xtext.tree.Targets;
import org.jeton.language.xtext.tree.TypeList;
import org.jspecify.annotations.Nullable;

/** Reads the smallest parts of the model out of the file, at the places that Xtext's nodes give. Their offsets start at {@code base}. */
record FragmentReader(String file, int base, SyntaxErrors errors) {
    /** Keeps all arithmetic on coordinates far from overflowing. */
    private static final int MAX_COORDINATE = 1_000_000;

    Span span(EObject element) {
        INode node = NodeModelUtils.getNode(element);
        return new Span(base + node.getOffset(), base + node.getTotalEndOffset());
    }

    Text text(EObject element) {
        Span span = span(element);
        return text(span.start(), span.end());
    }

    @Nullable
    Text optionalText(@Nullable EObject element) {
        return element == null ? null : text(element);
    }

    /** All that stands between an element's brackets. */
    Text inside(EObject bracketed) {
        Span span = span(bracketed);
        return text(span.start() + 1, span.end() - 1);
    }

    /** The expression in round brackets, without the comments around it. */
    Text expression(Argument argument) {
        Text inside = inside(argument);
        List<Token> code = JavaScanner.scan(inside.value()).stream()
                .filter(token -> token.kind() != JavaScanner.Kind.COMMENT)
                .toList();
        if (code.isEmpty()) {
            error(span(argument), "Expected a Java expression between these brackets.");
            return inside;
        }
        return text(
                inside.offset() + code.getFirst().start(),
                inside.offset() + code.getLast().end());
    }

    Ranks ranks(Targets targets) {
        Span span = span(targets);
        if (targets instanceof Items) {
            return new Ranks.Listed(span, inside(targets));
        }
        Text expression = text(targets);
        return switch (expression.value()) {
            case "all" -> new Ranks.All(span);
            case "others" -> new Ranks.Others(span);
            default -> new Ranks.Computed(span, expression);
        };
    }

    Quoted quoted(Quote quote) {
        String written = inside(quote).value();
        try {
            return new Quoted(StringLiterals.resolve(written), span(quote));
        } catch (IllegalArgumentException e) {
            error(span(quote), "This text has a backslash that starts no Java escape. Write \\\\ or, in a path, /.");
            return new Quoted(written, span(quote));
        }
    }

    @Nullable
    Quoted title(@Nullable Quote quote) {
        return quote == null ? null : quoted(quote);
    }

    int number(Coordinate coordinate) {
        String written = text(coordinate).value();
        Token digits = JavaScanner.scan(written).getLast();
        long size = 0;
        for (int i = digits.start(); i < digits.end() && size <= MAX_COORDINATE; i++) {
            size = size * 10 + (written.charAt(i) - '0');
        }
        if (size > MAX_COORDINATE) {
            error(span(coordinate), "A number in the layout must lie within " + MAX_COORDINATE + " of zero.");
            return 0;
        }
        return (int) (written.startsWith("-") ? -size : size);
    }

    /** The text of the last documentation comment among the comments just before an element. */
    String doc(EObject element) {
        ILeafNode first =
                NodeModelUtils.getNode(element).getLeafNodes().iterator().next();
        String gap = first.isHidden() ? first.getText() : "";
        for (Token token : JavaScanner.scan(gap).reversed()) {
            if (token.kind() != JavaScanner.Kind.COMMENT) {
                break;
            }
            if (gap.startsWith("/**", token.start()) && token.end() - token.start() > "/**/".length()) {
                return gap.substring(token.start() + 3, token.end() - 2)
                        .lines()
                        .map(line -> line.strip().replaceFirst("^\\*+ ?", ""))
                        .collect(Collectors.joining("\n"))
                        .strip();
            }
        }
        return "";
    }

    private Text text(int start, int end) {
        return new Text(file.substring(start - base, end - base), start);
    }

    /** A name that may have dots. */
    Text path(EObject element) {
        Text path = text(element);
        if (path.value().chars().anyMatch(c -> c == '/' || Character.isWhitespace(c))) {
            error(path.span(), "Write a name with dots as one word.");
        }
        return path;
    }

    /** The types between angle brackets. */
    List<Text> types(@Nullable TypeList angles) {
        if (angles == null) {
            return List.of();
        }
        List<Text> types = JavaWords.items(inside(angles));
        if (types.isEmpty()) {
            error(span(angles), "Expected types between these brackets.");
        }
        return types;
    }

    void error(Span span, String message) {
        errors.add(new Span(span.start() - base, span.end() - base), message);
    }

    int afterNextToken(int start, int end) {
        return start + JavaWords.code(text(start, end).value()).getFirst().end();
    }
}
