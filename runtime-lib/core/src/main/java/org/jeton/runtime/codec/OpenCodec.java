package org.jeton.runtime.codec;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values whose class is known only at run time. Each is written with a tag, and where needed its class's name. */
record OpenCodec(Class<?> declared, List<Class<?>> arguments) implements Codec<Object> {
    private enum Tag {
        STRING,
        SCALAR,
        ARRAY,
        ENUM,
        RECORD,
        COLLECTION,
        MAP,
        OPTIONAL,
        ENTRY,
        SERIALIZED,
        PATH
    }

    private static final List<Tag> TAGS = List.of(Tag.values());
    private static final List<Scalar> SCALARS = List.of(Scalar.values());
    private static final OpenCodec ANY = new OpenCodec(Object.class, List.of());

    static void writeComparator(Encoder out, @Nullable Comparator<?> order) {
        try {
            out.write(ANY, order);
        } catch (RunException e) {
            throw new RunException(
                    "a sorted collection cannot travel because its comparator cannot; make that a record or an enum",
                    e);
        }
    }

    @SuppressWarnings("unchecked") // It ordered these very elements on the sender.
    static @Nullable Comparator<Object> readComparator(Decoder in) {
        return (Comparator<Object>) in.read(ANY);
    }

    @Override
    public void write(Encoder out, Object value) {
        declareTo(out.types());
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        Tag tag = tagOf(value, type);
        out.writeInt(TAGS.indexOf(tag));
        switch (tag) {
            case SCALAR -> out.writeInt(SCALARS.indexOf(Scalar.of(type)));
            case ARRAY, ENUM, RECORD -> Codecs.STRING.write(out, out.types().nameOf(type));
            default -> {}
        }
        switch (tag) {
            case RECORD -> {
                RecordShape shape = Objects.requireNonNull(RecordShape.of(type));
                for (int i = 0; i < shape.size(); i++) {
                    out.write(ANY, shape.get(value, i));
                }
            }
            case ENTRY -> {
                out.writeBoolean(type.getSimpleName().matches(".*(Immutable|Unmodifiable|KeyValueHolder).*"));
                out.write(ANY, ((Map.Entry<?, ?>) value).getKey());
                out.write(ANY, ((Map.Entry<?, ?>) value).getValue());
            }
            case SERIALIZED -> JavaSerialization.write(out, value);
            case PATH -> Codecs.STRING.write(out, value.toString());
            default -> codec(tag, type).write(out, value);
        }
    }

    @Override
    public Object read(Decoder in) {
        declareTo(in.types());
        Tag tag = TAGS.get(in.readIndex(TAGS.size()));
        Class<?> type =
                switch (tag) {
                    case SCALAR -> SCALARS.get(in.readIndex(SCALARS.size())).primitive();
                    case ARRAY, ENUM, RECORD -> in.types().named(Codecs.STRING.read(in), declared);
                    default -> declared;
                };
        Object value =
                switch (tag) {
                    case RECORD -> readRecord(in, type);
                    case ENTRY ->
                        in.readBoolean()
                                ? new java.util.AbstractMap.SimpleImmutableEntry<>(in.read(ANY), in.read(ANY))
                                : new java.util.AbstractMap.SimpleEntry<>(in.read(ANY), in.read(ANY));
                    case SERIALIZED -> JavaSerialization.read(in, declared);
                    case PATH -> Path.of(Codecs.STRING.read(in));
                    default -> codec(tag, type).read(in);
                };
        if (!declared.isInstance(value)) {
            throw Decoder.damaged();
        }
        return value;
    }

    private static Object readRecord(Decoder in, Class<?> type) {
        RecordShape shape = RecordShape.of(type);
        if (shape == null) {
            throw Decoder.damaged();
        }
        @Nullable Object[] components = new Object[shape.size()];
        for (int i = 0; i < components.length; i++) {
            components[i] = in.read(ANY);
        }
        return shape.create(components);
    }

    private void declareTo(KnownTypes types) {
        types.declare(declared);
        arguments.forEach(types::declare);
    }

    private Tag tagOf(Object value, Class<?> type) {
        return switch (value) {
            case String _ -> Tag.STRING;
            case Enum<?> _ -> Tag.ENUM;
            case Path path when path.getFileSystem().equals(FileSystems.getDefault()) -> Tag.PATH;
            case Record _ when RecordShape.of(type) != null -> Tag.RECORD;
            case Collection<?> _ -> Tag.COLLECTION;
            case Map<?, ?> _ -> Tag.MAP;
            case Optional<?> _ -> Tag.OPTIONAL;
            case Map.Entry<?, ?> _
            when KnownTypes.isOfJdk(type) && declared.isAssignableFrom(java.util.AbstractMap.SimpleEntry.class) ->
                Tag.ENTRY;
            default -> type.isArray() ? Tag.ARRAY : Scalar.of(type) != null ? Tag.SCALAR : Tag.SERIALIZED;
        };
    }

    private Codec<Object> codec(Tag tag, Class<?> type) {
        return switch (tag) {
            case STRING -> Codecs.cast(Codecs.STRING);
            case SCALAR -> Objects.requireNonNull(Scalar.of(type));
            case ENUM -> Codecs.enumeration(type);
            case COLLECTION -> new CollectionCodec(declared, ANY);
            case MAP -> new MapCodec(declared, ANY, ANY);
            case OPTIONAL -> Codecs.optional(ANY);
            case ARRAY -> {
                Class<?> component = type.getComponentType();
                yield component.isPrimitive()
                        ? Codecs.array(Objects.requireNonNull(Scalar.of(component)))
                        : Codecs.array(component, ANY);
            }
            case RECORD, ENTRY, SERIALIZED, PATH -> throw new IllegalArgumentException(tag.name());
        };
    }
}
