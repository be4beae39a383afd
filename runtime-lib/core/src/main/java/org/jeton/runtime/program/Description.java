package org.jeton.runtime.program;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jeton.runtime.BadInputException;

/**
 * What is known of a compiled net without running its code. It is stored in the program's jar.
 *
 * @param fileName the net's file without its folder
 * @param conditions for each transition, its input, test and guard lines
 * @param origins for each line of the generated class from the first, its offset in the text or -1
 * @param deviceOnly the transitions that no CPU worker can run
 */
public record Description(
        String name,
        String doc,
        String className,
        String fileName,
        String text,
        boolean quitsWhenIdle,
        List<Parameter> parameters,
        List<List<Excerpt>> conditions,
        List<Integer> origins,
        List<String> deviceOnly) {
    /** The path in the jar. */
    public static final String RESOURCE = "META-INF/jeton/description";

    private static final int VERSION = 1;

    /** A range of the net's text. */
    public record Excerpt(int start, int end) {}

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(VERSION);
            for (String field : List.of(name, doc, className, fileName, text)) {
                write(out, field);
            }
            out.writeBoolean(quitsWhenIdle);
            out.writeInt(parameters.size());
            for (Parameter parameter : parameters) {
                write(out, parameter.name());
                write(out, parameter.type());
                write(out, Objects.requireNonNullElse(parameter.defaultText(), ""));
                write(out, parameter.doc());
            }
            out.writeInt(conditions.size());
            for (List<Excerpt> lines : conditions) {
                out.writeInt(lines.size());
                for (Excerpt line : lines) {
                    out.writeInt(line.start());
                    out.writeInt(line.end());
                }
            }
            out.writeInt(origins.size());
            for (int origin : origins) {
                out.writeInt(origin);
            }
            write(out, String.join(" ", deviceOnly));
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
        String name = text(in);
        String doc = text(in);
        String className = text(in);
        String fileName = text(in);
        String text = text(in);
        boolean quitsWhenIdle = in.readBoolean();
        List<Parameter> parameters = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String parameter = text(in);
            String type = text(in);
            String defaultText = text(in);
            parameters.add(new Parameter(parameter, type, defaultText.isEmpty() ? null : defaultText, text(in)));
        }
        List<List<Excerpt>> conditions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            List<Excerpt> lines = new ArrayList<>();
            for (int line = in.readInt(); line > 0; line--) {
                lines.add(new Excerpt(in.readInt(), in.readInt()));
            }
            conditions.add(lines);
        }
        List<Integer> origins = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            origins.add(in.readInt());
        }
        String names = text(in);
        List<String> deviceOnly = names.isEmpty() ? List.of() : List.of(names.split(" ", -1));
        return new Description(
                name, doc, className, fileName, text, quitsWhenIdle, parameters, conditions, origins, deviceOnly);
    }

    private static void write(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String text(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
