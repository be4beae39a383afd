package org.jeton.language.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a user probably meant. */
public final class NearNames {
    /** Comparing costs the product of the lengths, and nobody types a longer name by hand. */
    private static final int LONGEST = 100;

    private NearNames() {}

    /**
     * The known name that is the fewest slips away, if it is near enough; of equally near ones, the first. A slip is a
     * missing, extra or wrong letter or two swapped ones, and case is ignored. {@code name} itself is never returned.
     */
    public static Optional<String> closest(String name, Collection<String> known) {
        if (name.length() > LONGEST) {
            return Optional.empty();
        }
        String wanted = name.toLowerCase(Locale.ROOT);
        int fewest = Math.min(3, (name.length() + 1) / 3) + 1;
        Optional<String> best = Optional.empty();
        for (String candidate : known) {
            if (Math.abs(candidate.length() - name.length()) < fewest && !candidate.equals(name)) {
                int slips = slips(wanted, candidate.toLowerCase(Locale.ROOT));
                if (slips < fewest) {
                    fewest = slips;
                    best = Optional.of(candidate);
                }
            }
        }
        return best;
    }

    /** A sentence to append to a message, with its leading space; empty if no known name is near. */
    public static String suggestion(String name, Collection<String> known) {
        return closest(name, known).map(near -> " Did you mean '" + near + "'?").orElse("");
    }

    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
