/* NAS FT, class A, step for step as in examples/ft. The number of ranks must divide 128. */
#include <math.h>
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256, DEPTH = 128, STEPS = 6, SAMPLES = 1024, TILE = 8 };
static const uint64_t MULTIPLIER = 1220703125, MODULUS = 1ULL << 46;

typedef struct {
    int rows;
    double *re[SIDE], *im[SIDE], cos[SIDE / 2], sin[SIDE / 2];
} Plane;

static Plane *plane(int rows) {
    Plane *p = malloc(sizeof *p);
    /* A cache line between the rows keeps a column from falling into one set of the cache. */
    double *cells = aligned_alloc(64, sizeof(double) * 2 * rows * (SIDE + 8));
    p->rows = rows;
    for (int row = 0; row < rows; row++) {
        p->re[row] = cells + row * (SIDE + 8);
        p->im[row] = cells + (rows + row) * (SIDE + 8);
    }
    for (int k = 0; k < rows / 2; k++) {
        p->cos[k] = cos(2 * M_PI * k / rows);
        p->sin[k] = sin(2 * M_PI * k / rows);
    }
    return p;
}

static void butterfly(double *restrict a_re, double *restrict a_im, double *restrict b_re, double *restrict b_im,
                      double cosine, double sine) {
    for (int i = 0; i < SIDE; i++) {
        double a = a_re[i], b = a_im[i], c = b_re[i], d = b_im[i];
        a_re[i] = a + c;
        a_im[i] = b + d;
        b_re[i] = (a - c) * cosine - (b - d) * sine;
        b_im[i] = (a - c) * sine + (b - d) * cosine;
    }
}

static void decimate(Plane *p, int first, int count, int sign) {
    int half = count / 2;
    for (int k = 0; k < half; k++) {
        int turn = k * (p->rows / count), top = first + k;
        butterfly(p->re[top], p->im[top], p->re[top + half], p->im[top + half], p->cos[turn], sign * p->sin[turn]);
    }
    if (half > 1) {
        decimate(p, first, half, sign);
        decimate(p, first + half, half, sign);
    }
}

static void swap(double **rows, int one, int other) {
    double *kept = rows[one];
    rows[one] = rows[other];
    rows[other] = kept;
}

static void transform_columns(Plane *p, int sign) {
    decimate(p, 0, p->rows, sign);
    for (int row = 0; row < p->rows; row++) {
        int mirrored = 0;
        for (int bit = 1; bit < p->rows; bit <<= 1) mirrored = 2 * mirrored + ((row & bit) != 0);
        if (row < mirrored) {
            swap(p->re, row, mirrored);
            swap(p->im, row, mirrored);
        }
    }
}

static void mirror_tile(double **rows, int top, int left) {
    for (int y = top; y < top + TILE; y++)
        for (int x = left > y ? left : y + 1; x < left + TILE; x++) {
            double kept = rows[y][x];
            rows[y][x] = rows[x][y];
            rows[x][y] = kept;
        }
}

static void transform_square(Plane *p, int sign) {
    transform_columns(p, sign);
    for (int top = 0; top < SIDE; top += TILE)
        for (int left = top; left < SIDE; left += TILE) {
            mirror_tile(p->re, top, left);
            mirror_tile(p->im, top, left);
        }
    transform_columns(p, sign);
}

static void pack(const Plane *p, int row, double *parts, size_t position) {
    memcpy(parts + 2 * position * SIDE, p->re[row], sizeof(double) * SIDE);
    memcpy(parts + (2 * position + 1) * SIDE, p->im[row], sizeof(double) * SIDE);
}

static void unpack(Plane *p, int row, const double *parts, size_t position) {
    memcpy(p->re[row], parts + 2 * position * SIDE, sizeof(double) * SIDE);
    memcpy(p->im[row], parts + (2 * position + 1) * SIDE, sizeof(double) * SIDE);
}

static void damping(double *factors, int length, int time) {
    for (int i = 0; i < length; i++) {
        int wave = i < length / 2 ? i : i - length;
        factors[i] = exp(-4e-6 * M_PI * M_PI * wave * wave * time);
    }
}

static void scale(double *restrict row, const double *restrict factors, double common) {
    for (int i = 0; i < SIDE; i++) row[i] *= factors[i] * common;
}

int main(int count, char **words) {
    int rank, ranks;
    MPI_Init(&count, &words);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    double start = MPI_Wtime();
    const int xs = SIDE / ranks, zs = DEPTH / ranks, rows = xs * zs, part = 2 * SIDE * rows;
    double *out = malloc(sizeof(double) * part * ranks), *in = malloc(sizeof(double) * part * ranks);
    Plane *square = plane(SIDE), *upright = plane(DEPTH);
    double *spectrum = malloc(sizeof(double) * part * ranks);

    uint64_t random = 314159265;
    for (uint64_t factor = MULTIPLIER, left = 2ULL * SIDE * SIDE * zs * rank; left > 0; left >>= 1, factor *= factor)
        random *= left & 1 ? factor : 1;
    for (int z = 0; z < zs; z++) {
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                random = random * MULTIPLIER & (MODULUS - 1);
                square->re[y][x] = (double) random / MODULUS;
                random = random * MULTIPLIER & (MODULUS - 1);
                square->im[y][x] = (double) random / MODULUS;
            }
        transform_square(square, 1);
        for (int x = 0; x < SIDE; x++) pack(square, x, out, x * zs + z);
    }
    MPI_Alltoall(out, part, MPI_DOUBLE, in, part, MPI_DOUBLE, MPI_COMM_WORLD);
    for (int x = 0; x < xs; x++) {
        for (int z = 0; z < DEPTH; z++) unpack(upright, z, in, z / zs * rows + x * zs + z % zs);
        transform_columns(upright, 1);
        for (int z = 0; z < DEPTH; z++) pack(upright, z, spectrum, x * DEPTH + z);
    }

    for (int time = 1; time <= STEPS; time++) {
        double across[SIDE], down[DEPTH], own[2] = {0, 0}, sum[2];
        damping(across, SIDE, time);
        damping(down, DEPTH, time);
        for (int x = 0; x < xs; x++) {
            for (int z = 0; z < DEPTH; z++) {
                unpack(upright, z, spectrum, x * DEPTH + z);
                scale(upright->re[z], across, across[rank * xs + x] * down[z]);
                scale(upright->im[z], across, across[rank * xs + x] * down[z]);
            }
            transform_columns(upright, -1);
            for (int z = 0; z < DEPTH; z++) pack(upright, z, out, z * xs + x);
        }
        MPI_Alltoall(out, part, MPI_DOUBLE, in, part, MPI_DOUBLE, MPI_COMM_WORLD);
        for (int z = 0; z < zs; z++) {
            for (int x = 0; x < SIDE; x++) unpack(square, x, in, x / xs * rows + z * xs + x % xs);
            transform_square(square, -1);
            for (int j = 1; j <= SAMPLES; j++)
                if (5 * j % DEPTH == rank * zs + z) {
                    own[0] += square->re[3 * j % SIDE][j % SIDE] / (SIDE * SIDE * DEPTH);
                    own[1] += square->im[3 * j % SIDE][j % SIDE] / (SIDE * SIDE * DEPTH);
                }
        }
        MPI_Reduce(own, sum, 2, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
        if (rank == 0) printf("checksum %d %.11f %.11f\n", time, sum[0], sum[1]);
    }
    if (rank == 0) printf("seconds %f\n", MPI_Wtime() - start);
    return MPI_Finalize();
}
