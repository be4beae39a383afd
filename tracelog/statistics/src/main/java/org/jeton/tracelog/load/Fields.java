package org.jeton.tracelog.load;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.tracelog.Value;
import org.jeton.tracelog.run.FiringValues;
import org.jeton.tracelog.run.RunWorker;

/** What the fields of other tools' traces mean. Most conventions are StarPU's. */
final class Fields {
    static final String JOB = "JobId";
    static final String WORKER_STATE = "Worker State";

    private static final Map<String, String> RENAMED =
            Map.of(JOB, FiringValues.TASK, "Iteration", FiringValues.ITERATION);
    private static final Set<String> BOOKKEEPING = Set.of("Params", "Footprint", "Tag", "SubmitOrder");
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,17}");
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern DEVICE = Pattern.compile("(?:\\d+_)?(CUDA|OPENCL|HIP|GPU|MIC|FPGA)[\\d_]*");

    private Fields() {}

    /** The name of the value that a task's field gives, if it is worth one. */
    static Optional<String> valueName(String field) {
        return field.isEmpty() || BOOKKEEPING.contains(field)
                ? Optional.empty()
                : Optional.of(RENAMED.getOrDefault(field, field));
    }

    static boolean isMissing(String text) {
        return text.isEmpty() || text.equals("NA");
    }

    static Value value(String text) {
        if (isMissing(text)) {
            return new Value.Missing();
        }
        if (WHOLE.matcher(text).matches()) {
            return new Value.Whole(Long.parseLong(text));
        }
        double number = text.contains(".") ? number(text) : Double.NaN;
        return Double.isFinite(number) ? new Value.Real(number) : new Value.Text(text);
    }

    /** NaN if it is no decimal number. */
    static double number(String text) {
        return REAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    static String kindOf(String worker) {
        Matcher device = DEVICE.matcher(worker);
        return device.matches() ? device.group(1) : RunWorker.CPU;
    }

    static String variableName(String name) {
        return name.equals("Number of Ready Tasks") ? "Ready" : name;
    }

    /** In quotes, and short enough for a message. */
    static String show(String text) {
        String plain = text.replaceAll("\\p{Cc}", "?");
        return "'" + (plain.length() > 60 ? plain.substring(0, 60) + "…" : plain) + "'";
    }
}
