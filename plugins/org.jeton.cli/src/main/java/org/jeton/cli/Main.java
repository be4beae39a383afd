package org.jeton.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.jeton.generator.FileException;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.launch.Outcome;
import org.jeton.runtime.launch.Terminal;

/** The entry point. {@code run} is taken before picocli is loaded, which would double the time of a cached run. */
public final class Main {
    private Main() {}

    public static void main(String[] words) throws InterruptedException {
        Launcher.exit(execute(List.of(words), Terminal.standard()));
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

    /** Reports bad input, and gives its exit code. */
    static int refuse(Exception problem, Terminal terminal) {
        String message =
                switch (problem) {
                    case FileException _ -> String.valueOf(problem.getMessage());
                    case java.nio.file.FileSystemException failure ->
                        failure.getFile() + ": error: " + FileException.reason(failure);
                    default -> "error: " + problem.getMessage();
                };
        terminal.print(true, message + "\n");
        return Outcome.BAD_INPUT;
    }
}
