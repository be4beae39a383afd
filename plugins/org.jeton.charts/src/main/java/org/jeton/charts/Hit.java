package org.jeton.charts;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jeton.analysis.board.Selection;
import org.jeton.graphics.Mark;
import org.jeton.runtime.trace.CodeFrame;

/** What a mark stands for. A chart has many, so each is worked out only when it is asked. */
public interface Hit extends Mark.Tip {

    /** What a click selects. */
    Selection selection();

    /** The firing that a click takes the replay to. */
    default OptionalInt firing() {
        return OptionalInt.empty();
    }

    /** The line of code that a double click opens. */
    default Optional<CodeFrame> code() {
        return Optional.empty();
    }

    static Hit of(Supplier<String> text, Supplier<Selection> selection) {
        return new Hit() {
            @Override
            public String text() {
                return text.get();
            }

            @Override
            public Selection selection() {
                return selection.get();
            }
        };
    }

    /** One that selects nothing. */
    static Hit of(Supplier<String> text) {
        return of(text, () -> Selection.ALL);
    }
}
