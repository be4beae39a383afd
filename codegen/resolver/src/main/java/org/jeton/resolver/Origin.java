package org.jeton.resolver;

import org.jeton.language.model.Span;

/**
 * Where an element was written.
 *
 * @param file its index in {@link ResolvedNet#files}
 * @param subnet the index in {@link ResolvedNet#subnets} of the one that the element belongs to
 */
public record Origin(int file, Span span, int subnet) {}
