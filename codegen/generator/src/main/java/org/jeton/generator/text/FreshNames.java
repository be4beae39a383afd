package org.jeton.generator.text;

import com.palantir.javapoet.NameAllocator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names for generated things. None is a word of the net, so none can hide a user's name or be reached by a typo. */
public final class FreshNames {
    private final @Nullable FreshNames outer;
    private final Set<String> taken;
    private final Map<String, Integer> lastSuffix = new HashMap<>();

    public FreshNames(Set<String> words) {
        outer = null;
        taken = new HashSet<>(words);
    }

    private FreshNames(FreshNames outer) {
        this.outer = outer;
        taken = new HashSet<>();
    }

    /** Names for a class or method inside this scope. */
    public FreshNames inner() {
        return new FreshNames(this);
    }

    public String fresh(String wish) {
        String stem = NameAllocator.toJavaIdentifier(wish.length() > 60 ? wish.substring(0, 60) : wish)
                .replace('$', '_');
        String name = stem;
        while (isTaken(name) || !javax.lang.model.SourceVersion.isName(name)) {
            name = stem + lastSuffix.merge(stem, 2, (last, _) -> last + 1);
        }
        taken.add(name);
        return name;
    }

    /** A class's name: in ASCII, so that it can be a file's name in any locale. */
    public String freshClass(String wish, String ending) {
        String ascii = java.text.Normalizer.normalize(wish, java.text.Normalizer.Form.NFD)
                .replaceAll("\\W", "");
        return fresh(capitalised(ascii) + ending);
    }

    public static String capitalised(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private boolean isTaken(String name) {
        return taken.contains(name) || (outer != null && outer.isTaken(name));
    }
}
