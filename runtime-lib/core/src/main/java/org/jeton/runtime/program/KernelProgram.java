package org.jeton.runtime.program;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.state.BinaryText;

/**
 * What a device builds. It needs no file, since the headers stand in the place of their {@code #include} lines.
 *
 * @param macros the directives that {@code -D} and {@code -U} stand for; as text, no value can become another option
 * @param flags the other build options
 * @param body the {@link KernelSource}s, with {@code #line} directives that know them by their numbers
 */
public record KernelProgram(List<String> macros, List<String> flags, String body) {
    /** The path in the program's jar. */
    public static final String RESOURCE = "META-INF/jeton/kernels";

    /** How a macro's value names a parameter of the net. */
    public static final Pattern PARAMETER = Pattern.compile("\\$\\{([^{}]*)}");

    /** The compiler's name for the declarations that hold a device to the types which Java was compiled for. */
    public static final String SIGNATURES = "jeton-signatures";

    private static final Pattern MARKER = Pattern.compile("#line (\\d{1,9}) \"(part\\d+\\.cl|" + SIGNATURES + ")\"");
    private static final Pattern LINE_OF_TEXT = Pattern.compile("(?m)^<kernel>:(\\d{1,9}):");

    /** Of pieces without headers and options. */
    public static KernelProgram of(List<KernelSource> pieces) {
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            body.append(KernelSource.marker(i, pieces.get(i).line()))
                    .append(pieces.get(i).text())
                    .append('\n');
        }
        return new KernelProgram(List.of(), List.of(), body.toString());
    }

    /** The net's parameters that its macros still need. */
    public Set<String> parameters() {
        Set<String> names = new TreeSet<>();
        macros.forEach(macro -> PARAMETER.matcher(macro).results().forEach(found -> names.add(found.group(1))));
        return names;
    }

    /**
     * The same with the values of its parameters.
     *
     * @throws BadInputException if one is missing, or would reach beyond its macro
     */
    public KernelProgram with(Map<String, Object> values) {
        return new KernelProgram(
                macros.stream().map(macro -> filled(macro, values)).toList(), flags, body);
    }

    private static String filled(String macro, Map<String, Object> values) {
        String filled =
                PARAMETER.matcher(macro).replaceAll(found -> Matcher.quoteReplacement(inC(found.group(1), values)));
        if (!staysOnItsLine(filled)) {
            throw new BadInputException(
                    "a parameter puts a line break, a comment or a final backslash into the kernels' " + macro);
        }
        return filled;
    }

    private static String inC(String parameter, Map<String, Object> values) {
        return switch (values.get(parameter)) {
            case Boolean flag -> flag ? "1" : "0";
            case Double real when !Double.isFinite(real) -> real.isNaN() ? "NAN" : real > 0 ? "INFINITY" : "-INFINITY";
            case Number number -> number.toString();
            case String text -> text;
            case null, default ->
                throw new BadInputException("the kernels' options need the value of the parameter " + parameter
                        + "; give it with -p " + parameter + "=VALUE");
        };
    }

    /** Whether a directive leaves the lines after it alone. */
    public static boolean staysOnItsLine(String directive) {
        return !directive.matches("(?s).*(?:[\\p{Cntrl}&&[^\\t]].*|/\\*.*|(?:\\\\|\\?\\?/)\\s*)");
    }

    /** For the compiler, in ASCII: JOCL would pass Java's own variant of UTF-8. The columns of errors stay right this way. */
    public String text() {
        return (String.join("\n", macros) + "\n" + body).replaceAll("[^\\x01-\\x7f]", "?");
    }

    /** NVIDIA's compiler ignores {@code #line}, and counts the lines of {@link #text}. This gives its log the places that others give. */
    public String withPlaces(String log) {
        List<String> lines = text().lines().toList();
        return LINE_OF_TEXT.matcher(log).replaceAll(found -> {
            int line = Integer.parseInt(found.group(1));
            for (int above = Math.min(line - 1, lines.size()); above > 0; above--) {
                Matcher marker = MARKER.matcher(lines.get(above - 1));
                if (marker.matches()) {
                    return marker.group(2) + ":" + (Long.parseLong(marker.group(1)) + line - above - 1) + ":";
                }
            }
            return found.group();
        });
    }

    public byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        BinaryText.writeAll(out, macros);
        BinaryText.writeAll(out, flags);
        BinaryText.write(out, body);
        return bytes.toByteArray();
    }

    static KernelProgram read(byte[] bytes) throws IOException {
        DataInputStream in = BinaryText.reading(bytes);
        return new KernelProgram(BinaryText.readAll(in), BinaryText.readAll(in), BinaryText.read(in));
    }
}
