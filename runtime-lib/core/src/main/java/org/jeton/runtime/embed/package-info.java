/** The public API that runs a built net from ordinary Java. It begins at {@link org.jeton.runtime.embed.BuiltNet}. */
@NullMarked
package org.jeton.runtime.embed;

import org.jspecify.annotations.NullMarked;
