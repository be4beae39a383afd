package org.jeton.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jeton.runtime.counting.CountSnapshot;
import org.jeton.runtime.counting.TaskLog;
import org.jeton.runtime.counting.TaskName;
import org.jeton.runtime.state.Outline;
import org.junit.jupiter.api.Test;

class LiveTasksTest {
    /** Two stages. The second hands a slot back to the first. */
    private static final Outline STAGES = new Outline(
            Stream.of("in", "between", "slots")
                    .map(name -> new Outline.Place(name, false, false, List.of()))
                    .toList(),
            List.of(stage("first", List.of(0, 2), 1), stage("second", List.of(1), 2)));

    private static Outline.Transition stage(String name, List<Integer> inputs, int output) {
        return new Outline.Transition(
                name,
                false,
                true,
                inputs.stream()
                        .map(place -> new Outline.Take(place, false, false))
                        .toList(),
                List.of(new Outline.Make(output, Outline.Yield.ONE)),
                List.of("task"),
                List.of());
    }

    private static LiveTasks tasks(long waiting) {
        CountSnapshot pulse = new CountSnapshot(STAGES, 1);
        pulse.initial[2] = 9;
        pulse.tokens[2] = 9;
        pulse.tokens[0] = waiting;
        LiveTasks tasks = new LiveTasks(STAGES);
        tasks.take(pulse);
        return tasks;
    }

    private static void pass(LiveTasks tasks, long task, int events) {
        for (int i = 0; i < events; i++) {
            tasks.accept(
                    i % 2 == 0 ? TaskLog.Event.STARTED : TaskLog.Event.FINISHED, new TaskName(task, null), i / 2, 0);
        }
    }

    @Test
    void aTaskWaitsBetweenItsStagesAndIsDoneAfterTheLast() {
        LiveTasks tasks = tasks(1);
        pass(tasks, 10, 1);
        pass(tasks, 9, 2);
        pass(tasks, -1, 4);

        assertThat(tasks.tiles(100))
                .containsExactly(
                        new LiveTasks.Tile("-1", "-1", 0, 0, 1, "second on rank 0"),
                        new LiveTasks.Tile("9", "9", 1, 0, 0, "first on rank 0"),
                        new LiveTasks.Tile("10", "10", 0, 1, 0, "first on rank 0"),
                        new LiveTasks.Tile("", "", 1, 0, 0, ""));
    }

    @Property(seed = "3", tries = 60)
    void groupingLosesNoTask(@ForAll @IntRange(max = 5000) int count, @ForAll @IntRange(min = 1, max = 300) int most) {
        LiveTasks tasks = tasks(0);
        IntStream.range(0, count).forEach(task -> pass(tasks, task, 1 + task % 4));

        List<LiveTasks.Tile> tiles = tasks.tiles(most);

        assertThat(tiles.size()).isBetween(Math.min(count, most / 3), most);
        assertThat(tiles.stream().mapToLong(LiveTasks.Tile::size).sum()).isEqualTo(count);
        assertThat(tiles.stream().mapToLong(LiveTasks.Tile::done).sum()).isEqualTo(count / 4);
        assertThat(tiles.stream().mapToLong(LiveTasks.Tile::running).sum()).isEqualTo((count + 1) / 2);
    }
}
