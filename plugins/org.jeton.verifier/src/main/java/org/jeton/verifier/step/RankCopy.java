package org.jeton.verifier.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jeton.runtime.Context;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.Outbox;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.IndexedPlace;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.trace.FiringNotes;
import org.jeton.verifier.hazard.SubnetParameters;
import org.jeton.verifier.hazard.Trial;
import org.jspecify.annotations.Nullable;

/**
 * One thread's copy of the generated code for one rank. Its places are empty between uses. After its code has thrown, it is
 * in no known state and must be dropped.
 */
final class RankCopy implements Outbox {

    private record Sent(int target, Message packet) {}

    final NetCopy net;
    final SubnetParameters parameters;

    private final SearchModel model;
    private final RankContext position;
    private final ArrayPool spares;
    private final Encoder encoder;

    /** In the structure's order, and located by it. */
    private final List<Place<?>> places = new ArrayList<>();

    private final List<Firing> firings = new ArrayList<>();
    private final List<Sent> sent = new ArrayList<>();

    RankCopy(SearchModel model, int rank) {
        this.model = model;
        position = new RankContext(rank, model.ranks, model.workers);
        spares = new ArrayPool(model.ranks);
        encoder = new Encoder(model.program.types());
        net = model.program.instantiate(position, model.groupings);
        parameters = model.hazards.parametersOf(net);
        List<Place<?>> allPlaces = new ArrayList<>();
        net.createPlaces(allPlaces);
        Map<String, Place<?>> placesByName = new HashMap<>();
        allPlaces.forEach(place -> placesByName.put(place.name(), place));
        for (NetStructure.Place place : model.net.places()) {
            places.add(Objects.requireNonNull(placesByName.get(place.name())));
            places.getLast().locate(places.size() - 1, rank);
        }
        List<Firing> allFirings = new ArrayList<>();
        net.createFirings(this, allFirings);
        Map<String, Firing> firingsByName = new HashMap<>();
        allFirings.forEach(
                firing -> firingsByName.put(firing.declaredTransition().name(), firing));
        model.net
                .transitions()
                .forEach(transition -> firings.add(Objects.requireNonNull(firingsByName.get(transition.name()))));
    }

    Firing firing(int transition) {
        return firings.get(transition);
    }

    /** Appends copies of some tokens to a place, and gives the identity of the first. */
    @SuppressWarnings("unchecked") // They were made for this place.
    long load(Trial trial, int index, int[] tokens) {
        Place<Object> place = (Place<Object>) places.get(index);
        // The place is empty, so every token so far has both come and gone.
        long first = place.version() / 2;
        for (int number : tokens) {
            SearchModel.Token token = model.tokens.get(number);
            place.add(trial.load(index, number, token.image()), token.source());
        }
        return first;
    }

    /** Empties a place that has only been loaded and taken from. Gives the positions, as loaded, of what was left. */
    int[] unload(int index, long first) {
        Place<?> place = places.get(index);
        int[] left = new int[place.size()];
        for (int i = 0; i < left.length; i++) {
            left[i] = (int) (place.identity(place.first()) - first);
            place.remove(place.first());
        }
        return left;
    }

    /** Empties a place into a queue. */
    int drain(Trial trial, int index) {
        return drain(trial, places.get(index), index);
    }

    private int drain(Trial trial, Place<?> place, int index) {
        boolean sourced = model.net.places().get(index).sourced();
        int[] tokens = new int[place.size()];
        for (int i = 0; i < tokens.length; i++) {
            int slot = place.first();
            int source =
                    !sourced ? 0 : place instanceof IndexedPlace<?> indexed ? indexed.source(slot) : position.rank();
            Object token = place.get(slot);
            Object image = model.freezer.freeze(token);
            tokens[i] = model.tokens.number(new SearchModel.Token(image, source));
            trial.emit(index, tokens[i], image, token);
            place.remove(slot);
        }
        return model.queues.of(tokens);
    }

    /** Collects what a firing has emitted. A firing that quits sends nothing. */
    Outputs emitted(Trial trial, int transition, boolean quits) {
        List<Outputs.Batch> batches = new ArrayList<>();
        for (int place : model.transition(transition).outputs()) {
            if (!places.get(place).isEmpty()) {
                batches.add(new Outputs.Batch(position.rank(), place, drain(trial, place)));
            }
        }
        for (Sent packet : quits ? List.<Sent>of() : sent) {
            Decoder in = decoder(packet.packet());
            int index = in.readInt();
            Place<?> arrived = new Fifo<>("", places.get(index).type());
            unpack(in, arrived);
            trial.note(packet.target());
            batches.add(new Outputs.Batch(packet.target(), index, drain(trial, arrived, index)));
        }
        sent.clear();
        trial.note(quits ? 1 : 0);
        return new Outputs(batches, quits);
    }

    private void unpack(Decoder in, Place<?> place) {
        for (int left = in.readInt(); left > 0; left--) {
            place.read(in, position.rank());
        }
    }

    @Override
    public Context context() {
        return position;
    }

    @Override
    public Encoder encoder() {
        return encoder;
    }

    @Override
    public Decoder decoder(Message message) {
        return new Decoder(model.program.types(), message);
    }

    @Override
    public ArrayPool spares() {
        return spares;
    }

    @Override
    public Message pack(Place<?> place, Fifo<?> tokens) {
        encoder.writeInt(place.index());
        encoder.writeInt(tokens.size());
        for (int slot = tokens.first(); slot != Place.NONE; slot = tokens.next(slot)) {
            tokens.write(encoder, slot);
        }
        return encoder.finish();
    }

    @Override
    public void send(int rank, Message packet) {
        if (rank == position.rank()) {
            Decoder in = decoder(packet);
            unpack(in, places.get(in.readInt()));
        } else {
            sent.add(new Sent(rank, packet));
        }
    }

    @Override
    public @Nullable FiringNotes notes() {
        return null;
    }
}
