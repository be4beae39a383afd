package org.jeton.kernels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import org.jeton.kernels.oclgrind.Answer;
import org.jeton.kernels.oclgrind.Job;
import org.jeton.kernels.report.InspectedLaunch;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourcePiece;
import org.jeton.runtime.opencl.LaunchExaminer;

/** Gathers launches into a report: each finding once, and launches that are alike as one. Any thread may use it. */
final class ReportCollector {
    /** Different launches beyond these limits are checked, and listed only if they have a new finding. */
    private static final int MOST_LAUNCHES = 500;

    private static final long MOST_WEIGHT = 2_000_000;

    private record Key(KernelFinding.Kind kind, String kernel, String buffer, Set<String> lines) {}

    private final String net;
    private final List<SourcePiece> sources;
    private final FindingWording wording;
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final List<KernelFinding> findings = new ArrayList<>();
    private final SequencedMap<InspectedLaunch, Long> launches = new LinkedHashMap<>();
    private final SequencedSet<String> notes = new LinkedHashSet<>();
    private long count;
    private long weight;
    private boolean complete = true;
    private long inspectionNanos;
    private long deviceNanos;

    ReportCollector(String net, List<SourcePiece> sources, FindingWording wording) {
        this.net = net;
        this.sources = sources;
        this.wording = wording;
    }

    /** Counts a launch, and gives its number from 1. */
    synchronized long count() {
        return ++count;
    }

    synchronized void add(Job job, Answer answer) {
        LaunchExaminer.Call call = job.call();
        int known = findings.size();
        List<InspectedLaunch.Spot> spots = new ArrayList<>();
        for (Answer.Fault fault : answer.faults().stream()
                .sorted(Comparator.comparing(Answer.Fault::kind))
                .toList()) {
            int number = numberOf(wording.finding(call.kernel(), fault, job.elseFirst()));
            fault.spots().forEach(spot -> spots.add(new InspectedLaunch.Spot(number, spot.row(), spot.site())));
        }
        List<Long> size = Arrays.stream(call.work().sizes()).boxed().toList();
        long groups = GroupChoice.product(KernelInspector.groupCounts(call.work()));
        InspectedLaunch launch = new InspectedLaunch(
                call.kernel(),
                GroupChoice.product(size),
                size,
                Arrays.stream(call.work().groupSizes()).boxed().toList(),
                groups,
                answer.groups(),
                answer.analysed(),
                answer.classes(),
                1,
                FindingWording.coverage(answer.groups(), groups),
                answer.rows(),
                answer.nodes(),
                List.copyOf(spots));
        if (launches.computeIfPresent(launch, (_, times) -> times + 1) != null) {
            return;
        }
        if (findings.size() > known || (launches.size() < MOST_LAUNCHES && weight < MOST_WEIGHT)) {
            launches.put(launch, 1L);
            weight += answer.nodes().stream()
                            .mapToLong(node -> 1L + node.parts().size())
                            .sum()
                    + answer.rows().stream()
                            .mapToLong(row -> 4L * row.items().ranges().size())
                            .sum();
        } else {
            note("There are too many different launches to list. The later ones were checked all the same.");
        }
    }

    private int numberOf(KernelFinding finding) {
        // Who waits for a loop, or misses a barrier, changes with the data.
        Set<String> lines = new HashSet<>(Set.of(finding.file() + ":" + finding.line()));
        if (finding.kind() == KernelFinding.Kind.RACE) {
            lines.add(finding.otherFile() + ":" + finding.otherLine());
        }
        return numbers.computeIfAbsent(new Key(finding.kind(), finding.kernel(), finding.buffer(), lines), _ -> {
            findings.add(finding);
            return findings.size() - 1;
        });
    }

    synchronized void note(String sentence) {
        notes.add(sentence);
    }

    /** Notes why there is no verdict. */
    synchronized void fallShort(String sentence) {
        complete = false;
        note(sentence);
    }

    synchronized void spend(long onInspection, long onDevice) {
        inspectionNanos += onInspection;
        deviceNanos += onDevice;
    }

    synchronized InspectionReport report() {
        return new InspectionReport(
                InspectionReport.VERSION,
                net,
                List.copyOf(findings),
                launches.entrySet().stream()
                        .map(entry -> entry.getKey().repeated(entry.getValue()))
                        .toList(),
                count,
                complete,
                List.copyOf(notes),
                inspectionNanos / 1e9,
                deviceNanos / 1e9,
                sources);
    }
}
