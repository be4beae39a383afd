package org.jeton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jeton.cli.Shell.jeton;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jeton.runtime.counting.MachineProperty;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.ListenAddress;
import org.jeton.runtime.monitoring.feed.RunIntroduction;
import org.jeton.runtime.monitoring.machine.MachineHistory;
import org.jeton.tracelog.Trace;
import org.jeton.viewer.LiveRun;
import org.jeton.viewer.LiveTasks;
import org.jeton.viewer.ViewerConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real runs, watched from outside. */
class MonitoringTest {
    private static final Path NET = Shell.net("monitored");

    @TempDir
    Path folder;

    private Shell run;

    /** Starts a run that stays in its third task, with a stand-in for nvidia-smi, and gives its address. */
    private ListenAddress listen(Object... options) throws Exception {
        Path smi = Files.writeString(
                folder.resolve("nvidia-smi"),
                "#!/bin/sh\nwhile echo '0, 50, 1, 25, 2, 1.0, Card'; do sleep 0.2; done\n");
        assertThat(smi.toFile().setExecutable(true)).isTrue();
        run = new Shell(Shell.JETON, "run", NET, "--listen", "-p", "GATE=" + folder.resolve("gate"), List.of(options))
                .with("PATH", folder + ":" + System.getenv("PATH"));
        Process process = run.start();
        Shell.await(() -> run.errors().endsWith("\n") || !process.isAlive());
        return ListenAddress.parse(run.errors().replaceFirst("(?s).*attach ", ""));
    }

    private Shell.Result finish() throws Exception {
        Files.createFile(folder.resolve("gate"));
        return run.finish();
    }

    /** Which fifths of a picture are black. */
    private static String stripes(byte[] png) {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
            return IntStream.range(0, 5)
                    .mapToObj(i -> (image.getRGB((2 * i + 1) * image.getWidth() / 10, 0) & 0xffffff) == 0 ? "#" : ".")
                    .collect(Collectors.joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "mpj", "mpi"})
    void aViewerSeesTheRunAsItGoesAndTheTraceKeepsTheReadings(String backEnd) throws Exception {
        Path file = folder.resolve("run.trace");
        try (ViewerConnection viewer = ViewerConnection.connect(listen("-n", 2, "--on", backEnd, "--trace", file))) {
            LiveRun live = viewer.run();
            Shell.await(() -> live.glance().tasks().running() == 1
                    && live.glance().total().arrived[1] == 2
                    && live.glance().total().running[0] == 1
                    && !live.gauges(Quantity.GPU_FAN).isEmpty());

            assertThat(live.tiles(9)).extracting(LiveTasks.Tile::done).containsExactly(1L, 1L, 0L, 0L, 0L);
            assertThat(live.glance().total().tokens).containsExactly(2, 2);
            assertThat(live.glance().total().firedByRank).containsExactly(0, 2);
            assertThat(stripes(live.previewStore().paint("stripes", 50, 5, 100).png()))
                    .isEqualTo("##...");
            assertThat(live.gauges(Quantity.HEAP)).hasSize(backEnd.equals("threads") ? 1 : 2);
            assertThat(live.facts())
                    .filteredOn(told -> told.fact().about() == MachineProperty.About.HOST
                            && told.fact().name().equals("Cores"))
                    .hasSize(1);

            assertThat(finish().out()).isEqualTo("done\n");
            Shell.await(() -> live.ending().isPresent());
            assertThat(live.ending()).contains(new LiveRun.Ending(0, ""));
            assertThat(live.glance().line()).endsWith("| 5 of 5 tasks done, 0 running | 6 firings");
            assertThat(stripes(live.previewStore().paint("stripes", 50, 5, 100).png()))
                    .isEqualTo("#####");
        }
        try (Trace trace = Trace.open(file, _ -> true)) {
            assertThat(trace.firings()).isEqualTo(6);
            MachineHistory machines = trace.machines();
            assertThat(machines.gauges(Quantity.GPU_FAN).getFirst().values()).containsOnly(0.25f);
            assertThat(machines.gauges(Quantity.CPU)).isNotEmpty();
        }
    }

    @Test
    void viewersThatStallOrVanishDoNotHoldTheRunUp() throws Exception {
        ListenAddress address = listen("-p", "FLOOD=100");
        try (Link stalled = address.connect(RunIntroduction.VIEWER);
                ViewerConnection sound = ViewerConnection.connect(address)) {
            stalled.send(RunIntroduction.VERSION, new byte[0]);
            ViewerConnection.connect(address).close();
            Shell.await(() -> sound.run().glance().tasks().running() == 1);
            Shell.Result now = jeton("monitor", address, "--now", "--json");
            assertThat(now.out()).contains("\"ended\":false", "\"tasks\":{\"waiting\":2,\"running\":1,\"done\":2}");
            assertThat(jeton("monitor", address.where() + "/00").err()).contains("is the secret right");

            assertThat(finish().exit()).isZero();
        }
    }

    @Test
    void progressIsOneLineOnATerminalAndWhatIsDroppedIsSaid() throws Exception {
        Path gate = folder.resolve("gate");
        Path screen = folder.resolve("screen");
        run = new Shell("script", "-qfec", "\"$JETON\" run \"$NET\" --progress -p FLOOD=100 -p \"GATE=$GATE\"", screen)
                .with("JETON", Shell.JETON)
                .with("NET", NET.toString())
                .with("GATE", gate.toString())
                .typingOn();
        run.start();
        Shell.await(() -> run.output().contains("2 of 5 tasks done, 1 running"));

        Shell.Result result = finish();

        assertThat(result.exit()).isZero();
        assertThat(result.out())
                .containsPattern("\r0:\\d\\d \\| 2 of 5 tasks done[^\n]*\r +\rdone\r\n")
                .contains("5 of 5 tasks done", "tokens came too fast for the preview");
    }

    @Test
    void aRunSavesItsPreviewsAndAFaultyOneNamesItsLine() throws Exception {
        Path good = folder.resolve("größe 1.png");
        Path bad = folder.resolve("bad.png");

        Shell.Result result = jeton(
                "run",
                NET,
                "--preview",
                "stripes=" + bad + "@13x5",
                "--preview",
                bad + "@14x5",
                "--preview",
                good + "@100x20");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).isEqualTo("done\n");
        assertThat(result.err())
                .contains(
                        "monitored.jeton:42:",
                        "preview stripes",
                        "unlucky",
                        "the preview's code has ended its process");
        assertThat(bad).doesNotExist();
        assertThat(stripes(Files.readAllBytes(good))).isEqualTo("#####");
        assertThat(jeton("run", NET, "--preview", "other=" + good))
                .isEqualTo(new Shell.Result(
                        2, "", "error: say which preview, as PLACE=FILE; the net has one of stripes\n"));
    }

    @Test
    void theSimulatorsPreviewFollowsItsStepsBothWays() throws Exception {
        Shell.Result result = new Shell(Shell.JETON, "sim", NET)
                .in(folder)
                .typing(
                        "0 fire work",
                        "preview one.png",
                        "0 fire work",
                        "0 fire work",
                        "preview three.png",
                        "back 2",
                        "preview two.png")
                .run();

        assertThat(result.err()).isEmpty();
        assertThat(stripes(Files.readAllBytes(folder.resolve("one.png")))).isEqualTo("#....");
        assertThat(stripes(Files.readAllBytes(folder.resolve("three.png")))).isEqualTo("###..");
        assertThat(stripes(Files.readAllBytes(folder.resolve("two.png")))).isEqualTo("##...");
    }
}
