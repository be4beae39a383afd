/* The benchmarks in C with MPI: hop LAPS on any number of ranks, and on two bulk TRIPS | heat SIDE STEPS. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rank, size;

/* The seconds that one of `trips` laps round the ranks takes, after as many for warming up. */
static double bounce(int bytes, int trips) {
    char *ball = malloc(bytes);
    memset(ball, 1, bytes);
    double start = 0;
    for (int trip = -trips; trip < trips; trip++) {
        if (trip == 0) start = MPI_Wtime();
        if (rank == 0) MPI_Send(ball, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
        MPI_Recv(ball, bytes, MPI_BYTE, (rank + size - 1) % size, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (rank > 0) MPI_Send(ball, bytes, MPI_BYTE, (rank + 1) % size, 0, MPI_COMM_WORLD);
    }
    free(ball);
    return (MPI_Wtime() - start) / trips;
}

/* Holds the middle square hot. A band has a halo row at each end. */
static void hold_hot(double *band, int side, int rows) {
    int hot = side / 10, left = (side - hot) / 2, top = left - rank * rows;
    for (int y = top < 0 ? 0 : top; y < rows && y < top + hot; y++)
        for (int x = left; x < left + hot; x++) band[(y + 1) * side + x] = 100;
}

static void heat(int side, int steps) {
    int rows = side / 2, other = 1 - rank;
    size_t bytes = sizeof(double) * side * (rows + 2);
    double *now = malloc(bytes), *next = malloc(bytes);
    /* Touched before the clock starts, as Java's arrays are; a memset would be folded into a lazy calloc. */
    for (size_t i = 0; i < bytes / sizeof(double); i++) ((volatile double *) now)[i] = ((volatile double *) next)[i] = 0;
    hold_hot(now, side, rows);
    MPI_Barrier(MPI_COMM_WORLD);
    double start = MPI_Wtime();
    for (int step = 0; step < steps; step++) {
        MPI_Sendrecv(now + rows * side, side, MPI_DOUBLE, other, 0, now, side, MPI_DOUBLE, other, 0,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Sendrecv(now + side, side, MPI_DOUBLE, other, 1, now + (rows + 1) * side, side, MPI_DOUBLE, other, 1,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        for (int y = 1; y <= rows; y++) {
            const double *row = now + y * side, *up = row - side, *down = row + side;
            double *restrict result = next + y * side;
            for (int x = 1; x < side - 1; x++) result[x] = (row[x - 1] + row[x + 1] + up[x] + down[x]) * 0.25;
            result[0] = (row[1] + up[0] + down[0]) * 0.25;
            result[side - 1] = (row[side - 2] + up[side - 1] + down[side - 1]) * 0.25;
        }
        double *old = now;
        now = next;
        next = old;
        hold_hot(now, side, rows);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    double seconds = MPI_Wtime() - start, total = 0;
    for (int y = 1; y <= rows; y++) {
        double sum = 0;
        for (int x = 0; x < side; x++) sum += now[y * side + x];
        total += sum;
    }
    if (rank == 0) printf("%.9f %.17g\n", seconds, total);
}

int main(int count, char **words) {
    MPI_Init(&count, &words);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (strcmp(words[1], "heat") == 0) {
        heat(atoi(words[2]), atoi(words[3]));
    } else {
        int bulk = strcmp(words[1], "bulk") == 0, bytes = bulk ? 64 << 20 : 4;
        double seconds = bounce(bytes, atoi(words[2]));
        if (rank == 0) printf("%.3f\n", bulk ? 2.0 * bytes / seconds / 1e9 : seconds * 1e6 / size);
    }
    return MPI_Finalize();
}
