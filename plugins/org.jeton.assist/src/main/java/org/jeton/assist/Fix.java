package org.jeton.assist;

import org.jeton.diagram.edit.TextEdit;

/** A way to mend a problem. */
public record Fix(String title, TextEdit edit) {}
