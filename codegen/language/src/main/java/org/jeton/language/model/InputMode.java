package org.jeton.language.model;

/** The keyword of an input line. */
public enum InputMode {
    IN,
    INOUT,
    READ
}
