/* Collectives. Each is linear, so its tangent is the same call on shadows, and its adjoint is its dual. */
enum { BROADCAST, REDUCE, ALLREDUCE, GATHER, ALLGATHER, SCATTER };

/* For `MPI_IN_PLACE`, both buffers are given, each where the data lie. `count` is that of one rank. */
#define COLLECTIVE long kind, long in_place, void *from, void *to, long count, long type, long root, long comm, int *code

TRANSFER(collective, "rwo", COLLECTIVE);

typedef struct {
  long kind, in_place;
  Buffer from, to;
  long count, type, root, comm;
  Integer code;
} Collective;

SHARED int exchange(long kind, long in_place, void *from, void *to, long count, long type, long root, long comm) {
  void *source = in_place ? MPI_IN_PLACE : from;
  switch (kind) {
  case BROADCAST: return MPI_Bcast(to, count, type, root, comm);
  case REDUCE: return MPI_Reduce(source, to, count, type, MPI_SUM, root, comm);
  case ALLREDUCE: return MPI_Allreduce(source, to, count, type, MPI_SUM, comm);
  case GATHER: return MPI_Gather(source, count, type, to, count, type, root, comm);
  case ALLGATHER: return MPI_Allgather(source, count, type, to, count, type, comm);
  default: return MPI_Scatter(from, count, type, in_place ? MPI_IN_PLACE : to, count, type, root, comm);
  }
}

PART(collective, primal, COLLECTIVE) { *code = exchange(kind, in_place, from, to, count, type, root, comm); }

/* How many floats this rank reads and writes. */
typedef struct {
  long read, written;
} Counts;

SHARED Counts counts_of(Collective *c) {
  int rank, ranks, is_inter;
  MPI_Comm_test_inter(c->comm, &is_inter);
  if (is_inter) fail("error: cannot differentiate an MPI collective on an intercommunicator\n");
  MPI_Comm_rank(c->comm, &rank);
  MPI_Comm_size(c->comm, &ranks);
  long one = c->count, at_root = rank == c->root ? one : 0;
  switch (c->kind) {
  case BROADCAST: return (Counts){at_root, one};
  case REDUCE: return (Counts){one, at_root};
  case ALLREDUCE: return (Counts){one, one};
  case GATHER: return (Counts){one, at_root * ranks};
  case ALLGATHER: return (Counts){one, one * ranks};
  default: return (Counts){at_root * ranks, one};
  }
}

PART(collective, tangent_after, Collective *c) {
  Counts counts = counts_of(c);
  void *zeros = workspace(c->from.d ? 0 : bytes_of(counts.read, c->type));
  void *discarded = workspace(c->to.d ? 0 : bytes_of(counts.written, c->type));
  exchange(c->kind, c->in_place && c->to.d, c->from.d ?: zeros, c->to.d ?: discarded, c->count, c->type, c->root, c->comm);
  free(zeros), free(discarded);
}

PART(collective, reverse, Collective *c) {
  connect_peers();
  Counts counts = counts_of(c);
  long count = c->count, type = c->type;
  void *given = workspace(bytes_of(counts.written, type)), *returned = workspace(bytes_of(counts.read, type));
  take(given, c->to.d, bytes_of(counts.written, type));
  switch (c->kind) {
  case BROADCAST: exchange(REDUCE, 0, given, returned, count, type, c->root, c->comm); break;
  case REDUCE: exchange(BROADCAST, 0, NULL, memcpy(returned, given, bytes_of(counts.written, type)), count, type, c->root, c->comm); break;
  case ALLREDUCE: exchange(ALLREDUCE, 0, given, returned, count, type, 0, c->comm); break;
  case GATHER: exchange(SCATTER, 0, given, returned, count, type, c->root, c->comm); break;
  case ALLGATHER: MPI_Reduce_scatter_block(given, returned, count, type, MPI_SUM, c->comm); break;
  default: exchange(GATHER, 0, given, returned, count, type, c->root, c->comm);
  }
  add_to(c->from.d, returned, counts.read, type);
  free(given), free(returned);
}
