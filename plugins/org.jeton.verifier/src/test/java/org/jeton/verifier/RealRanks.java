package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jeton.runtime.control.StepCodes;
import org.jeton.runtime.device.DeviceWorker;
import org.jeton.runtime.engine.ManualStepper;
import org.jeton.runtime.engine.PauseControl;
import org.jeton.runtime.engine.Rank;
import org.jeton.runtime.engine.RankHost;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.state.Step;
import org.jeton.runtime.trace.StepRecorder;
import org.jeton.runtime.transport.MemoryTransport;
import org.jeton.runtime.transport.Transport;

/** The runtime's own ranks, stepped as the simulator steps them: the judge of what the verifier says. */
final class RealRanks implements RankHost {
    private final List<ManualStepper> ranks = new ArrayList<>();
    private final StepCodes codes;
    private final int size;

    RealRanks(Verifier.Subject subject) throws Exception {
        size = subject.devices().size();
        codes = new StepCodes(subject.program().description().outline());
        List<Grouping> groupings = subject.program().formGroups(size, subject.workers(), _ -> subject.program());
        for (Transport transport : MemoryTransport.connect(size)) {
            Program own = transport.rank() == 0
                    ? subject.program()
                    : subject.program().forAnotherRank(_ -> {});
            Rank rank = new Rank(own, groupings, transport, subject.workers(), this);
            rank.addInitialTokens();
            ranks.add(rank.stepByHand());
        }
    }

    /** Throws what the net's code does, and an {@link AssertionError} if the step is not possible. */
    void take(Step step) throws Exception {
        assertThat(ranks.get(step.rank()).take(codes.encode(step)))
                .as("what is in the way of %s", step)
                .isEmpty();
        long moving;
        long before;
        long sent = -1;
        do {
            before = sent;
            sent = ranks.stream().mapToLong(rank -> rank.settle()[0]).sum();
            moving = sent - before;
        } while (moving != 0);
    }

    boolean hasQuit() {
        return ranks.stream().anyMatch(ManualStepper::hasQuit);
    }

    List<Step> enabled() {
        return hasQuit()
                ? List.of()
                : ranks.stream()
                        .flatMap(rank -> LongStream.of(rank.enabled()).mapToObj(codes::decode))
                        .toList();
    }

    NetState view(int rank) {
        return ranks.get(rank).view(NetState.Detail.ALL);
    }

    int mostIn(int place) {
        return ranks.stream().mapToInt(rank -> rank.size(place)).max().orElseThrow();
    }

    @Override
    public int ranksInProcess() {
        return size;
    }

    @Override
    public int ranksOnMachine() {
        return size;
    }

    @Override
    public void beforeSend() {}

    @Override
    public List<DeviceWorker> devices(int rank) {
        return List.of();
    }

    @Override
    public StepRecorder recorder(int rank) {
        return null;
    }

    @Override
    public org.jeton.runtime.counting.ProcessCounters counters() {
        return null;
    }

    @Override
    public PauseControl pauseControl(int rank) {
        return null;
    }
}
