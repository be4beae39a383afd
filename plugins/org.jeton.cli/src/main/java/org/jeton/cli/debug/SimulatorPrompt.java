package org.jeton.cli.debug;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jeton.cli.option.ForceOption;
import org.jeton.cli.print.Problems;
import org.jeton.cli.print.ProgressPrinter;
import org.jeton.language.text.NearNames;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.control.Control;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.OutputKind;
import org.jeton.runtime.file.TextFile;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Outline;
import org.jeton.runtime.state.SequenceText;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.terminal.Interrupts;
import org.jeton.runtime.terminal.Outcome;
import org.jeton.runtime.terminal.Terminal;
import org.jeton.simulator.Breakpoints;
import org.jeton.simulator.Sequence;
import org.jeton.simulator.Session;
import org.jeton.simulator.SimulationException;
import org.jeton.simulator.StepResult;
import org.jeton.viewer.preview.PreviewFile;
import org.jeton.viewer.preview.PreviewStore;

/** The simulator at a terminal or in a script: a step or a command a line. A bad line is reported, and the next is read. */
final class SimulatorPrompt {
    static final String HELP = """
            RANK start|fire TRANSITION    a step; RANK.WORKER names another worker than 0
            RANK finish, RANK receive SOURCE
            state                         the tokens, firings, packets and enabled steps
            why TRANSITION                which line blocks it on each rank, and why
            inspect RANK PLACE [INDEX...] the tokens as a tree; each index opens a row
            inspect RANK from SOURCE ...  the same for the packets on their way
            run [STEPS]                   takes enabled steps at random; Ctrl-C stops it
            pace MILLISECONDS             makes run show each step and wait
            break NAME                    stops a run at a transition or a place
            break if CONDITION            or when Java holds; each place is a List
            clear                         removes the breakpoints
            back [STEPS], forward [STEPS], goto STEP
            history                       the steps around the present one
            branches, branch NUMBER       lists the lines that were left, or returns to one
            save FILE, play FILE          writes or plays a control sequence
            preview FILE.png              saves the preview; in full, [PLACE=]FILE.png[@WxH]
            quit                          ends a simulation, or lets a real run go on
            """;

    private static final int NEARBY_STEPS = 10;

    private final Session session;
    private final Terminal output;
    private final ForceOption force;
    private final boolean interactive = ProgressPrinter.isInteractive();
    private final Set<String> transitions = new TreeSet<>();
    private final Set<String> places = new TreeSet<>();
    private final List<String> conditions = new ArrayList<>();
    private final AtomicBoolean stopped = new AtomicBoolean();
    private long paceMillis;
    private int exitCode = Outcome.DONE;
    private String firstError = "";

    SimulatorPrompt(Session session, Terminal output, ForceOption force) {
        this.force = force;
        this.session = session;
        this.output = output;
    }

    /** That of the first line that went wrong. */
    int exitCode() {
        return exitCode;
    }

    String firstError() {
        return firstError;
    }

    void read(InputStream bytes) throws IOException, InterruptedException {
        Interrupts.onControlC(() -> {
            stopped.set(true);
            session.stop();
        });
        if (interactive) {
            attempt("state");
            say("Type a step, or help.\n" + session.position() + "> ");
        }
        BufferedReader in = new BufferedReader(TextFile.reader(bytes));
        for (String line = in.readLine();
                line != null && !line.strip().matches("quit|exit|release");
                line = in.readLine()) {
            attempt(line.strip());
            say(interactive ? session.position() + "> " : "");
        }
    }

    private void attempt(String line) throws InterruptedException {
        stopped.set(false);
        try {
            obey(line);
        } catch (SimulationException e) {
            complain(e.exitCode(), e.report());
        } catch (BadInputException | FileException | IOException | InvalidPathException e) {
            complain(Outcome.BAD_INPUT, Problems.describe(e));
        }
    }

    void complain(int code, String report) {
        output.print(true, report + "\n");
        if (exitCode == Outcome.DONE && !interactive) {
            exitCode = code;
            firstError = report;
        }
    }

