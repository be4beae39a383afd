/** The Maven plug-in. It starts the command line, whose libraries thus meet neither Maven's nor the project's. */
@NullMarked
package org.jeton.maven;

import org.jspecify.annotations.NullMarked;
