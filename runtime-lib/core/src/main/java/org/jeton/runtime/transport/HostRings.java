package org.jeton.runtime.transport;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** The rings of the ranks on this host. Their files are the user's alone, and are deleted as soon as all have mapped them. */
final class HostRings {

    private static final Path FOLDER = Path.of("/dev/shm");

    private HostRings() {}

    /** All ranks call it. Gives the rings by rank, its own among them; none if the host cannot share memory. */
    static Map<Integer, SharedRing> connect(int rank, long scratch) {
        long name = NativeMemory.allocate(Long.BYTES);
        NativeMemory.ALL.set(
                ValueLayout.JAVA_LONG, name, ThreadLocalRandom.current().nextLong());
        MpiCalls.broadcast(name, Long.BYTES, scratch);
        String prefix = "jeton-"
                .concat(Long.toHexString(NativeMemory.ALL.get(ValueLayout.JAVA_LONG, name)))
                .concat("-");
        Path own = FOLDER.resolve(prefix.concat(String.valueOf(rank)));
        boolean created = !"off".equals(System.getenv(MpiInstallation.SHARING_VARIABLE)) && create(own);
        try {
            MpiCalls.barrier(scratch);
            Map<Integer, SharedRing> rings = created ? mapAll(own, prefix) : Map.of();
            MpiCalls.barrier(scratch);
            return rings;
        } catch (IOException e) {
            throw new TransportException(
                    "cannot share memory (set " + MpiInstallation.SHARING_VARIABLE + "=off to do without): " + e, e);
        } finally {
            boolean _ = created && own.toFile().delete();
        }
    }

    /** Writing all of it now turns a lack of room into an exception, which later would be a crash. */
    private static boolean create(Path file) {
        try {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            Files.write(file, new byte[SharedRing.BYTES]);
            return true;
        } catch (IOException _) {
            boolean _ = file.toFile().delete();
            return false;
        }
    }

    private static Map<Integer, SharedRing> mapAll(Path own, String prefix) throws IOException {
        Map<Integer, SharedRing> rings = new HashMap<>();
        UserPrincipal user = Files.getOwner(own);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(FOLDER)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (name.startsWith(prefix)
                        && Files.getOwner(file, LinkOption.NOFOLLOW_LINKS).equals(user)) {
                    rings.put(Integer.valueOf(name.substring(prefix.length())), join(file));
                }
            }
        }
        return rings;
    }

    private static SharedRing join(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            SharedRing ring =
                    new SharedRing(channel.map(FileChannel.MapMode.READ_WRITE, 0, SharedRing.BYTES, Arena.global())
                            .address());
            ring.join();
            return ring;
        }
    }
}
