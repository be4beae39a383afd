package ants;

/** Which entries of the distance matrix a file lists, named as in {@code EDGE_WEIGHT_FORMAT}. */
enum MatrixFormat {
    FULL_MATRIX,
    UPPER_ROW,
    LOWER_ROW,
    UPPER_DIAG_ROW,
    LOWER_DIAG_ROW,
    UPPER_COL,
    LOWER_COL,
    UPPER_DIAG_COL,
    LOWER_DIAG_COL;

    /** The matrix is symmetric, so one triangle by columns reads the same as the other by rows. */
    boolean lists(int row, int column) {
        return switch (this) {
            case FULL_MATRIX -> true;
            case UPPER_ROW, LOWER_COL -> column > row;
            case LOWER_ROW, UPPER_COL -> column < row;
            case UPPER_DIAG_ROW, LOWER_DIAG_COL -> column >= row;
            case LOWER_DIAG_ROW, UPPER_DIAG_COL -> column <= row;
        };
    }
}
