package org.jeton.verifier.hazard;

import java.util.Set;
import java.util.function.Supplier;

/**
 * A start that changes an object which was shared at some time. That does no harm if no other token has the object by then.
 *
 * @param step the start
 * @param token the one through which it changes the object
 * @param holders all tokens that may have the object, that one included
 */
public record SharedChange(int step, Slot token, Set<Slot> holders, Supplier<HazardException> report) {}
