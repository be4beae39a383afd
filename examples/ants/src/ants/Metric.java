package ants;

/** TSPLIB's ways to get a whole-number distance from coordinates, named as in {@code EDGE_WEIGHT_TYPE}. */
enum Metric {
    EUC_2D,
    EUC_3D,
    MAN_2D,
    MAN_3D,
    MAX_2D,
    MAX_3D,
    CEIL_2D,
    ATT,
    GEO;

    /** The published optima rest on these two rough values. */
    private static final double PI = 3.141592;

    private static final double EARTH_RADIUS_KM = 6378.388;

    int dimensions() {
        return name().endsWith("3D") ? 3 : 2;
    }

    long distance(double[] p, double[] q) {
        double x = Math.abs(p[0] - q[0]);
        double y = Math.abs(p[1] - q[1]);
        double z = p.length > 2 ? Math.abs(p[2] - q[2]) : 0;
        return switch (this) {
            case EUC_2D, EUC_3D -> Math.round(Math.sqrt(x * x + y * y + z * z));
            case MAN_2D, MAN_3D -> Math.round(x + y + z);
            case MAX_2D, MAX_3D -> Math.round(Math.max(x, Math.max(y, z)));
            case CEIL_2D -> (long) Math.ceil(Math.sqrt(x * x + y * y));
            case ATT -> (long) Math.ceil(Math.sqrt((x * x + y * y) / 10));
            case GEO -> overTheGlobe(p, q);
        };
    }

    /** StrictMath, so that ranks on different machines agree on every distance. */
    private static long overTheGlobe(double[] p, double[] q) {
        double longitudes = StrictMath.cos(radians(p[1]) - radians(q[1]));
        double difference = StrictMath.cos(radians(p[0]) - radians(q[0]));
        double sum = StrictMath.cos(radians(p[0]) + radians(q[0]));
        double cosine = ((1 + longitudes) * difference - (1 - longitudes) * sum) / 2;
        return (long) (EARTH_RADIUS_KM * StrictMath.acos(Math.clamp(cosine, -1, 1)) + 1);
    }

    /** The digits after the point are minutes. */
    private static double radians(double degreesAndMinutes) {
        long degrees = (long) degreesAndMinutes;
        return PI * (degrees + 5 * (degreesAndMinutes - degrees) / 3) / 180;
    }
}
