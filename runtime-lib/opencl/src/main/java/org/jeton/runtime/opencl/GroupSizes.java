package org.jeton.runtime.opencl;

import java.util.List;
import java.util.Optional;
import org.jeton.runtime.Work;

/** Chooses the groups of an examined launch that leaves them to the device, so that examiner and device have the same. */
final class GroupSizes {
    private static final long USUAL = 256;

    /** The longest side of a group, by the number of dimensions. */
    private static final List<Long> SIDES = List.of(USUAL, 16L, 8L);

    /** The most work-items in a kernel's group, and the sizes that its attribute requires, if any. */
    record Limits(long most, List<Long> required) {}

    private GroupSizes() {}

    /** Empty if there is nothing to run, or the kernel cannot run so. */
    static Optional<Work> settle(Work work, Limits limits) {
        long[] sizes = work.sizes();
        long[] groups = work.groupSizes().length > 0 ? work.groupSizes() : choose(sizes, limits);
        long room = limits.most();
        for (int i = 0; i < sizes.length; i++) {
            room /= groups[i];
            if (sizes[i] == 0 || sizes[i] % groups[i] != 0 || room == 0) {
                return Optional.empty();
            }
        }
        return Optional.of(work.groups(groups));
    }

    private static long[] choose(long[] sizes, Limits limits) {
        long[] groups = new long[sizes.length];
        long room = Math.clamp(limits.most(), 1, USUAL);
        for (int i = 0; i < sizes.length; i++) {
            long side = Math.min(room, SIDES.get(sizes.length - 1));
            while (sizes[i] % side != 0) {
                side--;
            }
            room /= side;
            groups[i] = i < limits.required().size() ? limits.required().get(i) : side;
        }
        return groups;
    }
}
