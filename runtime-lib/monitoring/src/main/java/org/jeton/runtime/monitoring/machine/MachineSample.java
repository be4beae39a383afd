package org.jeton.runtime.monitoring.machine;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.counting.Quantity;
import org.jeton.runtime.state.BinaryText;

/**
 * One sample of a process and its host. The binary form is part of the trace format.
 *
 * @param from when the sample before it was taken, on the process's clock
 * @param to when it was taken
 */
public record MachineSample(long from, long to, List<Level> levels) {
    /** {@code unit} is the number of the core or GPU, or 0. */
    public record Level(Quantity quantity, int unit, float value) {}

    public byte[] toBytes() {
        return BinaryText.bytesOf(out -> {
            out.writeLong(from);
            out.writeLong(to);
            for (Level level : levels) {
                out.writeUTF(level.quantity.name());
                out.writeShort(level.unit);
                out.writeFloat(level.value);
            }
        });
    }

    /** Leaves out the quantities that this release does not know. */
    public static MachineSample read(byte[] bytes) throws IOException {
        DataInputStream in = BinaryText.reading(bytes);
        long from = in.readLong();
        long to = in.readLong();
        List<Level> levels = new ArrayList<>();
        while (in.available() > 0) {
            String name = in.readUTF();
            int unit = in.readUnsignedShort();
            float value = in.readFloat();
            for (Quantity quantity : Quantity.values()) {
                if (quantity.name().equals(name) && Float.isFinite(value)) {
                    levels.add(new Level(quantity, unit, value));
                }
            }
        }
        return new MachineSample(from, to, levels);
    }
}
