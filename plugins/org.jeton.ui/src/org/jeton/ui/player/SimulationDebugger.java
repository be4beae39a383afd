package org.jeton.ui.player;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.language.model.Span;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.Origin;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.program.SourceText;
import org.jeton.simulator.Session;
import org.jeton.simulator.StepResult;
import org.jeton.ui.debug.DebugSession;
import org.jeton.ui.debug.NetBreakpoints;
import org.jspecify.annotations.Nullable;

/** Puts a simulation under the Java debugger, from the first step that has something to stop at. For the player's thread. */
final class SimulationDebugger {
    interface Stepping {
        StepResult takeIn(Session session) throws IOException, InterruptedException;
    }

    private volatile @Nullable DebugSession debugging;

    /** {@code entry} has lines to stop at, beside the breakpoints. */
    StepResult take(Session session, Map<String, Set<Integer>> entry, Stepping steps)
            throws IOException, InterruptedException {
        var setup = session.setup().orElse(null);
        if (setup == null || (entry.isEmpty() && !NetBreakpoints.areAny())) {
            return steps.takeIn(session);
        }
        var known = debugging;
        if (known == null) {
            known = DebugSession.listen(
                    setup.folder().resolve(setup.file().path().getFileName()), false);
            debugging = known;
        }
        known.setText(setup.file());
        session.debugAt(known.address());
        return known.whileArmed(entry, () -> steps.takeIn(session));
    }

    boolean hasStopped() {
        var known = debugging;
        return known != null && known.hasStopped();
    }

    void close() {
        Optional.ofNullable(debugging).ifPresent(DebugSession::close);
    }

    /** Those of a transition's code and outputs, by their file. */
    static Map<String, Set<Integer>> bodyLines(Session session, String transition) {
        var net = session.subject();
        var source = new SourceText(net.fileName(), net.text(), net.used());
        var lines = new HashMap<String, Set<Integer>>();
        Resolution.of(net.text(), ModuleFiles.NONE.with(net.used())).net().stream()
                .flatMap(whole -> whole.transitions().stream())
                .filter(one -> one.name().equals(transition))
                .flatMap(SimulationDebugger::bodyOf)
                .forEach(span -> IntStream.rangeClosed(source.line(span.start()), source.line(span.end()))
                        .forEach(lines.computeIfAbsent(source.nameAt(span.start()), _ -> new HashSet<>())::add));
        return lines;
    }

    private static Stream<Span> bodyOf(ResolvedTransition transition) {
        return Stream.of(
                        transition.code().stream().map(JavaBlock::origin),
                        transition.lines(ResolvedLine.Output.class).stream().map(ResolvedLine.Output::origin),
                        transition.quits().stream().map(ResolvedTransition.Quit::origin))
                .flatMap(origins -> origins)
                .map(Origin::span);
    }
}
