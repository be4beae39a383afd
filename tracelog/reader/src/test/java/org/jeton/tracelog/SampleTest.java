package org.jeton.tracelog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jeton.runtime.state.NetState;
import org.jeton.runtime.trace.JournalEntry;
import org.jeton.runtime.trace.TraceHeader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A trace of each format version, from MPJ Express. Every release must read them the same, so they are never made anew. */
class SampleTest {
    @Test
    void version1ReadsAsItAlwaysHas(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("sample.trace"), Fixtures.resource("version-1.trace"));
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            assertThat(trace.header().text()).contains("net Mixed;").endsWith("trace scale, spare, lists;\n");
            assertThat(content(trace))
                    .isEqualTo(new String(Fixtures.resource("version-1.txt"), StandardCharsets.UTF_8));
            Follower.checkAll(trace);
        }
    }

    @Test
    void version2HasItsDevices(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("sample.trace"), Fixtures.resource("version-2.trace"));
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            StringBuilder content = new StringBuilder(content(trace));
            for (int rank = 0; rank < 2; rank++) {
                content.append(trace.devices(rank)).append('\n');
                trace.activities(rank, (activity, worker) -> content.append(worker + " " + activity + "\n"));
            }
            assertThat(content.toString())
                    .contains("1.d0 start meet", "KERNEL, name=square")
                    .isEqualTo(new String(Fixtures.resource("version-2.txt"), StandardCharsets.UTF_8));
        }
    }

    @Test
    void version3HasItsJournals(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("sample.trace"), Fixtures.resource("version-3.trace"));
        try (Trace trace = Trace.open(file, Progress.NONE)) {
            StringBuilder content = new StringBuilder(content(trace));
            Journals journals = trace.journals();
            journals.initialisers(1).forEach((name, entry) -> content.append("'" + name + "' " + text(entry)));
            for (StepCursor cursor = trace.after(0); cursor.next(); ) {
                for (JournalEntry entry : journals.of(cursor)) {
                    content.append(cursor.number() + " " + text(entry));
                }
            }
            assertThat(content.toString())
                    .contains("'JournalsNet' [CODE", "[MATCH", "[FINISH")
                    .isEqualTo(new String(Fixtures.resource("version-3.txt"), StandardCharsets.UTF_8));
        }
    }

    private static String text(JournalEntry entry) {
        return List.of(
                        entry.part(),
                        entry.draws(),
                        entry.output(),
                        entry.packets(),
                        HexFormat.of().formatHex(entry.readings()))
                + "\n";
    }

    private static String content(Trace trace) {
        TraceHeader header = trace.header();
        List<Object> lines = new ArrayList<>();
        lines.add(List.of(header.netName(), header.fileName(), header.path(), header.backEnd(), header.startedAt()));
        lines.add(List.of(header.hosts(), header.workers(), header.inputs().length, header.libraries()));
        lines.addAll(header.outline().places());
        lines.addAll(header.outline().transitions());
        lines.add(trace.parameters());
        lines.addAll(trace.clocks());
        lines.addAll(trace.stateAt(0, NetState.Detail.ALL).places());
        for (StepCursor cursor = trace.after(0); cursor.next(); ) {
            lines.add(cursor.nanos() + (cursor.isTimed() ? " " : " (untimed) ") + cursor.step() + ": "
                    + cursor.details());
        }
        lines.add(trace.ending());
        return String.join("\n", lines.stream().map(String::valueOf).toList()) + "\n";
    }
}
