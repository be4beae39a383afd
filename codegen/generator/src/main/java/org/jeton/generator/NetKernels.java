package org.jeton.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.kernel.KernelJava;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.opencl.DeviceProbe;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.SourceText;

/** A net's OpenCL C, in the net and in its files. */
final class NetKernels {
    private static final int REMEMBERED = 16;

    /** An editor checks after every pause, and mostly the kernels are as they were. */
    private static final Map<List<KernelSource>, List<KernelSource.BuildError>> BUILT = new ConcurrentHashMap<>();

    private final boolean wanted;
    private final List<KernelSource> pieces = new ArrayList<>();

    /** For each piece: the text that it is in, and what to add to an offset in the piece to get one there. */
    private final List<SourceText> homes = new ArrayList<>();

    private final List<Integer> shifts = new ArrayList<>();

    /** Its files must exist. */
    NetKernels(ResolvedNet net, NetFile file, SourceText text) {
        Set<String> read = new HashSet<>();
        for (ResolvedNet.Kernels statement : net.kernels()) {
            if (statement instanceof ResolvedNet.InlineKernels inline) {
                ResolvedFile written = net.files().get(inline.origin().file());
                SourceText home =
                        written.index() == 0 ? text : new SourceText(text.nameAt(written.base()), written.text());
                int offset = inline.source().offset() - written.base();
                int indent = home.column(offset) - 1;
                add(
                        new KernelSource(
                                written.index() == 0 ? "" : written.name(),
                                home.line(offset),
                                " ".repeat(indent) + inline.source().value()),
                        home,
                        offset - indent);
            } else if (statement instanceof ResolvedNet.KernelFile named
                    && read.add(named.file().value())) {
                Path path = file.resolve(named.file().value());
                String content = TextFile.readOrRefuse(path).text();
                add(new KernelSource(named.file().value(), 1, content), new SourceText(path.toString(), content), 0);
            }
        }
        wanted = !pieces.isEmpty()
                || net.files().stream().anyMatch(one -> one.features().contains(ResolvedFile.Feature.DEVICES));
    }

    private void add(KernelSource piece, SourceText home, int shift) {
        pieces.add(piece);
        homes.add(home);
        shifts.add(shift);
    }

    List<KernelSource> pieces() {
        return List.copyOf(pieces);
    }

    /** The classes that device blocks use. Their names are added to the words that generated names avoid. */
    List<JavaSource> javaSources(List<JavaSource> own, Set<String> words, CompileReport report) {
        if (!wanted) {
            return List.of();
        }
        KernelJava java = KernelJava.of(
                pieces.stream().map(KernelSource::text).toList(),
                own.stream()
                        .map(source -> source.getName()
                                .replaceFirst("(?s).*[/\\\\]", "")
                                .replaceFirst("\\.java$", ""))
                        .collect(Collectors.toSet()));
        java.warnings()
                .forEach(warning -> report.add(
                        homes.get(warning.piece()),
                        shifts.get(warning.piece()) + warning.offset(),
                        false,
                        warning.message()));
        words.addAll(java.files().keySet());
        return java.files().entrySet().stream()
                .map(entry -> new JavaSource(entry.getKey() + ".java", entry.getValue()))
                .toList();
    }

    /** Reports what the first device's compiler finds wrong; nothing where there is no device. */
    void build(CompileReport report) throws IOException, InterruptedException {
        // An edit above a piece only moves its errors.
        List<KernelSource> unplaced = pieces.stream()
                .map(piece -> new KernelSource("", 1, piece.text()))
                .toList();
        List<KernelSource.BuildError> errors = BUILT.get(unplaced);
        if (errors == null) {
            errors = DeviceProbe.errors(unplaced);
            if (BUILT.size() >= REMEMBERED) {
                BUILT.clear();
            }
            BUILT.put(unplaced, errors);
        }
        for (KernelSource.BuildError error : errors) {
            SourceText home = homes.get(error.piece());
            int line = error.line() + pieces.get(error.piece()).line() - 1;
            report.add(home, home.offset(line, error.column()), true, error.message());
        }
    }
}
