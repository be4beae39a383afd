package org.jeton.generator;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jeton.generator.emit.NetClass;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.javac.ErrorWording;
import org.jeton.generator.javac.JavaError;
import org.jeton.generator.javac.JavaSource;
import org.jeton.generator.javac.Javac;
import org.jeton.generator.javac.Proofs;
import org.jeton.generator.javac.ReturnCheck;
import org.jeton.generator.javac.StaticStateCheck;
import org.jeton.generator.text.FreshNames;
import org.jeton.language.grammar.Keywords;
import org.jeton.language.model.Problem;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.Resolution;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedTransition;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.Program;

/** From a net's text to its classes, or to all that is wrong with it. */
public final class NetCompiler {
    /** Well above real nets, and below what one Java class can hold. */
    private static final int MOST_NODES = 5000;

    /** The compiler recurses once per operand of a long sum. */
    private static final long STACK_BYTES = 256L << 20;

    private static final String UNREACHABLE = "compiler.err.unreachable.stmt";

    /** What compiling gave; the program is absent if there are errors. */
    public record Result(CompileReport report, Optional<CompiledNet> program) {}

    private final NetFile file;
    private final CompileReport report;
    private final Set<String> words;
    private final List<JavaSource> sources = new ArrayList<>();
    private final SortedMap<String, byte[]> entries = new TreeMap<>();
    private final Set<String> endless = new HashSet<>();

    private final boolean buildsKernels;
    private List<KernelSource> kernels = List.of();
    private List<JavaSource> forKernels = List.of();

    private NetCompiler(NetFile file, boolean buildsKernels) {
        this.buildsKernels = buildsKernels;
        this.file = file;
        report = new CompileReport(file.source());
        words = JavaWords.all(file.text());
    }

    /**
     * Checks and compiles, on a thread of its own.
     *
     * @throws FileException if a file that the net needs cannot be read
     */
    public static Result compile(NetFile file) throws InterruptedException {
        return compile(file, false);
    }

    /** The same, and has a device build the kernels, if there is one. A run leaves that to its own devices. */
    public static Result check(NetFile file) throws InterruptedException {
        return compile(file, true);
    }

