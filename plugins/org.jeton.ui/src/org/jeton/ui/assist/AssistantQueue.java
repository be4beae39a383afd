package org.jeton.ui.assist;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ILog;
import org.jeton.assist.Assistant;
import org.jeton.assist.Excerpt;
import org.jeton.generator.NetFile;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.Background;
import org.jspecify.annotations.Nullable;

/** Puts questions about a net to an {@link Assistant}, one at a time and off the UI thread. */
final class AssistantQueue {
    /** Something to find out about the typed text. */
    interface Question<T> {
        T ask(Excerpt excerpt, Assistant assistant) throws IOException, InterruptedException;
    }

    private static final ExecutorService THREAD = Background.serialThread("Jeton assistant");

    private final Path file;
    private @Nullable Assistant last;

    AssistantQueue(Path file) {
        this.file = file;
    }

    /** There is no answer if there is no excerpt, or if the net's files cannot be read, which its problems say. */
    <T> CompletableFuture<Optional<T>> ask(Supplier<Optional<Excerpt>> typed, Question<T> question) {
        return CompletableFuture.supplyAsync(() -> typed.get().flatMap(excerpt -> answer(excerpt, question)), THREAD);
    }

    private <T> Optional<T> answer(Excerpt excerpt, Question<T> question) {
        try {
            return Optional.of(question.ask(excerpt, assistantFor(excerpt.whole())));
        } catch (FileException | BadInputException _) {
            return Optional.empty();
        } catch (IOException | InterruptedException | RuntimeException e) {
            ILog.get().warn("Cannot help with " + file, e);
            return Optional.empty();
        }
    }

    private Assistant assistantFor(String text) {
        if (last == null || !last.text().equals(text)) {
            last = new Assistant(new NetFile(file, text));
        }
        return last;
    }
}
