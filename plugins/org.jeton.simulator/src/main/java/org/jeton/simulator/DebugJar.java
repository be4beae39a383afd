package org.jeton.simulator;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.attribute.SourceDebugExtensionAttribute;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SourceText;

/** A program's jar in which a debugger finds the lines of the net's file, by the source maps of JSR 45. */
final class DebugJar {
    private DebugJar() {}

    static Path of(Program program) throws IOException {
        Path plain = program.classPath().getFirst();
        String generated = program.description().className() + ".java";
        SourceDebugExtensionAttribute map =
                SourceDebugExtensionAttribute.of(sourceMap(program).getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(plain));
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                ClassFile files = ClassFile.of();
                if (entry.getName().endsWith(".class")
                        && files.parse(content)
                                .findAttribute(Attributes.sourceFile())
                                .filter(source -> source.sourceFile().equalsString(generated))
                                .isPresent()) {
                    content = files.transformClass(
                            files.parse(content), ClassTransform.endHandler(type -> type.with(map)));
                }
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(content);
            }
        }
        Path mapped = plain.resolveSibling("debug-" + plain.getFileName());
        AtomicFiles.write(mapped, bytes.toByteArray());
        return mapped;
    }

    private static String sourceMap(Program program) {
        Description net = program.description();
        // Without a folder here, a used file has the name that the net gives it.
        String own = new File(net.fileName()).getName();
        SourceText source = new SourceText(own, net.text(), net.used());
        Map<String, Integer> files = new LinkedHashMap<>(Map.of(own, 1));
        StringBuilder lines = new StringBuilder();
        for (int line = 1; line <= net.origins().size(); line++) {
            int origin = net.origins().get(line - 1);
            if (origin >= 0) {
                lines.append(source.line(origin) + "#"
                        + files.computeIfAbsent(source.nameAt(origin), _ -> files.size() + 1) + ":" + line + "\n");
            }
        }
        return "SMAP\n" + net.className() + ".java\nJeton\n*S Jeton\n*F\n"
                + files.entrySet().stream()
                        .map(file -> file.getValue() + " " + file.getKey().replaceAll("\\R", " ") + "\n")
                        .collect(Collectors.joining())
                + "*L\n" + lines + "*E\n";
    }
}
