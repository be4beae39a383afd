package org.jeton.resolver;

import java.util.List;
import java.util.Optional;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/**
 * A transition.
 *
 * @param index its position in {@link ResolvedNet#transitions}
 * @param nameSpan where its statement names it
 * @param lines in written order
 * @param saysSerial whether it has a {@code serial} line
 */
public record ResolvedTransition(
        int index,
        String name,
        Origin origin,
        Span nameSpan,
        List<ResolvedLine> lines,
        Optional<JavaBlock> code,
        Optional<JavaBlock> device,
        Optional<Text> priority,
        List<Quit> quits,
        boolean saysSerial,
        boolean isCollective,
        Optional<Within> within,
        Optional<Cost> cost,
        TracingLabel label) {
    /** {@code quit;} or {@code quit if EXPR;}. */
    public record Quit(Origin origin, @Nullable Text condition) {}

    /** The group that its collective meets, by the name in its line and the index in {@link ResolvedNet#groups}. */
    public record Within(Text name, int group) {}

    /** A firing's duration for prediction. */
    public record Cost(Origin origin, Text nanoseconds) {}

    public <L extends ResolvedLine> List<L> lines(Class<L> kind) {
        return lines.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The lines that are tried from top to bottom to see whether it is enabled. */
    public List<ResolvedLine.Condition> conditions() {
        return lines(ResolvedLine.Condition.class);
    }

    /** Its output and {@code inout} lines. */
    public List<ResolvedLine.WithOptions> producers() {
        return lines(ResolvedLine.WithOptions.class).stream()
                .filter(line -> !(line instanceof ResolvedLine.Input input) || input.mode() == InputMode.INOUT)
                .toList();
    }

    /** Whether a tool may fire it with other tokens than a run would take. */
    public boolean offersChoices() {
        return lines(ResolvedLine.Input.class).stream().anyMatch(line -> line.has(LineOption.Kind.ANY));
    }

    /** Whether no CPU worker can run it. */
    public boolean isDeviceOnly() {
        return code.isEmpty() && device.isPresent();
    }

    /** Whether every firing ends the run. */
    public boolean alwaysQuits() {
        return quits.stream().anyMatch(quit -> quit.condition() == null);
    }

    /** Whether a rank's workers never run it twice at once. Without a token to take, nothing else would stop them. */
    public boolean isSerial() {
        return saysSerial
                || alwaysQuits()
                || lines(ResolvedLine.Input.class).stream().noneMatch(this::takesToken);
    }

    /** A {@code bulk} line is taken to find tokens if a {@code test} waits for them. */
    private boolean takesToken(ResolvedLine.Input line) {
        return line.mode() != InputMode.READ
                && !line.has(LineOption.Kind.IF)
                && (!line.has(LineOption.Kind.BULK) || tests(line.place()));
    }

    /** Whether one of its {@code test} lines is about a place. */
    public boolean tests(ResolvedPlace place) {
        return lines(ResolvedLine.Test.class).stream()
                .anyMatch(test -> test.place().index() == place.index());
    }
}
