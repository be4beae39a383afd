package org.jeton.kernels.oclgrind;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.opencl.LaunchExaminer;
import org.jeton.runtime.program.KernelProgram;

/** The plug-in's process, with one program. One thread uses it at a time, and any may close it. */
public final class Oclgrind implements AutoCloseable {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();

    /** The build options that change what a kernel means. The others are for real devices. */
    private static final Set<String> MEANINGFUL = Set.of("-cl-single-precision-constant", "-cl-fast-relaxed-math");

    /** Hears which of a job's groups is at work, from 1, and how many instructions it has run. */
    public interface Progress {
        void at(long group, long instructions);
    }

    private final Process process;
    private final OutputStream out;
    private final BufferedReader in;
    private boolean ready;

    /** Starts building the kernels, and does not wait for that. */
    public Oclgrind(Path plugin, KernelProgram kernels) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(plugin.toString()).redirectError(ProcessBuilder.Redirect.DISCARD);
        // The user's settings for Oclgrind's own command would change what is built and run.
        builder.environment()
                .keySet()
                .removeIf(name -> name.startsWith("OCLGRIND_") && !name.equals("OCLGRIND_PCH_DIR"));
        process = builder.start();
        out = new BufferedOutputStream(process.getOutputStream());
        in = process.inputReader(StandardCharsets.UTF_8);
        Job.write(out, kernels.text());
        Job.write(out, kernels.flags().stream().filter(MEANINGFUL::contains).collect(Collectors.joining(" ")));
        out.flush();
    }

    /** Throws the reason if Oclgrind cannot do the job. The process is then of no more use. */
    public Answer inspect(Job job, Progress progress) throws IOException {
        if (!ready) {
            ready = next().equals("ready");
        }
        job.writeTo(out);
        while (true) {
            out.flush();
            String line = next();
            if (line.startsWith("answer ")) {
                return GSON.fromJson(line.substring("answer ".length()), Answer.class);
            }
            long[] numbers = Stream.of(line.split(" ", -1))
                    .skip(1)
                    .mapToLong(Long::parseLong)
                    .toArray();
            if (line.startsWith("progress ")) {
                progress.at(numbers[0], numbers[1]);
            } else {
                LaunchExaminer.Buffer buffer =
                        (LaunchExaminer.Buffer) job.call().arguments().get((int) numbers[0]);
                out.write(buffer.content().read(numbers[1], (int) numbers[2]));
            }
        }
    }

    private String next() throws IOException {
        String line = in.readLine();
        if (line == null || (line.startsWith("answer ") && !line.endsWith("}}"))) {
            throw new IOException(
                    "Oclgrind ended with code " + process.onExit().join().exitValue());
        }
        if (line.startsWith("failed ")) {
            throw new IOException(GSON.fromJson(line.substring("failed ".length()), String[].class)[0].strip());
        }
        return line;
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
