package org.jeton.generator;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.kernel.BuildOptions;
import org.jeton.generator.kernel.KernelJava;
import org.jeton.generator.kernel.KernelReading;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.opencl.DeviceProbe;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.SourceText;
import org.jspecify.annotations.Nullable;

/** A net's OpenCL C, in the net, in its files and in their headers. */
final class NetKernels {
    private static final int REMEMBERED = 16;

    /** A device's complaints; the lines of the errors count from their pieces' first. */
    private record Verdict(List<KernelSource.BuildError> errors, String log) {}

    /** An editor checks after every pause, and mostly the kernels are as they were. */
    private static final Map<KernelProgram, Verdict> BUILT = new ConcurrentHashMap<>();

    private final NetFile file;
    private final NetHeaders headers;
    private final List<KernelSource> written = new ArrayList<>();

    /** By piece, the text that a block is in. */
    private final Map<Integer, SourceText> homes = new HashMap<>();

    private final List<Problem> problems = new ArrayList<>();

    /** The defaults that are known without running the net. */
    private final Map<String, Object> defaults = new HashMap<>();

    /** Null for a net without kernels and device blocks, which so never loads the preprocessor. */
    private final @Nullable KernelReading reading;

    private @Nullable Span lastOptions;

    /** Its files must exist. */
    NetKernels(ResolvedNet net, NetFile file, SourceText text) {
        this.file = file;
        headers = new NetHeaders(file);
        Map<String, Object> values = new HashMap<>();
        for (ResolvedNet.Parameter declared : net.parameters()) {
            Parameter parameter = Descriptions.of(declared);
            parameter.literalDefault().ifPresent(value -> defaults.put(parameter.name(), value));
            values.put(parameter.name(), parameter.literalDefault().orElse(1));
        }
        BuildOptions options = new BuildOptions();
        Set<String> read = new HashSet<>();
        for (ResolvedNet.Kernels statement : net.kernels()) {
            switch (statement) {
                case ResolvedNet.InlineKernels inline ->
                    addBlock(inline, net.files().get(inline.origin().file()), text);
                case ResolvedNet.KernelFile(var _, var name) -> {
                    if (read.add(name.value())) {
                        String content = TextFile.readOrRefuse(file.resolve(name.value()))
                                .text();
                        written.add(new KernelSource(name.value(), 1, content));
                    }
                }
                case ResolvedNet.KernelOptions(var origin, var words) -> {
                    String home = origin.file() == 0
                            ? ""
                            : net.files().get(origin.file()).name();
                    lastOptions = words.span();
                    try {
                        options.add(words.value(), values.keySet(), folder -> NetHeaders.beside(home, folder));
                    } catch (BadInputException e) {
                        problems.add(Problem.error(words.span(), String.valueOf(e.getMessage())));
                    }
                }
            }
        }
        boolean wanted = !written.isEmpty()
                || net.files().stream().anyMatch(one -> one.features().contains(ResolvedFile.Feature.DEVICES));
        reading = wanted ? new KernelReading(written, options, values, headers) : null;
    }

    private void addBlock(ResolvedNet.InlineKernels inline, ResolvedFile in, SourceText text) {
        SourceText home = in.index() == 0 ? text : new SourceText(text.nameAt(in.base()), in.text());
        int offset = inline.source().offset() - in.base();
        homes.put(written.size(), home);
        written.add(new KernelSource(
                in.index() == 0 ? "" : in.name(),
                home.line(offset),
                " ".repeat(home.column(offset) - 1) + inline.source().value()));
    }

    List<KernelSource> pieces() {
        return reading == null ? List.of() : reading.pieces();
    }

    /** The paths from the net's folder at which headers were sought. */
    List<String> headers() {
        return headers.sought();
    }

    /** Adds what devices build to the entries of the program's jar. */
    void store(Map<String, byte[]> entries) throws IOException {
        if (reading != null) {
            entries.put(KernelProgram.RESOURCE, reading.program().toBytes());
        }
    }

    /** The classes that device blocks use. Their names are added to the words that generated names avoid. */
    List<JavaSource> javaSources(List<JavaSource> own, Set<String> words) {
        if (reading == null) {
            return List.of();
        }
        KernelJava java = KernelJava.of(
                reading,
                own.stream()
                        .map(source -> source.getName()
                                .replaceFirst("(?s).*[/\\\\]", "")
                                .replaceFirst("\\.java$", ""))
                        .collect(Collectors.toSet()));
        words.addAll(java.files().keySet());
        return java.files().entrySet().stream()
                .map(entry -> new JavaSource(entry.getKey() + ".java", entry.getValue()))
                .toList();
    }

    /**
     * Reports what is wrong, and if asked also what a device's compiler finds; nothing of that where there is no device.
     *
     * @return false if a header or an option is amiss, so that the Java would have errors which only follow from that
     */
    boolean check(CompileReport report, boolean onDevice) throws IOException {
        problems.forEach(report::add);
        if (reading == null || written.isEmpty() || !problems.isEmpty()) {
            return problems.isEmpty();
        }
        List<KernelReading.Remark> remarks = new ArrayList<>(reading.remarks());
        boolean isWhole = remarks.stream().noneMatch(KernelReading.Remark::isError);
        remarks.removeIf(remark -> !isWhole && !remark.isError());
        if (onDevice
                && isWhole
                && defaults.keySet().containsAll(reading.program().parameters())) {
            Verdict verdict = verdictOn(reading.program().with(defaults));
            for (KernelSource.BuildError error : verdict.errors) {
                int line = error.line() + pieces().get(error.piece()).line();
                remarks.removeIf(known -> !known.isError() && known.piece() == error.piece() && known.line() == line);
                remarks.add(new KernelReading.Remark(error.piece(), line, error.column(), true, error.message()));
            }
            if (verdict.errors.isEmpty() && !verdict.log.isEmpty() && lastOptions != null) {
                // Another vendor's device may know them.
                report.add(Problem.warning(
                        lastOptions,
                        "no device here builds the kernels with these options: "
                                + verdict.log.strip().replaceAll("\\s+", " ")));
            }
        }
        for (KernelReading.Remark remark : remarks) {
            SourceText home = homes.computeIfAbsent(remark.piece(), piece -> {
                KernelSource source = pieces().get(piece);
                return new SourceText(source.shownName(file.path().toString()), source.text());
            });
            report.add(home, home.offset(remark.line(), remark.column()), remark.isError(), remark.message());
        }
        return isWhole;
    }

    private Verdict verdictOn(KernelProgram program) throws IOException {
        // An edit above a piece only moves its errors.
        KernelProgram unplaced = new KernelProgram(
                program.macros(), program.flags(), program.body().replaceAll("#line \\d+", ""));
        Verdict verdict = BUILT.get(unplaced);
        if (verdict == null) {
            String log = DeviceProbe.faults(program);
            verdict = new Verdict(
                    KernelSource.errors(log, pieces().size()).stream()
                            .map(error -> new KernelSource.BuildError(
                                    error.piece(),
                                    error.line() - pieces().get(error.piece()).line(),
                                    error.column(),
                                    error.message()))
                            .toList(),
                    log);
            if (BUILT.size() >= REMEMBERED) {
                BUILT.clear();
            }
            BUILT.put(unplaced, verdict);
        }
        return verdict;
    }
}
