package org.jeton.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.jeton.cli.analyse.ExportCommand;
import org.jeton.cli.analyse.JshellCommand;
import org.jeton.cli.analyse.ReportCommand;
import org.jeton.cli.analyse.StatsCommand;
import org.jeton.cli.debug.AttachCommand;
import org.jeton.cli.debug.KernelsCommand;
import org.jeton.cli.debug.ReplayCommand;
import org.jeton.cli.debug.SequenceCommand;
import org.jeton.cli.debug.SimCommand;
import org.jeton.cli.edit.CheckCommand;
import org.jeton.cli.edit.DrawCommand;
import org.jeton.cli.edit.FormatCommand;
import org.jeton.cli.edit.IdeCommand;
import org.jeton.cli.edit.LspCommand;
import org.jeton.cli.edit.ModuleCommand;
import org.jeton.cli.predict.PredictCommand;
import org.jeton.cli.print.Problems;
import org.jeton.cli.run.BuildCommand;
import org.jeton.cli.run.DoctorCommand;
import org.jeton.cli.run.FetchCommand;
import org.jeton.cli.run.MonitorCommand;
import org.jeton.cli.run.RunCommand;
import org.jeton.cli.verify.ImportCommand;
import org.jeton.cli.verify.VerifyCommand;
import org.jeton.language.text.NearNames;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.SimulationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The root of all commands but {@code run}. Its subcommands print through it. */
@Command(
        name = "jeton",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        version = "Jeton 0.2.0",
        synopsisSubcommandLabel = "COMMAND",
        description = "Parallel programs as coloured Petri nets with Java in their transitions.",
        footer =
                "%nExit codes: 0 done, 1 the run failed, 2 bad input or usage, 3 a finding, such as a deadlock, 4 no verdict.")
final class JetonCommand implements Terminal {
    private final Terminal terminal;

    private JetonCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void write(boolean error, byte[] bytes, int offset, int length) {
        terminal.write(error, bytes, offset, length);
    }

    @Override
    public void sync() {
        terminal.sync();
    }

    static int execute(List<String> words, Terminal terminal) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine jeton = new CommandLine(new JetonCommand(terminal))
                .addSubcommand(new RunCommand())
                .addSubcommand(new CheckCommand())
                .addSubcommand(new BuildCommand())
                .addSubcommand(new FetchCommand())
                .addSubcommand(new SimCommand())
                .addSubcommand(new ReplayCommand())
                .addSubcommand(new SequenceCommand())
                .addSubcommand(new StatsCommand())
                .addSubcommand(new ExportCommand())
                .addSubcommand(new ReportCommand())
                .addSubcommand(new PredictCommand())
                .addSubcommand(new MonitorCommand())
                .addSubcommand(new AttachCommand())
                .addSubcommand(new KernelsCommand())
                .addSubcommand(new VerifyCommand())
                .addSubcommand(new ImportCommand())
                .addSubcommand(new FormatCommand())
                .addSubcommand(new ModuleCommand())
                .addSubcommand(new DrawCommand())
                .addSubcommand(new IdeCommand())
                .addSubcommand(new JshellCommand())
                .addSubcommand(new LspCommand())
                .addSubcommand(new CompletionCommand())
                .addSubcommand(new DoctorCommand())
                .addSubcommand(new CommandLine.HelpCommand())
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .setExecutionExceptionHandler((problem, _, _) -> {
                    if (problem instanceof IOException
                            || problem instanceof SimulationException
                            || problem instanceof FileException
                            || problem instanceof BadInputException) {
                        return Problems.refuse(problem, terminal);
                    }
                    throw problem;
                });
        if (!words.isEmpty()
                && !words.getFirst().startsWith("-")
                && !jeton.getSubcommands().containsKey(words.getFirst())) {
            throw new BadInputException("there is no command '" + words.getFirst() + "'."
                    + NearNames.suggestion(
                            words.getFirst(), jeton.getSubcommands().keySet()) + " The commands are "
                    + String.join(", ", jeton.getSubcommands().keySet()) + ".");
        }
        int code = jeton.execute(words.toArray(String[]::new));
        if (!out.toString().isEmpty()) {
            terminal.print(false, out.toString());
        }
        if (!err.toString().isEmpty()) {
            terminal.print(true, err.toString());
        }
        return code;
    }
}
