package org.jeton.runtime.counting;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.state.BinaryText;

/** One property of a part of a run. {@code unit} tells a rank's devices, or a host's GPUs, apart. */
public record MachineProperty(About about, int unit, String name, String value) {
    /** What a fact is about, as seen from the rank that tells it. */
    public enum About {
        HOST,
        GPU,
        RANK,
        DEVICE,
        /** The name is that of a {@link Quantity}, and the value says why the host does not give it. */
        LACK
    }

    public static MachineProperty ofHost(String name, String value) {
        return new MachineProperty(About.HOST, 0, name, value);
    }

    public static MachineProperty lack(Quantity quantity, String reason) {
        return new MachineProperty(About.LACK, 0, quantity.name(), reason);
    }

    /** Those of a rank in this process. */
    public static List<MachineProperty> ofProcess() {
        return List.of(
                new MachineProperty(
                        About.RANK,
                        0,
                        "Process",
                        String.valueOf(ProcessHandle.current().pid())),
                new MachineProperty(About.RANK, 0, "Java", System.getProperty("java.version")),
                new MachineProperty(
                        About.RANK, 0, "Heap limit", size(Runtime.getRuntime().maxMemory())));
    }

    public static String size(long bytes) {
        long tenths = Math.round((double) bytes / 1e8);
        return tenths >= 10 ? tenths / 10 + "." + tenths % 10 + " GB" : Math.round((double) bytes / 1e6) + " MB";
    }

    public static byte[] bytesOf(List<MachineProperty> facts) {
        return BinaryText.bytesOf(out -> {
            for (MachineProperty fact : facts) {
                out.writeUTF(fact.about.name());
                out.writeInt(fact.unit);
                BinaryText.write(out, fact.name);
                BinaryText.write(out, fact.value);
            }
        });
    }

    public static List<MachineProperty> read(byte[] bytes) throws IOException {
        List<MachineProperty> facts = new ArrayList<>();
        for (DataInputStream in = BinaryText.reading(bytes); in.available() > 0; ) {
            facts.add(new MachineProperty(
                    About.valueOf(in.readUTF()), in.readInt(), BinaryText.read(in), BinaryText.read(in)));
        }
        return facts;
    }
}
