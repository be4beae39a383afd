package org.jeton.verifier;

import java.util.List;

/**
 * A place that keeps growing.
 *
 * @param onTheWay whether the tokens pile up on their way to it
 * @param cycle the transitions that feed it, in the order of their firing
 * @param endless whether that cycle is proved to be able to go on for ever; if not, it has only been seen to
 * @param unlessItThrows whether its tokens keep changing, so that the proof holds only while its code does not throw
 */
public record Growth(
        String place, int rank, boolean onTheWay, List<String> cycle, boolean endless, boolean unlessItThrows) {}
