package org.jeton.resolver;

import org.jeton.language.model.Span;

/**
 * Where an element was written.
 *
 * @param file as messages name it
 * @param subnet the qualified name of the subnet that the element belongs to; empty for the net itself
 */
public record Origin(String file, Span span, String subnet) {}
