// Each kind of transfer, in both modes and in batches, against differences of the sum of all ranks' results.
#include <mpi.h>
#include <stdlib.h>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);

#define WORLD MPI_COMM_WORLD
enum { N = 3, MOST_RANKS = 4, LONG = 40000 }; /* so long that a send waits for its receive */
static int rank, ranks;
#define NEXT ((rank + 1) % ranks)
#define PREVIOUS ((rank + ranks - 1) % ranks)
#define LAST (ranks - 1)

static double mix(const double *y, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += sin(y[i] * (1 + 0.3 * rank) + i);
  return sum;
}

/* The receive has room to spare, and takes any tag. The first rank sends constants. */
static void chain(const double *x, double *out) {
  static const double constants[N] = {1, 2, 3};
  double y[N + 1] = {x[2], x[1], x[0], x[0] * x[1]};
  int count = 0;
  MPI_Status status;
  MPI_Recv(y, N + 1, MPI_DOUBLE, rank ? rank - 1 : MPI_PROC_NULL, MPI_ANY_TAG, WORLD, &status);
  MPI_Get_count(&status, MPI_DOUBLE, &count);
  for (int i = 0; i < N; i++) y[i] *= x[i];
  MPI_Send(rank ? y : constants, N, MPI_DOUBLE, rank < LAST ? rank + 1 : MPI_PROC_NULL, 7 + rank, WORLD);
  *out = mix(y, N + 1) * (1 + count);
}

static void ring(const double *x, double *out) {
  double *sent = malloc(LONG * sizeof(double)), *received = malloc(LONG * sizeof(double));
  for (int i = 0; i < LONG; i++) sent[i] = x[i % N] * x[0];
  MPI_Sendrecv(sent, LONG, MPI_DOUBLE, NEXT, 0, received, LONG, MPI_DOUBLE, PREVIOUS, 0, WORLD, MPI_STATUS_IGNORE);
  *out = mix(received + LONG - N, N) * x[1];
  free(sent), free(received);
}

/* Two messages with one tag, whose sends are waited for backwards, beside integers and a barrier. */
static void same_tag(const double *x, double *out) {
  double y[N];
  int theirs;
  MPI_Request r[6];
  MPI_Isend(x, 1, MPI_DOUBLE, NEXT, 1, WORLD, &r[5]);
  MPI_Isend(x + 1, 2, MPI_DOUBLE, NEXT, 1, WORLD, &r[4]);
  MPI_Isend(&rank, 1, MPI_INT, NEXT, 1, WORLD, &r[3]);
  MPI_Irecv(y + 2, 1, MPI_DOUBLE, PREVIOUS, 1, WORLD, &r[0]);
  MPI_Irecv(y, 2, MPI_DOUBLE, PREVIOUS, 1, WORLD, &r[1]);
  MPI_Irecv(&theirs, 1, MPI_INT, PREVIOUS, 1, WORLD, &r[2]);
  MPI_Barrier(WORLD);
  MPI_Wait(&r[0], MPI_STATUS_IGNORE);
  MPI_Waitall(5, r + 1, MPI_STATUSES_IGNORE);
  *out = mix(y, N) * (x[0] + theirs);
}

static void sums(const double *x, double *out) {
  double y[N] = {x[0] * x[1], x[1], x[2]}, z[N] = {x[0], x[0], x[1]};
  MPI_Bcast(y, 2, MPI_DOUBLE, LAST, WORLD);
  *out = mix(y, N);
  MPI_Reduce(y, z, N, MPI_DOUBLE, MPI_SUM, 0, WORLD);
  *out += mix(z, N);
  MPI_Reduce(rank == LAST ? MPI_IN_PLACE : z, rank == LAST ? z : NULL, N, MPI_DOUBLE, MPI_SUM, LAST, WORLD);
  *out += mix(z, N);
  MPI_Allreduce(MPI_IN_PLACE, y, N, MPI_DOUBLE, MPI_SUM, WORLD);
  *out += mix(y, N);
}

