package org.jeton.ui.stepping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.jeton.diagram.model.Id;
import org.jeton.language.model.Span;
import org.jeton.runtime.state.Step;
import org.jeton.ui.player.Note;
import org.jeton.ui.player.Player;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.player.TracePlayer;

/** What the mouse and the keys do on a state's canvas. */
public final class NodeActions {
    private static final int MOST_CHOICES = 32;

    private record Choice(String label, Runnable action) {}

    private final StateCanvas canvas;
    private final Player player;
    private final Consumer<Id> inspect;
    private final Consumer<Span> reveal;
    private final Menu menu;

    NodeActions(StateCanvas canvas, Player player, Consumer<Id> inspect, Consumer<Span> reveal) {
        this.canvas = canvas;
        this.player = player;
        this.inspect = inspect;
        this.reveal = reveal;
        var control = canvas.control();
        menu = new Menu(control);
        control.addListener(SWT.MouseUp, event -> {
            if (event.button == 1) {
                control.forceFocus();
                canvas.elementAt(event.x, event.y).ifPresent(id -> click(id, (event.stateMask & SWT.SHIFT) != 0));
            }
        });
        control.addListener(SWT.MenuDetect, event -> {
            var at = control.toControl(event.x, event.y);
            canvas.elementAt(at.x, at.y).ifPresent(id -> offer(everything(id)));
        });
        control.addListener(SWT.KeyDown, this::press);
        control.addListener(SWT.Traverse, event -> event.doit &= event.keyCode == SWT.TAB);
    }

    /** The menu that was offered last. */
    public Menu menu() {
        return menu;
    }

    private void press(Event event) {
        if (player.frame().isEmpty()) {
            return;
        }
        switch (event.keyCode) {
            case SWT.ARROW_RIGHT -> player.forward();
            case SWT.ARROW_LEFT -> player.back();
            case SWT.HOME -> player.goTo(0);
            case SWT.END -> player.goTo(Long.MAX_VALUE);
            case SWT.SPACE -> player.setPlaying(!player.isPlaying());
            default -> {
                return;
            }
        }
        event.doit = false;
    }

    private void click(Id id, boolean shift) {
        if (player instanceof TracePlayer trace && id instanceof Id.Shape shape && shape.isTransition()) {
            trace.goToStart(shape.name(), !shift);
            return;
        }
        if (id instanceof Id.Shape shape && shape.isSubnet()) {
            return;
        }
        var choices = player instanceof Simulator simulator ? steps(simulator, id, shift) : List.<Choice>of();
        if (choices.size() == 1) {
            choices.getFirst().action().run();
        } else if (!choices.isEmpty()) {
            offer(List.of(choices));
        } else if (id instanceof Id.Shape shape && shape.isTransition()) {
            player.say(Note.of(canvas.describe(id).replace("\n    ", " at ")));
        } else {
            inspect.accept(id);
        }
    }

    private List<Choice> steps(Simulator simulator, Id id, boolean onlyStart) {
        var choices = new ArrayList<Choice>();
        var visibleState = canvas.visibleState().orElseThrow();
        if (id instanceof Id.Arc arc) {
            visibleState
                    .receives(arc)
                    .forEach(step -> choices.add(new Choice(
                            "Receive on rank " + step.rank() + " from rank " + step.source(),
                            () -> simulator.take(step))));
        } else if (id instanceof Id.Shape shape && shape.isTransition()) {
            choices.addAll(each(visibleState.finishes(shape.name()), "Finish", simulator::take));
            choices.addAll(
                    onlyStart
                            ? each(visibleState.starts(shape.name()), "Start", simulator::take)
                            : each(visibleState.starts(shape.name()), "Fire", simulator::fire));
        }
        return choices;
    }

    private List<List<Choice>> everything(Id id) {
        var groups = new ArrayList<List<Choice>>();
        if (id instanceof Id.Shape subnet && subnet.isSubnet()) {
            groups.add(List.of(new Choice("Enter", () -> canvas.enter(subnet.name()))));
            if (player instanceof Simulator simulator) {
                groups.add(canvas.visibleState().orElseThrow().starts(subnet.name()).stream()
                        .map(step -> new Choice(
                                "Fire " + step.transition() + " on rank " + step.rank() + tokensOf(step),
                                () -> simulator.fire(step)))
                        .toList());
            }
        } else if (player instanceof Simulator simulator) {
            groups.add(steps(simulator, id, false));
            if (id instanceof Id.Shape shape) {
                var starts = canvas.visibleState().orElseThrow().starts(shape.name());
                groups.add(each(starts, "Start", simulator::take));
                groups.add(simulator.canGoBack() ? each(starts, "Step into the Java", simulator::debug) : List.of());
                groups.add(List.of(new Choice(
                        BreakpointList.nodes(simulator).contains(shape)
                                ? "Remove the Breakpoint"
                                : shape.isPlace() ? "Break When It Changes" : "Break When It Starts",
                        () -> BreakpointList.toggle(simulator, shape))));
            }
        } else if (player instanceof TracePlayer trace && id instanceof Id.Shape shape && shape.isTransition()) {
            groups.add(List.of(
                    new Choice("Next Firing", () -> trace.goToStart(shape.name(), true)),
                    new Choice("Previous Firing", () -> trace.goToStart(shape.name(), false))));
        }
        groups.add(canvas.scene().diagram().spanOf(id).stream()
                .map(span -> new Choice("Show in the Text", () -> reveal.accept(new Span(span.start(), span.start()))))
                .toList());
        return groups;
    }

    private List<Choice> each(List<Step> steps, String verb, Consumer<Step> action) {
        boolean several = canvas.visibleState().orElseThrow().state().workers() > 1;
        return steps.stream()
                .map(step -> new Choice(
                        verb + " on rank " + step.rank()
                                + (several || step.worker() > 0 ? ", worker " + Step.workerName(step.worker()) : "")
                                + tokensOf(step),
                        () -> action.accept(step)))
                .toList();
    }

    private String tokensOf(Step step) {
        return canvas.visibleState()
                .orElseThrow()
                .state()
                .tokensOf(step)
                .map(tokens -> " with " + tokens.replace("&", "&&"))
                .orElse("");
    }

    private void offer(List<List<Choice>> groups) {
        Arrays.stream(menu.getItems()).forEach(MenuItem::dispose);
        for (var group : groups) {
            if (!group.isEmpty() && menu.getItemCount() > 0) {
                new MenuItem(menu, SWT.SEPARATOR);
            }
            group.stream().limit(MOST_CHOICES).forEach(choice -> {
                var item = new MenuItem(menu, SWT.PUSH);
                item.setText(choice.label());
                item.addListener(SWT.Selection, _ -> choice.action().run());
            });
            if (group.size() > MOST_CHOICES) {
                var item = new MenuItem(menu, SWT.PUSH);
                item.setText("For another rank, choose it above the canvas");
                item.setEnabled(false);
            }
        }
        menu.setVisible(menu.getItemCount() > 0);
    }
}
