/** A net's folder as a project of Eclipse's: its files, its Java and its problems. */
@NullMarked
package org.jeton.ui.project;

import org.jspecify.annotations.NullMarked;
