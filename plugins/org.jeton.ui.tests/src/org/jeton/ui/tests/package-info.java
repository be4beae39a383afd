/** Tests that drive the real workbench with real input events, from a thread beside the UI thread. */
@NullMarked
package org.jeton.ui.tests;

import org.jspecify.annotations.NullMarked;
