package org.jeton.language.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A statement of a file or a module. Its span runs from its keyword to its closing {@code ;} or brace. A {@code doc} is the plain
 * text of the documentation comment before it, or empty.
 */
public sealed interface Statement {
    Span span();

    /** A place, a transition or a subnet: what the canvas draws as a node. */
    sealed interface Node extends Statement {
        Text name();

        @Nullable
        Quoted title();

        String doc();
    }

    /** {@code target} is all between {@code import} and the {@code ;}, such as {@code static java.lang.Math.*}. */
    record Import(Span span, Text target) implements Statement {}

    /** A file of modules, relative to this one. */
    record Use(Span span, Quoted file) implements Statement {}

    /** A net that subnets use. The span of its body runs from the keyword to the opening brace. */
    record Module(Span span, List<Text> typeParameters, Net body) implements Statement {}

    /** One use of a module. */
    record Subnet(
            Span span,
            String doc,
            Text name,
            @Nullable Quoted title,
            Text module,
            List<Text> typeArguments,
            List<Setting> settings)
            implements Node {
        public Optional<Setting> setting(String name) {
            return settings.stream()
                    .filter(setting -> setting.name().value().equals(name))
                    .findFirst();
        }
    }

    /** {@code NAME = VALUE;} in a subnet, for a port or a parameter. */
    record Setting(Span span, Text name, Text value) {}

    /** A folder of Java files, relative to the net's file. */
    record Sources(Span span, Quoted folder) implements Statement {}

    /** A jar, relative to the net's file, or Maven's coordinate of one. */
    record Library(Span span, Quoted file) implements Statement {}

    /** {@code param TYPE NAME = DEFAULT;}. */
    record Parameter(
            Span span,
            String doc,
            Text type,
            Text name,
            @Nullable Text defaultValue) implements Statement {
        public static final List<String> TYPES = List.of("int", "long", "double", "boolean", "String");
    }

    /** A {@code java} block. */
    record Java(Span span, Text members) implements Statement {}

    /** Kernels written in the net. */
    record InlineKernels(Span span, Text source) implements Statement {}

    /** Kernels in a file, relative to the net's file. */
    record KernelFile(Span span, Quoted file) implements Statement {}

    /** The options with which the kernels are built. */
    record KernelOptions(Span span, Quoted words) implements Statement {}

    /** {@code group NAME = EXPR;}. */
    record Group(Span span, String doc, Text name, Text value) implements Statement {}

    /** A place or a port; {@code ranks} are its own, not its area's. */
    record Place(
            Span span,
            String doc,
            Text name,
            @Nullable Quoted title,
            Text type,
            @Nullable Text key,
            @Nullable Text order,
            @Nullable Init init,
            @Nullable Ranks ranks,
            boolean isPort)
            implements Node {}

    /** An init area with its places. */
    record Area(Span span, String doc, Text name, @Nullable Quoted title, Ranks ranks, List<Place> places)
            implements Statement {}

    /** A transition with its lines in written order. */
    record Transition(
            Span span, String doc, Text name, @Nullable Quoted title, List<Line> lines) implements Node {
        public <L extends Line> List<L> lines(Class<L> kind) {
            return lines.stream().filter(kind::isInstance).map(kind::cast).toList();
        }

        /** Whether every firing ends the run. */
        public boolean alwaysQuits() {
            return lines(Line.Quit.class).stream().anyMatch(quit -> quit.condition() == null);
        }

        public boolean isCollective() {
            return !lines(Line.Barrier.class).isEmpty()
                    || lines(Line.Output.class).stream()
                            .anyMatch(line -> line.collective().isPresent());
        }
    }

    /** {@code quit when idle;}. */
    record QuitWhenIdle(Span span) implements Statement {}

    /** A tracing label; {@code values} is null when it has no block. */
    record Trace(Span span, List<Text> targets, @Nullable List<TracedValue> values) implements Statement {}

    /** {@code name = EXPR;} or {@code end name = EXPR;} in a tracing label. */
    record TracedValue(Span span, boolean atEnd, Text name, Text expression) {}

    /** Java that paints a place's tokens. */
    record Preview(Span span, Text place, Text statements) implements Statement {}

    /** {@code invariant} or {@code final invariant}. */
    record Invariant(Span span, boolean isFinal, Text name, Text condition) implements Statement {}

    /** A firing's duration for prediction. */
    record Cost(Span span, Text transition, Text nanoseconds) implements Statement {}

    /** The {@code layout} block. */
    record Layout(Span span, List<LayoutEntry> entries) implements Statement {}
}
