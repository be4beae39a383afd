package org.jeton.tracelog.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.jeton.runtime.trace.CodeFrame;
import org.jeton.runtime.trace.JvmActivity;
import org.jeton.runtime.trace.ProcessUsage;
import org.jeton.runtime.trace.TraceFormat;
import org.jeton.tracelog.causes.WaitAnalysis;
import org.jeton.tracelog.run.Profile;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.WorkProgress;
import org.jeton.tracelog.statistics.Diagnosis;
import org.jeton.tracelog.statistics.Statistics;
import org.jeton.tracelog.statistics.TextTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stored trace with waits, usage and a profile. */
class ProfiledSampleTest {
    @TempDir
    Path folder;

    private static byte[] sample() throws IOException {
        try (InputStream in = ProfiledSampleTest.class.getResourceAsStream("version-3-profiled.trace")) {
            return in.readAllBytes();
        }
    }

    private Run open(byte[] bytes) throws IOException {
        return RunOpener.open(Files.write(folder.resolve("sample.trace"), bytes), WorkProgress.NONE);
    }

    @Test
    void readsAsItAlwaysHas() throws IOException {
        try (Run run = open(sample())) {
            Profile profile = run.profile();

            assertThat(run.usage()).containsExactly(new ProcessUsage(0, 2, 2, 80_000_000, 30_252_913, 0));
            assertThat(profile.samples()).isEqualTo(15);
            assertThat(List.of(profile.time(0), profile.rank(0), profile.firing(0)))
                    .containsExactly(15_621_767L, 0, 1);
            assertThat(profile.stack(0))
                    .containsExactly(
                            new CodeFrame("meet", "profiled.jeton", 16),
                            new CodeFrame("Profiled.spin", "profiled.jeton", 6));
            assertThat(profile.bytes(2)).isEqualTo(187_312);
            assertThat(profile.activities(0, run.makespan())
                            .filter(JvmActivity::isPause)
                            .map(JvmActivity::end))
                    .containsExactly(56_422_380L, 103_215_602L, 143_964_618L, 209_249_476L);
            assertThat(WaitAnalysis.of(run, List.of(), WorkProgress.NONE)
                            .causes()
                            .getFirst()
                            .waited())
                    .isEqualTo(96_554_210);
        }
    }

    /** The blocks get right checksums again, so that their records are read. */
    @Test
    void nonsenseInThoseBlocksLeavesTheStepsWhole() throws IOException {
        Random random = new Random(20);
        for (int round = 0; round < 300; round++) {
            ByteBuffer bytes = ByteBuffer.wrap(sample());
            for (int at = TraceFormat.MAGIC.length() + Integer.BYTES;
                    at < bytes.limit();
                    at += TraceFormat.BLOCK_HEAD + bytes.getInt(at + 5)) {
                int length = bytes.getInt(at + 5);
                if (bytes.get(at) == TraceFormat.WAITS || bytes.get(at) == TraceFormat.PROFILE) {
                    bytes.put(at + TraceFormat.BLOCK_HEAD + random.nextInt(length), (byte) random.nextInt());
                    CRC32C checksum = new CRC32C();
                    checksum.update(bytes.array(), at, 9);
                    checksum.update(bytes.array(), at + TraceFormat.BLOCK_HEAD, length);
                    bytes.putInt(at + 9, (int) checksum.getValue());
                }
            }
            try (Run run = open(bytes.array())) {
                Statistics statistics = Statistics.of(run, WorkProgress.NONE);
                assertThat(run.firings().count()).isEqualTo(4);
                assertThat(Diagnosis.of(statistics)).isNotEmpty();
                assertThat(TextTable.of(statistics)).isNotEmpty();
            }
        }
    }
}
