package org.jeton.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jeton.runtime.file.DeletedAtExit;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;

/** Runs a net's file: from the cache if it is there, else after compiling it. */
public final class NetRunner {
    private NetRunner() {}

    /** Gives the exit code. A cached run loads neither the parser nor the compiler. */
    public static int run(Path net, RunOptions options, Path cacheFolder, Terminal terminal)
            throws IOException, InterruptedException {
        Optional<Program> program = load(NetFile.read(net), cacheFolder, report -> terminal.print(true, report.text()));
        return program.isEmpty()
                ? Outcome.BAD_INPUT
                : Launcher.run(program.get(), options, "jeton run " + net, terminal);
    }

    /** The program, unless the net has errors. Only a net that had to be compiled is reported on. */
    public static Optional<Program> load(NetFile file, Path cacheFolder, Consumer<CompileReport> reports)
            throws IOException, InterruptedException {
        ProgramCache cache = new ProgramCache(cacheFolder, file);
        Optional<Program> cached = cache.find();
        if (cached.isPresent()) {
            return cached;
        }
        NetCompiler.Result result = NetCompiler.compile(file);
        reports.accept(result.report());
        return result.program().isEmpty()
                ? Optional.empty()
                : Optional.of(store(cache, file, result.program().get()));
    }

    private static Program store(ProgramCache cache, NetFile file, CompiledNet net) throws IOException {
        try {
            return cache.store(net);
        } catch (IOException _) {
            // A read-only home costs speed, not the run.
            Path scratch = DeletedAtExit.add(Files.createTempDirectory("jeton"));
            Program program = new ProgramCache(scratch, file).store(net);
            try (Stream<Path> stored = Files.list(scratch)) {
                stored.forEach(DeletedAtExit::add);
            }
            return program;
        }
    }
}
