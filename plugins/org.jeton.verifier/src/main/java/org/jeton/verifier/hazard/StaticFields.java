package org.jeton.verifier.hazard;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.ObjectSnapshot;
import org.jeton.verifier.token.Parts;
import org.jspecify.annotations.Nullable;

/** The static fields of a net's classes with all that they reach, as their initialisers left them. Any thread may ask. */
final class StaticFields {
    /** How many references of one field are compared for each run of code. A larger one is compared only so often. */
    private static final long COMPARED_EACH_RUN = 4096;

    private record Watched(Field field, @Nullable Object value, ObjectSnapshot content, long period) {}

    /** Each object that a field reaches, with a number. */
    final IdentityHashMap<Object, Integer> objects = new IdentityHashMap<>();

    private final List<Field> fields = new ArrayList<>();
    private final List<Watched> watched = new ArrayList<>();
    private final AtomicLong runs = new AtomicLong();
    private @Nullable Field threadLocal;

    /** Initialises the classes, which a run would do at their first use. */
    StaticFields(ClassLoader loader, List<String> classes) {
        for (String name : classes) {
            for (Field field : fieldsOf(name, loader)) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    add(field);
                }
            }
        }
    }

    /** None if the class cannot be initialised. The code that uses it then fails, if there is any. */
    private static List<Field> fieldsOf(String name, ClassLoader loader) {
        try {
            return List.of(Class.forName(name, true, loader).getDeclaredFields());
        } catch (ClassNotFoundException | LinkageError _) {
            return List.of();
        }
    }

    private void add(Field field) {
        field.setAccessible(true);
        fields.add(field);
        Object value = valueOf(field);
        List<Object> reached = Parts.reach(value, objects::containsKey);
        reached.forEach(object -> objects.put(object, objects.size()));
        if (reached.stream().anyMatch(ThreadLocal.class::isInstance)) {
            threadLocal = field;
        }
        ObjectSnapshot content = new ObjectSnapshot(reached);
        if (content.size() > 0 || !Modifier.isFinal(field.getModifiers())) {
            watched.add(new Watched(field, value, content, 1 + content.size() / COMPARED_EACH_RUN));
        }
    }

    private static @Nullable Object valueOf(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean canChange() {
        return !watched.isEmpty();
    }

    /** A field whose state is in the threads, where it cannot be watched. */
    Optional<Field> threadLocal() {
        return Optional.ofNullable(threadLocal);
    }

    /** A field that has changed. Unless {@code all}, a large one may be passed over this time. */
    Optional<Field> changed(boolean all) {
        long run = runs.getAndIncrement();
        for (Watched one : watched) {
            if (!ObjectSnapshot.isSame(one.value, valueOf(one.field))
                    || ((all || run % one.period == 0)
                            && one.content.changed().findAny().isPresent())) {
                return Optional.of(one.field);
            }
        }
        return Optional.empty();
    }

    /** Whether every change of a field is noticed after the run of code that made it. */
    boolean isAlwaysCompared(Field field) {
        return watched.stream().anyMatch(one -> one.field.equals(field) && one.period == 1);
    }

    /** A field that has other content in another copy of the classes. */
    Optional<Field> differingFrom(StaticFields other) {
        for (int i = 0; i < fields.size(); i++) {
            if (i >= other.fields.size() || hashOf(fields.get(i)) != hashOf(other.fields.get(i))) {
                return Optional.of(fields.get(i));
            }
        }
        return Optional.empty();
    }

    private static long hashOf(Field field) {
        return new ContentHashes(valueOf(field), _ -> false, true).whole();
    }
}
