package org.jeton.runtime.state;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A net's places and transitions, as far as needed to follow its tokens without its code. Both are in declared order,
 * and known by their index. The binary form is part of the trace format.
 */
public record Outline(List<Place> places, List<Transition> transitions) {
    /**
     * A place.
     *
     * @param indexed whether tokens can leave from behind the first
     * @param traced whether each token's named values are recorded, or its display text if there are none
     */
    public record Place(String name, boolean indexed, boolean traced, List<String> values) {}

    /** A transition with its input and output lines in written order; an {@code inout} line is in both lists. */
    public record Transition(
            String name,
            boolean collective,
            boolean timed,
            List<Take> takes,
            List<Make> makes,
            List<String> startValues,
            List<String> endValues) {}

    /** An input line; {@code counted} if it does not always pick exactly one token. */
    public record Take(int place, boolean reads, boolean counted) {}

    /** An output line. */
    public record Make(int place, Yield kind) {}

    /** What an output line makes. */
    public enum Yield {
        /** One token for the own rank. */
        ONE,
        /** One token for the own rank, or none. */
        OPTIONAL,
        /** Any number of tokens for any ranks. */
        ADDRESSED,
        /** A collective's result for the own rank, or none. */
        SHARED
    }

    /** The same with every transition timed and every place traced. */
    public Outline withAllTraced() {
        return new Outline(
                        places.stream()
                                .map(place -> new Place(place.name, place.indexed, true, place.values))
                                .toList(),
                        transitions)
                .withAllTimed();
    }

    public Outline withAllTimed() {
        return new Outline(
                places,
                transitions.stream()
                        .map(old -> new Transition(
                                old.name, old.collective, true, old.takes, old.makes, old.startValues, old.endValues))
                        .toList());
    }

    public void write(DataOutputStream out) throws IOException {
        out.writeInt(places.size());
        for (Place place : places) {
            BinaryText.write(out, place.name);
            out.writeBoolean(place.indexed);
            out.writeBoolean(place.traced);
            BinaryText.writeAll(out, place.values);
        }
        out.writeInt(transitions.size());
        for (Transition transition : transitions) {
            BinaryText.write(out, transition.name);
            out.writeBoolean(transition.collective);
            out.writeBoolean(transition.timed);
            out.writeInt(transition.takes.size());
            for (Take take : transition.takes) {
                out.writeInt(take.place);
                out.writeBoolean(take.reads);
                out.writeBoolean(take.counted);
            }
            out.writeInt(transition.makes.size());
            for (Make make : transition.makes) {
                out.writeInt(make.place);
                BinaryText.write(out, make.kind.name());
            }
            BinaryText.writeAll(out, transition.startValues);
            BinaryText.writeAll(out, transition.endValues);
        }
    }

    public static Outline read(DataInputStream in) throws IOException {
        List<Place> places = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            places.add(new Place(BinaryText.read(in), in.readBoolean(), in.readBoolean(), BinaryText.readAll(in)));
        }
        List<Transition> transitions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = BinaryText.read(in);
            boolean collective = in.readBoolean();
            boolean timed = in.readBoolean();
            List<Take> takes = new ArrayList<>();
            for (int line = in.readInt(); line > 0; line--) {
                takes.add(
                        new Take(Objects.checkIndex(in.readInt(), places.size()), in.readBoolean(), in.readBoolean()));
            }
            List<Make> makes = new ArrayList<>();
            for (int line = in.readInt(); line > 0; line--) {
                makes.add(
                        new Make(Objects.checkIndex(in.readInt(), places.size()), Yield.valueOf(BinaryText.read(in))));
            }
            transitions.add(new Transition(
                    name,
                    collective,
                    timed,
                    List.copyOf(takes),
                    List.copyOf(makes),
                    BinaryText.readAll(in),
                    BinaryText.readAll(in)));
        }
        return new Outline(List.copyOf(places), List.copyOf(transitions));
    }
}
