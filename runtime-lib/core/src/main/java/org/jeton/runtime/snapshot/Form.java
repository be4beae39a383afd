package org.jeton.runtime.snapshot;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jeton.runtime.DeviceArray;
import org.jeton.runtime.codec.Scalar;

/** How a value is written. Each one's position is its number in the format. */
enum Form {
    NULL,
    /** A short string, whose identity is not kept. */
    WORD,
    BOX,
    /** One that has been written before. */
    SEEN,
    /** One that every run has by itself, such as {@code System.out}. */
    NAMED,
    /** One without state, which the initialiser of its final field makes again. */
    REMADE,
    TEXT,
    CLASS,
    PATH,
    ARRAY,
    /** Field by field. */
    FIELDS,
    /** The same for a record of numbers and words, whose identity is not kept: there may be a great many. */
    FLAT_RECORD,
    ENUM,
    OPTIONAL,
    ENTRY,
    /** One of the {@link Containers}. */
    CONTAINER,
    /** As {@code List.of}, {@code Set.of} and {@code Map.of} make them. */
    FIXED_LIST,
    FIXED_SET,
    FIXED_MAP,
    DEVICE_ARRAY,
    /** By {@link Serialization}. */
    SERIALIZED;

    static final List<Form> ALL = List.of(values());

    private static final ClassValue<Form> OF = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            return choose(type);
        }
    };

    /** {@link #NULL} if objects of this class cannot be written. */
    static Form of(Class<?> type) {
        return OF.get(type);
    }

    static boolean isOfJdk(Class<?> type) {
        return type.getModule().isNamed() && type.getModule().getName().matches("(java|jdk)\\..*");
    }

    /** The first of a class and its superclasses that is the JDK's, unless that has no state. */
    static Class<?> jdkBaseOrSelf(Class<?> type) {
        Class<?> base = type;
        while (!isOfJdk(base) && base.getSuperclass() != null) {
            base = base.getSuperclass();
        }
        return base == Object.class || base == Record.class || base == Number.class ? type : base;
    }

    private static Form choose(Class<?> type) {
        if (type.isArray()) {
            return ARRAY;
        }
        if (Enum.class.isAssignableFrom(type)) {
            return ENUM;
        }
        if (DeviceArray.class.isAssignableFrom(type)) {
            return DEVICE_ARRAY;
        }
        if (isOfJdk(type) || type.isHidden()) {
            return chooseForJdk(type);
        }
        Class<?> base = jdkBaseOrSelf(type);
        if (Serializable.class.isAssignableFrom(type)) {
            return base != type || Serialization.isCustom(type) ? SERIALIZED : FIELDS;
        }
        return base == type || base.getName().startsWith("java.util.Abstract") ? FIELDS : NULL;
    }

    private static Form chooseForJdk(Class<?> type) {
        if (Containers.has(type)) {
            return CONTAINER;
        }
        if (Scalar.of(type) != null) {
            return BOX;
        }
        if (type.getName().startsWith("java.util.ImmutableCollections$") && Serializable.class.isAssignableFrom(type)) {
            return fixedForm(type);
        }
        Map<Class<?>, Form> special =
                Map.of(String.class, TEXT, Class.class, CLASS, Optional.class, OPTIONAL, Object.class, FIELDS);
        if (special.containsKey(type) || Serializable.class.isAssignableFrom(type)) {
            return special.getOrDefault(type, SERIALIZED);
        }
        if (Path.class.isAssignableFrom(type)) {
            return PATH;
        }
        if (Map.Entry.class.isAssignableFrom(type)) {
            return ENTRY;
        }
        if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            return CONTAINER;
        }
        boolean isPlain = RandomGenerator.class.isAssignableFrom(type)
                || type.getName()
                        .matches(
                                "java\\.nio\\.Heap\\w+Buffer|java\\.util\\.(Optional\\w+|\\w+SummaryStatistics|StringJoiner)");
        return isPlain && !type.isHidden() ? FIELDS : NULL;
    }

    private static Form fixedForm(Class<?> type) {
        return List.class.isAssignableFrom(type)
                ? FIXED_LIST
                : Set.class.isAssignableFrom(type) ? FIXED_SET : FIXED_MAP;
    }
}
