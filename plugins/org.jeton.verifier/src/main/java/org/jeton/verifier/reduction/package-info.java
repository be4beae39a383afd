/**
 * Partial-order reduction by stubborn sets. A set of actions is stubborn in a state if no series of other steps can enable,
 * disable or alter any of them; then its enabled steps alone lead to every state at rest, and on along every endless run.
 *
 * <p>A step that quits or fails ends the run, so it never stands in for others. It is always taken where it is enabled, and
 * has conflicts like any step, so that no run to it is lost. The search sees to it that no step is put off for ever.
 *
 * <p>Conflicts follow from the net's text and from its {@link org.jeton.verifier.step.ObservedBehaviour behaviours}. A step against the
 * behaviours is, to the net that keeps to them, just such an ending step. So if a reduced search meets none, there is none.
 */
@NullMarked
package org.jeton.verifier.reduction;

import org.jspecify.annotations.NullMarked;
