package org.jeton.runtime;

import java.util.Arrays;

/** The work-items of a kernel's launch: {@code Work.of(width, height).groups(16, 16)}. */
public final class Work {
    private final long[] sizes;
    private final long[] groups;

    private Work(long[] sizes, long[] groups) {
        this.sizes = sizes;
        this.groups = groups;
    }

    /** One to three global sizes. If one is 0, the launch does nothing. */
    public static Work of(long... sizes) {
        if (sizes.length < 1 || sizes.length > 3 || Arrays.stream(sizes).anyMatch(size -> size < 0)) {
            throw new IllegalArgumentException(
                    "Work.of takes one to three sizes, none negative, not " + Arrays.toString(sizes));
        }
        return new Work(sizes.clone(), new long[0]);
    }

    /** The same in work-groups of these sizes, each of which must divide its global size. Else the device chooses. */
    public Work groups(long... groupSizes) {
        boolean fits = groupSizes.length == sizes.length;
        for (int i = 0; fits && i < sizes.length; i++) {
            fits = groupSizes[i] > 0 && sizes[i] % groupSizes[i] == 0;
        }
        if (!fits) {
            throw new IllegalArgumentException("groups of " + Arrays.toString(groupSizes) + " do not divide the sizes "
                    + Arrays.toString(sizes) + "; round those up, and let the kernel skip what is beyond its data");
        }
        return new Work(sizes, groupSizes.clone());
    }

    public long[] sizes() {
        return sizes.clone();
    }

    /** Empty if the device chooses. */
    public long[] groupSizes() {
        return groups.clone();
    }

    @Override
    public String toString() {
        return Arrays.toString(sizes) + (groups.length == 0 ? "" : " in groups of " + Arrays.toString(groups));
    }
}
