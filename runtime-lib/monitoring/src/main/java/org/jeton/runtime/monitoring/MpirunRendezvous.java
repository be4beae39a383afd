package org.jeton.runtime.monitoring;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.transport.Transport;

/** How ranks with no launcher of ours find rank 0's hub: by the transport, before the run's first message. */
record MpirunRendezvous(Transport transport) {
    /** On rank 0: each rank's host. */
    List<String> hosts() throws IOException {
        String[] hosts = new String[transport.size()];
        hosts[0] = hostName();
        for (int rank = 1; rank < hosts.length; rank++) {
            hosts[rank] = textFrom(rank);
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
        }
        for (int rank = 1; rank < hosts.size(); rank++) {
            // A library may move a send only while it is polled, so each rank confirms that it has the address.
            transport.awaitFrom(rank);
        }
        return address;
    }

    /** On the other ranks. */
    String askForAddress() throws IOException {
        send(0, hostName());
        String address = textFrom(0);
        send(0, address);
        return address;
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

    private String textFrom(int source) {
        Message message = transport.awaitFrom(source);
        return new String(message.bytes(), 0, message.length(), StandardCharsets.UTF_8);
    }
}