    private void say(String text) {
        output.print(false, text);
    }

    private void obey(String line) throws IOException, InterruptedException {
        String command = line.split("\\s", 2)[0];
        String rest = line.substring(command.length()).strip();
        switch (line.startsWith("#") ? "" : command) {
            case "" -> {}
            case "help" -> say(HELP);
            case "state" -> say(StatePrinter.withEnabled(session.state()));
            case "why" -> why(rest);
            case "inspect" -> inspect(List.of(rest.split("\\s+", -1)));
            case "run" -> moved(run(number(rest, Long.MAX_VALUE)));
            case "pace" -> paceMillis = number(rest, 0);
            case "break" -> addBreakpoint(rest);
            case "clear" -> List.of(transitions, places, conditions).forEach(Collection::clear);
            case "back" -> moved(session.goTo(Math.max(0, session.position() - number(rest, 1))));
            case "forward" ->
                moved(session.forwardTo(
                        session.position() + Math.min(number(rest, 1), session.length() - session.position())));
            case "goto" -> moved(session.goTo(number(rest, session.length())));
            case "history" -> history();
            case "branches" -> branches();
            case "branch" -> moved(session.resume(branch(rest)));
            case "save" -> {
                force.check(file(rest), OutputKind.SEQUENCE);
                session.save(file(rest));
            }
            case "preview" -> preview(rest);
            case "play" -> moved(Sequence.read(file(rest)).playOn(session, rest));
            default -> {
                if (!Character.isDigit(command.charAt(0))) {
                    throw new BadInputException("there is no command '" + command + "'; help lists them");
                }
                moved(session.take(
                        SequenceText.stepsOf(line.replaceFirst("#.*", "").strip())));
            }
        }
    }

    private void preview(String text) throws IOException {
        if (session.subject().live()) {
            throw new BadInputException("the previews of a real run are saved by jeton monitor --preview");
        }
        PreviewFile preview = PreviewFile.parse(
                text, session.previewStore().map(PreviewStore::places).orElse(List.of()), force.isGiven());
        long skipped = session.fillPreviewStore();
        output.print(true, skipped == 0 ? "" : "warning: " + skipped + " tokens were too many for the preview\n");
        String problem = preview.save(session.previewStore().orElseThrow());
        if (!problem.isEmpty()) {
            complain(Outcome.FAILED, problem.stripTrailing());
        }
    }

    private static Path file(String name) {
        if (name.isEmpty()) {
            throw new BadInputException("which file?");
        }
        return Path.of(name);
    }

    private static long number(String text, long otherwise) {
        if (!text.matches("\\d{0,18}")) {
            throw new BadInputException("expected a number, not '" + text + "'");
        }
        return text.isEmpty() ? otherwise : Long.parseLong(text);
    }

    private void moved(StepResult result) {
        switch (result.stop()) {
            case DONE -> {}
            case FAILED -> complain(Outcome.FAILED, result.message());
            case REFUSED, DIFFERS -> complain(Outcome.BAD_INPUT, result.message());
            default -> say(result.message() + "\n");
        }
        if (interactive && result.stop() != Control.Stop.REFUSED && result.stop() != Control.Stop.FAILED) {
            say(StatePrinter.withEnabled(session.state()));
        }
    }

    private StepResult run(long steps) throws IOException, InterruptedException {
        Breakpoints breakpoints = new Breakpoints(transitions, places, conditions);
        if (paceMillis == 0) {
            return session.run(steps, breakpoints);
        }
        for (long left = steps; left > 0 && !stopped.get(); left--) {
            long before = session.position();
            StepResult result = session.run(1, breakpoints);
            session.steps(before, session.position()).forEach(step -> say(step + "\n"));
            if (!result.isDone()) {
                return result;
            }
            Thread.sleep(paceMillis);
        }
        return StepResult.DONE;
    }

