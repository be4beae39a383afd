/**
 * A net's folder as a project of Eclipse's: its files, its Java and its problems.
 *
 * <p>The folder is linked into the project, which has no builder.
 */
@NullMarked
package org.jeton.ui.project;

import org.jspecify.annotations.NullMarked;
