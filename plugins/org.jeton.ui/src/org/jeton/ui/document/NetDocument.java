package org.jeton.ui.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.jeton.diagram.NetSnapshot;
import org.jeton.diagram.edit.AppliedChange;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.edit.TextEdit;
import org.jeton.diagram.layout.LayoutProgress;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.resolver.ModuleFiles;
import org.jeton.ui.Background;
import org.jeton.ui.Ui;
import org.jspecify.annotations.Nullable;

/**
 * The text that the canvas and the text editor share. Parsing, layout and the planning of changes run on a worker, one
 * at a time and in the order asked for; their results come back on the UI thread.
 */
public final class NetDocument {
    private static final int UNDO_LEVELS = 1000;
    private static final int TYPING_PAUSE_MILLIS = 150;
    /** Stands for a text that is yet to be parsed. */
    private static final NetSnapshot UNREAD = NetSnapshot.of("");

    /** What a change does to other files. It is asked on the UI thread, plans on the worker, and gives what to do on the UI thread. */
    public interface OtherFiles {
        BiFunction<NetSnapshot, AppliedChange, Runnable> planner(Change change);
    }

    private record Request(
            Change change,
            BiFunction<NetSnapshot, AppliedChange, Runnable> elsewhere,
            Consumer<AppliedChange> done,
            Consumer<Refusal> refused) {}

    private record Result(AppliedChange outcome, Runnable elsewhere) {}

    private record Work(String text, @Nullable Request request, LayoutWatch watch, CompletableFuture<Result> result) {}

    private final IDocument document;
    private final String netName;
    private final IDocumentUndoManager history;
    private final ExecutorService worker = Background.serialThread("Jeton parser");
    private final Deque<Request> requests = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Runnable afterPause = this::advance;
    private final List<Consumer<String>> stepListeners = new ArrayList<>();
    private final ModuleFiles files;
    private OtherFiles others = _ -> (_, _) -> () -> {};
    /** The module to draw, once the text has been read again. */
    private @Nullable String wantedModule;

    private @Nullable Work work;
    private NetSnapshot latest = UNREAD;
    private NetSnapshot good = UNREAD;
    private String checkedText = "";
    private List<Problem> checked = List.of();
    private Function<NetSnapshot, List<Problem>> inspected = _ -> List.of();

    /** {@code netName} is what the net is called if the text is blank. */
    public NetDocument(String text, String netName, ModuleFiles files) {
        this.files = files;
        this.document = new Document(text);
        this.netName = netName;
        DocumentUndoManagerRegistry.connect(document);
        history = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
        history.connect(this);
        history.setMaximalUndoLevel(UNDO_LEVELS);
        onTextChange(() -> Display.getCurrent().timerExec(TYPING_PAUSE_MILLIS, afterPause));
        advance();
    }

    public IDocument document() {
        return document;
    }

    public String text() {
        return document.get();
    }

    /** The newest parse, which may lag a moment behind the text. */
    public NetSnapshot latest() {
        return latest;
    }

    /** The newest parse without syntax errors. */
    public NetSnapshot good() {
        return good;
    }

    /** Whether {@link #latest} is of the very text, and no change is waiting. */
    public boolean isCurrent() {
        return work == null
                && wantedModule == null
                && requests.isEmpty()
                && latest.text().equals(text());
    }

    /** That of the text that is being read. */
    public Optional<LayoutWatch> layoutWatch() {
        return Optional.ofNullable(work).map(Work::watch);
    }

    /** The problems of {@link #latest}; Java's are among them if that very text has been checked. */
    public List<Problem> problems() {
        var findings = inspected.apply(latest);
        return findings.isEmpty()
                ? ownProblems()
                : Stream.concat(ownProblems().stream(), findings.stream()).toList();
    }

    /** Adds the findings in the net's kernels to its problems, in place of earlier ones. */
    public void setInspected(Function<NetSnapshot, List<Problem>> findings) {
        inspected = findings;
        publish(latest);
    }

    private List<Problem> ownProblems() {
        if (!checkedText.equals(latest.text())) {
            return latest.problems();
        }
        var known = latest.problems().stream()
                .map(problem -> problem.span().start())
                .collect(Collectors.toSet());
        return Stream.concat(
                        latest.problems().stream(),
                        checked.stream()
                                .filter(problem ->
                                        !known.contains(problem.span().start())))
                .sorted(Comparator.comparingInt(problem -> problem.span().start()))
                .toList();
    }

    /** Has the listeners look again, as when another page has come to the front. */
    public void announce() {
        publish(latest);
    }

    public void setChecked(String text, List<Problem> problems) {
        checkedText = text;
        checked = problems;
        publish(latest);
    }

    /** The listener hears of each new parse and each new set of problems. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    public void onTextChange(Runnable listener) {
        document.addDocumentListener(new IDocumentListener() {
            @Override
            public void documentAboutToBeChanged(DocumentEvent event) {}

            @Override
            public void documentChanged(DocumentEvent event) {
                listener.run();
            }
        });
    }

    /** Queues a change, which becomes one step of the undo history. */
    public void submit(Change change, Consumer<AppliedChange> done, Consumer<Refusal> refused) {
        requests.add(new Request(change, others.planner(change), done, refused));
        advance();
    }

