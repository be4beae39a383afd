package org.jeton.runtime.place;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeModel;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.reflect.RecordComponent;
import java.util.List;

/** Tells the records whose {@code toString} the compiler wrote. It reads their code, since that text may be huge. */
final class RecordTexts {
    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            List<RecordComponent> all = List.of(type.getRecordComponents());
            return all.stream().allMatch(part -> part.getAccessor().trySetAccessible()) && isGenerated(type)
                    ? all
                    : List.of();
        }
    };

    private RecordTexts() {}

    /** The components that a record's text is made of; none if it has a text of its own. */
    static List<RecordComponent> generatedFrom(Record record) {
        return COMPONENTS.get(record.getClass());
    }

    private static boolean isGenerated(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in != null
                    && ClassFile.of().parse(in.readAllBytes()).methods().stream()
                            .filter(method -> method.methodName().equalsString("toString"))
                            .flatMap(method -> method.code().stream())
                            .flatMap(CodeModel::elementStream)
                            .anyMatch(element -> element instanceof InvokeDynamicInstruction site
                                    && site.name().equalsString("toString")
                                    && site.bootstrapMethod()
                                            .owner()
                                            .displayName()
                                            .equals("ObjectMethods"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
