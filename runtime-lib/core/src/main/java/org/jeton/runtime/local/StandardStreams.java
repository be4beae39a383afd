package org.jeton.runtime.local;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams as a net's code gets them. Ranks may share them, so closing one does nothing. */
public final class StandardStreams {
    private StandardStreams() {}

    public static PrintStream output(OutputStream to) {
        return new PrintStream(to, false, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
    }

    /** An input that is at its end. */
    public static InputStream noInput() {
        return new Input(InputStream.nullInputStream());
    }

    /** An input that is at its end for all ranks but 0. */
    static InputStream inputForRankZero(InputStream from) {
        return new Input(from);
    }

    private static final class Input extends InputStream {
        private final InputStream from;

        Input(InputStream from) {
            this.from = from;
        }

        private static boolean isEmptyForCaller() {
            return RankThread.rankOfCaller() > 0;
        }

        @Override
        public int read() throws IOException {
            return isEmptyForCaller() ? -1 : from.read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return length > 0 && isEmptyForCaller() ? -1 : from.read(bytes, offset, length);
        }

        @Override
        public int available() throws IOException {
            return isEmptyForCaller() ? 0 : from.available();
        }
    }
}
