package org.jeton.runtime.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.runtime.file.TextFile;
import org.jspecify.annotations.Nullable;

/** The host of each rank. {@code remote} tells whether they came from a host file or a scheduler. */
record Placement(List<String> hosts, boolean remote) {
    private static final Pattern LINE = Pattern.compile("(\\w[\\w.-]*)(?:(?:\\s+slots\\s*=\\s*|:)([1-9]\\d{0,5}))?");

    /** Fills the hosts' slots in order, and starts over if ranks remain. */
    static Placement of(@Nullable Path hostFile, Allocation job, int ranks) {
        if (hostFile == null && !job.hasSeveralHosts()) {
            return new Placement(
                    Collections.nCopies(ranks, InetAddress.getLoopbackAddress().getHostAddress()), false);
        }
        List<String> slots = hostFile == null ? job.slots() : slotsIn(hostFile, ranks);
        // A host's ranks are neighbours, which is how mpirun numbers them.
        List<String> hosts = IntStream.range(0, ranks)
                .mapToObj(rank -> slots.get(rank % slots.size()))
                .sorted(Comparator.comparingInt(slots::indexOf))
                .toList();
        return new Placement(hosts, true);
    }

    /** The first so many. */
    static List<String> slotsIn(Path hostFile, int ranks) {
        List<String> slots = new ArrayList<>();
        List<String> lines = read(hostFile).text().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("#.*", "").strip();
            Matcher entry = LINE.matcher(line);
            if (entry.matches()) {
                int count = entry.group(2) == null ? 1 : Integer.parseInt(entry.group(2));
                slots.addAll(Collections.nCopies(Math.min(count, ranks - slots.size()), entry.group(1)));
            } else if (!line.isEmpty()) {
                throw new BadInputException(hostFile + ":" + (i + 1) + ": expected HOST, HOST:N or HOST slots=N");
            }
        }
        if (slots.isEmpty()) {
            throw new BadInputException(hostFile + " names no host");
        }
        return slots;
    }

    int size() {
        return hosts.size();
    }

    int ranksOn(String host) {
        return Collections.frequency(hosts, host);
    }

    int mostOnOneHost() {
        return hosts.stream().distinct().mapToInt(this::ranksOn).max().orElse(1);
    }

    static boolean isLoopback(String host) {
        return address(host).isLoopbackAddress();
    }

    /** The one address of this machine that the ranks are to reach it by. */
    InetAddress launcherAddress() throws IOException {
        for (String host : hosts) {
            if (remote && !isLoopback(host)) {
                // Connecting a datagram socket sends nothing; it only has the system choose a route.
                try (java.net.DatagramSocket route = new java.net.DatagramSocket()) {
                    route.connect(new InetSocketAddress(address(host), 9));
                    return route.getLocalAddress();
                }
            }
        }
        return InetAddress.getLoopbackAddress();
    }

    @SuppressWarnings("AddressSelection") // MPJ Express and ssh also go by a host's first address.
    private static InetAddress address(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (java.net.UnknownHostException e) {
            throw new BadInputException("the host " + host + " is unknown", e);
        }
    }

    private static TextFile read(Path file) {
        try {
            return TextFile.read(file);
        } catch (IOException e) {
            throw new BadInputException("cannot read the host file " + file + ": " + FileException.reason(e), e);
        }
    }
}
