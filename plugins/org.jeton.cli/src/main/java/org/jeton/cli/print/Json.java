package org.jeton.cli.print;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import org.jeton.runtime.terminal.Terminal;

/** The one JSON object that a command prints with {@code --json}. */
public final class Json {
    private Json() {}

    /** Writes an object's members. */
    public interface Members {
        void writeTo(JsonWriter json) throws IOException;
    }

    /** Writes one item of a list or a map. */
    public interface ItemWriter<T> {
        void write(JsonWriter json, T item) throws IOException;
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
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        JsonWriter json = new JsonWriter(text) {
            /** JSON has no NaN and no infinity, so those are written as texts. */
            @Override
            public JsonWriter value(double number) throws IOException {
                return Double.isFinite(number) ? super.value(number) : value(String.valueOf(number));
            }
        };
        members.writeTo(json.beginObject());
        json.endObject();
        text.append('\n').flush();
    }

    public static void writeTexts(JsonWriter json, String name, Collection<?> values) throws IOException {
        json.name(name).beginArray();
        for (Object value : values) {
            json.value(value.toString());
        }
        json.endArray();
    }

    /** Writes a list with an object for each item. */
    public static <T> void writeObjects(JsonWriter json, String name, Collection<T> items, ItemWriter<T> members)
            throws IOException {
        json.name(name).beginArray();
        for (T item : items) {
            members.write(json.beginObject(), item);
            json.endObject();
        }
        json.endArray();
    }

    /** Writes an object with a member for each entry. */
    public static <T> void writeMap(JsonWriter json, String name, Map<String, T> items, ItemWriter<T> value)
            throws IOException {
        json.name(name).beginObject();
        for (Map.Entry<String, T> item : items.entrySet()) {
            value.write(json.name(item.getKey()), item.getValue());
        }
        json.endObject();
    }
}
