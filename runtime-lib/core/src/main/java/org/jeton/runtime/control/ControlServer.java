package org.jeton.runtime.control;

import java.io.IOException;
import java.util.concurrent.Executor;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.link.Link;
import org.jeton.runtime.link.RemoteCalls;
import org.jeton.runtime.link.ValueCodec;
import org.jspecify.annotations.Nullable;

/** Serves one tool. Its calls run on another thread than the one that reads them, so they can be stopped. */
public final class ControlServer {
    private final Link link;
    private final StepDriver driver;
    private final Executor executor;
    private volatile @Nullable Thread busy;

    /** The executor must have one thread. */
    public ControlServer(Link link, RankProvider provider, Executor executor) {
        this.link = link;
        this.executor = executor;
        driver = new StepDriver(provider);
    }

    /** Returns when the tool has gone, or has given up on a call. */
    public void serve() {
        try {
            while (true) {
                Link.Frame frame = link.read();
                switch (frame.kind()) {
                    case Control.CALL -> {
                        driver.expectCall();
                        executor.execute(() -> answer(frame.bytes()));
                    }
                    case Control.INTERRUPT -> driver.interrupt();
                    default -> {
                        failWhereItIs("the code was stopped here");
                        return;
                    }
                }
            }
        } catch (IOException _) {
            driver.interrupt();
        }
    }

    /** Ends the call in hand as a failure, at the line that it has reached. */
    public void failWhereItIs(String message) {
        Thread thread = busy;
        if (thread != null) {
            RunException stopped = new RunException(message);
            stopped.setStackTrace(thread.getStackTrace());
            fail(stopped);
        }
    }

    /** Ends the call in hand, or else the next one, as a failure. */
    public void fail(RunException failure) {
        link.offer(Control.FAILURE, ValueCodec.bytesOf(driver.failure(failure)));
    }

    private void answer(byte[] call) {
        busy = Thread.currentThread();
        int kind = Control.ANSWER;
        byte[] answer;
        try {
            answer = RemoteCalls.answer(Control.class, driver, call);
        } catch (Throwable e) {
            kind = Control.FAILURE;
            answer = ValueCodec.bytesOf(driver.failure(e));
        }
        busy = null;
        link.offer(kind, answer);
    }
}
