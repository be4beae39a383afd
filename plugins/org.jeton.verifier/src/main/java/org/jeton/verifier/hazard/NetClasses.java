package org.jeton.verifier.hazard;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jeton.runtime.program.Program;

/** What the bytecode tells of the classes that a net uses, from its own text and its {@code sources}. Libraries are left out. */
final class NetClasses {
    /** A call or a method reference. The method is spelt as {@code java.util.Set.of}. */
    record Call(String method, StackTraceElement from) {}

    private static final String PARAMETER_READER = "org.jeton.runtime.net.Arguments.get";
    private static final Map<Program, NetClasses> READ = new WeakHashMap<>();

    /** Those with static fields, the net's own class first. */
    final List<String> withStatics = new ArrayList<>();

    /** By class and field, where a static field is assigned; by its initialiser if it has one. */
    final Map<String, StackTraceElement> assignments = new HashMap<>();

    private final Map<String, List<Call>> callsByCaller = new HashMap<>();
    private boolean comparesReferences;

    static synchronized NetClasses of(Program program) throws IOException {
        NetClasses classes = READ.get(program);
        if (classes == null) {
            classes = new NetClasses(program);
            READ.put(program, classes);
        }
        return classes;
    }

    private NetClasses(Program program) throws IOException {
        List<String> names = new ArrayList<>(List.of(program.description().className()));
        Set<String> known = new LinkedHashSet<>(names);
        try (ZipFile jar = new ZipFile(program.classPath().getFirst().toFile())) {
            for (int i = 0; i < names.size(); i++) {
                ZipEntry entry = jar.getEntry(names.get(i) + ".class");
                if (entry != null) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        ClassModel type = ClassFile.of().parse(in.readAllBytes());
                        read(type);
                        for (PoolEntry constant : type.constantPool()) {
                            if (constant instanceof ClassEntry used && known.add(used.asInternalName())) {
                                names.add(used.asInternalName());
                            }
                        }
                    }
                }
            }
        }
    }

    private static String nameOf(ClassEntry type) {
        return type.asInternalName().replace('/', '.');
    }

    private static String nameOf(MemberRefEntry member) {
        return nameOf(member.owner()) + "." + member.name().stringValue();
    }

    private void read(ClassModel type) {
        if (type.fields().stream()
                .anyMatch(field ->
                        field.flags().has(AccessFlag.STATIC) && !field.flags().has(AccessFlag.SYNTHETIC))) {
            withStatics.add(nameOf(type.thisClass()));
        }
        String file = type.findAttribute(Attributes.sourceFile())
                .map(source -> source.sourceFile().stringValue())
                .orElse("");
        for (MethodModel method : type.methods()) {
            method.code()
                    .ifPresent(code ->
                            read(nameOf(type.thisClass()), method.methodName().stringValue(), file, code));
        }
    }

    private void read(String type, String method, String file, CodeModel code) {
        List<Call> calls = callsByCaller.computeIfAbsent(type + "." + method, _ -> new ArrayList<>());
        StackTraceElement at = new StackTraceElement(type, method, file, 0);
        for (CodeElement element : code) {
            switch (element) {
                case LineNumber line -> at = new StackTraceElement(type, method, file, line.line());
                case InvokeInstruction call -> calls.add(new Call(nameOf(call.method()), at));
                case InvokeDynamicInstruction call -> {
                    for (PoolEntry argument : call.invokedynamic().bootstrap().arguments()) {
                        if (argument instanceof MethodHandleEntry handle) {
                            calls.add(new Call(nameOf(handle.reference()), at));
                        }
                    }
                }
                case FieldInstruction access
                when access.opcode() == Opcode.PUTSTATIC ->
                    assignments.merge(
                            nameOf(access.field()),
                            at,
                            (first, next) -> isInitialiser(next) && !isInitialiser(first) ? next : first);
                case BranchInstruction branch ->
                    comparesReferences |= branch.opcode() == Opcode.IF_ACMPEQ || branch.opcode() == Opcode.IF_ACMPNE;
                default -> {}
            }
        }
    }

    private static boolean isInitialiser(StackTraceElement frame) {
        return frame.getMethodName().equals("<clinit>");
    }

    /** Whether any code has {@code ==} or {@code !=} between two objects. */
    boolean comparesReferences() {
        return comparesReferences;
    }

    List<Call> calls(Predicate<String> method) {
        return callsByCaller.values().stream()
                .flatMap(List::stream)
                .filter(call -> method.test(call.method))
                .toList();
    }

    boolean calls(Pattern methods) {
        return callsByCaller.values().stream()
                .flatMap(List::stream)
                .map(Call::method)
                .distinct()
                .anyMatch(methods.asMatchPredicate());
    }

    /** The methods outside the net that its static initialisers call. A parameter's default is evaluated once, and does not count. */
    Set<String> calledByInitialisers() {
        List<String> methods = new ArrayList<>(
                withStatics.stream().map(type -> type + ".<clinit>").toList());
        Set<String> all = new LinkedHashSet<>(methods);
        for (int i = 0; i < methods.size(); i++) {
            List<Call> calls = callsByCaller.getOrDefault(methods.get(i), List.of());
            if (calls.stream().noneMatch(call -> call.method.equals(PARAMETER_READER))) {
                calls.stream().map(Call::method).filter(all::add).forEach(methods::add);
            }
        }
        all.removeIf(method -> callsByCaller.containsKey(method) || method.endsWith(".<clinit>"));
        return all;
    }
}
