package org.jeton.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.snapshot.JdkAccess;
import org.jeton.sandbox.jdk.Interception;
import org.jeton.sandbox.jdk.Interceptor;

/** Confines all code in this JVM but Jeton's own. It never ends, since a net's threads and shutdown hooks outlive its run. */
public final class Confinement {
    private final FileOverlay overlay;
    private final Consumer<RunException> onRefusal;

    private Confinement(FileOverlay overlay, Consumer<RunException> onRefusal) {
        this.overlay = overlay;
        this.onRefusal = onRefusal;
    }

    /**
     * Begins, once in a JVM.
     *
     * @param scratch where the net's files go; it is made for the first of them, in a folder that must exist
     * @param onScratch takes a line for the user when that happens
     * @param onRefusal must stop the tool; it gets what is about to be thrown at code that wants a process or a socket
     */
    public static FileOverlay begin(Path scratch, Consumer<String> onScratch, Consumer<RunException> onRefusal)
            throws IOException {
        Path home = scratch.resolveSibling("").toRealPath();
        FileOverlay overlay = new FileOverlay(new FileLayers(
                home.resolve(scratch.getFileName()),
                () -> onScratch.accept("note: the files that the net writes go to " + scratch
                        + "; --allow-effects lets it change the real ones\n")));
        new Confinement(overlay, onRefusal).interception().install(home);
        return overlay;
    }

    /** Loads what {@link #begin} needs and changes nothing, for a JVM that trains an ahead-of-time cache. */
    public static void rehearse() throws IOException {
        new Confinement(new FileOverlay(new FileLayers(Path.of(""), () -> {})), _ -> {})
                .interception()
                .rehearse();
        Callers.isJeton();
    }

    private Interception interception() {
        Interceptor streams = files(new StreamCalls(overlay));
        Interceptor nio = files(new NioCalls(overlay));
        Interceptor socket = refusing("opens a socket");
        return new Interception()
                .add(java.io.FileInputStream.class, Set.of("open"), streams)
                .add(java.io.FileOutputStream.class, Set.of("open"), streams)
                .add(java.io.RandomAccessFile.class, Set.of("open"), streams)
                .add(Runtime.class, Set.of("load0"), streams)
                .add(FileCalls.implementation(), FileCalls.METHODS, files(new FileCalls(overlay)))
                .add(Path.of("").getFileSystem().provider().getClass(), NioCalls.METHODS, nio)
                .add(Path.of("").getClass(), Set.of("toRealPath"), nio)
                // Its deletions would come from the thread that exits, which is Jeton's.
                .add(JdkAccess.type("java.io.DeleteOnExitHook"), Set.of("add"), ofNet((_, _, _) -> null))
                .add(JdkAccess.type("java.lang.ProcessImpl"), Set.of("start"), refusing("starts a child process"))
                .add(JdkAccess.type("sun.nio.ch.Net"), Set.of("socket", "serverSocket"), socket)
                .add(JdkAccess.type("sun.nio.ch.UnixDomainSockets"), Set.of("socket"), socket);
    }

    private static Interceptor ofNet(Interceptor interceptor) {
        return (receiver, method, arguments) ->
                Callers.isJeton() ? arguments : interceptor.intercept(receiver, method, arguments);
    }

    private Interceptor files(Interceptor calls) {
        return ofNet((receiver, method, arguments) -> {
            overlay.observer().beforeCall();
            return calls.intercept(receiver, method, arguments);
        });
    }

    private Interceptor refusing(String what) {
        return ofNet((_, _, _) -> {
            RunException refusal =
                    new RunException("the code " + what + ", which a tool cannot undo; --allow-effects lets it");
            refusal.setStackTrace(Callers.stackOfNet());
            onRefusal.accept(refusal);
            throw refusal;
        });
    }
}
