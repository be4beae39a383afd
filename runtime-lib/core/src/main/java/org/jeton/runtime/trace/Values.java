package org.jeton.runtime.trace;

import org.jeton.runtime.place.DisplayText;
import org.jspecify.annotations.Nullable;

/** Takes the named values of a tracing label, in written order. The overloads let the compiler judge an expression. */
public final class Values {
    private final Scratch out;

    Values(Scratch out) {
        this.out = out;
    }

    public void traced(long value) {
        out.number(TraceFormat.WHOLE);
        out.signed(value);
    }

    public void traced(double value) {
        out.number(TraceFormat.REAL);
        out.number(Long.reverseBytes(Double.doubleToLongBits(value)));
    }

    public void traced(boolean value) {
        out.number(value ? TraceFormat.TRUE : TraceFormat.FALSE);
    }

    public void traced(@Nullable Boolean value) {
        out.number(value == null ? TraceFormat.MISSING : value ? TraceFormat.TRUE : TraceFormat.FALSE);
    }

    public void traced(@Nullable Number value) {
        switch (value) {
            case null -> out.number(TraceFormat.MISSING);
            case Byte _, Short _, Integer _, Long _ -> traced(value.longValue());
            default -> traced(value.doubleValue());
        }
    }

    public void traced(@Nullable CharSequence value) {
        out.number(value == null ? TraceFormat.MISSING : TraceFormat.TEXT);
        if (value != null) {
            out.text(DisplayText.of(value, TraceFormat.VALUE_LENGTH));
        }
    }
}
