package org.jeton.runtime.codec;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be told from outside about the JDK's collections and maps whose classes are not public. */
final class JdkContainers {
    private static final List<String> UNMODIFIABLE = List.of(
            "java.util.ImmutableCollections$",
            "java.util.Collections$Unmodifiable",
            "java.util.Collections$Empty",
            "java.util.Collections$Singleton",
            "org.jeton.runtime.place.Tokens$");

    private JdkContainers() {}

    static boolean isUnmodifiable(Class<?> type) {
        return UNMODIFIABLE.stream().anyMatch(type.getName()::startsWith);
    }

    /** Whether it only shows another container, or a part of one. The wrappers of {@code Collections} do more. */
    static boolean isView(Class<?> type) {
        return KnownTypes.isOfJdk(type)
                && (type.getEnclosingClass() != null || type.getName().startsWith("java.util.ReverseOrder"))
                && !type.getName().startsWith("java.util.Collections$");
    }

    /** The class whose behaviour it has: its own, unless it is anonymous only for the sake of an initialiser. */
    static Class<?> behaviourOf(Class<?> type) {
        return type.isAnonymousClass()
                        && !KnownTypes.isOfJdk(type)
                        && Stream.of(type.getDeclaredMethods()).allMatch(Method::isSynthetic)
                ? type.getSuperclass()
                : type;
    }

    /** Whether a set is sorted, even behind a wrapper that hides it. */
    static boolean isSorted(Collection<?> set) {
        return set instanceof SortedSet || set.spliterator().hasCharacteristics(Spliterator.SORTED);
    }

    static @Nullable Comparator<?> comparatorOf(Collection<?> sorted) {
        return sorted instanceof SortedSet<?> set
                ? set.comparator()
                : sorted.spliterator().getComparator();
    }

    /** Whether a hash table that was filled anew gives its very keys in the order in which they came. */
    @SuppressWarnings("ReferenceEquality")
    static boolean keepsOrder(Collection<?> table, List<?> keys) {
        Iterator<?> expected = keys.iterator();
        for (Object key : table) {
            if (key != expected.next()) {
                return false;
            }
        }
        return true;
    }
}
