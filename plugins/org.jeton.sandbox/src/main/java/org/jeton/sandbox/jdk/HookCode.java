package org.jeton.sandbox.jdk;

import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.InvocationHandler;
import java.util.List;
import org.jeton.runtime.snapshot.JdkAccess;

/**
 * Puts this before a method's code:
 *
 * <pre>
 * Object[] arguments = {a, b};
 * Object result = JetonHooks.handlers.get(number).invoke(this, null, arguments);
 * if (result != arguments) return result;
 * a = arguments[0]; b = arguments[1];
 * </pre>
 */
record HookCode(MethodModel method, int number) implements CodeTransform {
    private static final ClassDesc TABLE = ClassDesc.of("java.lang.JetonHooks");
    private static final String FIELD = "handlers";
    private static final ClassDesc HANDLER = ClassDesc.of("java.lang.reflect.InvocationHandler");
    private static final MethodTypeDesc INVOKE =
            MethodTypeDesc.of(CD_Object, CD_Object, ClassDesc.of("java.lang.reflect.Method"), CD_Object.arrayType());

    /** The JDK's classes see only their own, so the handlers hang from a new one among them. */
    static void defineTable(List<InvocationHandler> handlers) {
        byte[] table = ClassFile.of()
                .build(TABLE, type -> type.withField(FIELD, CD_List, ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC));
        try {
            JdkAccess.LOOKUP.defineClass(table).getField(FIELD).set(null, handlers);
        } catch (ReflectiveOperationException e) {
            throw JdkAccess.unsupported(e);
        }
    }

    @Override
    public void atStart(CodeBuilder code) {
        List<ClassDesc> parameters = method.methodTypeSymbol().parameterList();
        int arguments = code.allocateLocal(TypeKind.REFERENCE);
        code.loadConstant(parameters.size()).anewarray(CD_Object).astore(arguments);
        for (int i = 0; i < parameters.size(); i++) {
            ClassDesc type = parameters.get(i);
            code.aload(arguments).loadConstant(i).loadLocal(TypeKind.from(type), code.parameterSlot(i));
            if (type.isPrimitive()) {
                code.invokestatic(box(type), "valueOf", MethodTypeDesc.of(box(type), type));
            }
            code.aastore();
        }
        code.getstatic(TABLE, FIELD, CD_List)
                .loadConstant(number)
                .invokeinterface(CD_List, "get", MethodTypeDesc.of(CD_Object, CD_int))
                .checkcast(HANDLER);
        if (method.flags().has(AccessFlag.STATIC)) {
            code.ldc(method.parent().orElseThrow().thisClass());
        } else {
            code.aload(code.receiverSlot());
        }
        Label proceed = code.newLabel();
        code.aconst_null().aload(arguments).invokeinterface(HANDLER, "invoke", INVOKE);
        code.dup().aload(arguments).if_acmpeq(proceed);
        returnResult(code, method.methodTypeSymbol().returnType());
        code.labelBinding(proceed).pop();
        for (int i = 0; i < parameters.size(); i++) {
            if (!parameters.get(i).isPrimitive()) {
                code.aload(arguments).loadConstant(i).aaload().checkcast(parameters.get(i));
                code.astore(code.parameterSlot(i));
            }
        }
    }

    private static void returnResult(CodeBuilder code, ClassDesc type) {
        if (!type.isPrimitive()) {
            code.checkcast(type);
        } else if (!type.equals(CD_void)) {
            code.checkcast(box(type)).invokevirtual(box(type), type.displayName() + "Value", MethodTypeDesc.of(type));
        }
        code.return_(TypeKind.from(type));
    }

    private static ClassDesc box(ClassDesc primitive) {
        return ClassDesc.of(MethodType.methodType(Class.forPrimitiveName(primitive.displayName()))
                .wrap()
                .returnType()
                .getName());
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        code.with(element);
    }
}