    /** Waits for the queued changes. That takes time only when the user is quicker than the worker. */
    public void settle() {
        while (work != null && (work.request() != null || !requests.isEmpty())) {
            finish(work);
        }
    }

    /** Waits until {@link #latest} is of the very text. */
    public void catchUp() {
        advance();
        while (work != null) {
            finish(work);
        }
    }

    /** The parameters of the newest text that parses. It waits for the parser. */
    public List<Statement.Parameter> parameters() {
        catchUp();
        var net = good.net();
        return net == null ? List.of() : net.parameters();
    }

    /** Replaces the whole text, as one step that can be undone. */
    public void replace(String text) {
        settle();
        apply(List.of(new TextEdit(new Span(0, document.getLength()), text)));
        advance();
    }

    public boolean canUndo() {
        return history.undoable() || (work != null && work.request() != null);
    }

    public boolean canRedo() {
        return history.redoable();
    }

    public void undo() throws ExecutionException {
        settle();
        step(history::undo);
    }

    public void redo() throws ExecutionException {
        settle();
        step(history::redo);
    }

    private interface Step {
        void take() throws ExecutionException;
    }

    private void step(Step step) throws ExecutionException {
        var before = text();
        step.take();
        advance();
        List.copyOf(stepListeners).forEach(listener -> listener.accept(before));
    }

    /** The listener hears of each undo and redo, with the text before it. */
    public void onUndoOrRedo(Consumer<String> listener) {
        stepListeners.add(listener);
    }

    public void setOtherFiles(OtherFiles planner) {
        others = planner;
    }

    /** Reads the text and the files that it uses again, and draws a module, or for no name the net. */
    public void show(String module) {
        wantedModule = module;
        advance();
    }

    public void dispose() {
        stepListeners.clear();
        listeners.clear();
        requests.clear();
        work = null;
        worker.shutdownNow();
        history.disconnect(this);
        DocumentUndoManagerRegistry.disconnect(document);
    }

    private void advance() {
        if (work != null || worker.isShutdown() || isCurrent()) {
            return;
        }
        var text = text();
        var known = latest;
        var wanted = wantedModule;
        wantedModule = null;
        var request = requests.poll();
        var watch = new LayoutWatch();
        var started = new Work(
                text,
                request,
                watch,
                CompletableFuture.supplyAsync(
                        () -> {
                            var before = wanted == null
                                            && known.text().equals(text)
                                            && known.reader().equals(files)
                                    ? known
                                    : NetSnapshot.of(text, files, wanted == null ? known.module() : wanted);
                            if (request == null) {
                                return new Result(new AppliedChange(List.of(), before, List.of()), () -> {});
                            }
                            var outcome = AppliedChange.of(before, request.change(), netName);
                            return new Result(outcome, request.elsewhere().apply(before, outcome));
                        },
                        task -> worker.execute(() ->
                                ScopedValue.where(LayoutProgress.CURRENT, watch).run(task))));
        work = started;
        var _ = started.result().whenComplete((_, _) -> Ui.later(() -> finish(started)));
    }

    private void finish(Work finished) {
        if (work == null || work.result() != finished.result()) {
            return;
        }
        work = null;
        var request = finished.request();
        try {
            var outcome = finished.result().join().outcome();
            if (request == null) {
                publish(outcome.snapshot());
            } else if (finished.watch().isCancelled()) {
                request.refused().accept(new Refusal("The layout was cancelled, so nothing has changed."));
            } else if (finished.text().equals(text())) {
                apply(outcome.edits());
                publish(outcome.snapshot());
                finished.result().join().elsewhere().run();
                request.done().accept(outcome);
            } else {
                // The user typed meanwhile, so the offsets are stale.
                requests.addFirst(request);
            }
        } catch (CompletionException e) {
            fail(finished, Objects.requireNonNullElse(e.getCause(), e));
        }
        advance();
    }

    private void fail(Work failed, Throwable cause) {
        var refusal = cause instanceof Refusal known ? known : new Refusal("Jeton failed on this net: " + cause);
        if (!(cause instanceof Refusal)) {
            ILog.get().error(refusal.reason(), cause);
        }
        var request = failed.request();
        if (request != null) {
            request.refused().accept(refusal);
        } else {
            publish(NetSnapshot.unread(
                    failed.text(), List.of(Problem.error(new Span(0, 0), refusal.reason())), files, latest.module()));
        }
    }

    private void apply(List<TextEdit> edits) {
        if (edits.isEmpty()) {
            return;
        }
        history.commit();
        history.beginCompoundChange();
        try {
            for (var edit : edits) {
                document.replace(edit.span().start(), edit.span().length(), edit.text());
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("An edit lies outside the text that it was planned on", e);
        } finally {
            history.endCompoundChange();
        }
    }

    private void publish(NetSnapshot snapshot) {
        latest = snapshot;
        good = snapshot.parses() ? snapshot : good;
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
