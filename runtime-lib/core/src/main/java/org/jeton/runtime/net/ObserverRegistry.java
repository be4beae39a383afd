package org.jeton.runtime.net;

import java.awt.Graphics2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.trace.LabelSink;

/** Takes the Java that watches a net from outside. A plain run asks for none of it. */
public interface ObserverRegistry {
    /** The tokens of a place on all ranks in rank order, and then those on their way to it. */
    interface Everywhere {
        <T> List<T> tokens(Place<T> place);
    }

    /** What a preview makes of some tokens. */
    interface Picture {
        void paint(Graphics2D g, int width, int height) throws Exception;
    }

    default <T> void preview(Place<T> place, Function<List<T>, Picture> picture) {}

    /** The named values of a place's tokens. */
    default <T> void values(Place<T> place, BiConsumer<T, LabelSink> values) {}

    default void invariant(String name, Predicate<Everywhere> holds) {}
}
