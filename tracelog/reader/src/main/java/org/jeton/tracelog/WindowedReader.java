package org.jeton.tracelog;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Checksum;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.RankBlocks.Payload;

/** Reads a range of a trace through a window, on one thread. Reading past the range's end is {@link DamagedTraceException}. */
final class WindowedReader {
    private final TraceSource source;
    private final int capacity;
    private byte[] window = new byte[0];

    /** Where in the file the window starts, and where the range ends. */
    private long base;

    private long end;

    /** In the window: the next byte, the end of the range or of what is filled, and the end of what is filled. */
    private int at;

    private int limit;
    private int filled;

    WindowedReader(TraceSource source, int capacity) {
        this.source = source;
        this.capacity = capacity;
    }

    void range(long from, long to) {
        end = to;
        seek(from);
    }

    void range(Payload payload) {
        range(payload.start(), payload.end());
    }

    void seek(long position) {
        if (position < base || position > base + filled) {
            base = position;
            filled = 0;
        }
        at = (int) (position - base);
        limit = (int) Math.min(filled, end - base);
    }

    long position() {
        return base + at;
    }

    long remaining() {
        return end - position();
    }

    DamagedTraceException damage() {
        return new DamagedTraceException(source.path, position());
    }

    private void refill() {
        int count = (int) Math.min(capacity, remaining());
        if (count <= 0) {
            throw damage();
        }
        if (window.length < count) {
            window = new byte[Math.min(capacity, 2 * count)];
        }
        base += at;
        at = 0;
        limit = 0;
        filled = 0;
        source.read(base, window, count);
        limit = count;
        filled = count;
    }

    private byte next() {
        if (at >= limit) {
            refill();
        }
        return window[at++];
    }

    /** A big-endian number of so many bytes. */
    long fixed(int bytes) {
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            number = (number << Byte.SIZE) | (next() & 0xFF);
        }
        return number;
    }

    long number() {
        byte first = next();
        return first >= 0 ? first : longNumber(first);
    }

    private long longNumber(byte first) {
        long number = first & 0x7F;
        for (int shift = 7; shift < Long.SIZE; shift += 7) {
            byte part = next();
            number |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return number;
            }
        }
        throw damage();
    }

    long signed() {
        long number = number();
        return (number >>> 1) ^ -(number & 1);
    }

    /** A number from 0 up to, but not including, a bound. */
    int below(int bound) {
        long number = number();
        if (number < 0 || number >= bound) {
            throw damage();
        }
        return (int) number;
    }

    int count() {
        return below(Integer.MAX_VALUE);
    }

    byte[] bytes(int count) {
        require(count);
        byte[] bytes = new byte[count];
        for (int done = 0; done < count; ) {
            int part = available(count - done);
            System.arraycopy(window, at, bytes, done, part);
            at += part;
            done += part;
        }
        return bytes;
    }

    void addTo(Checksum checksum, int count) {
        for (int done = 0; done < count; ) {
            int part = available(count - done);
            checksum.update(window, at, part);
            at += part;
            done += part;
        }
    }

    private int available(int wanted) {
        if (at >= limit) {
            refill();
        }
        return Math.min(wanted, limit - at);
    }

    private void require(int count) {
        if (count > remaining()) {
            throw damage();
        }
    }

    void skipValues(int count) {
        for (int i = 0; i < count; i++) {
            int kind = below(TraceFormat.TEXT + 1);
            if (kind == TraceFormat.TEXT) {
                int length = count();
                require(length);
                seek(position() + length);
            } else if (kind >= TraceFormat.WHOLE) {
                number();
            }
        }
    }

    List<Value> values(int count) {
        if (count <= 2) {
            return count == 0 ? List.of() : count == 1 ? List.of(value()) : List.of(value(), value());
        }
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            values.add(value());
        }
        return List.copyOf(values);
    }

    private Value value() {
        return switch (below(TraceFormat.TEXT + 1)) {
            case TraceFormat.MISSING -> new Value.Missing();
            case TraceFormat.FALSE -> new Value.Flag(false);
            case TraceFormat.TRUE -> new Value.Flag(true);
            case TraceFormat.WHOLE -> new Value.Whole(signed());
            case TraceFormat.REAL -> new Value.Real(Double.longBitsToDouble(Long.reverseBytes(number())));
            default -> new Value.Text(new String(bytes(count()), StandardCharsets.UTF_8));
        };
    }
}
