package org.jeton.runtime.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.trace.LabelSink;

/** Joins the traced values that a subnet and those around it have for one place. */
final class PlaceValues implements ObserverRegistry {
    private final Map<Place<?>, BiConsumer<?, LabelSink>> joined = new LinkedHashMap<>();

    private PlaceValues() {}

    /** Tells the registry of each place once. */
    @SuppressWarnings("unchecked") // A place's values are of its tokens.
    static void declare(NetCopy net, ObserverRegistry registry) {
        PlaceValues all = new PlaceValues();
        net.declareLabels(all);
        all.joined.forEach(
                (place, values) -> registry.values((Place<Object>) place, (BiConsumer<Object, LabelSink>) values));
    }

    @Override
    @SuppressWarnings("unchecked") // The same.
    public <T> void values(Place<T> place, BiConsumer<T, LabelSink> values) {
        joined.merge(place, values, (first, _) -> ((BiConsumer<T, LabelSink>) first).andThen(values));
    }
}
