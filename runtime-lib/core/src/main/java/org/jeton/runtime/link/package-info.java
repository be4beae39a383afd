/**
 * The one way in which Jeton's processes talk: frames on a {@link org.jeton.runtime.link.Link} that starts with a secret,
 * holding records in the form of {@link org.jeton.runtime.link.ValueCodec}. Where one side waits for an answer, the
 * frames are {@link org.jeton.runtime.link.RemoteCalls}; a child JVM that only answers takes those on its pipes.
 *
 * <p>A rank has one link to its launcher and another to the hub, since a run under the user's own {@code mpirun} has a
 * hub but no launcher, and since a trace's blocks must not queue behind output that nobody reads.
 */
@NullMarked
package org.jeton.runtime.link;

import org.jspecify.annotations.NullMarked;
