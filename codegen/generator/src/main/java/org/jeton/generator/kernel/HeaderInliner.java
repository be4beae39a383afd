package org.jeton.generator.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.program.KernelSource;

/**
 * Joins a net's pieces into one text with each header in the place of its {@code #include}. It decides no {@code #if}, so a
 * device's own macros and the net's parameters still can.
 */
final class HeaderInliner {
    /** Begins the {@code #error} that stands for a header which cannot be had. */
    static final String NO_HEADER = "cannot include ";

    private static final int MOST_CHARS = 16_000_000;
    private static final int DEEPEST = 200;

    /** A directive is the first group. Comments and literals are matched so as to be passed over. */
    private static final Pattern DIRECTIVE = Pattern.compile(
            "(?md)(^[ \\t]*+#(?:[^\\n\\\\/\"]++|\\\\\\n?|\"[^\"\\n]*+\"|//[^\\n]*+|/\\*(?s:.*?)\\*/|[/\"])*+)"
                    + "|//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'");

    private static final Pattern PARTS = Pattern.compile("(?s)\\s*#\\s*(\\w*)\\s*(.*)");
    private static final Pattern HEADER = Pattern.compile("(?s)(?:\"([^\"\\n]+)\"|<([^>\\n]+)>).*");

    /** A line of a piece. */
    record Line(int piece, int number) {}

    /** {@code line} is that of its end, and {@code start} and {@code end} are offsets. */
    private record Directive(String name, String rest, int start, int end, int line) {}

    /** Those that it was given, and then the headers. */
    final List<KernelSource> pieces;

    private final HeaderFiles files;
    private final List<String> folders;
    private final Map<Line, String> computed;
    private final StringBuilder out = new StringBuilder();
    private final Deque<Integer> open = new ArrayDeque<>();

    /** For each branch of an {@code #if} that is open, the guarded headers that it has had for certain. */
    private final Deque<Set<Integer>> had = new ArrayDeque<>(List.of(new HashSet<>()));

    private final Set<String> undefined = new HashSet<>();

    /**
     * Writes the first pieces, up to {@code written}. The others are headers that keep their numbers.
     *
     * @param computed the names that macros give to {@code #include} lines
     */
    HeaderInliner(
            List<KernelSource> known,
            int written,
            HeaderFiles files,
            List<String> folders,
            Map<Line, String> computed) {
        pieces = new ArrayList<>(known);
        this.files = files;
        this.folders = folders;
        this.computed = computed;
        for (int piece = 0; piece < written; piece++) {
            write(piece);
        }
    }

    String text() {
        return out.toString();
    }

    private static List<Directive> directives(String text, int firstLine) {
        List<Directive> directives = new ArrayList<>();
        int line = firstLine;
        int counted = 0;
        for (MatchResult found : DIRECTIVE.matcher(text).results().toList()) {
            Matcher parts = PARTS.matcher(found.group().replace("\\\n", "").replaceAll("(?s)/\\*.*?\\*/", " "));
            if (found.group(1) != null && parts.matches()) {
                line += (int) text.substring(counted, found.end())
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
                counted = found.end();
                directives.add(new Directive(parts.group(1), parts.group(2).strip(), found.start(), found.end(), line));
            }
        }
        return directives;
    }

    private void write(int piece) {
        KernelSource source = pieces.get(piece);
        String text = source.text().replaceAll("\\r\\n?", "\n").replaceAll("[\\f\\x0b]", " ");
        List<Directive> directives = directives(text, source.line());
        boolean once = directives.stream().anyMatch(HeaderInliner::isOnce);
        String guard = guardOf(directives, text);
        if ((once || !guard.isEmpty()) && !undefined.contains(guard)) {
            if (had.stream().anyMatch(branch -> branch.contains(piece))) {
                return;
            }
            had.getLast().add(piece);
        }
        open.addLast(piece);
        out.append(once ? "#ifndef JETON_ONCE_" + piece + "\n#define JETON_ONCE_" + piece + "\n" : "")
                .append(KernelSource.marker(piece, source.line()));
        int written = 0;
        for (Directive directive : directives) {
            out.append(text, written, directive.start);
            written = directive.end;
            boolean guards = !guard.isEmpty()
                    && (directive.equals(directives.getFirst()) || directive.equals(directives.getLast()));
            follow(piece, directive, text.substring(directive.start, directive.end), guards);
        }
        out.append(text, written, text.length()).append(once ? "\n\n#endif\n" : "\n\n");
        open.removeLast();
    }

