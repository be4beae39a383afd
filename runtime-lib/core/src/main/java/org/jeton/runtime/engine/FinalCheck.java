package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.net.FinalInvariant;
import org.jeton.runtime.net.ObserverRegistry;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.transport.Packet;

/** Checks a net's final invariants on rank 0, to which the other ranks send the places that these name. */
final class FinalCheck {
    /** What a message says after its place. A rank's last message has no place. */
    private static final int IN_PLACE = 0;

    private static final int ON_THEIR_WAY = 1;
    private static final int CANNOT_TRAVEL = 2;

    private static final int MESSAGE_BYTES = 1 << 20;

    private final Rank rank;
    private final List<FinalInvariant> invariants = new ArrayList<>();

    /** By the index of each place that an invariant names: the tokens that came after this rank had quit. */
    private final SortedMap<Integer, Fifo<?>> late = new TreeMap<>();

    /** On rank 0, by place and then in the order in which an invariant lists them: the other ranks' tokens. */
    private final Map<Integer, SortedMap<Integer, Fifo<?>>> gathered = new HashMap<>();

    private final Map<Integer, String> obstacles = new HashMap<>();
    private int ranksHeard;

    FinalCheck(Rank rank) {
        this.rank = rank;
        rank.net.declareFinalInvariants(invariants);
        for (FinalInvariant invariant : invariants) {
            invariant.places().forEach(place -> late.put(place.index(), emptyLike(place)));
        }
    }

    private static Fifo<?> emptyLike(Place<?> place) {
        return new Fifo<>(place.name(), place.type());
    }

    /** Takes a packet that has come too late to be received. */
    void keep(Packet packet) {
        Fifo<?> tokens = late.get(Messenger.placeOf(packet.message()));
        if (tokens != null) {
            Decoder in = rank.messenger.openTokens(packet.message());
            for (int left = Messenger.countOf(packet.message()); left > 0; left--) {
                tokens.read(in, packet.source());
            }
        }
    }

    /** For a rank other than 0, once. */
    void sendTokens(Consumer<Message> toRankZero) {
        late.forEach((place, onTheirWay) -> {
            try {
                send(place, IN_PLACE, rank.places.get(place), toRankZero);
                send(place, ON_THEIR_WAY, onTheirWay, toRankZero);
            } catch (RunException e) {
                Encoder out = begin(place, CANNOT_TRAVEL);
                Codecs.STRING.write(out, String.valueOf(e.getMessage()));
                toRankZero.accept(out.finish());
            }
        });
        if (!invariants.isEmpty()) {
            toRankZero.accept(rank.messenger.begin(Messenger.FINAL).finish());
        }
    }

    private Encoder begin(int place, int kind) {
        Encoder out = Messenger.begin(new Encoder(rank.program.types()), Messenger.FINAL);
        out.writeInt(place);
        out.writeInt(kind);
        return out;
    }

    private void send(int place, int kind, Place<?> tokens, Consumer<Message> toRankZero) {
        for (int slot = tokens.first(); slot != Place.NONE; ) {
            Encoder out = begin(place, kind);
            for (; slot != Place.NONE && out.length() < MESSAGE_BYTES; slot = tokens.next(slot)) {
                out.writeBoolean(true);
                tokens.write(out, slot);
            }
            toRankZero.accept(out.finish());
        }
    }

    void receive(int source, Decoder in) {
        if (!in.hasMore()) {
            ranksHeard++;
            return;
        }
        int place = in.readIndex(rank.places.size());
        int kind = in.readInt();
        if (kind == CANNOT_TRAVEL) {
            obstacles.put(place, Codecs.STRING.read(in));
            return;
        }
        Fifo<?> tokens = partsOf(place)
                .computeIfAbsent(kind * rank.messenger.size + source, _ -> emptyLike(rank.places.get(place)));
        // A record without components has no bytes, so each token is announced.
        while (in.hasMore() && in.readBoolean()) {
            tokens.read(in, source);
        }
    }

    private SortedMap<Integer, Fifo<?>> partsOf(int place) {
        return gathered.computeIfAbsent(place, _ -> new TreeMap<>());
    }

    boolean hasAllTokens() {
        return invariants.isEmpty() || ranksHeard == rank.messenger.size - 1;
    }

    /** On rank 0, once it has all tokens. The deadlock is the report of one, or empty. */
    Optional<EndReport> judge(String deadlock) {
        StringBuilder report = new StringBuilder(deadlock);
        boolean isFinding = !deadlock.isEmpty();
        for (FinalInvariant invariant : rank.rank() == 0 ? invariants : List.<FinalInvariant>of()) {
            SourceText source = rank.program.source();
            String subject = "the final invariant " + invariant.name();
            Optional<String> obstacle = invariant.places().stream()
                    .map(place -> obstacles.get(place.index()))
                    .filter(Objects::nonNull)
                    .findFirst();
            String breach = obstacle.isPresent() ? "" : breach(invariant, subject);
            obstacle.ifPresent(why -> report.append(source.position(invariant.offset()))
                    .append(": warning: " + subject + " is not checked, because " + why + "\n"));
            report.append(breach);
            isFinding |= !breach.isEmpty();
        }
        return report.isEmpty() ? Optional.empty() : Optional.of(new EndReport(isFinding, report.toString()));
    }

    /** The report of an invariant that is false or throws; else empty. */
    private String breach(FinalInvariant invariant, String subject) {
        try {
            if (invariant.holds().test(this::everywhere)) {
                return "";
            }
        } catch (RuntimeException | AssertionError e) {
            return new StackTraces(rank.program).report(subject + " is broken", e);
        }
        SourceText source = rank.program.source();
        StringBuilder report = new StringBuilder(source.position(invariant.offset()) + ": " + subject + " is broken\n");
        report.append(source.pointAt(invariant.offset()));
        for (Place<?> place : invariant.places()) {
            report.append("  ")
                    .append(DeadlockReport.describe(place.name(), everywhere(place)))
                    .append('\n');
        }
        return report.toString();
    }

    /** As {@link ObserverRegistry.Everywhere#tokens}. */
    @SuppressWarnings("unchecked") // Every part has the place's type.
    private <T> List<T> everywhere(Place<T> place) {
        List<Object> tokens = RankInspector.tokens(place, Integer.MAX_VALUE);
        SortedMap<Integer, Fifo<?>> parts = partsOf(place.index());
        parts.put(ON_THEIR_WAY * rank.messenger.size, late.get(place.index()));
        parts.values().forEach(part -> tokens.addAll(RankInspector.tokens(part, Integer.MAX_VALUE)));
        return (List<T>) tokens;
    }
}
