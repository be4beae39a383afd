package org.jeton.runtime.machine;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.state.Texts;

/** One property of a part of a run. {@code unit} tells a rank's devices, or a host's GPUs, apart. */
public record Fact(About about, int unit, String name, String value) {
    /** What a fact is about, as seen from the rank that tells it. */
    public enum About {
        HOST,
        GPU,
        RANK,
        DEVICE,
        /** The name is that of a {@link Quantity}, and the value says why the host does not give it. */
        LACK
    }

    static Fact ofHost(String name, String value) {
        return new Fact(About.HOST, 0, name, value);
    }

    static Fact lack(Quantity quantity, String reason) {
        return new Fact(About.LACK, 0, quantity.name(), reason);
    }

    /** Those of a rank in this process. */
    public static List<Fact> ofProcess() {
        return List.of(
                new Fact(
                        About.RANK,
                        0,
                        "Process",
                        String.valueOf(ProcessHandle.current().pid())),
                new Fact(About.RANK, 0, "Java", System.getProperty("java.version")),
                new Fact(About.RANK, 0, "Heap limit", size(Runtime.getRuntime().maxMemory())));
    }

    public static String size(long bytes) {
        long tenths = Math.round((double) bytes / 1e8);
        return tenths >= 10 ? tenths / 10 + "." + tenths % 10 + " GB" : Math.round((double) bytes / 1e6) + " MB";
    }

    public static byte[] bytesOf(List<Fact> facts) {
        return Texts.bytesOf(out -> {
            for (Fact fact : facts) {
                out.writeUTF(fact.about.name());
                out.writeInt(fact.unit);
                Texts.write(out, fact.name);
                Texts.write(out, fact.value);
            }
        });
    }

    public static List<Fact> read(byte[] bytes) throws IOException {
        List<Fact> facts = new ArrayList<>();
        for (DataInputStream in = Texts.reading(bytes); in.available() > 0; ) {
            facts.add(new Fact(About.valueOf(in.readUTF()), in.readInt(), Texts.read(in), Texts.read(in)));
        }
        return facts;
    }
}
