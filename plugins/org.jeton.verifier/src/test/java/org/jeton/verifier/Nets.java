package org.jeton.verifier;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.resolver.ModuleFiles;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.program.Program;
import org.jeton.verifier.step.NetStructure;

/** Compiles and verifies nets in the tests' own JVM. */
public final class Nets {
    private static final Path FOLDER = Path.of("target", "nets").toAbsolutePath();

    /** Test classes run in several JVMs at once, so each JVM writes its nets to a folder of its own. */
    private static final Path OWN_FOLDER =
            FOLDER.resolve("jvm-" + ProcessHandle.current().pid());

    private Nets() {}

    public static Program compile(String text) {
        try {
            Path file = Files.writeString(Files.createDirectories(OWN_FOLDER).resolve("test.jeton"), text);
            StringBuilder report = new StringBuilder();
            return NetRunner.load(NetFile.read(file), FOLDER.resolve("cache"), found -> report.append(found.text()))
                    .orElseThrow(() -> new AssertionError(report.toString()));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static NetStructure structure(String text) {
        return NetStructure.of(Resolution.of(text, ModuleFiles.NONE).net().orElseThrow());
    }

    static Verifier.Subject subject(
            Program program, NetStructure net, Map<String, Object> arguments, int ranks, int workers) {
        return new Verifier.Subject(
                program, net, arguments, workers, Collections.nCopies(ranks, List.<DeviceWorker>of()));
    }

    public static Verifier.Subject subject(String text, int ranks, int workers, Map<String, Object> arguments) {
        return subject(compile(text), structure(text), arguments, ranks, workers);
    }

    static Verdict verify(Verifier.Subject subject, Limits limits, int threads, boolean reduce) {
        try {
            return new Verifier(subject, limits, threads).run(reduce);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public static Verdict full(Verifier.Subject subject) {
        return verify(subject, Limits.DEFAULT, 2, false);
    }

    static Verdict reduced(Verifier.Subject subject) {
        return verify(subject, Limits.DEFAULT, 2, true);
    }

    static Limits upTo(int states) {
        return new Limits(states, Limits.DEFAULT.time(), Limits.DEFAULT.bytes(), false, true);
    }
}
