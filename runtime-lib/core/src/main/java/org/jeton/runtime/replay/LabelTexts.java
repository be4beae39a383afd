package org.jeton.runtime.replay;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.trace.LabelSink;
import org.jeton.runtime.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/** Takes the values of a replay's labels as texts, and compares them with a trace's. */
public final class LabelTexts extends LabelSink {
    /** Of one step or initial state, no more are compared. */
    public static final int MOST = 10_000;

    /** The text of an object that has none of its own is its address, and that shifts where all after it is cut. */
    private static final Pattern FROM_ADDRESS =
            Pattern.compile("(\\$\\$Lambda|@(\\p{XDigit}{1,8}\\b|\\.\\.\\.$)).*", Pattern.DOTALL);

    /** Unless it is {@code ordered}, the text lists a hash table, in an order that differs between JVMs. */
    record Label(String text, boolean ordered) {}

    private final List<Label> labels = new ArrayList<>();

    LabelTexts() {}

    @Override
    public void traced(long value) {
        add(String.valueOf(value), true);
    }

    @Override
    public void traced(double value) {
        add(String.valueOf(value), true);
    }

    @Override
    public void traced(boolean value) {
        add(String.valueOf(value), true);
    }

    @Override
    public void traced(@Nullable CharSequence value) {
        add(DisplayText.of(value, TraceFormat.VALUE_LENGTH), true);
    }

    @Override
    public void displayed(Object token) {
        DisplayText shown = DisplayText.show(token, TraceFormat.TEXT_LENGTH);
        add(shown.toString(), shown.isOrdered());
    }

    private void add(String text, boolean ordered) {
        Journal journal = Journal.current();
        if (journal != null && labels.size() < MOST) {
            journal.used = true;
            labels.add(new Label(text, ordered));
        }
    }

    /** Gives those since the last call. */
    List<Label> take() {
        List<Label> taken = labels.isEmpty() ? List.of() : List.copyOf(labels);
        labels.clear();
        return taken;
    }

    static List<Label> joined(List<Label> first, List<Label> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The first difference, or the empty string. That their numbers differ is for the token counts to show. */
    static String difference(List<Label> now, List<String> recorded) {
        for (int i = 0; i < Math.min(now.size(), recorded.size()); i++) {
            if (!agrees(now.get(i), recorded.get(i))) {
                return "a label is " + DisplayText.line(now.get(i).text, TraceFormat.TEXT_LENGTH) + ", but was "
                        + DisplayText.line(recorded.get(i), TraceFormat.TEXT_LENGTH) + " in the recorded run";
            }
        }
        return "";
    }

    private static boolean agrees(Label label, String recorded) {
        if (label.text.equals(recorded)
                || label.text.contains(DisplayText.TOO_LONG)
                || recorded.contains(DisplayText.TOO_LONG)) {
            return true;
        }
        String stored = new String(label.text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        String now = FROM_ADDRESS.matcher(stored).replaceFirst("");
        String before = FROM_ADDRESS.matcher(recorded).replaceFirst("");
        if (label.ordered) {
            boolean addressed = !now.equals(stored) && !before.equals(recorded);
            return addressed ? now.equals(before) : stored.equals(recorded);
        }
        boolean whole = now.equals(stored) && !stored.endsWith("...");
        return !whole || Arrays.equals(sorted(now), sorted(before));
    }

    private static int[] sorted(String text) {
        return text.chars().sorted().toArray();
    }
}
