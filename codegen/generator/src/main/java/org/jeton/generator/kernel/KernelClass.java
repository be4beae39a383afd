package org.jeton.generator.kernel;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jeton.generator.kernel.KernelSignatures.Data;
import org.jeton.generator.kernel.KernelSignatures.Image;
import org.jeton.generator.kernel.KernelSignatures.Parameter;
import org.jeton.generator.kernel.KernelSignatures.Passing;
import org.jeton.generator.kernel.KernelSignatures.Sampler;
import org.jeton.generator.text.FreshNames;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.KernelImage;
import org.jeton.runtime.KernelSampler;
import org.jeton.runtime.Work;
import org.jeton.runtime.opencl.ArrayLayout;
import org.jeton.runtime.opencl.DeviceQueue;

/** Generates the class of a device block's {@code kernels}, and the records of its structs and vectors. */
final class KernelClass {
    /** Up to so many pointers, each can be a Java array or a device's; with more, all are one or the other. */
    private static final int MIXED = 5;

    /** No component of a record may have one of these names. */
    private static final Set<String> OF_OBJECT =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private KernelClass() {}

    static TypeSpec record(CType.Composite type) {
        MethodSpec.Builder components = MethodSpec.constructorBuilder();
        List<String> names = componentNames(type);
        for (CType.Field field : type.fields()) {
            components.addParameter(
                    field.length() == 0 ? java(field.type()) : ArrayTypeName.of(java(field.type())),
                    names.get(type.fields().indexOf(field)));
        }
        return TypeSpec.recordBuilder(type.name())
                .addModifiers(Modifier.PUBLIC)
                .recordConstructor(components.build())
                .build();
    }

    private static List<String> componentNames(CType.Composite type) {
        FreshNames names = new FreshNames(OF_OBJECT);
        return type.fields().stream().map(field -> names.fresh(field.name())).toList();
    }

    static TypeSpec of(String className, KernelSignatures signatures) {
        TypeSpec.Builder type = TypeSpec.classBuilder(className)
                .addJavadoc("The net's kernels, on one device.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addField(DeviceQueue.class, "queue", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Object.class, "queue")
                        .addStatement("this.queue = ($T) queue", DeviceQueue.class)
                        .build());
        signatures.records.values().forEach(record -> addLayout(type, record));
        FreshNames methods = new FreshNames(Set.of());
        signatures.kernels.forEach((name, parameters) -> {
            String method = methods.fresh(name);
            long pointers = parameters.stream().filter(KernelClass::isPointer).count();
            int[] choices =
                    pointers <= MIXED ? IntStream.range(0, 1 << pointers).toArray() : new int[] {0, -1};
            for (int resident : choices) {
                type.addMethod(method(name, method, parameters, resident));
            }
        });
        return type.build();
    }

    private static boolean isPointer(Parameter parameter) {
        return parameter instanceof Data data && (data.passing() == Passing.READ || data.passing() == Passing.WRITTEN);
    }

