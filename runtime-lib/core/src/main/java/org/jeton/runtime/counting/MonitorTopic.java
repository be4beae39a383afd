package org.jeton.runtime.counting;

import java.util.Optional;
import org.jeton.runtime.trace.TraceFormat;

/** The kinds of news, in the order in which a viewer gets those that wait for it. */
public enum MonitorTopic {
    /** Some {@link MachineProperty}s. */
    FACTS(64, 16 << 20),
    /** A batch of a {@link TokenLog}. */
    TOKENS(65, 64 << 20),
    /** A batch of a {@link TaskLog}. */
    TASKS(66, 32 << 20),
    /** A sample of a process and its host, which also goes into the trace. */
    READING(TraceFormat.MACHINE, 4 << 20),
    /** A {@link CountSnapshot}. */
    PULSE(67, 1 << 20),
    /** The {@code RankStatus} of a process's ranks that stand still. */
    STATUS(70, 1 << 20),
    /** From the hub: the code of a topic, and how many of its items a viewer has missed. */
    MISSED(68, 0),
    /** From the hub: the exit code and the report. Nothing follows. */
    END(69, 0);

    /** Its kind as a block from a rank, and as a frame to a viewer. */
    public final int code;

    /** How many bytes of it the hub keeps. */
    public final int room;

    MonitorTopic(int code, int room) {
        this.code = code;
        this.room = room;
    }

    /** Whether a later item outdates an earlier one. */
    public boolean isSample() {
        return this == PULSE || this == READING || this == STATUS;
    }

    public static Optional<MonitorTopic> withCode(int code) {
        for (MonitorTopic topic : values()) {
            if (topic.code == code) {
                return Optional.of(topic);
            }
        }
        return Optional.empty();
    }
}