    private static Result compile(NetFile file, boolean buildsKernels) throws InterruptedException {
        FutureTask<Result> task = new FutureTask<>(() -> {
            NetCompiler compiler = new NetCompiler(file, buildsKernels);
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

    private Optional<CompiledNet> compile() throws IOException, InterruptedException {
        Resolution resolution = Resolution.of(file.path().toString(), file.text());
        resolution.problems().forEach(report::add);
        ResolvedNet net = resolution.net().orElse(null);
        if (net == null) {
            return Optional.empty();
        }
        List<Problem> missing = new ArrayList<>(NetInputs.missing(net, file));
        if (net.places().size() > MOST_NODES || net.transitions().size() > MOST_NODES) {
            missing.add(Problem.error(
                    net.name().span(), "a net can have at most " + MOST_NODES + " places and as many transitions."));
        }
        missing.forEach(report::add);
        if (!missing.isEmpty()) {
            return Optional.empty();
        }
        NetInputs inputs = NetInputs.of(net);
        sources.addAll(inputs.javaSources(file, words));
        NetKernels opencl = new NetKernels(net, file, report.net());
        kernels = opencl.pieces();
        forKernels = opencl.javaSources(sources, words, report);
        sources.addAll(forKernels);
        if (buildsKernels) {
            opencl.build(report);
        }
        for (Map.Entry<String, Path> input : inputs.files(file).entrySet()) {
            if (!input.getKey().endsWith(".java")) {
                entries.put(input.getKey(), Files.readAllBytes(input.getValue()));
            }
        }
        try (Javac javac = new Javac(inputs.classPath(file))) {
            return compile(javac, resolution);
        }
    }

    private Optional<CompiledNet> compile(Javac javac, Resolution resolution) throws IOException {
        ResolvedNet net = resolution.net().orElseThrow();
        FreshNames names = new FreshNames(words);
        String className = names.freshClass(net.name().value(), "Net");
        Declarations declarations = new Declarations(javac, net, className, names, sources);
        List<JavaError> malformed = declarations.syntaxErrors();
        if (!malformed.isEmpty()) {
            firstOfEach(resolution, malformed).forEach(report::add);
            return Optional.empty();
        }
        declarations.resolve();
        NetClass generated = NetClass.generate(net, declarations, className, words, endless);
        JavaSource main = new JavaSource(className + ".java", generated.source().text());
        Javac.Task task = javac.task(main, sources);
        ErrorWording wording = new ErrorWording(task, main, generated.source(), className);
        List<CompilationUnitTree> units = task.parseAll();
        malformed = firstOfEach(resolution, wording.errors(_ -> List.of()));
        malformed.addAll(ReturnCheck.find(task, units.getFirst(), generated.source()));
        if (!malformed.isEmpty()) {
            malformed.stream().map(new ErrorAdvice(net)::onSyntax).forEach(report::add);
            Resolution rest =
                    resolution.without(malformed.stream().map(JavaError::offset).toList());
            return rest.net().isEmpty() ? Optional.empty() : compile(javac, rest);
        }
        task.javac().analyze();
        List<JavaError> errors = wording.errors(offset -> namesAt(resolution, declarations, offset));
        if (foundEndlessCode(net, errors)) {
            return compile(javac, resolution);
        }
        generated.problems().forEach(report::add);
        reportWithoutEchoes(net, errors, generated.unknownType());
        if (report.hasErrors() || !errors.isEmpty()) {
            return Optional.empty();
        }
        if (StaticStateCheck.isIn(task, units.subList(0, units.size() - forKernels.size()), generated.source())) {
            entries.put(Program.STATIC_STATE, new byte[0]);
        }
        Proofs proofs = Proofs.of(
                task, units.getFirst(), generated.source(), net, generated.firingClasses(), generated.arrayPlaces());
        task.javac().generate();
        // Only writing the classes finds a method too large.
        wording.errors(_ -> List.of()).forEach(report::add);
        if (report.hasErrors()) {
            return Optional.empty();
        }
        task.classes().forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes.toByteArray()));
        SourceBundle.pack(net, file).ifPresent(pack -> entries.put(Description.INPUTS, pack));
        return Optional.of(new CompiledNet(
                Descriptions.of(net, file, className, generated.source().lineOrigins(), kernels, proofs),
                generated.source().text(),
                entries,
                NetInputs.of(net),
                forKernels));
    }

    /** After a syntax error the compiler stumbles on, through generated text too. Keeps the first in each statement. */
    private static List<JavaError> firstOfEach(Resolution resolution, List<JavaError> errors) {
        Set<Object> seen = new HashSet<>();
        List<JavaError> first = new ArrayList<>();
        for (JavaError error : errors) {
            Object scope = error.file() != null
                    ? error
                    : resolution
                            .statementAt(error.offset())
                            .<Object>map(span -> span)
                            .orElse("");
            if ((error.written()
                            || first.isEmpty()
                            || error.code().contains("expected")
                            || error.code().contains("illegal.start.of.expr"))
                    && seen.add(scope)
                    && (error.offset() >= 0 || first.isEmpty())) {
                first.add(error);
            }
        }
        return first;
    }

    /** Notes the transitions whose code ends in a throw or an endless loop, and tells whether any is new. */
    private boolean foundEndlessCode(ResolvedNet net, List<JavaError> errors) {
        Map<String, ResolvedTransition> unreachable = new TreeMap<>();
        for (JavaError error : errors) {
            if (error.code().equals(UNREACHABLE) && error.file() == null) {
                net.transitions().stream()
                        .filter(transition -> transition.origin().span().contains(error.offset()))
                        .forEach(transition -> unreachable.put(transition.name(), transition));
            }
        }
        boolean found = false;
        for (ResolvedTransition transition : unreachable.values()) {
            found |= suspectAnother(transition);
        }
        return found;
    }

    /** The error is in the outputs, which both blocks share; so first one is suspected, then the other, then both. */
    private boolean suspectAnother(ResolvedTransition transition) {
        String code = NetClass.block(transition, false);
        String device = NetClass.block(transition, true);
        if (transition.device().isEmpty() || transition.isDeviceOnly()) {
            return endless.add(transition.isDeviceOnly() ? device : code);
        }
        if (endless.contains(code) && !endless.contains(device)) {
            endless.remove(code);
            return endless.add(device);
        }
        return endless.add(code);
    }

    /** Leaves out what follows from an unknown place, and the repeats of a wrong type where generated code names it. */
    private void reportWithoutEchoes(ResolvedNet net, List<JavaError> errors, String unknownType) {
        Set<String> written = errors.stream()
                .filter(JavaError::written)
                .map(error -> firstSentence(error.message()))
                .collect(Collectors.toSet());
        ErrorAdvice advice = new ErrorAdvice(net);
        for (JavaError error : errors) {
            if (!error.message().contains(unknownType)
                    && (error.written() || !written.contains(firstSentence(error.message())))) {
                report.add(advice.onMeaning(error));
            }
        }
    }

    private static String firstSentence(String message) {
        return message.replaceFirst(" Did you mean.*", "");
    }

    private List<String> namesAt(Resolution resolution, Declarations declarations, int offset) {
        ResolvedNet net = resolution.net().orElseThrow();
        List<String> names = new ArrayList<>();
        resolution.statementAt(offset).ifPresent(statement -> {
            // The place names in the lines are no Java, and a misspelt word is no suggestion for its twin.
            Set<String> places =
                    net.declaredPlaces().map(place -> place.name().value()).collect(Collectors.toSet());
            JavaWords.all(file.text().substring(statement.start(), Math.max(offset, statement.start()))).stream()
                    .filter(word -> !places.contains(word)
                            && SourceVersion.isName(word)
                            && !Keywords.LINES.contains(word)
                            && !Keywords.STATEMENTS.contains(word))
                    .forEach(names::add);
        });
        net.parameters().forEach(parameter -> names.add(parameter.name().value()));
        net.groups().forEach(group -> names.add(group.name().value()));
        names.addAll(declarations.memberNames());
        names.addAll(List.of(
                "ctx",
                "range",
                "int",
                "long",
                "double",
                "boolean",
                "String",
                "System",
                "Math",
                "Integer",
                "Double",
                "List",
                "Map",
                "Set",
                "ArrayList",
                "HashMap",
                "Arrays"));
        return names;
    }
}