    private void addBreakpoint(String what) throws IOException, InterruptedException {
        List<String> placeNames = session.subject().outline().places().stream()
                .map(Outline.Place::name)
                .toList();
        if (what.matches("(?s)if[\\s(].*")) {
            List<String> more = Stream.concat(
                            conditions.stream(),
                            Stream.of(what.substring("if".length()).strip()))
                    .toList();
            // No step is taken, but a condition with errors is refused here.
            session.run(0, new Breakpoints(transitions, places, more));
            conditions.add(more.getLast());
        } else if (session.transitionNames().contains(what)) {
            transitions.add(what);
        } else if (placeNames.contains(what)) {
            places.add(what);
        } else {
            throw new BadInputException("there is no transition or place '" + what + "'."
                    + NearNames.suggestion(
                            what,
                            Stream.concat(session.transitionNames().stream(), placeNames.stream())
                                    .toList()));
        }
    }

    private void why(String transition) {
        if (!session.transitionNames().contains(transition)) {
            throw new BadInputException("there is no transition '" + transition + "'."
                    + NearNames.suggestion(transition, session.transitionNames()));
        }
        NetState state = session.state();
        SourceText source = new SourceText(
                session.subject().fileName(),
                session.subject().text(),
                session.subject().used());
        String[] reasons = new String[state.ranks()];
        Arrays.fill(reasons, state.quit() ? "the run has quit" : "it is enabled");
        state.blocked().stream()
                .filter(blocked -> blocked.transition().equals(transition))
                .forEach(blocked -> reasons[blocked.rank()] = blocked.reason()
                        + (blocked.offset() < 0
                                ? ""
                                : "\n  " + source.position(blocked.offset()) + ": " + blocked.line()));
        for (int rank = 0; rank < reasons.length; rank++) {
            say("rank " + rank + ": " + reasons[rank] + "\n");
        }
    }

    private void inspect(List<String> words) {
        if (words.size() < 2) {
            throw new BadInputException("expected: inspect RANK PLACE [INDEX...]");
        }
        boolean channel = words.size() > 2 && words.get(1).equals("from");
        TokenRow.Address address = channel
                ? TokenRow.Address.ofChannel(index(words.get(2)), index(words.get(0)))
                : TokenRow.Address.ofPlace(index(words.get(0)), words.get(1));
        for (String word : words.subList(channel ? 3 : 2, words.size())) {
            address = address.child(index(word));
        }
        List<TokenRow> parts = session.parts(address, 0);
        for (int i = 0; i < parts.size(); i++) {
            TokenRow part = parts.get(i);
            String name = part.name().equals("[" + i + "]") ? "" : part.name() + ": ";
            say(i + (part.children() > 0 ? " + " : "   ") + name + part.type() + " = " + part.text() + "\n");
        }
        say(
                parts.isEmpty()
                        ? "nothing\n"
                        : parts.size() == TokenRow.PAGE
                                ? "(the first " + TokenRow.PAGE + " rows; any index opens)\n"
                                : "");
    }

    private static int index(String word) {
        return (int) Math.min(Integer.MAX_VALUE - TokenRow.PAGE, number(word, 0));
    }

    private void history() {
        long number = Math.max(0, session.position() - NEARBY_STEPS);
        for (Step step :
                session.steps(number, session.position() + NEARBY_STEPS).toList()) {
            number++;
            say((number == session.position() ? "> " : "  ") + number + ": " + step + "\n");
        }
    }

    private void branches() {
        List<Session.Branch> branches = session.branches();
        for (int i = 0; i < branches.size(); i++) {
            say((i + 1) + ": left after step " + branches.get(i).fork() + ", and "
                    + branches.get(i).length() + " steps long\n");
        }
        say(branches.isEmpty() ? "no line has been left\n" : "");
    }

    private int branch(String word) {
        int index = index(word) - 1;
        if (index < 0 || index >= session.branches().size()) {
            throw new BadInputException("there is no such branch; branches lists them");
        }
        return index;
    }
}
