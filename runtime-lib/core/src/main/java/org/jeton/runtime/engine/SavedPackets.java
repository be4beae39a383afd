package org.jeton.runtime.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeton.runtime.codec.ArrayPool;
import org.jeton.runtime.snapshot.GraphReader;
import org.jeton.runtime.snapshot.GraphWriter;
import org.jeton.runtime.snapshot.SavedMessages;
import org.jeton.runtime.transport.Packet;

/** Writes packets into a snapshot. */
final class SavedPackets {
    private SavedPackets() {}

    static void write(GraphWriter writer, List<Packet> packets) throws IOException {
        writer.out().writeInt(packets.size());
        for (Packet packet : packets) {
            writer.out().writeInt(packet.source());
            SavedMessages.write(writer, packet.message());
        }
    }

    static List<Packet> read(GraphReader reader, ArrayPool spares) throws IOException {
        List<Packet> packets = new ArrayList<>();
        for (int left = reader.in().readInt(); left > 0; left--) {
            packets.add(new Packet(reader.in().readInt(), SavedMessages.read(reader, spares)));
        }
        return packets;
    }
}
