package org.jeton.ui.verify;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.state.Step;

/**
 * What {@code jeton verify} has printed.
 *
 * @param detail why the search is incomplete or did not start; else empty
 * @param facts each with its heading
 */
public record VerifyOutput(
        Mood mood, String summary, String detail, List<Finding> findings, List<Map.Entry<String, String>> facts) {
    /** How it went. */
    public enum Mood {
        GOOD,
        OPEN,
        BAD
    }

    /** A finding with the steps that show it. */
    public record Finding(String title, String message, List<Step> witness) {}

    static VerifyOutput refused(String why) {
        return new VerifyOutput(Mood.BAD, "The net was not verified.", why.strip(), List.of(), List.of());
    }

    /** {@code errors} are what it has printed beside the JSON. */
    static VerifyOutput of(String output, String errors) {
        JsonObject json;
        try {
            json = JsonParser.parseString(output) instanceof JsonObject object ? object : new JsonObject();
        } catch (JsonParseException _) {
            json = new JsonObject();
        }
        if (!json.has("summary")) {
            return refused(errors.isBlank() ? "It was stopped before the search began." : errors);
        }
        var findings = json.getAsJsonArray("findings").asList().stream()
                .map(VerifyOutput::finding)
                .toList();
        var facts = new ArrayList<Map.Entry<String, String>>();
        json.getAsJsonArray("facts").forEach(fact -> facts.add(Map.entry(text(fact, "heading"), text(fact, "text"))));
        facts.add(Map.entry(
                "Bounds",
                "the most tokens on one rank"
                        + (json.get("exact_bounds").getAsBoolean()
                                ? ""
                                : " in the states seen; a complete search without reduction may find more")));
        json.getAsJsonObject("bounds")
                .entrySet()
                .forEach(bound -> facts.add(Map.entry("", bound.getKey() + ": " + bound.getValue())));
        return new VerifyOutput(
                !findings.isEmpty() ? Mood.BAD : json.get("complete").getAsBoolean() ? Mood.GOOD : Mood.OPEN,
                text(json, "summary"),
                text(json, "limit"),
                findings,
                facts);
    }

    private static String text(JsonElement object, String key) {
        return object.getAsJsonObject().get(key).getAsString();
    }

    private static Finding finding(JsonElement json) {
        return new Finding(
                switch (text(json, "kind")) {
                    case "deadlock" -> "Deadlock";
                    case "failure" -> "Failure";
                    default -> "Broken invariant " + text(json, "name");
                },
                text(json, "message"),
                json.getAsJsonObject().getAsJsonArray("witness").asList().stream()
                        .flatMap(step -> SequenceText.stepsOf(step.getAsString()).stream())
                        .toList());
    }
}
