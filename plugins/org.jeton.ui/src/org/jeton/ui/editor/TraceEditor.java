package org.jeton.ui.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jeton.ui.session.Simulator;
import org.jeton.ui.session.TracePlayer;
import org.jeton.ui.stage.SequenceList;
import org.jeton.ui.stage.Stage;
import org.jeton.ui.stage.TraceFacts;
import org.jspecify.annotations.Nullable;

/** Replays a trace, and hands it on to the simulator. */
public final class TraceEditor extends WatchEditor {
    static final String ID = "org.jeton.ui.trace";

    private @Nullable SimulatorTab tab;

    @Override
    Stage createStage(Pages pages) {
        var file = ((NetInput) getEditorInput()).file();
        var player = new TracePlayer(file);
        var stage = new Stage(pages.folder(), player, this::reveal);
        var simulation = new SimulatorTab(this, pages, file, this::play, _ -> {});
        tab = simulation;
        stage.addPanel("Run", new TraceFacts(stage.panels(), player).control());
        BooleanSupplier ready = () -> player.frame().isPresent();
        stage.controls()
                .addTool(
                        "sequence",
                        "Extract a Sequence…",
                        "Save the steps up to the shown one as a control sequence",
                        ready,
                        () -> SequenceList.askWhere(file).ifPresent(player::extract));
        stage.controls()
                .addTool(
                        "simulate",
                        "Continue in the Simulator",
                        "Execute the net up to the shown step, to inspect its tokens or go another way",
                        ready,
                        () -> player.continueIn(simulation.open(player.netFileName())));
        player.addListener(() -> stage.status().setWarning(player.damage()));
        player.open();
        return stage;
    }

    @Override
    String pageName() {
        return "Replay";
    }

    @Override
    Stream<Stage> stages() {
        return Stream.concat(super.stages(), Optional.ofNullable(tab).flatMap(SimulatorTab::stage).stream());
    }

    private void play(Path sequence) {
        stage().ifPresent(front -> {
            if (front.player() instanceof Simulator simulator) {
                simulator.play(sequence);
            }
        });
    }
}
