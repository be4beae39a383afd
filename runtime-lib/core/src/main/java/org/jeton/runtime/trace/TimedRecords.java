package org.jeton.runtime.trace;

/** A block of records that each start with their kind and their time, which counts from the block's record before. */
class TimedRecords extends RecordBuffer {
    private long lastTime;

    final void begin(int kind, long time) {
        lastTime = length == 0 ? 0 : lastTime;
        number(kind);
        signed(time - lastTime);
        lastTime = time;
    }

    final void value(String text) {
        number(TraceFormat.TEXT);
        text(text);
    }
}
