package org.jeton.runtime.trace;

/**
 * The group that a collective transition of one rank meets.
 *
 * @param statement the number of the {@code group} statement, from 1
 * @param first the group's lowest rank
 */
public record MeetingGroup(int transition, int statement, int first, int size) {
    public static final int BYTES = 4 * Integer.BYTES;
}
