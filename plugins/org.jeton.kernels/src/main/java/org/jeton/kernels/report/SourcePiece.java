package org.jeton.kernels.report;

/** A piece of the net's OpenCL C, which starts at {@code line} of {@code file}. */
public record SourcePiece(String file, int line, String text) {}
