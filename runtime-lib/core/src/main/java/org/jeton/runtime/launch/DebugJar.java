package org.jeton.runtime.launch;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.SourceDebugExtensionAttribute;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jeton.runtime.file.AtomicFiles;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.program.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * A program's jar in which a debugger finds the lines of the net's files, by the source maps of JSR 45. A line of the net is
 * one stop, and what only Jeton has written is none.
 */
public final class DebugJar {
    private static final Set<String> BODIES = Set.of("runBody", "runOnDevice");

    private record NetLine(String file, int number) {}

    private final Description net;
    private final SourceText source;

    private DebugJar(Description net) {
        this.net = net;
        // Without a folder here, a used file has the name that the net gives it.
        source = new SourceText(new File(net.fileName()).getName(), net.text(), net.used());
    }

    /** Writes the jar, and gives the program's class path with it. */
    public static List<Path> write(Program program, Path jar) throws IOException {
        DebugJar mapper = new DebugJar(program.description());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(
                        Files.newInputStream(program.classPath().getFirst()));
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(entry.getName().endsWith(".class") ? mapper.mapped(content) : content);
            }
        }
        AtomicFiles.write(jar, bytes.toByteArray());
        List<Path> classPath = new ArrayList<>(program.classPath());
        classPath.set(0, jar);
        return classPath;
    }

    private byte[] mapped(byte[] content) {
        ClassModel type = ClassFile.of().parse(content);
        if (type.findAttribute(Attributes.sourceFile())
                .filter(file -> file.sourceFile().equalsString(net.className() + ".java"))
                .isEmpty()) {
            return content;
        }
        Set<String> inputs = type.fields().stream()
                .filter(field -> field.findAttribute(Attributes.runtimeVisibleAnnotations())
                        .isPresent())
                .map(field -> field.fieldName().stringValue())
                .collect(Collectors.toSet());
        boolean fires = type.methods().stream().anyMatch(DebugJar::isBody);
        SortedMap<Integer, NetLine> stops = new TreeMap<>();
        type.methods().stream()
                .filter(method -> !fires
                        || isBody(method)
                        || method.methodName().stringValue().startsWith("lambda$"))
                .forEach(method -> stops.putAll(linesOf(method, isBody(method) ? inputs : Set.of())));
        // An input or a guard has a stop where it is tried, unless its line has one in the body.
        Set<NetLine> stopped = new HashSet<>(stops.values());
        type.methods().stream()
                .filter(method -> fires && method.methodName().equalsString("matchInputs"))
                .flatMap(method -> linesOf(method, Set.of()).entrySet().stream())
                .filter(stop -> stopped.add(stop.getValue()))
                .forEach(stop -> stops.put(stop.getKey(), stop.getValue()));
        SourceDebugExtensionAttribute map =
                SourceDebugExtensionAttribute.of(sourceMap(stops).getBytes(StandardCharsets.UTF_8));
        // The frames are carried over, since making them anew would load the classes that they name.
        return ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS)
                .transformClass(
                        type,
                        ClassTransform.transformingMethods((method, part) -> {
                                    if (part instanceof CodeModel code) {
                                        method.transformCode(
                                                code,
                                                withoutRepeats(stops)
                                                        .andThen(CodeTransform.endHandler(
                                                                body -> code.findAttribute(Attributes.stackMapTable())
                                                                        .ifPresent(body::with))));
                                    } else {
                                        method.with(part);
                                    }
                                })
                                .andThen(ClassTransform.endHandler(builder -> builder.with(map))));
    }

    private static boolean isBody(MethodModel method) {
        return BODIES.contains(method.methodName().stringValue());
    }

    /** By generated line, but for those that only fetch one of the inputs. */
    private SortedMap<Integer, NetLine> linesOf(MethodModel method, Set<String> inputs) {
        SortedMap<Integer, NetLine> lines = new TreeMap<>();
        int generated = 0;
        for (CodeElement part : method.code().map(CodeModel::elementList).orElse(List.of())) {
            if (part instanceof LineNumber line) {
                generated = line.line();
                int origin = generated <= net.origins().size() ? net.origins().get(generated - 1) : -1;
                if (origin >= 0) {
                    lines.put(generated, new NetLine(source.nameAt(origin), source.line(origin)));
                }
            } else if (part instanceof FieldInstruction field
                    && inputs.contains(field.name().stringValue())) {
                lines.remove(generated);
            }
        }
        return lines;
    }

    /** Makes one line of the generated lines that follow each other and stand for the same line of the net. */
    private static CodeTransform withoutRepeats(Map<Integer, NetLine> stops) {
        AtomicReference<@Nullable NetLine> last = new AtomicReference<>();
        return (code, part) -> {
            NetLine next = part instanceof LineNumber line ? stops.get(line.line()) : null;
            if (next == null || !next.equals(last.getAndSet(next))) {
                code.with(part);
            }
        };
    }

    private String sourceMap(SortedMap<Integer, NetLine> stops) {
        List<String> files = Stream.concat(
                        Stream.of(source.name()), stops.values().stream().map(NetLine::file))
                .distinct()
                .toList();
        StringBuilder map = new StringBuilder("SMAP\n" + net.className() + ".java\nJeton\n*S Jeton\n*F\n");
        for (String file : files) {
            String path = file.replaceAll("\\R", " ");
            map.append("+ " + (files.indexOf(file) + 1) + " " + path.replaceFirst(".*[/:]", "") + "\n" + path + "\n");
        }
        map.append("*L\n");
        stops.forEach((generated, line) ->
                map.append(line.number + "#" + (files.indexOf(line.file) + 1) + ":" + generated + "\n"));
        return map.append("*E\n").toString();
    }
}
