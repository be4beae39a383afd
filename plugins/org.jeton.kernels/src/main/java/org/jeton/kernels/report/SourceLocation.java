package org.jeton.kernels.report;

/** A position in one of a report's sources. Lines and columns count from 1, in the user's file. */
public record SourceLocation(int piece, int line, int column) {}
