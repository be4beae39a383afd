package org.jeton.resolver;

import org.jeton.language.model.Text;

/** The Java between the braces of a {@code java}, {@code code}, {@code device} or {@code preview} block. */
public record JavaBlock(Origin origin, Text java) {}
