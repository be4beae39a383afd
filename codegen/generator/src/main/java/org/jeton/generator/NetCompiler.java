package org.jeton.generator;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jeton.generator.emit.NetClass;
import org.jeton.generator.javac.ErrorWording;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;
import org.jeton.generator.javac.Proofs;
import org.jeton.generator.javac.StateScan;
import org.jeton.generator.javac.StaticStateCheck;
import org.jeton.language.model.Problem;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.link.ValueCodec;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SavedShape;

/** From a net's text to its classes, or to all that is wrong with it. */
public final class NetCompiler {

    /** So much text gives far less than the 64 KiB that a method may have. */
    private static final int SMALL_METHOD_CHARS = 4000;

    /** The compiler recurses once per operand of a long sum. */
    private static final long STACK_BYTES = 256L << 20;

    /** What compiling gave; the program is absent if there are errors. */
    public record Result(CompileReport report, Optional<CompiledNet> program) {}

    private final NetFile file;
    private final CompileReport report;
    private final Set<String> words;
    private final List<JavaSource> sources = new ArrayList<>();
    private final SortedMap<String, byte[]> entries = new TreeMap<>();
    private final Resolution resolution;

    private final boolean onlyChecks;
    private List<KernelSource> kernels = List.of();
    private List<String> headers = List.of();
    private List<JavaSource> forKernels = List.of();

    private NetCompiler(NetFile file, boolean onlyChecks) {
        this.onlyChecks = onlyChecks;
        this.file = file;
        resolution = Resolution.of(file.text(), file.modules());
        report = new CompileReport(file, resolution.used());
        words = file.words(resolution.used());
    }

    /**
     * Checks and compiles, on a thread of its own.
     *
     * @throws FileException if a file that the net needs cannot be read
     */
    public static Result compile(NetFile file) throws InterruptedException {
        return compile(file, false);
    }

    /** Gives no program, but has a device build the kernels, if there is one. A run leaves that to its own devices. */
    public static Result check(NetFile file) throws InterruptedException {
        return compile(file, true);
    }

    private static Result compile(NetFile file, boolean onlyChecks) throws InterruptedException {
        FutureTask<Result> task = new FutureTask<>(() -> {
            NetCompiler compiler = new NetCompiler(file, onlyChecks);
            return new Result(compiler.report, compiler.compile());
        });
        Thread.ofPlatform().daemon().name("compiler").stackSize(STACK_BYTES).start(task);
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw switch (e.getCause()) {
                case FileException known -> known;
                case BadInputException known -> known;
                case IOException failure ->
                    new FileException(file.path() + ": error: " + FileException.reason(failure) + " ("
                            + failure.getMessage() + ")");
                case null, default -> new IllegalStateException("compiling " + file.path() + " failed", e.getCause());
            };
        }
    }

    private Optional<CompiledNet> compile() throws IOException {
        resolution.problems().forEach(report::add);
        ResolvedNet net = resolution.net().orElse(null);
        if (net == null) {
            return Optional.empty();
        }
        List<Problem> missing = new ArrayList<>(NetInputs.missing(net, file));
        if (net.places().size() > ResolvedNet.MOST_NODES || net.transitions().size() > ResolvedNet.MOST_NODES) {
            missing.add(Problem.error(
                    net.name().span(),
                    "a net can have at most " + ResolvedNet.MOST_NODES + " places and as many transitions."));
        }
        missing.forEach(report::add);
        if (!missing.isEmpty()) {
            return Optional.empty();
        }
        NetInputs inputs = NetInputs.of(net);
        sources.addAll(inputs.javaSources(file, words));
        NetKernels opencl = new NetKernels(net, file, report.net());
        kernels = opencl.pieces();
        forKernels = opencl.javaSources(sources, words);
        sources.addAll(forKernels);
        headers = opencl.headers();
        if (!opencl.check(report, onlyChecks)) {
            return Optional.empty();
        }
        opencl.store(entries);
        for (Map.Entry<String, Path> input : inputs.files(file).entrySet()) {
            if (!input.getKey().endsWith(".java")) {
                entries.put(input.getKey(), Files.readAllBytes(input.getValue()));
            }
        }
        try (Javac javac = new Javac(inputs.classPath(file))) {
            JavaCheck java = new JavaCheck(javac, sources, words, file.text(), resolution, report);
            java.analyse(Resolution::modules);
            Optional<JavaCheck.Analysed> analysed =
                    java.analyse(onlyChecks ? Resolution::abridgedNet : Resolution::net);
            if (net.name().value().isEmpty() && !onlyChecks && !report.hasErrors()) {
                report.add(Problem.error(
                        net.name().span(),
                        "this file has only modules, so it cannot run. A net starts with its name: net NAME;"));
            }
            return report.hasErrors() || analysed.isEmpty() || (onlyChecks && !mayHaveLargeMethod())
                    ? Optional.empty()
                    : classes(analysed.get());
        }
    }

    private boolean mayHaveLargeMethod() {
        return resolution.longestStatement() > SMALL_METHOD_CHARS
                || sources.stream()
                        .anyMatch(source -> source.getCharContent(true).length() > SMALL_METHOD_CHARS);
    }

    private Optional<CompiledNet> classes(JavaCheck.Analysed java) throws IOException {
        ResolvedNet net = java.net();
        Javac.Task task = java.task();
        NetClass generated = java.generated();
        List<CompilationUnitTree> written = java.units().subList(0, java.units().size() - forKernels.size());
        StateScan state = new StateScan(task, written, net.files().size(), generated.source());
        if (StaticStateCheck.isIn(task, written, net.files().size(), generated.source())) {
            entries.put(Program.STATIC_STATE, new byte[0]);
        }
        Proofs proofs = Proofs.of(
                task,
                java.units().subList(0, net.files().size()),
                generated.source(),
                net,
                generated.firingClasses(),
                generated.arrayPlaces());
        task.javac().generate();
        // Only writing the classes finds a method too large.
        new ErrorWording(task, generated.source(), java.classes())
                .errors(_ -> List.of())
                .forEach(report::add);
        if (report.hasErrors() || onlyChecks) {
            return Optional.empty();
        }
        task.classes().forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes.toByteArray()));
        entries.put(SavedShape.RESOURCE, ValueCodec.bytesOf(state.layout(net, entries)));
        NetInputs inputs = NetInputs.of(net).with(headers);
        SourceBundle.pack(inputs, file).ifPresent(pack -> entries.put(Description.INPUTS, pack));
        return Optional.of(new CompiledNet(
                Descriptions.of(
                        net, file, java.classes().net(), generated.source().lineOrigins(), kernels, proofs),
                generated.source().text(),
                entries,
                inputs,
                forKernels));
    }
}
