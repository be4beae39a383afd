package org.jeton.runtime.program;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.UsedFile;

/**
 * A piece of a net's OpenCL C, or a header that one includes. Together they make a {@link KernelProgram}.
 *
 * @param file as the net names it; empty for a piece in the net itself
 * @param line where in that file its text starts, whose first line is indented to its column
 */
public record KernelSource(String file, int line, String text) {
    /** As compilers write a place: clang's {@code part0.cl:3:5:}, with the severity before or after it, or {@code part0.cl(3):}. */
    private static final Pattern MESSAGE = Pattern.compile(
            "(?:(error|warning): )?\\S*part(\\d{1,4})\\.cl[:(](\\d{1,9})(?::(\\d{1,9}))?\\)?(?: <.*?>)?: (?:(?:fatal )?(error|warning): )?(.*)");

    /** An error of the device's compiler, in one of the pieces. */
    public record BuildError(int piece, int line, int column, String message) {}

    /** Tells the compiler where the next line is from. It knows the pieces by their numbers, since not every name can be written there. */
    public static String marker(int piece, int line) {
        return "#line " + line + " \"part" + piece + ".cl\"\n";
    }

    /** Those in a build's log that say where they are. */
    public static List<BuildError> errors(String log, int pieces) {
        List<BuildError> errors = new ArrayList<>();
        for (String line : log.lines().toList()) {
            Matcher found = MESSAGE.matcher(line);
            if (found.matches()
                    && ("error".equals(found.group(1)) || "error".equals(found.group(5)))
                    && Integer.parseInt(found.group(2)) < pieces) {
                errors.add(new BuildError(
                        Integer.parseInt(found.group(2)),
                        Integer.parseInt(found.group(3)),
                        found.group(4) == null ? 1 : Integer.parseInt(found.group(4)),
                        found.group(6)));
            }
        }
        return errors;
    }

    /** Its file, as the user would write it who writes the net's file so. */
    public String shownName(String net) {
        return file.isEmpty() ? net : UsedFile.shownName(file, net);
    }

    public static void writeAll(DataOutputStream out, List<KernelSource> pieces) throws IOException {
        out.writeInt(pieces.size());
        for (KernelSource piece : pieces) {
            BinaryText.write(out, piece.file);
            out.writeInt(piece.line);
            BinaryText.write(out, piece.text);
        }
    }

    public static List<KernelSource> readAll(DataInputStream in) throws IOException {
        List<KernelSource> pieces = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            pieces.add(new KernelSource(BinaryText.read(in), in.readInt(), BinaryText.read(in)));
        }
        return List.copyOf(pieces);
    }
}
