package org.jeton.runtime.checkpoint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;

/**
 * What a checkpoint is of.
 *
 * @param id a random number, with which each of its ranks' files starts
 * @param net the path of the net's file from the folder of the checkpoints, as far as the run knew it
 * @param parameters all values, defaults included
 */
public record Manifest(long id, String net, int ranks, int workers, Map<String, String> parameters, SavedShape layout) {
    /** The version of a checkpoint's format. */
    static final int VERSION = 1;

    private static final String MAGIC = "Jeton checkpoint";

    void write(SnapshotOutput out) throws IOException {
        out.writeText(MAGIC);
        out.writeInt(VERSION);
        new GraphWriter(out, Map.of()).write(ValueCodec.bytesOf(this));
    }

    static Manifest read(SnapshotInput in, Path file) throws IOException {
        if (!in.readText().equals(MAGIC)) {
            throw new BadInputException(file + " is not of a Jeton checkpoint");
        }
        int version = in.readInt();
        if (version != VERSION) {
            throw new BadInputException(
                    file + " is of a checkpoint of version " + version + ", which needs a later release of Jeton");
        }
        return ValueCodec.read(
                new GraphReader(in, ClassLoader.getPlatformClassLoader(), Map.of()).readPresent(byte[].class),
                Manifest.class);
    }

    /**
     * Completes the given parameters with the saved ones.
     *
     * @param where the checkpoint, for messages
     * @throws BadInputException if the program, the number of ranks or a parameter does not fit
     */
    public Map<String, String> requireFit(Path where, Program program, int wantedRanks, Map<String, String> given)
            throws IOException {
        Optional<String> misfit = SavedShape.of(program).misfit(layout);
        if (misfit.isPresent()) {
            throw new BadInputException(where + " no longer fits the net: " + misfit.get()
                    + ". Undo that change, or start afresh in another folder.");
        }
        if (wantedRanks != ranks) {
            throw new BadInputException(where + " was saved by " + ranks + (ranks == 1 ? " rank" : " ranks")
                    + ", so it cannot go on with " + wantedRanks);
        }
        Map<String, String> all = new LinkedHashMap<>(given);
        for (Parameter parameter : program.description().parameters()) {
            String saved = parameters.get(parameter.name());
            String other = saved == null ? null : all.putIfAbsent(parameter.name(), saved);
            if (saved != null && other != null && !parameter.parse(other).equals(parameter.parse(saved))) {
                throw new BadInputException(where + " was saved with " + parameter.name() + "=" + saved
                        + ", so it cannot go on with " + parameter.name() + "=" + other);
            }
        }
        return all;
    }
}
