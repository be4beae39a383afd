package org.jeton.runtime.engine;

import java.util.List;
import java.util.stream.Collectors;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.RunException;

/**
 * The collective that a rank waits in.
 *
 * @param group the number of its group's statement, or 0
 * @param first the group's first member
 * @param signature the transition with its roots, on which the members must agree
 */
record Meeting(int rank, int group, int first, String signature) {
    static String signature(String transition, List<Integer> roots) {
        return transition
                + (roots.isEmpty() ? "" : " with root ")
                + roots.stream().map(String::valueOf).collect(Collectors.joining(", then root "));
    }

    boolean clashesWith(Meeting other) {
        return group == other.group && first == other.first && !signature.equals(other.signature);
    }

    RunException disagreement(Meeting other) {
        return other.rank < rank
                ? other.disagreement(this)
                : new RunException("ranks disagree on a collective: rank " + rank + " is in " + signature
                        + ", but rank " + other.rank + " is in " + other.signature);
    }

    void write(Encoder out) {
        out.writeInt(rank);
        out.writeInt(group);
        out.writeInt(first);
        Codecs.STRING.write(out, signature);
    }

    static Meeting read(Decoder in) {
        return new Meeting(in.readInt(), in.readInt(), in.readInt(), Codecs.STRING.read(in));
    }
}
