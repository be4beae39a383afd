package org.jeton.cli;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/**
 * A test that runs with no other beside it, and whose commands keep the optimising compiler. It reads a real run's times, looks at
 * the whole machine, or loads the transports.
 */
@Tag("alone")
@Retention(RetentionPolicy.RUNTIME)
@interface Alone {}
