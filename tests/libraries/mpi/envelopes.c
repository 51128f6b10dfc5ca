// Adjoints find their messages whatever the envelopes, and stay clear of the program's own receives. For four ranks.
#include <mpi.h>
#include <unistd.h>

#include "check.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

// Ranks 0 to 2 pass three numbers round a ring, all with one tag. The receives differ from the sends in their order.
static void ring(const double *x, double *y, int rank, MPI_Comm first, MPI_Comm second) {
  int next = (rank + 1) % 3, previous = (rank + 2) % 3;
  double got[3];
  MPI_Request requests[6];
  MPI_Isend(x, 1, MPI_DOUBLE, next, 0, first, requests + 3);
  MPI_Isend(x + 1, 1, MPI_DOUBLE, next, 0, first, requests + 4);
  MPI_Isend(x + 2, 1, MPI_DOUBLE, 2 - next, 0, second, requests + 5);
  MPI_Irecv(got + 2, 1, MPI_DOUBLE, 2 - previous, 0, second, requests);
  MPI_Irecv(got, 1, MPI_DOUBLE, previous, 0, first, requests + 2);
  MPI_Irecv(got + 1, 1, MPI_DOUBLE, previous, MPI_ANY_TAG, first, requests + 1);
  MPI_Waitall(6, requests, MPI_STATUSES_IGNORE);
  *y = got[0] + 10 * got[1] + 100 * got[2];
}

int main(void) {
  int rank;
  alarm(60);
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm backwards;
  MPI_Comm_split(MPI_COMM_WORLD, rank == 3, -rank, &backwards);
  // Rank 3 never differentiates.
  for (int turn = 0; turn < 3 && rank < 3; turn++) {
    double x[3] = {1, 2, 3}, dx[3] = {0}, y, dy = 1 + rank, report = 0, sent = 7;
    MPI_Request waiting;
    MPI_Irecv(&report, 1, MPI_DOUBLE, (rank + 1) % 3, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting);
    if (turn == 1) {
      dx[0] = 1, dx[1] = 2, dx[2] = 3;
      __enzyme_fwddiff(ring, x, dx, &y, &dy, enzyme_const, rank, enzyme_const, MPI_COMM_WORLD, enzyme_const, backwards);
      CHECK(dy, 321);
    } else {
      __enzyme_autodiff(ring, x, dx, &y, &dy, enzyme_const, rank, enzyme_const, MPI_COMM_WORLD, enzyme_const, backwards);
      for (int k = 0; k < 3; k++) CHECK(dx[k], pow(10, k) * (1 + (rank + 1) % 3));
    }
    MPI_Send(&sent, 1, MPI_DOUBLE, (rank + 2) % 3, 5, MPI_COMM_WORLD);
    MPI_Wait(&waiting, MPI_STATUS_IGNORE);
    CHECK(report, 7);
  }
  MPI_Allreduce(MPI_IN_PLACE, &check_failures, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  MPI_Finalize();
  return rank ? 0 : check_done();
}
