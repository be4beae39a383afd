package org.jeton.ui.verify;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jeton.ui.configure.JetonProcess;

/** One process of {@code jeton verify}. Any thread may use it. */
final class VerifyProcess {
    private static final String PROGRESS = "verifying: ";
    private static final int MOST_ERRORS = 20_000;

    private final CompletableFuture<Process> process = new CompletableFuture<>();
    private volatile String progress = "";

    /** Starts it, and waits for its end. */
    VerifyOutput run(VerifyRequest request) throws IOException, InterruptedException {
        var words = new ArrayList<>(request.words());
        words.addAll(List.of("--json", "--progress"));
        var started = JetonProcess.builder("verify", request.net(), words).start();
        process.complete(started);
        var errors = new StringBuilder();
        var reader = Thread.startVirtualThread(() -> follow(started, errors));
        var output = new String(started.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        reader.join();
        return VerifyOutput.of(output, errors.toString());
    }

    private void follow(Process started, StringBuilder errors) {
        try (BufferedReader lines = started.errorReader(StandardCharsets.UTF_8)) {
            for (var line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(PROGRESS)) {
                    progress = line.substring(PROGRESS.length());
                } else if (errors.length() < MOST_ERRORS) {
                    errors.append(line).append('\n');
                }
            }
        } catch (IOException e) {
            errors.append(e.getMessage());
        }
    }

    /** Empty for the first second of the search. */
    String progress() {
        return progress;
    }

    /** Has it end with what it knows. It gets the signal at once, so that it does not outlive an IDE that is closing. */
    void stop() {
        var _ = process.thenAccept(started -> {
            JetonProcess.askToEnd(started);
            Thread.startVirtualThread(() -> JetonProcess.stop(started));
        });
    }
}
