package org.jeton.runtime.transport;

import org.jeton.runtime.codec.Message;

/** A message and the rank that sent it. */
public record Packet(int source, Message message) {}
