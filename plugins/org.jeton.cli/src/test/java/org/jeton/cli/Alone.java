package org.jeton.cli;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A test that reads a real run's times, or looks at the whole machine, and so runs with no other beside it. */
@Tag("alone")
@Retention(RetentionPolicy.RUNTIME)
@interface Alone {}
