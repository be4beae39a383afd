package org.jeton.charts;

import org.jeton.graphics.Ink;

/** The colours of charts in one theme. */
record ChartPalette(boolean dark) {
    /** How many things can be told apart by colour. None is red, which marks the critical path. */
    static final int DISTINCT = 12;

    private static final int[] CATEGORIES = {
        0x3f7fd0, 0xee9a2d, 0x3fa463, 0x9a6fd8, 0x35b3c2, 0xd672b0, 0xb5ad32, 0x9c6b4a, 0x2c559c, 0x86c46f, 0xf0c27b,
        0x7d8ea8
    };
    private static final int[] RAMP = {0x46327e, 0x365c8d, 0x277f8e, 0x1fa187, 0x4ac16d, 0xa0da39, 0xe8d525};

    int ink(Ink ink) {
        return ink.rgb(dark);
    }

    int paper() {
        return ink(Ink.PAPER);
    }

    int grid() {
        return faded(ink(Ink.GRID), 0.7);
    }

    int category(int index) {
        return CATEGORIES[index % DISTINCT];
    }

    /** For a number from 0 to 1. */
    int ramp(double part) {
        double at = Math.clamp(part, 0, 1) * (RAMP.length - 1);
        int below = Math.min((int) at, RAMP.length - 2);
        return mix(RAMP[below], RAMP[below + 1], at - below);
    }

    /** From hardly there at 0 to alarming at 1; the theme's text can be read on all of it. */
    int heat(double part) {
        return mix(dark ? 0x33312b : 0xfff7e2, dark ? 0xb5472b : 0xf2784b, Math.clamp(part, 0, 1));
    }

    /** So much of a colour, on paper. */
    int faded(int colour, double strength) {
        return mix(paper(), colour, strength);
    }

    private static int mix(int from, int to, double part) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int one = from >> shift & 0xff;
            mixed |= (int) Math.round(one + ((to >> shift & 0xff) - one) * part) << shift;
        }
        return mixed;
    }
}
