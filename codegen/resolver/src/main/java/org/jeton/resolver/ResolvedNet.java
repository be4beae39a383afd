package org.jeton.resolver;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Text;
import org.jspecify.annotations.Nullable;

/**
 * A whole net, with all names looked up. Every list is in written order.
 *
 * @param imports each without its keyword and its semicolon
 * @param folders its {@code sources}
 * @param places the declared ones, and then those that lines name in vain
 */
public record ResolvedNet(
        Text name,
        String doc,
        Origin origin,
        List<Text> imports,
        List<Quoted> folders,
        List<Quoted> libraries,
        List<Kernels> kernels,
        List<Parameter> parameters,
        List<JavaBlock> javaBlocks,
        List<Group> groups,
        List<ResolvedPlace> places,
        List<ResolvedTransition> transitions,
        List<Preview> previews,
        List<Invariant> invariants,
        boolean quitsWhenIdle) {
    /** An {@code opencl} statement. */
    public sealed interface Kernels {}

    /** Kernels written in the net. */
    public record InlineKernels(Origin origin, Text source) implements Kernels {}

    /** Kernels in a file. */
    public record KernelFile(Origin origin, Quoted file) implements Kernels {}

    /** {@code param TYPE NAME = DEFAULT;}. */
    public record Parameter(
            Origin origin,
            String doc,
            Text type,
            Text name,
            @Nullable Text defaultValue) {}

    /** {@code group NAME = EXPR;}. */
    public record Group(Origin origin, Text name, Text value) {}

    /** Java that paints a place's tokens. */
    public record Preview(ResolvedPlace place, JavaBlock block) {}

    /** An invariant, with the places that its condition names. */
    public record Invariant(Origin origin, Text name, boolean isFinal, Text condition, List<ResolvedPlace> places) {}

    /** What the statements of its places say. */
    public Stream<ResolvedPlace.Declared> declaredPlaces() {
        return places.stream().map(ResolvedPlace::declaration).filter(Objects::nonNull);
    }

    public List<Quoted> kernelFiles() {
        return kernels.stream()
                .filter(KernelFile.class::isInstance)
                .map(piece -> ((KernelFile) piece).file())
                .toList();
    }

    /** The transitions that have a device block. */
    public Stream<ResolvedTransition> onDevice() {
        return transitions.stream().filter(transition -> transition.device().isPresent());
    }
}
