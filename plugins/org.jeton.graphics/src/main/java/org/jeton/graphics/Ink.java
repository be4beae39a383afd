package org.jeton.graphics;

import java.util.List;

/** The colours of the notation, by meaning. */
public enum Ink {
    PAPER(0xffffff, 0x1e1f22),
    GRID(0xe9ecf1, 0x2b2e32),
    FINE_GRID(0xf5f6f9, 0x242529),
    HINT(0xa3abb6, 0x676e78),
    TEXT(0x1f2328, 0xe3e5e8),
    FAINT(0x66707c, 0x9aa2ad),
    ARC(0x4b5563, 0xa9b1bd),
    SEND(0x7c3aed, 0xb79cff),
    PLACE(0x2563b0, 0x7db3f5),
    PLACE_FILL(0xeaf3ff, 0x22364f),
    TOKEN(0x1a7f37, 0x6fd28a),
    TRANSITION(0x96620a, 0xe0b15c),
    TRANSITION_FILL(0xfff6df, 0x43371f),
    COLLECTIVE_FILL(0xf1eaff, 0x372c55),
    DEVICE_FILL(0xe2f7ea, 0x1f4030),
    ENABLED_FILL(0xc9f2d4, 0x1d5232),
    RUNNING_FILL(0xcfe3ff, 0x1f4270),
    STIRRING_FILL(0xe6f8ea, 0x21382a),
    BUSY_FILL(0xb4ecc2, 0x1f5c36),
    BUSIEST_FILL(0x6fd78e, 0x1f8043),
    AREA(0x7aa7e0, 0x4a73a8),
    AREA_FILL(0xf3f8ff, 0x212a38),
    BADGE(0x0e7c86, 0x53c7d0),
    SELECTION(0x1a73e8, 0x62a8ff),
    ERROR(0xd1242f, 0xff7b72),
    WARNING(0xb87a00, 0xe3b341),
    KEYWORD(0x8250df, 0xd2a8ff),
    LITERAL(0x0a5fb4, 0x79c0ff);

    private static final int FIRST = 1 << 24;
    private static final List<Ink> ALL = List.of(values());

    private final int light;
    private final int dark;

    Ink(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** As a mark's colour, which stands for either theme's until it is painted. */
    public int colour() {
        return FIRST + ALL.indexOf(this);
    }

    /** A mark's colour in a theme. */
    public static int rgb(int colour, boolean darkTheme) {
        return colour < FIRST ? colour : ALL.get(colour - FIRST).rgb(darkTheme);
    }

    /** As 0xRRGGBB. */
    public int rgb(boolean darkTheme) {
        return darkTheme ? dark : light;
    }
}
