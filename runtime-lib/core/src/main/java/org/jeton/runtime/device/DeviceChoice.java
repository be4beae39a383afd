package org.jeton.runtime.device;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.runtime.BadInputException;

/**
 * The value of {@code --devices}: {@code none}, {@code all}, or numbers with commas. A replay has {@code each:N}, which
 * gives every rank so many workers on whatever devices there are.
 */
public record DeviceChoice(String text) {
    /** The most device workers of one rank. */
    public static final int MOST = 64;

    public static final DeviceChoice NONE = new DeviceChoice("none");
    public static final DeviceChoice ALL = new DeviceChoice("all");

    /** What to tell a user who has no device. */
    public static final String ADVICE = "install your GPU's OpenCL driver, or PoCL (Debian's pocl-opencl-icd)";

    private static final String EACH = "each:";

    public DeviceChoice {
        if (!text.matches("none|all|each:[1-9]\\d?|\\d{1,3}(,\\d{1,3}){0,63}")) {
            throw new BadInputException(
                    "--devices takes none, all, or the numbers that jeton doctor lists, such as 0,2;" + " not '" + text
                            + "'");
        }
    }

    public static DeviceChoice each(int workers) {
        return workers == 0 ? NONE : new DeviceChoice(EACH + Math.min(workers, MOST));
    }

    /** Whether the user has picked the devices, so that no other may stand in. */
    public boolean namesDevices() {
        return Character.isDigit(text.charAt(0));
    }

    /**
     * The numbers of a rank's devices. They are dealt in turn to the ranks of a host, and shared if there are too few.
     *
     * @param names those of the host's devices
     * @param position the rank's among the host's, from 0
     */
    public List<Integer> deal(List<String> names, int position, int ranks) {
        if (text.startsWith(EACH)) {
            if (names.isEmpty()) {
                throw new BadInputException("these steps ran on an OpenCL device, and there is none here; " + ADVICE);
            }
            int workers = Math.min(MOST, Integer.parseInt(text.substring(EACH.length())));
            return IntStream.range(0, workers)
                    .mapToObj(worker -> (position + worker * ranks) % names.size())
                    .toList();
        }
        List<Integer> chosen = equals(ALL)
                ? IntStream.range(0, Math.min(MOST, names.size())).boxed().toList()
                : Stream.of(text.split(",", -1)).map(Integer::valueOf).toList();
        for (int number : chosen) {
            if (number >= names.size()) {
                throw new BadInputException("there is no OpenCL device " + number + "; "
                        + (names.isEmpty() ? ADVICE : "there " + (names.size() == 1 ? "is " : "are ") + listed(names)));
            }
        }
        if (chosen.size() < ranks) {
            return chosen.isEmpty() ? chosen : List.of(chosen.get(position % chosen.size()));
        }
        return IntStream.range(0, chosen.size())
                .filter(i -> i % ranks == position)
                .mapToObj(chosen::get)
                .toList();
    }

    /** Each with its number. */
    public static String listed(List<String> names) {
        return String.join(
                ", ",
                IntStream.range(0, names.size())
                        .mapToObj(number -> number + " (" + names.get(number) + ")")
                        .toList());
    }
}
