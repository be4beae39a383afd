package org.jeton.runtime.codec;

import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The classes that received bytes may create: the net's own, those its text names, those that the fields of such
 * classes declare, a library's subtypes of them and classes in their packages, and the JDK's plain values and collections. Any thread may ask.
 */
public final class KnownTypes {
    private static final Set<String> VALUE_PACKAGES = Set.of(
            "java.lang",
            "java.math",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.util.concurrent.locks",
            "java.time",
            "java.time.chrono",
            "java.time.temporal",
            "java.time.zone",
            "sun.util.calendar");

    private final Class<?> net;
    private final String netText;
    private final Set<Class<?>> declared = ConcurrentHashMap.newKeySet();
    private final Set<Class<?>> complete = ConcurrentHashMap.newKeySet();
    private final Map<String, Class<?>> byName = new ConcurrentHashMap<>();

    public KnownTypes(Class<?> net, String netText) {
        this.net = net;
        this.netText = netText;
    }

    static boolean isOfJdk(Class<?> type) {
        return type.getModule().isNamed() && type.getModule().getName().matches("(java|jdk)\\..*");
    }

    /** Admits a class, and all that its fields declare. */
    void declare(Class<?> type) {
        if (!complete.contains(type)) {
            synchronized (this) {
                add(type);
            }
            complete.add(type);
        }
    }

    private void add(@Nullable Type type) {
        switch (type) {
            case Class<?> array when array.isArray() -> add(array.getComponentType());
            case Class<?> plain
            when declared.add(plain) && !VALUE_PACKAGES.contains(plain.getPackageName()) -> {
                add(plain.getGenericSuperclass());
                for (Field field : plain.getDeclaredFields()) {
                    if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                        add(field.getGenericType());
                    }
                }
            }
            case ParameterizedType generic -> {
                add(generic.getRawType());
                List.of(generic.getActualTypeArguments()).forEach(this::add);
            }
            case GenericArrayType array -> add(array.getGenericComponentType());
            case WildcardType wildcard -> List.of(wildcard.getUpperBounds()).forEach(this::add);
            case null, default -> {}
        }
    }

    /** Fails unless tokens may hold objects of this class. */
    void require(Class<?> type) {
        if (!complete.contains(type) && !admits(type)) {
            throw new RunException("a token cannot travel: the net does not declare the class " + type.getName()
                    + "; import it to let it through");
        }
        declare(type);
    }

    String nameOf(Class<?> type) {
        require(type);
        return type.getName();
    }

    /** The class of a received name, which is loaded but runs none of its code unless it is admitted. */
    Class<?> named(String name, Class<?> expected) {
        Class<?> type = byName.get(name);
        if (type == null) {
            try {
                type = Class.forName(name, false, net.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new RunException("a received token is of the unknown class " + name, e);
            }
            require(type);
            byName.put(name, type);
        }
        if (!expected.isAssignableFrom(type)) {
            throw Decoder.damaged();
        }
        return type;
    }

    private synchronized boolean admits(Class<?> type) {
        if (type.isArray()) {
            return admits(type.getComponentType());
        }
        return VALUE_PACKAGES.contains(type.getPackageName())
                || type == java.lang.invoke.SerializedLambda.class
                || type == JavaSerialization.Components.class
                || declared.contains(type)
                || declared.contains(type.getNestHost())
                || Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        net.getProtectionDomain().getCodeSource())
                || declared.stream()
                        .anyMatch(known -> !isOfJdk(known)
                                && (known.isAssignableFrom(type) || isBeside(type, known.getPackageName())))
                || isNamedByNet(type.getNestHost())
                || Pattern.compile("import\\s+(?:static\\s+)?([a-z][\\w.]*?)\\.[A-Z*]")
                        .matcher(netText)
                        .results()
                        .anyMatch(imported -> isBeside(type, imported.group(1)));
    }

    /** A library often writes a value as an object of a private class, in the value's package or one below it. */
    private static boolean isBeside(Class<?> type, String libraryPackage) {
        return !isOfJdk(type) && !libraryPackage.isEmpty() && type.getName().startsWith(libraryPackage + ".");
    }

    private boolean isNamedByNet(Class<?> type) {
        return Pattern.compile("(?<![\\w$])" + Pattern.quote(type.getSimpleName()) + "(?![\\w$])")
                .matcher(netText)
                .find();
    }
}
