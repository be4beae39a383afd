package org.jeton.tracelog.export;

/** What an export writes. */
public enum Format {
    /** A folder of tables, with an R script. */
    CSV,
    /** A file for pj_dump and ViTE. */
    PAJE,
    /** A JSON file for Perfetto's viewer. */
    PERFETTO
}
