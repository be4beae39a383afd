package org.jeton.ui.view;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.ILog;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.language.NetParser;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;

/**
 * The class that a net's text compiles to.
 *
 * @param java empty if there is none, for the reason in {@code whyNone}
 * @param origins for each line of the Java, the offset in the net that it stands for, or -1
 */
record GeneratedJava(String net, String java, List<Integer> origins, String whyNone) {
    /** Compiles, which takes a second or so. */
    static GeneratedJava of(Path file, String text) {
        if (text.isBlank()) {
            return none(text, "The net is empty.");
        }
        var parsed = NetParser.parse(text).net();
        if (parsed != null && parsed.isModuleFile()) {
            return none(text, "This file has only modules. Their Java is part of each net that uses them.");
        }
        try {
            var result = NetCompiler.compile(new NetFile(file, text));
            var error = result.report().problems().stream()
                    .filter(Problem::isError)
                    .map(Problem::message)
                    .findFirst();
            return result.program()
                    .map(program -> new GeneratedJava(
                            text, program.java(), program.description().origins(), ""))
                    .orElseGet(() ->
                            none(text, "The net has errors, so it has no Java: " + error.orElse("see Problems.")));
        } catch (InterruptedException | RuntimeException e) {
            if (!(e instanceof FileException || e instanceof BadInputException)) {
                ILog.get().warn("Cannot generate the Java of " + file, e);
            }
            return none(text, "The Java cannot be generated: " + e.getMessage());
        }
    }

    /** The line, from 0, that declares the class made for a part of the net; else the first that stands for that part. */
    Optional<Integer> lineFor(Span part) {
        var lines = java.lines().toList();
        var within = IntStream.range(0, Math.min(lines.size(), origins.size()))
                .filter(line -> part.contains(origins.get(line)))
                .boxed()
                .toList();
        return within.stream()
                .filter(line -> lines.get(line).matches("\\s*(\\w+ )*final class .*"))
                .findFirst()
                .or(() -> within.stream().findFirst());
    }

    private static GeneratedJava none(String text, String whyNone) {
        return new GeneratedJava(text, "", List.of(), whyNone);
    }
}
