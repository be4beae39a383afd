/** Running and building a net, watching a run, and finding what is installed. */
@NullMarked
package org.jeton.cli.run;

import org.jspecify.annotations.NullMarked;
