package org.jeton.viewer.preview;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.counting.TokenLog;
import org.jeton.runtime.link.PipedProcess;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.monitoring.feed.PreviewSetup;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.StackTraces;
import org.jeton.sandbox.Confinement;
import org.jspecify.annotations.Nullable;

/**
 * The process that runs a net's previews. It answers calls on its standard input, and ends when that does. Its argument is the
 * scratch folder for the files that the net's code writes.
 */
public final class PreviewProcess implements PreviewService {
    static final int PATIENCE_SECONDS = 10;

    private record Copy(int place, Object token) {}

    private final List<Place<?>> places = new ArrayList<>();
    private final Map<String, Function<List<Object>, ObserverRegistry.Picture>> previews = new HashMap<>();
    private final Deque<List<Copy>> batches = new ArrayDeque<>();
    private final Map<Integer, String> failures = new HashMap<>();
    private @Nullable Program program;
    private volatile @Nullable RunException refusal;
    private boolean stuck;

    private PreviewProcess() {}

    public static void main(String[] words) throws IOException {
        ImageIO.setUseCache(false);
        PreviewProcess process = new PreviewProcess();
        Confinement.begin(Path.of(words[0]), _ -> {}, refusal -> process.refusal = refusal);
        PipedProcess.serve(process::answerInTime, () -> !process.stuck);
    }

    private byte[] answerInTime(byte[] call) {
        CompletableFuture<byte[]> answer = new CompletableFuture<>();
        Thread thread = Thread.ofPlatform().daemon().start(() -> answer.complete(answer(call)));
        byte[] late = {};
        stuck = answer.completeOnTimeout(late, PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join()
                        .length
                == 0;
        return stuck ? giveUpOn(thread) : answer.join();
    }

    private byte[] answer(byte[] call) {
        try {
            return RemoteCalls.answer(PreviewService.class, this, call);
        } catch (Throwable e) {
            return RemoteCalls.failure(explain("the preview", e));
        }
    }

    private byte[] giveUpOn(Thread thread) {
        RunException stopped = new RunException("the code was stopped here after " + PATIENCE_SECONDS + " s");
        stopped.setStackTrace(thread.getStackTrace());
        return RemoteCalls.failure(explain("the preview", stopped));
    }

    private String explain(String who, Throwable thrown) {
        return program == null ? "error: " + who + ": " + thrown + "\n" : new StackTraces(program).report(who, thrown);
    }

    @Override
    public void open(PreviewSetup setup) throws Exception {
        Program loaded = new Program(
                setup.jars().stream().map(jar -> Path.of(jar.path())).toList(), setup.shownName());
        program = loaded;
        Map<String, Object> arguments = new HashMap<>();
        for (Parameter parameter : loaded.description().parameters()) {
            String lead = parameter.name() + "=";
            setup.parameters().stream()
                    .filter(given -> given.startsWith(lead))
                    .forEach(given -> arguments.put(parameter.name(), parameter.parse(given.substring(lead.length()))));
        }
        Thread.currentThread().setContextClassLoader(loaded.loader());
        loaded.initialise(arguments);
        NetCopy net = loaded.instantiate(
                new RankContext(0, setup.ranks(), 1), loaded.formGroups(setup.ranks(), 1, _ -> loaded));
        net.createPlaces(places);
        net.declareLabels(new ObserverRegistry() {
            @Override
            @SuppressWarnings("unchecked") // The place's own codec has made the tokens.
            public <T> void preview(Place<T> place, Function<List<T>, Picture> picture) {
                previews.put(place.name(), tokens -> picture.apply((List<T>) tokens));
            }
        });
    }

    @Override
    public void add(byte[] batch) throws IOException {
        Program loaded = Objects.requireNonNull(program);
        List<Copy> copies = new ArrayList<>();
        TokenLog.read(batch, new TokenLog.Listener() {
            @Override
            public void token(int place, Message token) {
                Fifo<?> one = new Fifo<>("", places.get(place).type());
                one.read(new Decoder(loaded.types(), token), 0);
                copies.add(new Copy(place, one.get(one.first())));
            }

            @Override
            public void failure(int place, String reason) {
                failures.put(
                        place,
                        "error: the preview lacks tokens of "
                                + places.get(place).name() + ": " + reason + "\n");
            }
        });
        batches.add(copies);
    }

    @Override
    public void keep(int newest) {
        while (batches.size() > newest) {
            batches.removeFirst();
        }
    }

    @Override
    public PreviewImage paint(String place, int width, int height, int percent) throws IOException {
        int index = places.stream().map(Place::name).toList().indexOf(place);
        List<Object> tokens = batches.stream()
                .flatMap(List::stream)
                .filter(copy -> copy.place == index)
                .map(Copy::token)
                .toList();
        BufferedImage image = new BufferedImage(
                Math.max(1, width * percent / 100), Math.max(1, height * percent / 100), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setBackground(Color.WHITE);
        g.clearRect(0, 0, image.getWidth(), image.getHeight());
        g.setColor(Color.BLACK);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.scale(percent / 100.0, percent / 100.0);
        String problem = failures.getOrDefault(index, "");
        try {
            Objects.requireNonNull(previews.get(place), place).apply(tokens).paint(g, width, height);
            RunException caught = refusal;
            if (caught != null) {
                throw caught;
            }
        } catch (Throwable e) {
            refusal = null;
            problem += explain("preview " + place, e);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return new PreviewImage(png.toByteArray(), problem);
    }
}
