package org.jeton.runtime.monitoring.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jeton.runtime.counting.MonitorTopic;
import org.jeton.runtime.counting.RateLimit;
import org.jeton.runtime.counting.TaskLog;
import org.junit.jupiter.api.Test;

class EventFeedTest {
    @Test
    void aViewerThatFallsBehindIsToldHowMuchItHasMissedAndGetsTheNewest() throws Exception {
        EventFeed feed = new EventFeed(1);
        int written = 5000;
        List<MonitorEvent> heard = new ArrayList<>();
        feed.write(MonitorTopic.PULSE.code, 0, new byte[1000]);

        feed.follow(news -> {
            if (heard.isEmpty()) {
                for (int i = 1; i <= written; i++) {
                    feed.write(
                            MonitorTopic.PULSE.code,
                            0,
                            ByteBuffer.allocate(1000).putInt(i).array());
                }
                feed.end(0, "");
            }
            heard.add(news);
        });

        List<MonitorEvent> pulses = heard.stream()
                .filter(news -> news.topic() == MonitorTopic.PULSE)
                .toList();
        assertThat(heard.get(1).topic()).isEqualTo(MonitorTopic.MISSED);
        assertThat(ByteBuffer.wrap(heard.get(1).bytes()).getLong(Integer.BYTES))
                .isPositive()
                .isEqualTo(written + 1 - pulses.size());
        assertThat(ByteBuffer.wrap(pulses.getLast().bytes()).getInt()).isEqualTo(written);
        assertThat(heard.getLast().topic()).isEqualTo(MonitorTopic.END);
    }

    @Property(seed = "7", tries = 200)
    void aBacklogKeepsTheNewestThatFit(
            @ForAll List<@IntRange(max = 300) Integer> sizes, @ForAll @IntRange(max = 50) int from) {
        Backlog backlog = new Backlog(2000, 1);
        for (int i = 0; i < sizes.size(); i++) {
            backlog.add(new MonitorEvent(MonitorTopic.TOKENS, i, 0, new byte[sizes.get(i)]));
        }

        assertThat(backlog.from(0).stream()
                        .mapToInt(news -> news.bytes().length)
                        .sum())
                .isLessThanOrEqualTo(2000);
        assertThat(backlog.from(0).size()).isGreaterThanOrEqualTo(Math.min(5, sizes.size()));
        assertThat(backlog.from(from).stream().map(MonitorEvent::rank).toList())
                .isEqualTo(IntStream.range((int) Math.max(from, backlog.first()), sizes.size())
                        .boxed()
                        .toList());
    }

    @Test
    void aLogWithoutAllowanceDropsAStartWithItsFinish() throws Exception {
        TaskLog log = new TaskLog(3, new RateLimit(2, 0));
        for (String task : List.of("ä", "b", "c")) {
            if (log.expect(1)) {
                log.traced(1.5);
                log.traced(task);
                log.note(TaskLog.Event.STARTED, 4);
            }
            log.note(TaskLog.Event.FINISHED, 4);
        }
        ByteArrayOutputStream batch = new ByteArrayOutputStream();
        log.drainTo(batch);
        List<String> heard = new ArrayList<>();
        TaskLog.read(
                batch.toByteArray(),
                (event, task, transition, rank) -> heard.add(event + " " + task + transition + rank));

        assertThat(heard).containsExactly("STARTED ä43", "FINISHED ä43", "STARTED b43", "FINISHED b43");
        assertThat(log.skipped()).isEqualTo(1);
    }
}
