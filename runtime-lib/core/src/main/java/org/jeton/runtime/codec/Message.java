package org.jeton.runtime.codec;

/** The first {@code length} bytes of an array. Nobody changes them once the message is sent. */
@SuppressWarnings("ArrayRecordComponent") // A defensive copy would double the cost of every packet.
public record Message(byte[] bytes, int length) {}