static void blocks(const double *x, double *out) {
  double all[MOST_RANKS * 2], y[2] = {x[1], x[2]};
  for (int i = 0; i < MOST_RANKS * 2; i++) all[i] = x[i % N] * x[0];
  MPI_Gather(x, 2, MPI_DOUBLE, all, 2, MPI_DOUBLE, LAST, WORLD);
  *out = mix(all, MOST_RANKS * 2);
  MPI_Scatter(all, 2, MPI_DOUBLE, y, 2, MPI_DOUBLE, 0, WORLD);
  y[0] *= x[2];
  MPI_Gather(rank ? y : MPI_IN_PLACE, 2, MPI_DOUBLE, all, 2, MPI_DOUBLE, 0, WORLD);
  MPI_Scatter(all, 2, MPI_DOUBLE, rank == LAST ? MPI_IN_PLACE : y, 2, MPI_DOUBLE, LAST, WORLD);
  *out += mix(all, MOST_RANKS * 2) * mix(y, 2);
  MPI_Allgather(y, 1, MPI_DOUBLE, all, 1, MPI_DOUBLE, WORLD);
  MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, all, 2, MPI_DOUBLE, WORLD);
  *out += mix(all, MOST_RANKS * 2);
}

/* Blocks of 2, 0, 1 and 2 entries, in falling order with gaps. The tables change before the reverse sweep. */
static void uneven(const double *x, double *out) {
  double all[MOST_RANKS * 3], y[2] = {x[1], x[2]};
  int counts[MOST_RANKS] = {2, 0, 1, 2}, places[MOST_RANKS] = {9, 7, 4, 0}, own = counts[rank];
  for (int i = 0; i < MOST_RANKS * 3; i++) all[i] = x[i % N] * x[0];
  MPI_Gatherv(x, own, MPI_DOUBLE, all, rank == LAST ? counts : NULL, places, MPI_DOUBLE, LAST, WORLD);
  *out = mix(all, MOST_RANKS * 3);
  MPI_Scatterv(all, counts, places, MPI_DOUBLE, y, own, MPI_DOUBLE, 0, WORLD);
  y[0] *= x[2], places[0] = 10;
  MPI_Gatherv(rank ? y : MPI_IN_PLACE, own, MPI_DOUBLE, all, counts, places, MPI_DOUBLE, 0, WORLD);
  MPI_Scatterv(all, counts, places, MPI_DOUBLE, rank == LAST ? MPI_IN_PLACE : y, own, MPI_DOUBLE, LAST, WORLD);
  *out += mix(all, MOST_RANKS * 3) * mix(y, 2);
  if (ranks == 1) places[0] = 0; /* on one rank, MPICH 4.0 ignores it */
  MPI_Allgatherv(y, own, MPI_DOUBLE, all, counts, places, MPI_DOUBLE, WORLD);
  places[2] = 5;
  MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, all, counts, places, MPI_DOUBLE, WORLD);
  *out += mix(all, MOST_RANKS * 3);
}

/* Each message is used as it arrives. */
static void polled(const double *x, double *out) {
  double y[N];
  int index, is_done;
  MPI_Request in[N], sent[N];
  for (int k = 0; k < N; k++) MPI_Irecv(y + k, 1, MPI_DOUBLE, PREVIOUS, k, WORLD, in + k);
  for (int k = N - 1; k >= 0; k--) MPI_Isend(x + k, 1, MPI_DOUBLE, NEXT, k, WORLD, sent + k);
  do MPI_Test(in + 1, &is_done, MPI_STATUS_IGNORE);
  while (!is_done);
  *out = sin(y[1]);
  do MPI_Testany(N, in, &index, &is_done, MPI_STATUS_IGNORE);
  while (!is_done);
  for (; index != MPI_UNDEFINED; MPI_Waitany(N, in, &index, MPI_STATUS_IGNORE)) *out += y[index] * y[index] * x[index];
  do MPI_Testall(N, sent, &is_done, MPI_STATUSES_IGNORE);
  while (!is_done);
}

static MPI_Datatype scattered;

