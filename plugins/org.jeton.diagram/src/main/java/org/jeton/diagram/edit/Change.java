package org.jeton.diagram.edit;

/** A canvas command. It names elements rather than offsets, so it may wait in a queue while the text changes. */
public interface Change {
    /** Throws a {@link Refusal} if the change makes no sense for this net. */
    Plan plan(EditableNet source);
}
