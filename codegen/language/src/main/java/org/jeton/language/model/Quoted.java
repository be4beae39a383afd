package org.jeton.language.model;

/** A string literal: its value with escapes resolved, and its span with the quotes. */
public record Quoted(String value, Span span) {}
