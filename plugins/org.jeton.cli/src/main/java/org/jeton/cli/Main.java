package org.jeton.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.jeton.cli.print.JsonErrors;
import org.jeton.cli.print.Problems;
import org.jeton.cli.run.RunCommand;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.launch.Launcher;
import org.jeton.runtime.terminal.StopRequests;
import org.jeton.runtime.terminal.Terminal;

/** The entry point. {@code run} is taken before picocli is loaded, which would double the time of a cached run. */
public final class Main {
    private Main() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        StopRequests.listen();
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
            return Problems.refuse(e, terminal);
        }
    }
}
