package org.jeton.verifier.hazard;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jeton.runtime.net.NetCopy;
import org.jeton.verifier.token.ContentHashes;
import org.jeton.verifier.token.ObjectSnapshot;
import org.jeton.verifier.token.Parts;
import org.jspecify.annotations.Nullable;

/** The parameters of one copy's subnets. A search has many copies of a rank, so the values must be alike in all, and never change. */
public final class SubnetParameters {
    /** How many references are compared for each run of code. More are compared only so often. */
    private static final long COMPARED_EACH_RUN = 4096;

    private final Map<String, ObjectSnapshot> contents = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    private final HazardWording wording;
    private final long period;
    private long runs;

    SubnetParameters(NetCopy net, Predicate<Object> isStatic, HazardWording wording) {
        this.wording = wording;
        net.listParameters(values);
        values.forEach((name, value) -> contents.put(name, new ObjectSnapshot(Parts.reach(value, isStatic))));
        contents.values().removeIf(content -> content.size() == 0);
        period = 1 + contents.values().stream().mapToLong(ObjectSnapshot::size).sum() / COMPARED_EACH_RUN;
    }

    /** After a run of some code. */
    public void requireUnchanged(CodeUnderTest subject) {
        if (!contents.isEmpty() && runs++ % period == 0) {
            contents.forEach((name, content) -> {
                if (content.changed().findAny().isPresent()) {
                    throw wording.at(
                            subject,
                            (period == 1 ? "changes" : "or earlier code changes") + " the parameter " + name
                                    + ", which is no part of a state. Keep that in a place.");
                }
            });
        }
    }

    /** Compares with another copy of the same rank. */
    public void requireSameAs(SubnetParameters other) {
        values.forEach((name, value) -> {
            if (hashOf(value) != hashOf(other.values.get(name))) {
                throw wording.at(
                        0,
                        "the parameter " + name
                                + " does not get the same value in every run. Make that value a parameter of the net.");
            }
        });
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    private static long hashOf(@Nullable Object value) {
        return new ContentHashes(value, _ -> false, true).whole();
    }
}
