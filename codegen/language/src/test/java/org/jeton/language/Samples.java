package org.jeton.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;

/** Nets for the tests, and short ways to look at what the parser makes of them. */
final class Samples {
    /** A formatted net that uses every construct. */
    static final String EVERYTHING = load("everything.jeton");

    private Samples() {}

    static Net sound(String text) {
        Parsed parsed = NetParser.parse(text);
        assertThat(parsed.problems()).isEmpty();
        return parsed.net();
    }

    /** Each problem as the text that it points at, a bar, and its message. */
    static List<String> problems(String text) {
        return NetParser.parse(text).problems().stream()
                .map(problem -> cut(text, problem.span()) + " | " + problem.message())
                .toList();
    }

    static String cut(String text, Span span) {
        return text.substring(span.start(), span.end());
    }

    private static String load(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
