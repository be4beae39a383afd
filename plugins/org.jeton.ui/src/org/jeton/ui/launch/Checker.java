package org.jeton.ui.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.ui.Ui;
import org.jeton.ui.document.NetDocument;

/** Finds the problems that only the Java compiler can, by running {@code jeton check} on the saved file. */
public final class Checker {
    private static final Pattern REPORT = Pattern.compile("(.+?):(\\d+):(\\d+): (error|warning): (.*)");

    private final Path file;
    private final NetDocument document;
    private CompletableFuture<Process> running = new CompletableFuture<>();

    public Checker(Path file, NetDocument document) {
        this.file = file;
        this.document = document;
    }

    /** The document's text must be that of the file. A check that is under way is dropped. */
    public void check() {
        cancel();
        var text = document.text();
        if (text.isBlank()) {
            return;
        }
        var started = new CompletableFuture<Process>();
        running = started;
        Thread.ofVirtual().name("jeton check").start(() -> {
            try {
                var process = Launcher.builder("check", file, List.of())
                        .redirectErrorStream(true)
                        .start();
                started.complete(process);
                var problems = read(text, new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
                Ui.later(() -> {
                    if (running == started) {
                        document.setChecked(text, problems);
                    }
                });
            } catch (IOException e) {
                var problem = Problem.warning(new Span(0, 0), "The net's Java is not checked: " + e.getMessage());
                Ui.later(() -> document.setChecked(text, List.of(problem)));
            }
        });
    }

    public void cancel() {
        var _ = running.thenAcceptAsync(Launcher::stop, Thread::startVirtualThread);
        running = new CompletableFuture<>();
    }

    /** Where a line and a column, both counted from 1, lie in a text: the word there, or else one character. */
    public static Span locate(String text, int line, int column) {
        var document = new Document(text);
        try {
            var region = document.getLineInformation(line - 1);
            int start = region.getOffset() + Math.clamp(column - 1, 0, region.getLength());
            int end = start;
            while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
                end++;
            }
            return new Span(start, Math.min(text.length(), Math.max(end, start + 1)));
        } catch (BadLocationException _) {
            return new Span(text.length(), text.length());
        }
    }

    /** A problem in another file, such as one of the net's sources, is put at the top with its position in words. */
    private List<Problem> read(String text, String output) {
        return output.lines()
                .map(REPORT::matcher)
                .filter(Matcher::matches)
                .map(report -> {
                    var severity = report.group(4).equals("error") ? Problem.Severity.ERROR : Problem.Severity.WARNING;
                    return report.group(1).endsWith(String.valueOf(file.getFileName()))
                            ? new Problem(
                                    severity,
                                    locate(text, Integer.parseInt(report.group(2)), Integer.parseInt(report.group(3))),
                                    report.group(5))
                            : new Problem(
                                    severity,
                                    new Span(0, 0),
                                    report.group(1) + ":" + report.group(2) + ": " + report.group(5));
                })
                .toList();
    }
}
