package org.jeton.runtime.rewrite;

import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Calendar;
import java.util.random.RandomGenerator;
import org.jeton.runtime.replay.Clocks;
import org.jeton.runtime.replay.Generators;
import org.jspecify.annotations.Nullable;

/** The JDK's methods that read a clock or make an unseeded generator, and the code that takes the place of a call. */
final class Redirections {
    private static final ClassDesc CLOCKS = describe(Clocks.class);
    private static final ClassDesc GENERATORS = describe(Generators.class);
    private static final ClassDesc CLOCK = describe(Clock.class);
    private static final ClassDesc GENERATOR = describe(RandomGenerator.class);
    private static final MethodTypeDesc GIVES_LONG = MethodTypeDesc.of(CD_long);

    /** Writes what replaces a call, whose operands are on the stack. */
    interface Redirection {
        /** {@code isNew} tells that the call follows {@code new} and {@code dup} at once, unlike a {@code super()}. */
        void write(CodeBuilder code, Opcode opcode, boolean isNew);
    }

    private Redirections() {}

    static ClassDesc describe(Class<?> type) {
        return ClassDesc.of(type.getName());
    }

    /** Null for all other methods. */
    static @Nullable Redirection of(MemberRefEntry method) {
        String owner = method.owner().asInternalName();
        if (!owner.startsWith("java/") || method.type().charAt(0) != '(') {
            return null;
        }
        String name = method.name().stringValue();
        boolean bare = method.type().charAt(1) == ')';
        return switch (owner + "." + name) {
            case "java/lang/System.nanoTime",
                    "java/lang/System.currentTimeMillis",
                    "java/time/Clock.system",
                    "java/time/Clock.systemUTC",
                    "java/time/Clock.systemDefaultZone",
                    "java/time/Clock.tickMillis",
                    "java/time/Clock.tickSeconds",
                    "java/time/Clock.tickMinutes" -> (code, _, _) -> code.invokestatic(CLOCKS, name, typeOf(method));
            case "java/time/InstantSource.system" ->
                (code, _, _) -> code.invokestatic(CLOCKS, "systemUTC", MethodTypeDesc.of(CLOCK));
            case "java/util/Date.<init>" -> bare ? withLong(method, CLOCKS, "currentTimeMillis") : null;
            case "java/util/Calendar.getInstance", "java/util/GregorianCalendar.getInstance" ->
                (code, opcode, _) -> setToNow(code.invoke(opcode, method).dup());
            case "java/util/GregorianCalendar.<init>" -> method.type().charAt(1) == 'I' ? null : newCalendar(method);
            case "java/lang/Math.random",
                    "java/lang/StrictMath.random",
                    "java/util/UUID.randomUUID",
                    "java/security/SecureRandom.getSeed" -> toGenerators(method);
            case "java/util/Collections.shuffle" -> typeOf(method).parameterCount() == 1 ? toGenerators(method) : null;
            case "java/util/SplittableRandom.<init>" -> bare ? withLong(method, GENERATORS, "seed") : null;
            case "java/util/Random.<init>" -> bare ? newRandom(method) : null;
            case "java/security/SecureRandom.<init>" -> bare ? newSecureRandom(method) : null;
            case "java/security/SecureRandom.getInstanceStrong", "java/util/random/RandomGenerator.getDefault" ->
                seededLike(method);
            case "java/util/random/RandomGeneratorFactory.create" -> bare ? seededLike(method) : null;
            default -> {
                if (name.equals("of") && owner.matches("java/util/random/RandomGenerator(\\$.*)?")) {
                    yield seededLike(method);
                }
                yield name.equals("now") && owner.startsWith("java/time/") ? now(method) : null;
            }
        };
    }

    static MethodTypeDesc typeOf(MemberRefEntry method) {
        return MethodTypeDesc.ofDescriptor(method.type().stringValue());
    }

    private static Redirection toGenerators(MemberRefEntry method) {
        return (code, _, _) -> code.invokestatic(GENERATORS, method.name().stringValue(), typeOf(method));
    }

    /** Calls the constructor that takes a {@code long}. */
    private static Redirection withLong(MemberRefEntry constructor, ClassDesc from, String giver) {
        return (code, _, _) -> code.invokestatic(from, giver, GIVES_LONG)
                .invokespecial(constructor.owner().asSymbol(), "<init>", MethodTypeDesc.of(CD_void, CD_long));
    }

    /** Every class of java.time that has {@code now()} and {@code now(zone)} has {@code now(clock)} too. */
    private static @Nullable Redirection now(MemberRefEntry method) {
        MethodTypeDesc type = typeOf(method);
        if (type.parameterList().contains(CLOCK)) {
            return null;
        }
        return (code, _, _) -> code.invokestatic(
                        CLOCKS,
                        type.parameterCount() == 0 ? "systemDefaultZone" : "system",
                        type.changeReturnType(CLOCK))
                .invokestatic(method.owner().asSymbol(), "now", MethodTypeDesc.of(type.returnType(), CLOCK));
    }

    /** Keeps a copy of the calendar beneath the constructor's operands, which may be a zone and a locale. */
    private static Redirection newCalendar(MemberRefEntry constructor) {
        return (code, opcode, _) -> {
            switch (typeOf(constructor).parameterCount()) {
                case 0 -> code.dup();
                case 1 -> code.swap().dup_x1().swap();
                default -> code.dup2_x1().pop2().dup_x2().dup_x2().pop();
            }
            setToNow(code.invoke(opcode, constructor));
        };
    }

    private static void setToNow(CodeBuilder code) {
        code.invokestatic(CLOCKS, "setToNow", MethodTypeDesc.of(CD_void, describe(Calendar.class)));
    }

    private static Redirection newRandom(MemberRefEntry constructor) {
        return (code, opcode, isNew) -> {
            if (isNew) {
                code.invoke(opcode, constructor)
                        .pop()
                        .invokestatic(
                                GENERATORS,
                                "newRandom",
                                MethodTypeDesc.of(constructor.owner().asSymbol()));
            } else {
                withLong(constructor, GENERATORS, "seed").write(code, opcode, false);
            }
        };
    }

    private static Redirection newSecureRandom(MemberRefEntry constructor) {
        return (code, opcode, isNew) -> {
            code.invoke(opcode, constructor);
            if (isNew) {
                code.pop().invokestatic(GENERATORS, "newSecureRandom", MethodTypeDesc.of(describe(SecureRandom.class)));
            }
        };
    }

    /** The JDK still makes its generator, so that a wrong name fails as ever. */
    private static Redirection seededLike(MemberRefEntry factory) {
        return (code, opcode, _) -> code.invoke(opcode, factory)
                .invokestatic(GENERATORS, "seededLike", MethodTypeDesc.of(GENERATOR, GENERATOR))
                .checkcast(typeOf(factory).returnType());
    }
}
