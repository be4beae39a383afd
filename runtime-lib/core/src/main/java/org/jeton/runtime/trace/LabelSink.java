package org.jeton.runtime.trace;

import org.jeton.runtime.place.DisplayText;
import org.jspecify.annotations.Nullable;

/** Takes the named values of a tracing label, in written order. The overloads let the compiler judge an expression. */
public abstract class LabelSink {
    protected LabelSink() {}

    public abstract void traced(long value);

    public abstract void traced(double value);

    public abstract void traced(boolean value);

    /** Null is a missing value of any type. */
    public abstract void traced(@Nullable CharSequence value);

    /** The token of a place that is traced without named values. */
    public void displayed(Object token) {
        traced(DisplayText.show(token, TraceFormat.TEXT_LENGTH).toString());
    }

    public final void traced(@Nullable Boolean value) {
        if (value == null) {
            traced((CharSequence) null);
        } else {
            traced(value.booleanValue());
        }
    }

    public final void traced(@Nullable Number value) {
        switch (value) {
            case null -> traced((CharSequence) null);
            case Byte _, Short _, Integer _, Long _ -> traced(value.longValue());
            default -> traced(value.doubleValue());
        }
    }
}
