package org.jeton.runtime.net;

/** The values that a tracing label may have. The overloads let the compiler judge the expression. */
public final class Values {
    private Values() {}

    public static Object traced(long value) {
        return value;
    }

    public static Object traced(double value) {
        return value;
    }

    public static Object traced(boolean value) {
        return value;
    }

    public static Object traced(Number value) {
        return value;
    }

    public static Object traced(CharSequence value) {
        return value.toString();
    }
}
