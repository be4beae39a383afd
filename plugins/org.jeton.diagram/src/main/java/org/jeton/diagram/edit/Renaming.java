package org.jeton.diagram.edit;

/** A change that renames something, which other files may name too. */
public interface Renaming extends Change {
    /** An offset at which the text before the change names it. */
    int offsetIn(EditableNet source);

    String name();
}
