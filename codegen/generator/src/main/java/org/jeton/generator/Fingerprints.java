package org.jeton.generator;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Short texts that stand for the content of files. */
final class Fingerprints {
    private static final int BUFFER = 64 << 10;

    private Fingerprints() {}

    /** For a cache, of a file or a folder: two CRCs, which a JVM that has just started computes at memory's speed. */
    static String quick(Path path) throws IOException {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        long size = 0;
        byte[] buffer = new byte[BUFFER];
        for (Path file : filesOf(path)) {
            try (InputStream in = Files.newInputStream(file)) {
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    first.update(buffer, 0, count);
                    second.update(buffer, 0, count);
                    size += count;
                }
            }
        }
        return Long.toHexString(first.getValue() << Integer.SIZE | second.getValue())
                .concat("-")
                .concat(Long.toString(size));
    }

    private static Path[] filesOf(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return new Path[] {path};
        }
        try (Stream<Path> paths = Files.walk(path)) {
            return paths.filter(Files::isRegularFile).sorted().toArray(Path[]::new);
        }
    }

    /** For a trace, which others may get: the SHA-256, from which the content cannot be computed. */
    static String secure(Path file) throws IOException {
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
