package org.jeton.runtime.program;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.state.BinaryText;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.UsedFile;

/**
 * What is known of a compiled net without running its code. It is stored in the program's jar.
 *
 * @param fileName the net's file without its folder
 * @param conditions for each transition, its input, test and guard lines
 * @param origins for each line of the generated class from the first, its offset in the text or -1
 * @param onDevice the transitions that have a device block
 * @param deviceOnly those of them that no CPU worker can run
 * @param previews the places that have a preview
 * @param groups their names
 * @param owningPlaces the places whose tokens' arrays the compiler has proved to be out of the code's reach once taken and used
 * @param pureReductions the transitions whose reductions' operators it has proved to use nothing but their operands
 */
public record Description(
        String name,
        String doc,
        String className,
        String fileName,
        String text,
        List<UsedFile> used,
        boolean quitsWhenIdle,
        List<Parameter> parameters,
        List<List<Condition>> conditions,
        List<Integer> origins,
        List<String> onDevice,
        List<String> deviceOnly,
        List<KernelSource> kernels,
        List<String> previews,
        List<String> groups,
        List<String> owningPlaces,
        List<String> pureReductions,
        Outline outline) {
    /** The path in the jar. */
    public static final String RESOURCE = "META-INF/jeton/description";

    private static final int VERSION = 6;

    /** The path in the jar of the net's other files, for a trace to take along. */
    public static final String INPUTS = "META-INF/jeton/inputs";

    /**
     * An input, test or guard line, by its range in the net's text.
     *
     * @param place the index of its place, or -1
     * @param failure why it blocks, when that is not for an empty place
     */
    public record Condition(int start, int end, int place, String failure) {}

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(VERSION);
            for (String field : List.of(name, doc, className, fileName, text)) {
                BinaryText.write(out, field);
            }
            UsedFile.writeAll(out, used);
            out.writeBoolean(quitsWhenIdle);
            out.writeInt(parameters.size());
            for (Parameter parameter : parameters) {
                BinaryText.write(out, parameter.name());
                BinaryText.write(out, parameter.type());
                BinaryText.write(out, Objects.requireNonNullElse(parameter.defaultText(), ""));
                BinaryText.write(out, parameter.doc());
            }
            out.writeInt(conditions.size());
            for (List<Condition> lines : conditions) {
                out.writeInt(lines.size());
                for (Condition line : lines) {
                    out.writeInt(line.start());
                    out.writeInt(line.end());
                    out.writeInt(line.place());
                    BinaryText.write(out, line.failure());
                }
            }
            out.writeInt(origins.size());
            for (int origin : origins) {
                out.writeInt(origin);
            }
            BinaryText.writeAll(out, onDevice);
            BinaryText.writeAll(out, deviceOnly);
            KernelSource.writeAll(out, kernels);
            for (List<String> names : List.of(previews, groups, owningPlaces, pureReductions)) {
                BinaryText.writeAll(out, names);
            }
            outline.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Description read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(stream.readAllBytes()));
        if (in.readInt() != VERSION) {
            throw new BadInputException("this program was built by another release of Jeton; build it again");
        }
        String name = BinaryText.read(in);
        String doc = BinaryText.read(in);
        String className = BinaryText.read(in);
        String fileName = BinaryText.read(in);
        String text = BinaryText.read(in);
        List<UsedFile> used = UsedFile.readAll(in);
        boolean quitsWhenIdle = in.readBoolean();
        List<Parameter> parameters = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String parameter = BinaryText.read(in);
            String type = BinaryText.read(in);
            String defaultText = BinaryText.read(in);
            parameters.add(
                    new Parameter(parameter, type, defaultText.isEmpty() ? null : defaultText, BinaryText.read(in)));
        }
        List<List<Condition>> conditions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            List<Condition> lines = new ArrayList<>();
            for (int line = in.readInt(); line > 0; line--) {
                lines.add(new Condition(in.readInt(), in.readInt(), in.readInt(), BinaryText.read(in)));
            }
            conditions.add(lines);
        }
        List<Integer> origins = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            origins.add(in.readInt());
        }

        return new Description(
                name,
                doc,
                className,
                fileName,
                text,
                used,
                quitsWhenIdle,
                parameters,
                conditions,
                origins,
                BinaryText.readAll(in),
                BinaryText.readAll(in),
                KernelSource.readAll(in),
                BinaryText.readAll(in),
                BinaryText.readAll(in),
                BinaryText.readAll(in),
                BinaryText.readAll(in),
                Outline.read(in));
    }
}
