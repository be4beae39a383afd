package org.jeton.tracelog.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The syntax of a Paje file: it learns the definitions of events, and gives each event's fields by name. */
final class PajeEvents {
    /** What the first version of the format called some fields. */
    private static final Map<String, String> OLD_NAMES = Map.of(
            "ContainerType", "Type",
            "EntityType", "Type",
            "SourceContainerType", "StartContainerType",
            "DestContainerType", "EndContainerType",
            "SourceContainer", "StartContainer",
            "DestContainer", "EndContainer");

    private static final Set<String> STANDARD = Set.of("Time", "Type", "Container", "Value", "Line", "File");

    private record Definition(String name, Map<String, Integer> fields, List<String> extras, List<String> valueNames) {}

    private final LineReader file;
    private final Map<String, Definition> definitions = new HashMap<>();
    private final Map<String, Definition> inherited = new HashMap<>();
    private final List<String> words = new ArrayList<>();
    private Definition event = definition("");
    private @Nullable Definition open;

    PajeEvents(LineReader file) {
        this.file = file;
    }

    /** For another file of the trace, which has these definitions unless it makes its own. */
    PajeEvents goingOnIn(LineReader part) {
        PajeEvents events = new PajeEvents(part);
        events.inherited.putAll(inherited);
        events.inherited.putAll(definitions);
        return events;
    }

    private static Definition definition(String name) {
        return new Definition(name, new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Moves to the next event. */
    boolean next() throws IOException {
        for (String line = file.next(); line != null && !file.isCut(); line = file.next()) {
            String text = line.strip();
            boolean defines = text.startsWith("%");
            split(defines ? text.substring(1) : text);
            if (words.isEmpty()) {
                continue;
            }
            if (defines) {
                define();
                continue;
            }
            Definition known = definitions.getOrDefault(words.getFirst(), inherited.get(words.getFirst()));
            if (open != null) {
                throw file.error("%EndEventDef is missing after the fields of " + open.name);
            } else if (known == null) {
                throw file.error("no %EventDef defines the event " + Fields.show(words.getFirst()));
            } else if (words.size() - 1 != known.fields.size()) {
                throw file.error(known.name + " is defined with " + known.fields.size() + " fields, but the line has "
                        + (words.size() - 1));
            }
            event = known;
            return true;
        }
        if (open != null) {
            throw file.error("the file ends before the %EndEventDef of " + open.name);
        }
        return false;
    }

    private void define() throws IOException {
        String first = words.getFirst();
        if (first.equals("EventDef")) {
            if (open != null || words.size() != 3) {
                throw file.error(
                        open != null
                                ? "%EndEventDef is missing before this line"
                                : "%EventDef needs a name and a number");
            }
            ForeignTrace.requireRoom(definitions.size(), ForeignTrace.MOST_NAMES, "definitions", file);
            open = definition(words.get(1));
            if (definitions.putIfAbsent(words.get(2), open) != null) {
                throw file.error("the event " + Fields.show(words.get(2)) + " is defined twice");
            }
        } else if (open == null) {
            throw file.error("this line belongs after an %EventDef");
        } else if (first.equals("EndEventDef")) {
            open = null;
        } else {
            String field = OLD_NAMES.getOrDefault(first, first);
            if (open.fields.putIfAbsent(field, open.fields.size() + 1) != null) {
                throw file.error("the field " + Fields.show(first) + " is defined twice");
            }
            if (!STANDARD.contains(field) && Fields.valueName(field).isPresent()) {
                open.extras.add(field);
                open.valueNames.add(Fields.valueName(field).get());
            }
        }
    }

    private void split(String line) throws IOException {
        words.clear();
        for (int at = 0; at < line.length() && line.charAt(at) != '#'; at++) {
            int from = at;
            if (line.charAt(at) == '"') {
                at = line.indexOf('"', from + 1);
                if (at < 0) {
                    throw file.error("a quote is not closed");
                }
                words.add(line.substring(from + 1, at));
            } else if (line.charAt(at) > ' ') {
                while (at < line.length() && line.charAt(at) > ' ') {
                    at++;
                }
                words.add(line.substring(from, at));
            }
        }
    }

    /** Such as {@code PajeSetState}. */
    String name() {
        return event.name;
    }

    boolean has(String field) {
        return event.fields.containsKey(field);
    }

    String text(String field) throws IOException {
        Integer at = event.fields.get(field);
        if (at == null) {
            throw file.error(event.name + " needs the field " + field + ", which its %EventDef lacks");
        }
        return words.get(at);
    }

    /** Empty if the event has no such field. */
    String optional(String field) throws IOException {
        return has(field) ? text(field) : "";
    }

    double number(String field) throws IOException {
        return file.number(field, text(field));
    }

    /** The names of the values that a state's further fields give. */
    List<String> valueNames() {
        return event.valueNames;
    }

    List<String> valueTexts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String field : event.extras) {
            texts.add(text(field));
        }
        return List.copyOf(texts);
    }
}
