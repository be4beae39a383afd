package org.jeton.runtime.launch;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;
import org.jeton.runtime.watch.Hub;
import org.jeton.runtime.watch.HubConnection;
import org.jeton.runtime.watch.ProcessRecorder;
import org.jspecify.annotations.Nullable;

/** The watching of a run that has no launcher of ours. Rank 0 keeps the hub, and tells the others by the transport. */
final class MpirunHub {
    final ProcessRecorder processRecorder;
    private final @Nullable Hub hub;

    MpirunHub(Program program, RunOptions options, Transport transport, ConsoleViewer consoleViewer)
            throws IOException {
        String address;
        if (transport.rank() == 0) {
            String[] hosts = new String[transport.size()];
            hosts[0] = hostName();
            for (int heard = 1; heard < hosts.length; heard++) {
                Packet packet = await(transport);
                hosts[packet.source()] = textOf(packet);
            }
            hub = new Hub(
                    options.watching(),
                    program,
                    options.parameters(),
                    BackEnd.MPI.toString(),
                    List.of(hosts),
                    options.workers(),
                    text -> consoleViewer.terminal.print(true, text));
            consoleViewer.watch(hub);
            InetAddress loopback = InetAddress.getLoopbackAddress();
            address = Stream.of(hosts).allMatch(hosts[0]::equals)
                    ? hub.admitRanks(loopback, loopback.getHostAddress())
                    : hub.admitRanks(new InetSocketAddress(0).getAddress(), hosts[0]);
            for (int rank = 1; rank < hosts.length; rank++) {
                send(transport, rank, address);
                // A library may move a send only while it is polled.
                transport.poll();
            }
        } else {
            hub = null;
            send(transport, 0, hostName());
            address = textOf(await(transport));
        }
        processRecorder = HubConnection.connect(address, transport.rank(), options.watching(), program);
    }

    private static String hostName() throws IOException {
        Path name = Path.of("/proc/sys/kernel/hostname");
        return Files.exists(name)
                ? Files.readString(name).strip()
                : InetAddress.getLocalHost().getHostName();
    }

    private static void send(Transport transport, int target, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        transport.send(target, new Message(bytes, bytes.length));
    }

    private static Packet await(Transport transport) {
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

    void end(Outcome outcome) {
        processRecorder.close();
        if (hub != null) {
            hub.end(outcome.code(), outcome.report(), !outcome.isWhole());
        }
    }
}
