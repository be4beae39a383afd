package org.jeton.diagram.sheet;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jeton.diagram.edit.Change;
import org.jeton.language.model.Statement;

/** One row of a sheet. Its key is the same for the same row of every element of a kind. */
public sealed interface Property {
    String key();

    String label();

    /** What kind of text a row holds. */
    enum Syntax {
        WORDS,
        EXPRESSION,
        STATEMENTS
    }

    /** Text; {@code hint} is shown while there is none. */
    record Entry(String key, String label, Syntax syntax, String value, String hint, Function<String, Change> change)
            implements Property {}

    /** On or off. */
    record Flag(String key, String label, boolean value, Function<Boolean, Change> change) implements Property {}

    /** One of a few. */
    record Choice(String key, String label, List<String> options, int chosen, IntFunction<Change> change)
            implements Property {}

    /** The net's parameters, as a table. */
    record Parameters(String key, String label, List<Statement.Parameter> rows) implements Property {}

    /** Items of which two can change places. */
    record Order(String key, String label, List<String> items, BiFunction<Integer, Integer, Change> swap)
            implements Property {}
}
