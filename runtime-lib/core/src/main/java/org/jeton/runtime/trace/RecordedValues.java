package org.jeton.runtime.trace;

import org.jeton.runtime.place.DisplayText;
import org.jspecify.annotations.Nullable;

/** Writes named values as a trace holds them. */
final class RecordedValues extends LabelSink {
    private final RecordBuffer out;

    RecordedValues(RecordBuffer out) {
        this.out = out;
    }

    @Override
    public void traced(long value) {
        out.number(TraceFormat.WHOLE);
        out.signed(value);
    }

    @Override
    public void traced(double value) {
        out.number(TraceFormat.REAL);
        out.number(Long.reverseBytes(Double.doubleToLongBits(value)));
    }

    @Override
    public void traced(boolean value) {
        out.number(value ? TraceFormat.TRUE : TraceFormat.FALSE);
    }

    @Override
    public void displayed(Object token) {
        out.number(TraceFormat.TEXT);
        out.text(
                token instanceof Integer || token instanceof Long
                        ? token.toString()
                        : DisplayText.show(token, TraceFormat.TEXT_LENGTH).toString());
    }

    @Override
    public void traced(@Nullable CharSequence value) {
        out.number(value == null ? TraceFormat.MISSING : TraceFormat.TEXT);
        if (value != null) {
            out.text(DisplayText.of(value, TraceFormat.VALUE_LENGTH));
        }
    }
}
