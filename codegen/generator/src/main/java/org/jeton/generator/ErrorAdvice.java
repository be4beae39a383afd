package org.jeton.generator;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeton.generator.javac.JavaError;
import org.jeton.language.model.Init;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;

/** Explains the Java errors that come from a mistaken idea of the net language, of which the compiler knows nothing. */
final class ErrorAdvice {
    private static final Pattern UNKNOWN_VARIABLE = Pattern.compile("unknown variable '(.*?)'\\.");

    /** A type and a name, as in {@code int x} or {@code List<Job> jobs}. */
    private static final Pattern DECLARATION = Pattern.compile("[\\w.]+(?:<.*>)?(?:\\[])*\\s+(\\p{Ll}\\w*)");

    private final ResolvedNet net;
    private final Set<String> places;
    private final List<Text> patterns;

    ErrorAdvice(ResolvedNet net) {
        this.net = net;
        places = net.declaredPlaces().map(place -> place.name().value()).collect(Collectors.toSet());
        patterns = net.transitions().stream()
                .flatMap(transition -> transition.lines(ResolvedLine.Input.class).stream())
                .map(ResolvedLine.Input::pattern)
                .toList();
    }

    /** For an error of syntax; the error itself if there is nothing to add. */
    JavaError onSyntax(JavaError error) {
        Matcher declaration = DECLARATION.matcher(patternAt(error).orElse(""));
        if (declaration.matches()) {
            return reworded(
                    error, "a token has the type of its place, so write only the name: " + declaration.group(1));
        }
        if (error.file() == null && net.declaredPlaces().anyMatch(place -> listsInBraces(place, error.offset()))) {
            return reworded(error, "braces hold statements that call tokens.add(...); list tokens as [a, b]");
        }
        return error;
    }

    /** For an error of names or types; the error itself if there is nothing to add. */
    JavaError onMeaning(JavaError error) {
        Matcher unknown = UNKNOWN_VARIABLE.matcher(error.message());
        if (error.file() != null || !unknown.lookingAt()) {
            return error;
        }
        String name = unknown.group(1);
        if (places.contains(name)) {
            return reworded(
                    error,
                    "'" + name + "' is a place, not a variable. An input line names a token of it: in " + name
                            + ": x;");
        }
        if (patternAt(error).filter(name::equals).isPresent()) {
            return reworded(
                    error, error.message() + " Only a name that starts with a lower-case letter binds a token.");
        }
        return error;
    }

    private Optional<String> patternAt(JavaError error) {
        return patterns.stream()
                .filter(pattern -> error.file() == null && reaches(pattern, error.offset()))
                .map(Text::value)
                .findFirst();
    }

    private static boolean listsInBraces(ResolvedPlace.Declared place, int offset) {
        return place.init() instanceof Init.Block block
                && reaches(block.statements(), offset)
                && !block.statements().value().contains(";")
                && !JavaWords.all(block.statements().value()).contains("tokens");
    }

    /** The end counts, since that is where the compiler misses something. */
    private static boolean reaches(Text text, int offset) {
        return text.span().start() <= offset && offset <= text.span().end();
    }

    private static JavaError reworded(JavaError error, String message) {
        return new JavaError(null, error.offset(), error.subnet(), true, error.code(), message);
    }
}
