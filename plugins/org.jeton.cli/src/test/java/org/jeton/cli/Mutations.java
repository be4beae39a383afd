package org.jeton.cli;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** Seeded damage to some bytes, of the kinds that find faults in parsers. */
final class Mutations {
    private static final List<String> WORDS = List.of(
            "-1",
            "0",
            "2147483648",
            "99999999999999999999",
            "1e999",
            "NaN",
            "\"",
            "\n",
            "\r",
            "\0",
            "{",
            "[",
            "null",
            " ",
            ",",
            "\\",
            "é",
            "%");

    private Mutations() {}

    static byte[] of(byte[] sample, Random random) {
        byte[] bytes = sample;
        for (int left = 1 + random.nextInt(3); left > 0 && bytes.length > 0; left--) {
            int from = random.nextInt(bytes.length);
            int to = Math.min(bytes.length, from + random.nextInt(random.nextBoolean() ? 3 : 40));
            int other = random.nextInt(bytes.length);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.write(bytes, 0, from);
            switch (random.nextInt(5)) {
                case 0 -> out.write(random.nextInt(256));
                case 1 -> out.write(bytes, other, Math.min(60, bytes.length - other));
                case 2 -> to = random.nextInt(4) == 0 ? bytes.length : to;
                default ->
                    out.writeBytes(WORDS.get(random.nextInt(WORDS.size())).getBytes(StandardCharsets.UTF_8));
            }
            out.write(bytes, to, bytes.length - to);
            bytes = out.toByteArray();
        }
        return bytes;
    }
}
