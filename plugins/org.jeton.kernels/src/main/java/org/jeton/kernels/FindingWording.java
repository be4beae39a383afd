package org.jeton.kernels;

import java.util.List;
import java.util.Locale;
import org.jeton.kernels.oclgrind.Answer;
import org.jeton.kernels.report.Counts;
import org.jeton.kernels.report.Ids;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourceLocation;
import org.jeton.kernels.report.SourcePiece;

/** Puts the plug-in's answers into sentences. */
final class FindingWording {
    private final List<SourcePiece> sources;
    private final InspectionSettings settings;

    FindingWording(List<SourcePiece> sources, InspectionSettings settings) {
        this.sources = sources;
        this.settings = settings;
    }

    KernelFinding finding(String kernel, Answer.Fault fault, boolean elseFirst) {
        SourceLocation here = fault.first().place();
        SourceLocation there =
                fault.second().items().count() == 0 ? here : fault.second().place();
        String message =
                switch (fault.kind()) {
                    case RACE -> race(fault);
                    case OUT_OF_BOUNDS -> outOfBounds(fault);
                    case BARRIER_DIVERGENCE -> divergence(fault);
                    case DEADLOCK ->
                        deadlock(fault)
                                + (elseFirst ? " This happens on a device that runs a branch's else side first." : "");
                };
        return new KernelFinding(
                fault.kind(),
                kernel,
                file(here),
                here.line(),
                here.column(),
                file(there),
                there.line(),
                fault.buffer(),
                fault.items(),
                message);
    }

    private String race(Answer.Fault fault) {
        return who(fault.first()) + " " + fault.first().action() + " " + fault.buffer() + "[" + fault.index() + "] in "
                + fault.space() + " memory, which " + who(fault.second()) + " "
                + fault.second().action() + " at " + otherLine(fault)
                + (fault.cause().equals("groups")
                        ? "; they are in different groups, which no barrier can order."
                        : ", with no barrier(CLK_" + fault.space().toUpperCase(Locale.ROOT)
                                + "_MEM_FENCE) between them.")
                + others(fault, 2);
    }

    private static String outOfBounds(Answer.Fault fault) {
        String name = fault.buffer().isEmpty() ? "a " + fault.space() + " variable" : fault.buffer();
        String element = fault.buffer().isEmpty()
                ? "element " + fault.index() + " of " + name
                : name + "[" + fault.index() + "]";
        String what =
                switch (fault.cause()) {
                    case "nowhere" -> "an address outside all " + fault.space() + " memory";
                    case "inner-array" ->
                        "element " + fault.index() + " of an array of " + fault.length() + " inside " + name;
                    default -> element + ", but it has " + Counts.of(fault.length(), "element");
                };
        return who(fault.first()) + " " + fault.first().action() + " " + what + "." + others(fault, 1);
    }

    private String divergence(Answer.Fault fault) {
        String waiting = does(fault.first(), "wait") + " at this barrier";
        return waiting
                + switch (fault.cause()) {
                    case "ended" -> ", but " + does(fault.second(), "end") + " without reaching it.";
                    case "other-barrier" ->
                        ", but " + does(fault.second(), "wait") + " at another, at " + otherLine(fault) + ".";
                    case "other-call" -> ", but " + does(fault.second(), "come") + " to it through another call.";
                    case "other-lap" -> ", but " + does(fault.second(), "come") + " to it in another lap of a loop.";
                    default -> " with different arguments, or for different copies.";
                };
    }

    private String deadlock(Answer.Fault fault) {
        String loop = does(fault.first(), "loop") + " here for ever"
                + (fault.buffer().isEmpty() ? "" : ", waiting for a change in " + fault.buffer());
        if (fault.cause().equals("lock-step")) {
            return loop + ". In lock step, in warps of " + settings.warp() + ", " + does(fault.second(), "stay")
                    + " masked off after " + otherLine(fault)
                    + " until that loop ends, and it ends only if they go on.";
        }
        return loop + (fault.buffer().isEmpty() ? "" : " that no work-item makes")
                + (fault.second().action().equals("waits")
                        ? ", while " + does(fault.second(), "wait") + " at the barrier at " + otherLine(fault)
                        : "")
                + ".";
    }

    /** Why there is no verdict on a launch. */
    String stop(String kernel, Answer answer) {
        String where = file(answer.stopAt()) + ":" + answer.stopAt().line();
        return "No verdict on " + kernel + ": "
                + switch (answer.stop()) {
                    case "budget" ->
                        "a group was still running at " + where + " after "
                                + Counts.of(settings.budget(), "instruction")
                                + ", with no proof of a deadlock. --budget allows more.";
                    case "waiting" ->
                        "work-items wait at " + where
                                + " for a change in global memory, which a group that has not run to its"
                                + " end could make. Choose that group too, with --groups.";
                    case "memory" -> "the inspection reached its limit of memory. Choose fewer groups, with --groups.";
                    case "recursion" -> "it recurses at " + where + ", which OpenCL forbids.";
                    default -> "Oclgrind cannot run " + where + ": " + answer.detail();
                };
    }

    static String coverage(Ids analysed, long groups) {
        if (analysed.count() == groups) {
            return groups == 1 ? "Its one group was analysed." : "All " + Counts.of(groups) + " groups were analysed.";
        }
        return "Analysed " + analysed.text("group") + " of " + Counts.of(groups)
                + "; faults in other groups, and races with them, were not looked for.";
    }

    private static String who(Answer.Party party) {
        return party.items().text("work-item");
    }

    private static String does(Answer.Party party, String verb) {
        return who(party) + " " + verb + (party.items().count() == 1 ? "s" : "");
    }

    private static String others(Answer.Fault fault, int named) {
        return fault.items().count() <= named
                ? ""
                : " Seen in " + Counts.of(fault.items().count(), "work-item") + ": "
                        + fault.items().text() + ".";
    }

    private String otherLine(Answer.Fault fault) {
        SourceLocation other = fault.second().place();
        return (file(other).equals(file(fault.first().place())) ? "line " : file(other) + ":") + other.line();
    }

    /** A kernel's own #line can name a piece that does not exist. */
    private String file(SourceLocation place) {
        return sources.get(Math.clamp(place.piece(), 0, sources.size() - 1)).file();
    }
}
