package org.jeton.runtime;

/** What a net's Java sees of a {@code group} statement: this rank's group. It yields its members' ranks in ascending order. */
public interface Group extends Iterable<Integer> {
    /** The number of members. */
    int size();

    /** The rank of a member, for an index from 0 to {@code size() - 1}. */
    int member(int index);

    /** This rank's index among the members. */
    int index();
}