    /** {@code resident} has a bit for each pointer that takes a device's array. */
    private static MethodSpec method(String kernel, String name, List<Parameter> parameters, int resident) {
        FreshNames names = new FreshNames(Set.of("Elements"));
        List<String> given =
                parameters.stream().map(one -> names.fresh(one.name())).toList();
        String work = names.fresh("work");
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).addParameter(Work.class, work);
        CodeBlock.Builder call = CodeBlock.builder().add("this.queue.launch($S)", kernel);
        int bits = resident;
        for (int i = 0; i < given.size(); i++) {
            Parameter parameter = parameters.get(i);
            switch (parameter) {
                case Data data -> pass(data, given.get(i), (bits & 1) != 0, method, call);
                case Image image -> {
                    method.addParameter(KernelImage.class, given.get(i));
                    call.add("\n.image($S, $S, $L, $L)", image.name(), image.type(), given.get(i), image.written());
                }
                case Sampler sampler -> {
                    method.addParameter(KernelSampler.class, given.get(i));
                    call.add("\n.sampler($S, $L)", sampler.name(), given.get(i));
                }
            }
            bits >>= isPointer(parameter) ? 1 : 0;
        }
        return method.addStatement(call.add("\n.run($L)", work).build()).build();
    }

    private static void pass(
            Data parameter, String given, boolean resident, MethodSpec.Builder method, CodeBlock.Builder call) {
        TypeName array = ArrayTypeName.of(java(parameter.type()));
        CodeBlock first = CodeBlock.of("$S, $L", parameter.name(), elements(parameter.type()));
        if (parameter.passing() == Passing.VALUE) {
            method.addParameter(java(parameter.type()), given);
            call.add("\n.value($L, new $T {$L})", first, array, given);
        } else if (parameter.passing() == Passing.LOCAL) {
            method.addParameter(int.class, given);
            call.add("\n.local($L, $L)", first, given);
        } else if (resident) {
            method.addParameter(ParameterizedTypeName.get(ClassName.get(DeviceArray.class), array), given);
            call.add("\n.kept($L, $L)", first, given);
        } else {
            method.addParameter(array, given);
            call.add("\n.array($L, $L, $L)", first, given, parameter.passing() == Passing.WRITTEN);
        }
    }

    private static TypeName java(CType type) {
        return type instanceof CType.Composite composite
                ? ClassName.get("", composite.name())
                : TypeName.get(((CType.Scalar) type).java());
    }

    private static CodeBlock elements(CType type) {
        return type instanceof CType.Composite composite
                ? CodeBlock.of("this.$L", "elementsOf" + composite.name())
                : CodeBlock.of("$T.$L", ArrayLayout.class, java(type).toString().toUpperCase(Locale.ROOT));
    }

    /** The methods that write and read one record, and the field that holds both. */
    private static void addLayout(TypeSpec.Builder type, CType.Composite record) {
        MethodSpec.Builder write = access("write" + record.name()).addParameter(java(record), "value");
        MethodSpec.Builder read = access("read" + record.name()).returns(java(record));
        List<String> names = componentNames(record);
        List<CodeBlock> parts = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            CType.Field field = record.fields().get(i);
            String component = "value." + names.get(i) + "()";
            if (field.length() == 0) {
                write.addStatement(put(field.type(), "at + " + field.offset(), component));
                parts.add(get(field.type(), "at + " + field.offset()));
                continue;
            }
            String offset = "at + " + field.offset() + " + i * " + field.type().size();
            write.addStatement(
                            "$T.requireLength($L, $L, $S)",
                            ArrayLayout.class,
                            component,
                            field.length(),
                            record.name() + "." + field.name())
                    .beginControlFlow("for (int i = 0; i < $L; i++)", field.length())
                    .addStatement(put(field.type(), offset, component + "[i]"))
                    .endControlFlow();
            read.addStatement("var part$L = new $T[$L]", i, java(field.type()), field.length())
                    .beginControlFlow("for (int i = 0; i < $L; i++)", field.length())
                    .addStatement("part$L[i] = $L", i, get(field.type(), offset))
                    .endControlFlow();
            parts.add(CodeBlock.of("part$L", i));
        }
        read.addStatement("return new $T($L)", java(record), CodeBlock.join(parts, ", "));
        type.addMethod(write.build())
                .addMethod(read.build())
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(
                                        ClassName.get(ArrayLayout.class), ArrayTypeName.of(java(record))),
                                "elementsOf" + record.name(),
                                Modifier.PRIVATE,
                                Modifier.FINAL)
                        .initializer(
                                "$1T.of($2L, this::write$3L, this::read$3L)",
                                ArrayLayout.class,
                                record.size(),
                                record.name())
                        .build());
    }

    private static MethodSpec.Builder access(String name) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(ByteBuffer.class, "bytes")
                .addParameter(int.class, "at");
    }

    private static CodeBlock put(CType type, String offset, String value) {
        return type instanceof CType.Composite composite
                ? CodeBlock.of("write$L(bytes, $L, $L)", composite.name(), offset, value)
                : CodeBlock.of("bytes.put$L($L, $L)", suffix(type), offset, value);
    }

    private static CodeBlock get(CType type, String offset) {
        return type instanceof CType.Composite composite
                ? CodeBlock.of("read$L(bytes, $L)", composite.name(), offset)
                : CodeBlock.of("bytes.get$L($L)", suffix(type), offset);
    }

    private static String suffix(CType scalar) {
        return scalar.size() == 1 ? "" : FreshNames.capitalised(java(scalar).toString());
    }
}
