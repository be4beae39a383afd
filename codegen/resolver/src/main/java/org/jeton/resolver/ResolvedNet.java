package org.jeton.resolver;

import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jeton.language.model.Quoted;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.runtime.state.UsedFile;
import org.jspecify.annotations.Nullable;

/**
 * A whole net, with all names looked up and its subnets written out. Names are qualified. Every list is in written order, but
 * only transitions have a subnet's where its statement stands; else they follow those of the net.
 *
 * @param folders its files' {@code sources}; these and all other paths start from the net's folder
 * @param places the declared ones, and then those that lines name in vain
 */
public record ResolvedNet(
        Text name,
        String doc,
        Origin origin,
        List<ResolvedFile> files,
        List<ResolvedSubnet> subnets,
        List<Quoted> folders,
        List<Quoted> libraries,
        List<Kernels> kernels,
        List<Parameter> parameters,

        List<Group> groups,
        List<ResolvedPlace> places,
        List<ResolvedTransition> transitions,
        List<Preview> previews,
        List<Invariant> invariants,
        boolean quitsWhenIdle) {
    /** Of places, and of transitions: well above real nets, and below what one Java class can hold. */
    public static final int MOST_NODES = 5000;

    /** An {@code opencl} statement. */
    public sealed interface Kernels {}

    /** Kernels written in the net. */
    public record InlineKernels(Origin origin, Text source) implements Kernels {}

    /** Kernels in a file. */
    public record KernelFile(Origin origin, Quoted file) implements Kernels {}

    /** Options for building all kernels. */
    public record KernelOptions(Origin origin, Quoted words) implements Kernels {}

    /** {@code param TYPE NAME = DEFAULT;}. */
    public record Parameter(
            Origin origin,
            String doc,
            Text type,
            Text name,
            @Nullable Text defaultValue) {}

    /** {@code group NAME = EXPR;}. */
    public record Group(Origin origin, String qualifiedName, Text name, Text value) {}

    /** Java that paints a place's tokens. */
    public record Preview(ResolvedPlace place, JavaBlock block) {}

    /** An invariant; {@code mentions} are the places in its condition, by their names as written there. */
    public record Invariant(
            Origin origin,
            String name,
            Span nameSpan,
            boolean isFinal,
            Text condition,
            SequencedMap<Text, ResolvedPlace> mentions) {
        public List<ResolvedPlace> places() {
            return mentions.values().stream().distinct().toList();
        }
    }

    public List<UsedFile> used() {
        return files.stream()
                .skip(1)
                .map(file -> new UsedFile(file.name(), file.text()))
                .toList();
    }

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
