package org.jeton.cli.print;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jeton.runtime.launch.Terminal;

/** The one JSON object that a command prints with {@code --json}. */
public final class Json {
    private Json() {}

    /** Writes an object's members. */
    public interface Members {
        void writeTo(JsonGenerator json) throws IOException;
    }

    public static void print(Terminal terminal, Members members) throws IOException {
        OutputStream out = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                terminal.write(false, bytes, offset, length);
            }
        };
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.writeStartObject();
            members.writeTo(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    public static void writeTexts(JsonGenerator json, String name, Collection<?> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (Object value : values) {
            json.writeString(value.toString());
        }
        json.writeEndArray();
    }

    /** Writes a list with an object for each value. */
    public static <T> void writeObjects(JsonGenerator json, String name, List<T> values, Function<T, Members> members)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (T value : values) {
            json.writeStartObject();
            members.apply(value).writeTo(json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
