package org.jeton.ui.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jeton.diagram.model.JavaText;
import org.jeton.resolver.ModuleFiles;
import org.jeton.runtime.file.TextFile;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Ties a document to its file: saves it, notices when the file changes, and keeps a draft of what is unsaved. */
public final class NetStore {
    private static final int POLL_MILLIS = 1000;

    /** What the user has to be told. */
    public interface Listener {
        /** Whether there is something to save may have changed. */
        void stateChanged();

        /** The file has changed under unsaved work; {@code load} takes the file's version. */
        void conflicted(Runnable load);
    }

    private record Stamp(
            FileTime modified, long size, @Nullable Object key) {}

    private final Path file;
    private final NetDocument document;
    private final Listener listener;
    private final Draft draft;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("Jeton file watcher").daemon().factory());
    private TextFile saved;
    private boolean existed;
    private boolean deleted;
    private boolean recovered;
    /** Counts saves, so that a look at the file from before one is not taken for someone else's change. */
    private final AtomicInteger saves = new AtomicInteger();
    /** For the watcher's thread alone. */
    private Optional<Stamp> seen = Optional.empty();

    /** A file that does not exist yet is an empty one. */
    public NetStore(Path file, Listener listener) throws IOException {
        this.file = file;
        this.listener = listener;
        existed = Files.exists(file);
        saved = existed ? TextFile.read(file) : TextFile.EMPTY;
        document = new NetDocument(saved.text(), netName(file.getFileName().toString()), ModuleFiles.beside(file));
        draft = new Draft(file);
        draft.read().filter(text -> !text.equals(saved.text())).ifPresent(text -> {
            document.replace(text);
            recovered = true;
        });
        document.onTextChange(this::changed);
        changed();
        var _ = watcher.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Path file() {
        return file;
    }

    public NetDocument document() {
        return document;
    }

    /** Whether the document starts with unsaved work that a crash left behind. */
    public boolean isRecovered() {
        return recovered;
    }

    public boolean isDirty() {
        return deleted || isEdited();
    }

    public boolean isEdited() {
        return !document.text().equals(saved.text());
    }

    public TextFile content() {
        return saved.with(document.text());
    }

    /** Whether saving would overwrite something that was never seen here. */
    public boolean isChangedOnDisk() {
        try {
            return Files.exists(file) && !TextFile.read(file).equals(saved);
        } catch (IOException _) {
            return true;
        }
    }

    public void save() throws IOException {
        var content = content();
        content.write(file);
        saves.incrementAndGet();
        accept(content);
    }

    /** Goes back to the saved text, as a step that can be undone. */
    public void revert() {
        document.replace(saved.text());
    }

    /** The user has saved the work or chosen to lose it, so the draft goes. */
    public void close() {
        watcher.shutdownNow();
        draft.close();
        document.dispose();
    }

    private void accept(TextFile content) {
        saved = content;
        existed = true;
        deleted = false;
        changed();
    }

    private void changed() {
        draft.set(isDirty() ? document.text() : null);
        listener.stateChanged();
    }

    private void poll() {
        draft.write();
        int generation = saves.get();
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            var stamp = Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            if (!stamp.equals(seen)) {
                seen = stamp;
                var content = TextFile.read(file);
                report(generation, () -> found(content));
            }
        } catch (NoSuchFileException _) {
            seen = Optional.empty();
            report(generation, this::missing);
        } catch (IOException _) {
            // Perhaps half written: the next look tries again, and saving asks before it overwrites.
            seen = Optional.empty();
        }
    }

    private void report(int generation, Runnable action) {
        Ui.later(() -> {
            if (!watcher.isShutdown() && generation == saves.get()) {
                action.run();
            }
        });
    }

    private void missing() {
        if (existed && !deleted) {
            deleted = true;
            changed();
        }
    }

    private void found(TextFile content) {
        Runnable load = () -> {
            document.replace(content.text());
            accept(content);
        };
        if (content.equals(saved) || content.text().equals(document.text())) {
            accept(content);
        } else if (document.text().equals(saved.text())) {
            load.run();
        } else {
            listener.conflicted(load);
        }
    }

    /** {@code heat-flow.jeton} holds the net {@code HeatFlow}. */
    public static String netName(String fileName) {
        var name = Pattern.compile("[^\\p{L}\\p{Nd}]+")
                .splitAsStream(fileName.replaceFirst("\\.jeton$", ""))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return JavaText.isName(name) ? name : "Net" + name;
    }
}
