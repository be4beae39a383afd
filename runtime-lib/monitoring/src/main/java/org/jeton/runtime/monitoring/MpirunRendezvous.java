package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;

/** How ranks with no launcher of ours find rank 0's hub: by the transport, before the run's first message. */
record MpirunRendezvous(Transport transport) {
    /** On rank 0: each rank's host. */
    List<String> hosts() throws IOException {
        String[] hosts = new String[transport.size()];
        hosts[0] = hostName();
        for (int heard = 1; heard < hosts.length; heard++) {
            Packet packet = await();
            hosts[packet.source()] = textOf(packet);
        }
        return List.of(hosts);
    }

    /** On rank 0: opens the hub to the ranks, tells the others its address, and gives that. */
    String invite(Hub hub) throws IOException {
        List<String> hosts = hub.introduction().hosts();
        InetAddress loopback = InetAddress.getLoopbackAddress();
        String address = hosts.stream().allMatch(hosts.getFirst()::equals)
                ? hub.admitRanks(loopback, loopback.getHostAddress())
                : hub.admitRanks(new InetSocketAddress(0).getAddress(), hosts.getFirst());
        for (int rank = 1; rank < hosts.size(); rank++) {
            send(rank, address);
            // A library may move a send only while it is polled.
            transport.poll();
        }
        return address;
    }

    /** On the other ranks. */
    String askForAddress() throws IOException {
        send(0, hostName());
        return textOf(await());
    }

    private static String hostName() throws IOException {
        Path name = Path.of("/proc/sys/kernel/hostname");
        return Files.exists(name)
                ? Files.readString(name).strip()
                : InetAddress.getLocalHost().getHostName();
    }

    private void send(int target, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        transport.send(target, new Message(bytes, bytes.length));
    }

    private Packet await() {
        for (Packet packet = transport.poll(); ; packet = transport.poll()) {
            if (packet != null) {
                return packet;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }

    private static String textOf(Packet packet) {
        return new String(packet.message().bytes(), 0, packet.message().length(), StandardCharsets.UTF_8);
    }
}
