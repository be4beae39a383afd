package org.jeton.ui.execution;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jeton.graphics.Ink;
import org.jeton.ui.Widgets;
import org.jeton.ui.open.DocumentOpener;
import org.jeton.ui.replay.AttachEditor;

/** The buttons that act on an execution. */
public final class ExecutionTools {
    private final ToolBar bar;
    private final Supplier<Optional<Execution>> subject;
    private final Map<ToolItem, Predicate<Execution>> tools = new LinkedHashMap<>();

    /** {@code repeated} is given the new run that Repeat has started. */
    public ExecutionTools(Composite parent, Supplier<Optional<Execution>> subject, Consumer<Execution> repeated) {
        this.subject = subject;
        bar = Widgets.bar(parent, Ink.PAPER);
        add("stop", "Stop", "End the run and all its ranks", run -> run.isOwn() && run.isRunning(), run -> {
            var _ = run.stop();
        });
        add(
                "again",
                "Repeat",
                "Run the net's file again with the same options",
                Execution::isOwn,
                run -> Executions.repeat(run).ifPresent(repeated));
        add(
                "attach",
                "Attach",
                "Pause the run and step it",
                run -> run.address().isPresent(),
                run -> run.address().ifPresent(AttachEditor::open));
        add("console", "Output", "Show what the run has printed", Execution::isOwn, Execution::showOutput);
        add(
                "trace",
                "Trace",
                "Replay and analyse the run",
                run -> run.trace().isPresent(),
                run -> run.trace().ifPresent(DocumentOpener::open));
    }

    public ToolBar control() {
        return bar;
    }

    public void add(String icon, String text, String tip, Predicate<Execution> possible, Consumer<Execution> action) {
        Widgets.separate(bar);
        tools.put(
                Widgets.button(
                        bar,
                        icon,
                        text,
                        tip,
                        () -> subject.get().filter(possible).ifPresent(action)),
                possible);
    }

    public void refresh() {
        tools.forEach((tool, possible) ->
                tool.setEnabled(subject.get().filter(possible).isPresent()));
    }
}
