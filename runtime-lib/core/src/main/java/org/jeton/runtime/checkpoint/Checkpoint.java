package org.jeton.runtime.checkpoint;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankSnapshot;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SavedShape;
import org.jeton.runtime.snapshot.SnapshotException;
import org.jeton.runtime.snapshot.SnapshotInput;
import org.jeton.runtime.snapshot.SnapshotOutput;

/** One checkpoint: a folder with a manifest, and a file for each rank. */
public record Checkpoint(Path path) {
    private static final String MANIFEST = "manifest";

    private interface Content {
        void writeTo(SnapshotOutput out) throws IOException;
    }

    private Path fileOf(int rank) {
        return path.resolve("rank-" + rank);
    }

    /** The file is on the disk when this returns. */
    private static void write(Path file, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            SnapshotOutput out = new SnapshotOutput(channel);
            content.writeTo(out);
            out.finish();
            channel.force(false);
        }
    }

    void write(Manifest manifest) throws IOException {
        write(path.resolve(MANIFEST), manifest::write);
    }

    void write(Rank rank, long id, SavedShape layout) throws IOException {
        write(fileOf(rank.rank()), out -> {
            out.writeLong(id);
            out.writeInt(rank.rank());
            new RankSnapshot(rank, layout).save(out);
        });
    }

    /** Empty if it is missing or damaged. */
    public Optional<Manifest> manifest() throws IOException {
        Path file = path.resolve(MANIFEST);
        if (!Files.isRegularFile(file) || !SnapshotInput.isWhole(file)) {
            return Optional.empty();
        }
        try (FileChannel channel = FileChannel.open(file)) {
            return Optional.of(Manifest.read(new SnapshotInput(channel), file));
        } catch (SnapshotException | EOFException | ClassCastException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    /** Reads the whole file. */
    boolean hasWhole(int rank, Manifest manifest) {
        try (FileChannel channel = FileChannel.open(fileOf(rank))) {
            SnapshotInput in = new SnapshotInput(channel);
            return in.readLong() == manifest.id() && in.readInt() == rank && SnapshotInput.isWhole(fileOf(rank));
        } catch (IOException _) {
            return false;
        }
    }

    /** What to say if a rank's file is not whole, or with -1 the manifest. */
    String damage(int rank) {
        return (rank < 0 ? path.resolve(MANIFEST) : fileOf(rank)) + " is damaged, missing or unreadable";
    }

    /** Gives a new rank its saved state, and gives remarks on what changed code means for that. */
    public List<String> restore(Rank rank, Program program) {
        try (FileChannel channel = FileChannel.open(fileOf(rank.rank()))) {
            SavedShape layout = SavedShape.of(program);
            Manifest manifest = manifest().orElseThrow(() -> new BadInputException(damage(-1)));
            SnapshotInput in = new SnapshotInput(channel);
            in.readLong();
            in.readInt();
            return new RankSnapshot(rank, layout)
                    .restore(in, !layout.code().equals(manifest.layout().code()));
        } catch (IOException e) {
            throw new BadInputException("cannot read " + fileOf(rank.rank()) + ": " + FileException.reason(e), e);
        } catch (SnapshotException e) {
            throw new BadInputException(path + " no longer fits the net: " + e.getMessage(), e);
        } catch (ClassCastException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | NegativeArraySizeException
                | ArrayStoreException
                | NullPointerException e) {
            throw new BadInputException(
                    fileOf(rank.rank()) + " is damaged, or no longer fits the net: " + e.getMessage(), e);
        }
    }

    void delete() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(path);
    }
}
