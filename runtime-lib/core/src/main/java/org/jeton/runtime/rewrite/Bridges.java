package org.jeton.runtime.rewrite;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns a class's method references to clocks and generators into references to new methods, which make the call. */
final class Bridges {
    private static final String PREFIX = "journal$bridge$";

    private final ClassModel type;
    private final List<MethodHandleEntry> targets = new ArrayList<>();

    Bridges(ClassModel type) {
        this.type = type;
    }

    /** A serializable reference stays as it is, since its class recognises it by its target. */
    InvokeDynamicEntry redirect(InvokeDynamicInstruction site, ConstantPoolBuilder pool) {
        InvokeDynamicEntry entry = site.invokedynamic();
        List<LoadableConstantEntry> arguments =
                new ArrayList<>(entry.bootstrap().arguments());
        if (!entry.bootstrap().bootstrapMethod().reference().name().equalsString("metafactory")
                || !(arguments.get(1) instanceof MethodHandleEntry target)
                || Redirections.of(target.reference()) == null) {
            return entry;
        }
        DirectMethodHandleDesc.Kind kind = type.flags().has(AccessFlag.INTERFACE)
                ? DirectMethodHandleDesc.Kind.INTERFACE_STATIC
                : DirectMethodHandleDesc.Kind.STATIC;
        arguments.set(
                1,
                pool.methodHandleEntry(MethodHandleDesc.ofMethod(
                        kind,
                        type.thisClass().asSymbol(),
                        PREFIX + targets.size(),
                        target.asSymbol().invocationType())));
        targets.add(target);
        return pool.invokeDynamicEntry(
                pool.bsmEntry(entry.bootstrap().bootstrapMethod(), arguments), entry.nameAndType());
    }

    /** A transformation that ends by adding the methods. */
    ClassTransform addedTo(ClassTransform first) {
        return first.andThen(ClassTransform.endHandler(this::add));
    }

    private void add(ClassBuilder out) {
        for (int i = 0; i < targets.size(); i++) {
            MethodHandleEntry target = targets.get(i);
            out.withMethodBody(
                    PREFIX + i,
                    target.asSymbol().invocationType(),
                    ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
                    code -> call(target, code));
        }
    }

    private static void call(MethodHandleEntry target, CodeBuilder code) {
        DirectMethodHandleDesc handle = target.asSymbol();
        MethodTypeDesc signature = handle.invocationType();
        Opcode opcode =
                switch (handle.kind()) {
                    case CONSTRUCTOR -> Opcode.INVOKESPECIAL;
                    case VIRTUAL -> Opcode.INVOKEVIRTUAL;
                    default -> Opcode.INVOKESTATIC;
                };
        if (opcode == Opcode.INVOKESPECIAL) {
            code.new_(handle.owner()).dup();
        }
        for (int i = 0; i < signature.parameterCount(); i++) {
            ClassDesc parameter = signature.parameterType(i);
            code.loadLocal(TypeKind.from(parameter), code.parameterSlot(i));
        }
        Objects.requireNonNull(Redirections.of(target.reference())).write(code, opcode, true);
        code.return_(TypeKind.from(signature.returnType()));
    }
}