/* A column goes into a column with room to spare. Then the first rank's constants, and entries that are sent twice. */
static void derived(const double *x, double *out) {
  static const double constants[4] = {1, 2, 3, 4};
  double grid[4][N];
  MPI_Datatype column;
  MPI_Request request;
  for (int i = 0; i < 4 * N; i++) grid[i / N][i % N] = x[i % N] * x[i / 4] + i;
  MPI_Type_vector(2, 1, N, MPI_DOUBLE, &column), MPI_Type_commit(&column);
  MPI_Sendrecv(&grid[1][0], 1, column, NEXT, 0, &grid[0][1], 2, column, PREVIOUS, 0, WORLD, MPI_STATUS_IGNORE);
  *out = mix(grid[0], 4 * N);
  MPI_Irecv(&grid[2][2], 1, column, PREVIOUS, 1, WORLD, &request);
  MPI_Type_free(&column);
  MPI_Send(rank ? x : constants, 2, MPI_DOUBLE, NEXT, 1, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Sendrecv(x + 1, 1, scattered, NEXT, 2, grid[0], N, MPI_DOUBLE, PREVIOUS, 2, WORLD, MPI_STATUS_IGNORE);
  *out += mix(grid[0], 4 * N);
}

static double everywhere(double own) {
  MPI_Allreduce(MPI_IN_PLACE, &own, 1, MPI_DOUBLE, MPI_SUM, WORLD);
  return own;
}

static double total(void (*f)(const double *, double *), const double *x) {
  double out;
  f(x, &out);
  return everywhere(out);
}

/* All ranks move each input in step, and read their own block of it. */
#define CHECK_MODEL(f)                                                                                        \
  do {                                                                                                        \
    double g[2][N] = {{0}}, along[2][N], out, seeds[2] = {1, -2}, tangents[2], slopes[2] = {0}, want;         \
    for (int i = 0; i < 2 * N; i++) along[i / N][i % N] = cos(rank * N + i % N + i / N);                      \
    __enzyme_autodiff(f, enzyme_width, 2, enzyme_dup, own, g[0], g[1], enzyme_dup, &out, seeds, seeds + 1);   \
    __enzyme_fwddiff(f, enzyme_width, 2, enzyme_dup, own, along[0], along[1], enzyme_dup, &out, tangents,     \
                     tangents + 1);                                                                           \
    for (int i = 0; i < ranks * N; i++) {                                                                     \
      CENTRAL_DIFFERENCE(want, total(f, own), x[i]);                                                          \
      for (int lane = 0; lane < 2; lane++) {                                                                  \
        if (i / N == rank) check_close(g[lane][i % N], lane ? -2 * want : want, 1e-6, #f, __LINE__);          \
        slopes[lane] += want * cos(i + lane);                                                                 \
      }                                                                                                       \
    }                                                                                                         \
    for (int lane = 0; lane < 2; lane++) check_close(everywhere(tangents[lane]), slopes[lane], 1e-6, #f, 0);  \
  } while (0)

static float single(const float *x) {
  float own = x[0] * x[0], theirs, sum;
  MPI_Sendrecv(&own, 1, MPI_FLOAT, NEXT, 0, &theirs, 1, MPI_FLOAT, PREVIOUS, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Allreduce(&theirs, &sum, 1, MPI_FLOAT, MPI_SUM, WORLD);
  return rank ? 0 : sum;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_size(WORLD, &ranks);
  double x[MOST_RANKS * N], *own = x + rank * N;
  for (int i = 0; i < MOST_RANKS * N; i++) x[i] = sin(0.3 + 1.7 * i * i);
  CHECK_MODEL(chain);
  CHECK_MODEL(ring);
  CHECK_MODEL(same_tag);
  CHECK_MODEL(sums);
  CHECK_MODEL(blocks);
  CHECK_MODEL(uneven);
  CHECK_MODEL(polled);
  MPI_Type_create_indexed_block(3, 1, (int[]){1, -1, 1}, MPI_DOUBLE, &scattered), MPI_Type_commit(&scattered);
  CHECK_MODEL(derived);

  float input = 1.5f + rank, gradient = 0;
  __enzyme_autodiff(single, &input, &gradient);
  CHECK(gradient, 2 * input);

  check_failures = everywhere(check_failures);
  int status = rank == 0 ? check_done() : check_failures != 0;
  MPI_Finalize();
  return status;
}
