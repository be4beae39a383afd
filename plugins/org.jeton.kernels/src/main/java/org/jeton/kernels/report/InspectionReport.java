package org.jeton.kernels.report;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that an inspection of a net has shown.
 *
 * @param launchCount how many launches the net made, of which {@code launches} lists the different ones
 * @param complete false if a limit was reached, so that the lack of a finding proves nothing
 * @param notes what was not done, and why
 * @param inspectionS the seconds spent under Oclgrind
 * @param deviceS the seconds of the real launches
 */
public record InspectionReport(
        int version,
        String net,
        List<KernelFinding> findings,
        List<InspectedLaunch> launches,
        long launchCount,
        boolean complete,
        List<String> notes,
        double inspectionS,
        double deviceS,
        List<SourcePiece> sources) {
    /** That of the JSON. */
    public static final int VERSION = 1;

    /** The keys that only a timeline needs. */
    private static final Set<String> OF_SEQUENCES = Set.of("sources", "nodes", "root", "spots");

    /** That of a net without kernels. */
    public static InspectionReport empty(String net) {
        return new InspectionReport(VERSION, net, List.of(), List.of(), 0, true, List.of(), 0, 0, List.of());
    }

    /** The same with one more note. */
    public InspectionReport noting(String note) {
        List<String> more = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new InspectionReport(
                version, net, findings, launches, launchCount, complete, more, inspectionS, deviceS, sources);
    }

    /** Reads the JSON of a report with its sequences. */
    public static InspectionReport parse(Reader json) throws IOException {
        try {
            JsonElement tree = JsonParser.parseReader(json);
            if (!(tree instanceof JsonObject object) || !object.has("sources") || !object.has("version")) {
                throw new IOException("this is not what jeton kernels --save writes");
            }
            if (!object.get("version").equals(new JsonPrimitive(VERSION))) {
                throw new IOException(
                        "this inspection has version " + object.get("version") + ", and this Jeton reads " + VERSION);
            }
            return builder().create().fromJson(tree, InspectionReport.class);
        } catch (JsonParseException e) {
            throw new IOException("this is not an inspection: " + e.getMessage(), e);
        }
    }

    public String json(boolean withSequences) {
        return builder()
                .addSerializationExclusionStrategy(new ExclusionStrategy() {
                    @Override
                    public boolean shouldSkipField(FieldAttributes field) {
                        return !withSequences && OF_SEQUENCES.contains(field.getName());
                    }

                    @Override
                    public boolean shouldSkipClass(Class<?> type) {
                        return false;
                    }
                })
                .create()
                .toJson(this);
    }

    private static GsonBuilder builder() {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES);
    }

    /** The index of the source that a finding is in. */
    public int pieceOf(KernelFinding finding) {
        int found = 0;
        for (int piece = 0; piece < sources.size(); piece++) {
            SourcePiece source = sources.get(piece);
            found = source.file().equals(finding.file()) && source.line() <= finding.line() ? piece : found;
        }
        return found;
    }

    /** The outcome in a sentence. */
    public String verdict() {
        if (launchCount == 0) {
            return "The net launched no kernel.";
        }
        String where = " in " + Counts.of(launchCount, "launch");
        if (!findings.isEmpty()) {
            return Counts.of(findings.size(), "finding") + where + ".";
        }
        return complete
                ? "Nothing found" + where + "."
                : "No verdict: nothing found" + where + ", but the inspection is incomplete.";
    }
}
