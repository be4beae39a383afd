package org.jeton.runtime.rewrite;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_Throwable;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.Attributes;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.StackMapFrameInfo;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.replay.InitialiserJournal;
import org.jspecify.annotations.Nullable;

/** Rewrites one method. It adds no branch, so the method's frames stay true. */
final class CodeRewriter implements CodeTransform {
    private static final ClassDesc JOURNAL = Redirections.describe(InitialiserJournal.class);

    /** A method that runs under a journal of its own: which method of {@link InitialiserJournal} begins it, and its name. */
    record Initialiser(String beginning, String name) {}

    private final Bridges bridges;
    private final @Nullable Initialiser initialiser;
    private final List<StackMapFrameInfo> frames = new ArrayList<>();
    private @Nullable Label begun;
    private Opcode previous = Opcode.NOP;

    CodeRewriter(CodeModel original, Bridges bridges, @Nullable Initialiser initialiser) {
        this.bridges = bridges;
        this.initialiser = initialiser;
        original.findAttribute(Attributes.stackMapTable()).ifPresent(table -> frames.addAll(table.entries()));
    }

    @Override
    public void atStart(CodeBuilder code) {
        if (initialiser != null) {
            code.ldc(initialiser.name)
                    .invokestatic(JOURNAL, initialiser.beginning, MethodTypeDesc.of(CD_void, CD_String));
            begun = code.newBoundLabel();
        }
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        switch (element) {
            case InvokeInstruction call -> {
                Redirections.Redirection redirection = Redirections.of(call.method());
                if (redirection == null) {
                    code.with(call);
                } else {
                    redirection.write(code, call.opcode(), previous == Opcode.DUP);
                }
            }
            case InvokeDynamicInstruction site -> code.invokedynamic(bridges.redirect(site, code.constantPool()));
            case ReturnInstruction exit
            when initialiser != null ->
                code.invokestatic(JOURNAL, "end", MTD_void).with(exit);
            default -> code.with(element);
        }
        previous = element instanceof Instruction instruction ? instruction.opcode() : previous;
    }

    @Override
    public void atEnd(CodeBuilder code) {
        if (begun != null) {
            Label handler = code.newBoundLabel();
            code.invokestatic(JOURNAL, "end", MTD_void).athrow().exceptionCatchAll(begun, handler, handler);
            frames.add(StackMapFrameInfo.of(
                    handler, List.of(), List.of(StackMapFrameInfo.ObjectVerificationTypeInfo.of(CD_Throwable))));
        }
        if (!frames.isEmpty()) {
            code.with(StackMapTableAttribute.of(frames));
        }
    }
}
