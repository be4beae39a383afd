package org.jeton.ui.assist;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.jeton.assist.Excerpt;
import org.jeton.assist.FileSpan;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.language.model.Span;
import org.jeton.ui.document.NetDocument;
import org.jeton.ui.text.CodeViewer;

/** The help that one viewer gives with typing a net or its Java. */
public final class Assistance {
    /** What the help needs of its editor. */
    public interface Host {
        Path file();

        NetDocument document();

        /** Changes the net, or tells the user why not. */
        void submit(Change change);

        /** Goes to a span of the net's text. */
        void show(Span span);

        /** Goes to a span of another file. */
        void open(FileSpan span);

        /** Renames what another file declares there. */
        void renameIn(FileSpan declaration, String name);

        /** Tells the user, in passing, why nothing has happened. */
        void say(String message);

        /** Has the stored net's problems found again. */
        void check();
    }

    /** A part of the net that is typed in a form. */
    public interface Field {
        CodeViewer viewer();

        /** What writes a text to the net as this part. */
        Function<String, Change> change();

        boolean hasDraft();

        /** Writes the draft to the net. */
        void commit();
    }

    private final Host host;
    private final AssistedViewer assisted;
    private final Runnable commit;
    private final ProposalPopup popup;
    private final Completion completion;
    private final NameActions names;
    private final ParameterHints hints;

    private Assistance(Host host, CodeViewer viewer, Supplier<Supplier<Optional<Excerpt>>> snapshot, Runnable commit) {
        this.host = host;
        this.commit = commit;
        assisted = new AssistedViewer(viewer, new AssistantQueue(host.file()), snapshot, host::submit);
        popup = new ProposalPopup(viewer);
        completion = new Completion(assisted, popup, () -> host.say("There is nothing to complete here."));
        names = new NameActions(assisted, host);
        hints = new ParameterHints(assisted);
        viewer.explainWith(names::explain);
        var widget = viewer.getTextWidget();
        widget.setData(Assistance.class.getName(), this);
        widget.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && (event.stateMask & SWT.MOD1) != 0 && widget.getSelectionCount() == 0) {
                goToDefinition();
            }
        });
    }

    /** Helps in the viewer of the whole text. */
    public static void add(Host host, CodeViewer viewer) {
        var _ = new Assistance(
                host,
                viewer,
                () -> {
                    var whole = Optional.of(Excerpt.of(host.document().text()));
                    return () -> whole;
                },
                () -> {});
    }

    /** Helps in a field, which also gets marks for its problems. */
    public static void add(Host host, Field field) {
        var assistance = new Assistance(
                host,
                field.viewer(),
                () -> {
                    var net = host.document().latest();
                    var change = field.change();
                    var typed = field.viewer().getDocument().get();
                    return () -> net.parses() && net.net() != null
                            ? Excerpt.of(EditableNet.of(net), change, typed)
                            : Optional.empty();
                },
                field::commit);
        var _ = new FieldProblems(assistance.assisted, field, host.document(), host::check);
    }

    public static Optional<Assistance> of(CodeViewer viewer) {
        return Optional.ofNullable((Assistance) viewer.getTextWidget().getData(Assistance.class.getName()));
    }

    /** The assistance of the viewer that has the keyboard. */
    public static Optional<Assistance> focused() {
        return CodeViewer.focused().flatMap(Assistance::of);
    }

    /** Whether a list is open at the cursor. */
    public boolean isOffering() {
        return popup.isShowing();
    }

    public void complete() {
        completion.offer();
    }

    public void fix() {
        new QuickFixes(assisted, popup, () -> host.say("There is no quick fix for this line.")).offer();
    }

    public void goToDefinition() {
        names.goToDefinition();
    }

    public void findReferences() {
        names.findReferences();
    }

    public void showParameters() {
        hints.offer();
    }

    public void rename() {
        commit.run();
        host.document().settle();
        if (assisted.isOpen()) {
            names.rename();
        }
    }
}
