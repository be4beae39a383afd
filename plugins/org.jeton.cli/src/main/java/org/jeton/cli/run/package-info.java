/** Running and building a net, and watching a run. */
@NullMarked
package org.jeton.cli.run;

import org.jspecify.annotations.NullMarked;
