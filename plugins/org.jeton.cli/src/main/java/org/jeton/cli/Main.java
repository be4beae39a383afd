package org.jeton.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.jeton.generator.FileException;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.launch.Terminal;
import org.jeton.simulator.SimulationException;
import org.jeton.tracelog.TraceException;

/** The entry point. {@code run} is taken before picocli is loaded, which would double the time of a cached run. */
public final class Main {
    private Main() {}

    public static void main(String[] words) throws InterruptedException {
        if (!List.of(words).contains("--json")) {
            Launcher.exit(execute(List.of(words), Terminal.standard()));
        }
        JsonErrors terminal = new JsonErrors(Terminal.standard());
        int code = execute(List.of(words), terminal);
        terminal.finish(code);
        Launcher.exit(code);
    }

    static int execute(List<String> words, Terminal terminal) throws InterruptedException {
        try {
            if (!words.isEmpty() && words.getFirst().equals("run")) {
                return RunCommand.run(words.subList(1, words.size()), terminal);
            }
            return JetonCommand.execute(words, terminal);
        } catch (IOException | FileException | BadInputException | InvalidPathException e) {
            return refuse(e, terminal);
        }
    }

    /** Reports a problem, and gives its exit code. */
    static int refuse(Exception problem, Terminal terminal) {
        terminal.print(true, describe(problem) + "\n");
        return problem instanceof SimulationException failed ? failed.exitCode() : Outcome.BAD_INPUT;
    }

    static String describe(Exception problem) {
        return switch (problem) {
            case FileException _, SimulationException _, TraceException _ -> String.valueOf(problem.getMessage());
            case java.nio.file.FileSystemException failure ->
                failure.getFile() + ": error: " + FileException.reason(failure);
            default -> "error: " + problem.getMessage();
        };
    }
}