    private void follow(int piece, Directive directive, String asWritten, boolean guards) {
        if (directive.name.equals("include")) {
            include(new Line(piece, directive.line), directive.rest, asWritten);
        } else if (!isOnce(directive)) {
            out.append(asWritten);
        }
        if (directive.name.equals("undef")) {
            undefined.add(directive.rest.replaceFirst("(?s)\\W.*", ""));
        }
        if (!guards && directive.name.matches("el.*|endif") && had.size() > 1) {
            had.removeLast();
        }
        if (!guards && directive.name.matches("if.*|el.*")) {
            had.addLast(new HashSet<>());
        }
        // A compiler counts the lines of a header in a branch that it skips, but does not heed the #line after it.
        if (directive.name.matches("include|el.*|endif") || isOnce(directive)) {
            out.append('\n').append(KernelSource.marker(piece, directive.line));
        }
    }

    private void include(Line at, String operand, String asWritten) {
        Matcher header = HEADER.matcher(computed.getOrDefault(at, operand));
        if (!header.matches()) {
            out.append(asWritten);
            return;
        }
        String name = header.group(1) == null ? header.group(2) : header.group(1);
        try {
            Optional<KernelSource> found = files.find(name, pieces.get(at.piece).file(), folders);
            if (found.isEmpty() && header.group(1) == null) {
                // It may be one of the driver's own.
                out.append("#include <" + name + ">");
            } else if (found.isEmpty()) {
                refuse(at, name + ": there is no such file beside this one, in an -I folder or beside the net");
            } else if (out.length() > MOST_CHARS || open.size() > DEEPEST) {
                refuse(
                        at,
                        name + ": headers may have " + MOST_CHARS + " characters together, and " + DEEPEST + " levels");
            } else {
                if (!pieces.contains(found.get())) {
                    pieces.add(found.get());
                }
                int piece = pieces.indexOf(found.get());
                // In a circle of headers, a guard would leave nothing of this one.
                if (!open.contains(piece)) {
                    write(piece);
                }
            }
        } catch (FileException e) {
            refuse(at, name + ": " + String.valueOf(e.getMessage()).replaceFirst("(?s).*error: ", ""));
        }
    }

    private void refuse(Line at, String reason) {
        out.append(KernelSource.marker(at.piece, at.number))
                .append("#error " + NO_HEADER + reason.replaceAll("[^\\w ./:;,-]|//+", "?"));
    }

    private static boolean isOnce(Directive directive) {
        return directive.name.equals("pragma") && directive.rest.matches("(?s)once\\b.*");
    }

    /** The macro of an {@code #ifndef} and {@code #define} around all of a file; else empty. */
    private static String guardOf(List<Directive> directives, String text) {
        if (directives.size() < 3 || !directives.getFirst().name.equals("ifndef")) {
            return "";
        }
        String macro = directives.getFirst().rest.replaceFirst("(?s)\\W.*", "");
        int depth = 0;
        for (Directive directive : directives.subList(0, directives.size() - 1)) {
            depth += directive.name.startsWith("if") ? 1 : directive.name.equals("endif") ? -1 : 0;
            if (depth == 0 || (depth == 1 && directive.name.startsWith("el"))) {
                return "";
            }
        }
        String outside = text.substring(0, directives.getFirst().start) + text.substring(directives.getLast().end);
        return directives.get(1).name.equals("define")
                        && directives.get(1).rest.matches("(?s)" + macro + "\\b.*")
                        && outside.replaceAll("//.*|(?s:/\\*.*?\\*/)", "").isBlank()
                ? macro
                : "";
    }
}
