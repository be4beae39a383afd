package org.jeton.runtime.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.RunException;
import org.jeton.runtime.link.CallException;
import org.jeton.runtime.net.Attempt;
import org.jeton.runtime.net.Firing;
import org.jeton.runtime.place.DisplayText;
import org.jeton.runtime.place.Fifo;
import org.jeton.runtime.place.Place;
import org.jeton.runtime.program.Description;
import org.jeton.runtime.program.StackTraces;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.TokenRow;
import org.jeton.runtime.transport.Packet;
import org.jspecify.annotations.Nullable;

/** Describes what a rank holds, and why its transitions are blocked. It changes nothing. */
final class RankInspector {
    private static final int SHOWN_LENGTH = 60;

    private final Rank rank;

    RankInspector(Rank rank) {
        this.rank = rank;
    }

    static List<Object> tokens(Place<?> place, int most) {
        List<Object> tokens = new ArrayList<>();
        for (int slot = place.first(); slot != Place.NONE && tokens.size() < most; slot = place.next(slot)) {
            tokens.add(place.get(slot));
        }
        return tokens;
    }

    List<Object> tokens(Packet packet, int most) {
        Place<?> place = placeOf(packet);
        Fifo<?> copies = new Fifo<>(place.name(), place.type());
        Decoder in = rank.messenger.openTokens(packet.message());
        for (int left = Math.min(most, Messenger.countOf(packet.message())); left > 0; left--) {
            copies.read(in, packet.source());
        }
        return tokens(copies, most);
    }

    /** A copy for this rank of another rank's token; or the token itself, if it cannot travel. */
    @SuppressWarnings("unchecked") // The token is from that place.
    Object copyOf(Object token, Rank owner, int place) {
        Encoder out = new Encoder(owner.program.types());
        try {
            ((Place<Object>) owner.places.get(place)).type().codec().write(out, token);
        } catch (RunException _) {
            return token;
        }
        return rank.places.get(place).type().codec().read(new Decoder(rank.program.types(), out.finish()));
    }

    private Place<?> placeOf(Packet packet) {
        return rank.places.get(Messenger.placeOf(packet.message()));
    }

    private static List<String> texts(List<Object> tokens, NetState.Detail detail) {
        return tokens.stream()
                .map(token -> DisplayText.of(token, detail.length()))
                .toList();
    }

    List<NetState.Queue> queues(NetState.Detail detail) {
        return rank.places.stream()
                .filter(place -> !place.isEmpty())
                .map(place -> new NetState.Queue(
                        place.name(), rank.rank(), place.size(), texts(tokens(place, detail.tokens()), detail)))
                .toList();
    }

    /** A channel's first packets one by one, and the rest counted by their transition and place. */
    List<NetState.Packets> packets(Collection<Packet> channel, NetState.Detail detail) {
        List<NetState.Packets> first = new ArrayList<>();
        Map<List<String>, NetState.Packets> rest = new LinkedHashMap<>();
        for (Packet packet : channel) {
            boolean shown = first.size() < Math.max(1, detail.tokens());
            NetState.Packets one = new NetState.Packets(
                    packet.source(),
                    rank.rank(),
                    rank.agenda.transitions[Messenger.transitionOf(packet.message())].name(),
                    placeOf(packet).name(),
                    1,
                    Messenger.countOf(packet.message()),
                    shown ? texts(tokens(packet, detail.tokens()), detail) : List.of());
            if (shown) {
                first.add(one);
            } else {
                rest.merge(
                        List.of(one.transition(), one.place()),
                        one,
                        (sum, _) -> new NetState.Packets(
                                one.from(),
                                one.to(),
                                one.transition(),
                                one.place(),
                                sum.count() + 1,
                                sum.size() + one.size(),
                                List.of()));
            }
        }
        first.addAll(rest.values());
        return first;
    }

    /** The line that blocks a transition, if one does. A line that throws counts as blocking. */
    Optional<NetState.Blocked> blocked(Firing firing, int transition) {
        String name = firing.declaredTransition().name();
        int number;
        try {
            number = firing.matchInputsForATool(false);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            int offset = new StackTraces(rank.program).origin(e);
            return Optional.of(new NetState.Blocked(
                    rank.rank(), name, offset, "", "its matching throws " + e + ", which would fail a run"));
        }
        if (number == Attempt.ENABLED) {
            return Optional.empty();
        }
        Description.Condition line =
                rank.program.description().conditions().get(transition).get(number - 1);
        return Optional.of(new NetState.Blocked(
                rank.rank(),
                name,
                line.start(),
                rank.program.source().quote(line.start(), line.end()),
                reason(line, firing.valuesAtBlockingLine())));
    }

    private String reason(Description.Condition line, List<@Nullable Object> values) {
        StringJoiner facts = new StringJoiner(", ", line.failure() + ": ", "").setEmptyValue(line.failure());
        for (int i = 0; i < values.size(); i += 2) {
            facts.add(values.get(i) + " = " + DisplayText.line(values.get(i + 1), SHOWN_LENGTH));
        }
        if (line.place() >= 0) {
            Place<?> place = rank.places.get(line.place());
            if (place.isEmpty()) {
                return place.name() + " is empty";
            }
            String first = DisplayText.line(place.get(place.first()), SHOWN_LENGTH);
            facts.add(place.name() + " holds " + (place.size() == 1 ? "only " : place.size() + " tokens, the first ")
                    + first);
        }
        return facts.toString();
    }

    String sentence(NetState.Blocked blocked) {
        return blocked.line().isEmpty()
                ? blocked.reason()
                : blocked.reason() + " (" + rank.program.source().position(blocked.offset()) + ": " + blocked.line()
                        + ")";
    }

    List<TokenRow> parts(TokenRow.Address address, Collection<Packet> channel, int from) {
        int needed = (address.path().isEmpty() ? from : address.path().getFirst()) + TokenRow.PAGE;
        List<?> roots = address.place().isEmpty()
                ? channel.stream()
                        .limit(needed)
                        .map(packet -> tokens(packet, Integer.MAX_VALUE))
                        .toList()
                : tokens(
                        rank.places.stream()
                                .filter(place -> place.name().equals(address.place()))
                                .findFirst()
                                .orElseThrow(() -> new CallException("there is no place " + address.place())),
                        needed);
        return TokenTree.page(roots, address.path(), from);
    }
}
