package org.jeton.runtime.rewrite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ConstantDescs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.replay.CurrentRandom;
import org.jspecify.annotations.Nullable;

/** Rewrites a class of a program or of its libraries, so that it reads clocks and generators through the journals. */
public final class ClassRewriter {
    /** The frames are carried over, since making them anew would load the classes that they name. */
    private static final ClassFile FILES = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);

    private static final String THREAD_LOCAL_RANDOM = internalName(ThreadLocalRandom.class);
    private static final String ARGUMENTS = internalName(Arguments.class);

    private final ClassModel type;
    private final Bridges bridges;
    private boolean redirects;
    private boolean hasParameters;

    private ClassRewriter(ClassModel type) {
        this.type = type;
        bridges = new Bridges(type);
        for (PoolEntry entry : type.constantPool()) {
            if (entry instanceof MemberRefEntry member) {
                redirects |= Redirections.of(member) != null;
                hasParameters |= asksForArgument(member);
            }
        }
    }

    /** Loads a program whose classes are all rewritten. {@code resources} is as in {@link Program#rewritten}. */
    public static Program load(List<Path> classPath, String shownName, Consumer<String> resources) {
        try {
            return Program.rewritten(classPath, shownName, ClassRewriter::rewrite, resources);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same for a program that is loaded already. */
    public static Program reload(Program program, Consumer<String> resources) {
        try {
            return program.reloaded(ClassRewriter::rewrite, resources);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the very same array for a class that needs no change. */
    static byte[] rewrite(byte[] original) {
        // Names that are equally long can be swapped wherever they stand: in calls, signatures and frames.
        String text = new String(original, StandardCharsets.ISO_8859_1);
        byte[] renamed = !text.contains(THREAD_LOCAL_RANDOM)
                ? original
                : text.replace(THREAD_LOCAL_RANDOM, internalName(CurrentRandom.class))
                        .getBytes(StandardCharsets.ISO_8859_1);
        try {
            ClassRewriter rewriter = new ClassRewriter(FILES.parse(renamed));
            return rewriter.redirects || rewriter.type.methods().stream().anyMatch(ClassRewriter::initialisesClass)
                    ? FILES.transformClass(rewriter.type, rewriter.bridges.addedTo(rewriter::rewrite))
                    : renamed;
        } catch (IllegalArgumentException _) {
            // A method is at the limit of 64 KiB already. If it reads a clock, a replay notices.
            return renamed;
        }
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    private void rewrite(ClassBuilder out, ClassElement element) {
        if (!(element instanceof MethodModel method)) {
            out.with(element);
            return;
        }
        String className = type.thisClass().asInternalName().replace('/', '.');
        if (initialisesClass(method)) {
            rewrite(out, method, new CodeRewriter.Initialiser("beginClass", className));
        } else if (hasParameters && evaluatesDefault(method)) {
            rewrite(out, method, new CodeRewriter.Initialiser("beginDefault", className + "#" + method.methodName()));
        } else if (redirects) {
            rewrite(out, method, null);
        } else {
            out.with(method);
        }
    }

    private void rewrite(ClassBuilder out, MethodModel method, CodeRewriter.@Nullable Initialiser initialiser) {
        out.transformMethod(method, (builder, element) -> {
            if (element instanceof CodeModel code) {
                builder.transformCode(code, new CodeRewriter(code, bridges, initialiser));
            } else {
                builder.with(element);
            }
        });
    }

    private static boolean initialisesClass(MethodModel method) {
        return method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME);
    }

    /** The generated method of a parameter with a default first asks whether there is an argument. */
    private static boolean evaluatesDefault(MethodModel method) {
        return method.code().stream()
                .flatMap(CodeModel::elementStream)
                .anyMatch(element -> element instanceof InvokeInstruction call && asksForArgument(call.method()));
    }

    private static boolean asksForArgument(MemberRefEntry member) {
        return member.owner().name().equalsString(ARGUMENTS) && member.name().equalsString("has");
    }
}
