package org.jeton.ui.replay;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jeton.ui.Zoom;
import org.jeton.ui.board.AnalysisPage;
import org.jeton.ui.board.ReplayLink;
import org.jeton.ui.board.RunPanel;
import org.jeton.ui.player.Simulator;
import org.jeton.ui.player.TracePlayer;
import org.jeton.ui.simulate.SimulatorTab;
import org.jeton.ui.stepping.PlayerPage;
import org.jeton.ui.stepping.SequenceList;
import org.jeton.ui.stepping.TraceFacts;
import org.jeton.ui.workbench.FileInput;
import org.jeton.ui.workbench.Pages;
import org.jspecify.annotations.Nullable;

/** Replays and analyses a trace, and hands it on to the simulator. */
public final class TraceEditor extends ReadOnlyNetEditor {
    public static final String ID = "org.jeton.ui.trace";

    private @Nullable SimulatorTab tab;
    private @Nullable AnalysisPage analysis;
    private BooleanSupplier analysing = () -> false;

    /** The Analysis page, if it is in front. */
    public Optional<AnalysisPage> analysis() {
        return Optional.ofNullable(analysis).filter(_ -> analysing.getAsBoolean());
    }

    @Override
    public void setFocus() {
        analysis()
                .ifPresentOrElse(
                        page -> {
                            page.open();
                            page.setFocus();
                        },
                        super::setFocus);
    }

    @Override
    Optional<Zoom> zoom() {
        return analysis().isPresent()
                ? analysis().flatMap(AnalysisPage::runPanel).map(RunPanel::focus)
                : super.zoom();
    }

    @Override
    void addPages(Pages pages, PlayerPage first) {
        var player = (TracePlayer) first.player();
        var replay = new ReplayLink() {
            @Override
            public void goTo(long step) {
                player.setPlaying(false);
                player.goTo(step);
            }

            @Override
            public void show() {
                pages.turnTo(first.control());
            }
        };
        var page = new AnalysisPage(pages.folder(), ((FileInput) getEditorInput()).file(), Optional.of(replay));
        pages.add("Analysis", page.control());
        analysis = page;
        analysing = () -> pages.shows(page.control());
        player.addListener(
                () -> player.frame().ifPresent(frame -> page.showReplayAt(frame.position(), player.nanos())));
    }

    @Override
    PlayerPage createPlayerPage(Pages pages) {
        var file = ((FileInput) getEditorInput()).file();
        var player = new TracePlayer(file);
        var page = new PlayerPage(pages.folder(), player, this::reveal);
        var simulation = new SimulatorTab(this, pages, file, this::play, _ -> {});
        tab = simulation;
        page.addPanel("Run", new TraceFacts(page.panels(), player).control());
        BooleanSupplier ready = () -> player.frame().isPresent();
        page.controls()
                .addTool(
                        "sequence",
                        "Extract a Sequence…",
                        "Save the steps up to the shown one as a control sequence",
                        ready,
                        () -> SequenceList.askWhere(file).ifPresent(player::extract));
        page.controls()
                .addTool(
                        "simulate",
                        "Continue in the Simulator",
                        "Execute the net up to the shown step, to inspect its tokens or go another way",
                        ready,
                        () -> player.continueIn(simulation.open(player.netFileName())));
        player.addListener(() -> page.status().setWarning(player.damage()));
        player.open();
        return page;
    }

    @Override
    String pageName() {
        return "Replay";
    }

    @Override
    Stream<PlayerPage> playerPages() {
        return Stream.concat(super.playerPages(), Optional.ofNullable(tab).flatMap(SimulatorTab::playerPage).stream());
    }

    private void play(Path sequence) {
        playerPage().ifPresent(front -> {
            if (front.player() instanceof Simulator simulator) {
                simulator.play(sequence);
            }
        });
    }
}
