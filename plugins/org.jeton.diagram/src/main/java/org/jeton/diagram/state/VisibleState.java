package org.jeton.diagram.state;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.diagram.model.Id;
import org.jeton.runtime.program.SourceText;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;

/** A state as seen for all ranks or for one. One rank sees the packets that it sends, too. */
public record VisibleState(NetState state, int rank) {
    public static final int ALL_RANKS = -1;

    private static final int MOST_LINES = 12;

    public List<NetState.Queue> queues() {
        return state.places().stream().filter(queue -> sees(queue.rank())).toList();
    }

    public List<NetState.Queue> queues(String place) {
        return state.places().stream()
                .filter(queue -> isOrIsIn(queue.place(), place) && sees(queue.rank()))
                .toList();
    }

    public List<NetState.Running> running() {
        return state.running().stream().filter(firing -> sees(firing.rank())).toList();
    }

    public List<NetState.Running> running(String transition) {
        return running().stream()
                .filter(firing -> isOrIsIn(firing.transition(), transition))
                .toList();
    }

    public List<NetState.Packets> packets() {
        return state.packets().stream()
                .filter(packets -> sees(packets.to()) || sees(packets.from()))
                .toList();
    }

    public List<NetState.Packets> packets(Id.Arc arc) {
        return packets().stream().filter(packets -> liesOn(packets, arc)).toList();
    }

    public static Id.Arc arcOf(NetState.Packets packets) {
        return new Id.Arc(packets.place(), packets.transition(), true);
    }

    /** Whether a qualified name is that of a node, or of something in a subnet. */
    public static boolean isOrIsIn(String name, String node) {
        return name.startsWith(node) && (name.length() == node.length() || name.charAt(node.length()) == '.');
    }

    private static boolean liesOn(NetState.Packets packets, Id.Arc arc) {
        return (arc.output() || arc.ofSubnet())
                && packets.place().equals(arc.place())
                && isOrIsIn(packets.transition(), arc.transition());
    }

    /** One for each choice of each rank that can start the transition, or each of a subnet's, on its first free worker. */
    public List<Step> starts(String transition) {
        var seen = new HashSet<String>();
        return state.enabled().stream()
                .filter(step -> isOrIsIn(step.transition(), transition)
                        && sees(step.rank())
                        && seen.add(step.rank() + " " + step.transition() + " " + step.choice()))
                .toList();
    }

    public List<Step> finishes(String transition) {
        return running(transition).stream()
                .map(firing -> Step.finish(firing.rank(), firing.worker()))
                .filter(state.enabled()::contains)
                .toList();
    }

    /** For the channels whose head packet lies on the arc. */
    public List<Step> receives(Id.Arc arc) {
        var channels = new HashSet<Step>();
        return packets().stream()
                .filter(packets -> channels.add(receiveOf(packets)) && liesOn(packets, arc))
                .map(VisibleState::receiveOf)
                .filter(state.enabled()::contains)
                .toList();
    }

    /** What there is to say of an element, a line for each rank or for ranks that are alike; perhaps nothing. */
    public String describe(Id id, SourceText source) {
        List<String> lines =
                switch (id.subject()) {
                    case Id.Shape shape
                    when shape.isPlace() ->
                        queues(shape.name()).stream()
                                .map(queue -> "Rank " + queue.rank() + ": "
                                        + StateWording.tokens(queue.size(), queue.tokens(), 100))
                                .toList();
                    case Id.Shape shape when shape.isTransition() -> transition(shape.name(), source);
                    case Id.Shape shape when shape.isSubnet() -> inside(shape.name());
                    case Id.Arc arc -> packets(arc).stream().map(this::packet).toList();
                    default -> List.of();
                };
        return String.join("\n", StateWording.atMost(lines, MOST_LINES));
    }

    /** The packets on their way to a subnet's own places. */
    public List<NetState.Packets> packetsInto(String subnet) {
        return packets().stream()
                .filter(packets -> isOrIsIn(packets.place(), subnet))
                .toList();
    }

    private List<String> inside(String subnet) {
        return Stream.of(
                        running(subnet).stream()
                                .map(firing -> "Rank " + firing.rank() + ": " + firing.transition() + " is running"),
                        starts(subnet).stream()
                                .filter(step -> step.choice() == 0)
                                .map(step -> "Rank " + step.rank() + ": " + step.transition() + " is enabled"),
                        queues(subnet).stream()
                                .map(queue -> "Rank " + queue.rank() + ": " + queue.place() + " holds "
                                        + StateWording.tokens(queue.size(), queue.tokens(), 60)))
                .flatMap(lines -> lines)
                .toList();
    }

    private List<String> transition(String name, SourceText source) {
        var lines = new ArrayList<String>();
        var starts = starts(name).stream().map(Step::rank).distinct().toList();
        if (!starts.isEmpty()) {
            lines.add(StateWording.who(starts) + ": enabled");
        }
        for (var firing : running(name)) {
            lines.add(
                    "Rank " + firing.rank() + ": running" + (firing.variables().isEmpty() ? "" : " with ")
                            + StateWording.cut(StateWording.variables(firing), 100));
        }
        state.blocked().stream()
                .filter(blocked -> blocked.transition().equals(name) && sees(blocked.rank()))
                .collect(Collectors.groupingBy(
                        blocked -> why(blocked, source),
                        LinkedHashMap::new,
                        Collectors.mapping(NetState.Blocked::rank, Collectors.toList())))
                .forEach((why, ranks) -> lines.add(StateWording.who(ranks) + ": " + why));
        return lines;
    }

    private static String why(NetState.Blocked blocked, SourceText source) {
        if (blocked.line().isEmpty() || blocked.offset() < 0) {
            return blocked.reason();
        }
        String file = source.nameAt(blocked.offset());
        return blocked.reason() + "\n    " + (file.equals(source.name()) ? "line " : file + ":")
                + source.line(blocked.offset()) + ":  " + StateWording.cut(blocked.line(), 100);
    }

    private String packet(NetState.Packets packets) {
        return "From rank " + packets.from() + " to " + packets.to() + ": "
                + StateWording.tokens(packets.size(), packets.tokens(), 100);
    }

    private static Step receiveOf(NetState.Packets packets) {
        return Step.receive(packets.to(), packets.from());
    }

    private boolean sees(int other) {
        return rank == ALL_RANKS || rank == other;
    }
}
