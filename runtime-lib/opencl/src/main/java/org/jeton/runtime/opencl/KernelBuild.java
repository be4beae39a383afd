package org.jeton.runtime.opencl;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jeton.runtime.program.KernelProgram;
import org.jeton.runtime.program.KernelSource;
import org.jeton.runtime.program.SourceText;
import org.jocl.cl_program;

/**
 * What building on one device gave: a program, or else the reasons in the log.
 *
 * @param lack what the kernels use and the device does not have; empty if nothing is known
 */
record KernelBuild(Optional<cl_program> program, String log, String lack) {
    private static final Pattern UNSUPPORTED =
            Pattern.compile("(?i)error.*(requires .*(support|extension)|not supported|unsupported|does not support)");

    /** Whether it failed for an error that any device would find, as far as this one can tell. */
    boolean blamesTheKernels() {
        return program.isEmpty()
                && lack.isEmpty()
                && !UNSUPPORTED.matcher(log).find()
                && (!KernelSource.errors(log, Integer.MAX_VALUE).isEmpty() || hasUnknownOptions());
    }

    boolean hasUnknownOptions() {
        return log.contains("CL_INVALID_BUILD_OPTIONS");
    }

    /** Why it failed, from a colon on. */
    String reasons(List<KernelSource> pieces, String net) {
        StringBuilder report = new StringBuilder();
        for (KernelSource.BuildError error : KernelSource.errors(log, pieces.size())) {
            KernelSource piece = pieces.get(error.piece());
            SourceText text = new SourceText("", piece.text());
            report.append("\n" + piece.shownName(net) + ":" + error.line() + ":" + error.column() + ": error: ")
                    .append(error.message() + "\n")
                    .append(text.pointAt(text.offset(error.line() - piece.line() + 1, error.column()))
                            .stripTrailing());
        }
        if (report.isEmpty() && log.contains(KernelProgram.SIGNATURES)) {
            report.append("\n" + net + ": the kernels take other types here than Java was compiled for. Neither a"
                    + " parameter of the net nor a device's macro may change them; choose with a plain -D.");
        }
        return (lack.isEmpty() ? ":" : ", which has no " + lack + ":")
                + (report.isEmpty() ? "\n" + log.strip() : report);
    }
}
