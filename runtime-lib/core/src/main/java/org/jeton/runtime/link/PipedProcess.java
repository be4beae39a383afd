package org.jeton.runtime.link;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.state.BinaryText;

/** A child JVM that answers {@link RemoteCalls} on its standard input and output. One thread at a time may call. */
public final class PipedProcess implements AutoCloseable {
    private final Process process;

    /** Starts it. What it prints to standard error is dropped. */
    public PipedProcess(ProcessBuilder builder) throws IOException {
        process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    /** Its calls throw a {@link RunException} with the given message once the process is gone. */
    public <I> I service(Class<I> face, String whenGone) {
        return RemoteCalls.through(face, call -> {
            try {
                DataOutputStream out = new DataOutputStream(process.getOutputStream());
                BinaryText.writeBytes(out, call);
                out.flush();
                return BinaryText.readBytes(new DataInputStream(process.getInputStream()));
            } catch (IOException _) {
                throw new RunException(whenGone);
            }
        });
    }

    /** The child's side: answers calls until its input ends or {@code goOn} says no, and then halts. */
    public static void serve(UnaryOperator<byte[]> answers, BooleanSupplier goOn) throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            for (; goOn.getAsBoolean(); out.flush()) {
                BinaryText.writeBytes(out, answers.apply(BinaryText.readBytes(in)));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Ends the process and all that it has started. Any thread may call this. */
    @Override
    public void close() {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
