package org.jeton.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.launch.RunOptions;
import org.jeton.runtime.launch.Terminal;
import org.jeton.runtime.program.Program;

/** Runs a net's file: from the cache if it is there, else after compiling it. */
public final class NetRunner {
    private NetRunner() {}

    /** Gives the exit code. A cached run loads neither the parser nor the compiler. */
    public static int run(Path net, RunOptions options, Path cacheFolder, Terminal terminal)
            throws IOException, InterruptedException {
        NetFile file = NetFile.read(net);
        ProgramCache cache = new ProgramCache(cacheFolder, file);
        Program program = cache.find().orElse(null);
        if (program == null) {
            NetCompiler.Result result = NetCompiler.compile(file);
            terminal.print(true, result.report().text());
            if (result.program().isEmpty()) {
                return Outcome.BAD_INPUT;
            }
            program = store(cache, file, result.program().get());
        }
        return Launcher.run(program, options, "jeton run " + net, terminal);
    }

    private static Program store(ProgramCache cache, NetFile file, CompiledNet net) throws IOException {
        try {
            return cache.store(net);
        } catch (IOException _) {
            // A read-only home costs speed, not the run.
            Path scratch = Files.createTempDirectory("jeton");
            Program program = new ProgramCache(scratch, file).store(net);
            scratch.toFile().deleteOnExit();
            Stream.of(Objects.requireNonNull(scratch.toFile().listFiles())).forEach(File::deleteOnExit);
            return program;
        }
    }
}
