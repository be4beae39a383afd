package org.jeton.assist;

import java.nio.file.Path;
import org.jeton.language.model.Span;

/** A span of the text of a file. */
public record FileSpan(Path file, String text, Span span) {}
