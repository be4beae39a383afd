package org.jeton.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.cli.option.Subcommand;
import org.jeton.runtime.options.BackEnd;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.terminal.Outcome;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

/** {@code jeton completion}. */
@Command(
        name = "completion",
        description =
                "Prints a script that completes jeton's commands in bash and zsh. Use it as: source <(jeton completion)")
final class CompletionCommand extends Subcommand {
    /** A line of the help of the run options: the short name, the long one, and the label of its value. */
    private static final Pattern OPTION = Pattern.compile("(?m)^ +(?:(-\\w), )?(--[\\w-]+)(?: ([A-Z]\\S*))?");

    @Spec
    private @Nullable CommandSpec own;

    @Override
    public Integer call() {
        CommandSpec jeton = Objects.requireNonNull(own).root();
        // The options of a run are not picocli's.
        CommandSpec run = Objects.requireNonNull(jeton.subcommands().get("run")).getCommandSpec();
        run.addPositional(
                PositionalParamSpec.builder().index("0").type(Path.class).build());
        OPTION.matcher(RunOptions.HELP)
                .results()
                .filter(line -> run.findOption(line.group(2)) == null)
                .forEach(line -> run.addOption(optionOf(line)));
        terminal.print(false, AutoComplete.bash("jeton", jeton.commandLine()));
        return Outcome.DONE;
    }

    private static OptionSpec optionOf(MatchResult line) {
        String[] names =
                Stream.of(line.group(1), line.group(2)).filter(Objects::nonNull).toArray(String[]::new);
        String label = Objects.requireNonNullElse(line.group(3), "");
        List<String> backEnds =
                Stream.of(BackEnd.values()).map(BackEnd::toString).toList();
        return OptionSpec.builder(names)
                .paramLabel(label)
                .type(label.isEmpty() ? boolean.class : label.startsWith("FILE") ? Path.class : String.class)
                .completionCandidates(label.equals("BACK_END") ? backEnds : null)
                .build();
    }
}
