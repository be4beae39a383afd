package org.jeton.ui.wizard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import org.jeton.ui.document.NetStore;

/** A working net to start from. Its text is in the bundle's {@code templates} folder. */
public enum Template {
    EMPTY("Empty", "A blank canvas."),
    MASTER_AND_WORKERS(
            "Master and workers",
            "Rank 0 hands each job to whichever worker is free. For independent jobs of uneven size."),
    NEIGHBOUR_EXCHANGE(
            "Neighbour exchange",
            "Each rank holds a block of cells, and swaps edges with its neighbours before every step. For grids."),
    PIPELINE("Pipeline", "Items pass through stages on different ranks, and leave in order. For streams of data."),
    SPLIT_PROCESS_MERGE(
            "Split, process, merge",
            "The input is scattered, processed by all ranks at once, and reduced. For work that divides evenly.");

    private final String title;
    private final String purpose;

    Template(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    public String title() {
        return title;
    }

    String purpose() {
        return purpose;
    }

    /** The text for a file of that name, after which the net is called. */
    public String textFor(String fileName) {
        var resource = "/templates/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".jeton";
        try (var in = Objects.requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("net Template;", "net " + NetStore.netName(fileName) + ";");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
