package org.jeton.kernels.oclgrind;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.jvm.ExternalCommands;

/**
 * What compiling the plug-in takes.
 *
 * @param headers the folders of Oclgrind's and LLVM's
 * @param llvm the very library that Oclgrind's is linked with
 */
public record Toolchain(Path compiler, List<Path> headers, Path oclgrind, Path llvm) {
    private static final Pattern LLVM = Pattern.compile("libLLVM(?:-|\\.so\\.)(\\d+)\\S* => (/.*) \\(0x");
    private static final List<String> LIBRARY_FOLDERS =
            List.of("lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "lib64", "lib");

    /**
     * Finds the parts on the PATH, and beside Oclgrind's command.
     *
     * @throws BadInputException with all that is missing, and the command that installs it
     */
    public static Toolchain find() {
        Optional<Path> prefix = ExternalCommands.find("oclgrind").map(Toolchain::prefixOf);
        List<Path> prefixes = List.of(prefix.orElse(Path.of("/usr")), Path.of("/usr/local"), Path.of("/usr"));
        Optional<Path> compiler = program("g++", "clang++", "c++");
        Optional<Path> library = prefixes.stream()
                .flatMap(home -> LIBRARY_FOLDERS.stream().map(folder -> home.resolve(folder + "/liboclgrind.so")))
                .filter(Files::exists)
                .findFirst();
        Optional<Path> own = folderWith("oclgrind/Plugin.h", prefixes.stream().map(home -> home.resolve("include")));
        Optional<Path> openCl = folderWith("CL/cl.h", prefixes.stream().map(home -> home.resolve("include")));
        Optional<MatchResult> llvm = library.flatMap(file -> ExternalCommands.output(
                        program("ldd").map(Path::toString).orElse("/usr/bin/ldd"), file.toString()))
                .flatMap(libraries -> LLVM.matcher(libraries).results().findFirst());
        Optional<Path> llvmHeaders = llvm.flatMap(found -> llvmHeaders(found.group(1)));

        SequencedMap<String, String> missing = new LinkedHashMap<>();
        note(missing, prefix, "oclgrind", "Oclgrind");
        note(missing, library.flatMap(_ -> own), "liboclgrind-dev", "Oclgrind's headers");
        note(missing, openCl, "opencl-c-headers", "OpenCL's headers");
        note(
                missing,
                llvmHeaders,
                llvm.map(found -> "llvm-" + found.group(1) + "-dev").orElse("llvm-dev"),
                "the headers of the shared LLVM library that Oclgrind uses");
        note(missing, compiler, "g++", "a C++ compiler");
        if (!missing.isEmpty()) {
            throw new BadInputException("inspecting kernels needs " + String.join(", and ", missing.values())
                    + "; on Debian or Ubuntu: sudo apt-get install " + String.join(" ", missing.keySet())
                    + (prefix.isEmpty() ? " (for Debian 13, which has no Oclgrind, see docs/kernels.md)" : ""));
        }
        return new Toolchain(
                compiler.orElseThrow(),
                Stream.of(llvmHeaders, own, openCl)
                        .map(Optional::orElseThrow)
                        // Naming the compiler's own folder would change the order in which it finds its headers.
                        .filter(folder -> !folder.equals(Path.of("/usr/include")))
                        .distinct()
                        .toList(),
                library.orElseThrow(),
                Path.of(llvm.orElseThrow().group(2)));
    }

    private static void note(Map<String, String> missing, Optional<Path> found, String debianPackage, String what) {
        if (found.isEmpty()) {
            missing.put(debianPackage, what);
        }
    }

    private static Path prefixOf(Path command) {
        try {
            return command.toRealPath().resolve("../..").normalize();
        } catch (IOException _) {
            return Path.of("/usr");
        }
    }

    private static Optional<Path> program(String... names) {
        return Stream.of(names)
                .map(ExternalCommands::find)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<Path> folderWith(String header, Stream<Path> folders) {
        return folders.filter(folder -> Files.exists(folder.resolve(header))).findFirst();
    }

    private static Optional<Path> llvmHeaders(String version) {
        String header = "llvm/IR/Module.h";
        return folderWith(header, Stream.of(Path.of("/usr/lib/llvm-" + version + "/include")))
                .or(() -> program("llvm-config-" + version, "llvm-config")
                        .map(Path::toString)
                        .filter(config -> ExternalCommands.output(config, "--version")
                                .orElse("")
                                .startsWith(version + "."))
                        .flatMap(config -> ExternalCommands.output(config, "--includedir"))
                        .flatMap(folder -> folderWith(header, Stream.of(Path.of(folder.strip())))));
    }
}
