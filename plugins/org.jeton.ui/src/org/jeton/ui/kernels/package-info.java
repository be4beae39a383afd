/** Shows an inspection of kernels: its findings, and each launch's timeline beside the source. */
@NullMarked
package org.jeton.ui.kernels;

import org.jspecify.annotations.NullMarked;
