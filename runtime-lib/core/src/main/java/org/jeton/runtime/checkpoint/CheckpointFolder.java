package org.jeton.runtime.checkpoint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;

/** The folder of {@code --checkpoint}. A checkpoint gets its name only when it is whole, and loses it before it is deleted. */
public record CheckpointFolder(Path path) {
    private static final String PREFIX = "checkpoint-";
    private static final String DRAFT = "unfinished-";

    /** An empty file that is there once the run of the checkpoints has come to its end. */
    private static final String FINISHED = "finished";

    Checkpoint checkpoint(int number) {
        return new Checkpoint(path.resolve(PREFIX + number));
    }

    Checkpoint draft(int number) {
        return new Checkpoint(path.resolve(DRAFT + number));
    }

    /** The newest first. */
    List<Integer> numbers() throws IOException {
        return numbersAfter(PREFIX);
    }

    private List<Integer> numbersAfter(String prefix) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.filter(Files::isDirectory)
                    .map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> name.matches(prefix + "[1-9]\\d{0,8}"))
                    .map(name -> Integer.valueOf(name.substring(prefix.length())))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    /** The newest whose manifest is whole. */
    public Optional<Checkpoint> newest() throws IOException {
        for (int number : numbers()) {
            if (checkpoint(number).manifest().isPresent()) {
                return Optional.of(checkpoint(number));
            }
        }
        return Optional.empty();
    }

    /** The newest of which all files are whole; the folder may also be one checkpoint's. */
    public Checkpoint newestWhole(Consumer<String> warnings) throws IOException {
        List<Checkpoint> all = numbers().stream().map(this::checkpoint).toList();
        if (all.isEmpty() && new Checkpoint(path).manifest().isEmpty()) {
            throw new BadInputException(path + " holds no checkpoint");
        }
        for (Checkpoint one : all.isEmpty() ? List.of(new Checkpoint(path)) : all) {
            Manifest manifest = one.manifest().orElse(null);
            OptionalInt damaged = manifest == null
                    ? OptionalInt.of(-1)
                    : IntStream.range(0, manifest.ranks())
                            .parallel()
                            .filter(rank -> !one.hasWhole(rank, manifest))
                            .findFirst();
            if (damaged.isEmpty()) {
                return one;
            }
            warnings.accept(one.damage(damaged.getAsInt()));
        }
        throw noneWhole();
    }

    BadInputException noneWhole() {
        return new BadInputException(
                "no checkpoint in " + path + " is whole. To start afresh, remove them or choose another folder.");
    }

    /** Keeps other runs out until the channel is closed, or the process ends. */
    FileChannel lock() throws IOException {
        Files.createDirectories(path);
        FileChannel channel =
                FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) {
                return channel;
            }
        } catch (OverlappingFileLockException _) {
            // The other run is in this JVM.
        }
        channel.close();
        throw new BadInputException("another run is using " + path + " for its checkpoints");
    }

    public boolean isFinished() {
        return Files.exists(path.resolve(FINISHED));
    }

    void markFinished() throws IOException {
        Files.write(path.resolve(FINISHED), new byte[0]);
    }

    /** Makes the folder of the next checkpoint, and gives its number. */
    int begin() throws IOException {
        deleteDrafts();
        int number = numbers().stream().findFirst().orElse(0) + 1;
        Files.createDirectories(draft(number).path());
        return number;
    }

    /** Once all its files are written. */
    void complete(int number) throws IOException {
        force(draft(number).path());
        Files.deleteIfExists(path.resolve(FINISHED));
        Files.move(draft(number).path(), checkpoint(number).path(), StandardCopyOption.ATOMIC_MOVE);
        force(path);
    }

    void deleteAllBut(int newest, int previous) throws IOException {
        for (int number : numbers()) {
            if (number != newest && number != previous) {
                Files.move(checkpoint(number).path(), draft(number).path(), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        deleteDrafts();
    }

    void deleteDrafts() throws IOException {
        for (int number : numbersAfter(DRAFT)) {
            draft(number).delete();
        }
    }

    private static void force(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
