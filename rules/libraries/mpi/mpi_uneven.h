/* Gathers and scatters whose blocks each have a count and a place. Their derivatives send the blocks side by side. */

/* `count` is that of this rank's own block. */
#define UNEVEN                                                                                                 \
  long kind, long in_place, void *from, void *to, long count, const int *counts, const int *places, long type, \
      long root, long comm, int *code

TRANSFER(uneven, "rwiio", UNEVEN);

typedef struct {
  long kind, in_place;
  Buffer from, to;
  long count;
  Integer counts, places;
  long type, root, comm;
  Integer code;
} Uneven;

PART(uneven, primal, UNEVEN) {
  void *source = in_place ? MPI_IN_PLACE : from;
  if (kind == GATHER) *code = MPI_Gatherv(source, count, type, to, counts, places, type, root, comm);
  else if (kind == ALLGATHER) *code = MPI_Allgatherv(source, count, type, to, counts, places, type, comm);
  else *code = MPI_Scatterv(from, counts, places, type, in_place ? MPI_IN_PLACE : to, count, type, root, comm);
}

/* How many blocks this rank has in the buffer of all. */
SHARED int blocks_of(Uneven *c) {
  Collective even = {.kind = c->kind == ALLGATHER ? ALLGATHER : GATHER, .count = 1, .root = c->root, .comm = c->comm};
  return counts_of(&even).written;
}

/* The shadow of what is read is copied, and that of what is written is taken: its entries become zero. */
HELPER void collect_block(void *packed, char *shadow, size_t bytes, int takes) {
  if (takes) take(packed, shadow, bytes);
  else if (shadow) memcpy(packed, shadow, bytes);
}

/* Forwards, `from` is read and `to` is overwritten. The adjoint takes from `to`, and adds to `from`. */
SHARED void uneven_map(int back, Uneven *c) {
  int blocks = blocks_of(c), *starts = workspace((blocks + 1) * sizeof(int)), *counts = c->counts.at, code;
  long type = c->type, is_scatter = c->kind == SCATTER;
  for (int k = 0; k < blocks; k++) starts[k + 1] = starts[k] + counts[k];
  char *own = workspace(bytes_of(c->count, type)), *all = workspace(bytes_of(starts[blocks], type));
  char *own_shadow = is_scatter ? c->to.d : c->from.d, *all_shadow = is_scatter ? c->from.d : c->to.d;
#define BLOCK_SHADOW(k) (all_shadow ? all_shadow + bytes_of(c->places.at[k], type) : NULL)
  if (is_scatter == back) {
    collect_block(own, own_shadow, bytes_of(c->count, type), back);
    uneven_primal(back ? GATHER : c->kind, 0, own, all, c->count, counts, starts, type, c->root, c->comm, &code);
    for (int k = 0; all_shadow && k < blocks; k++) {
      if (!back) memset(BLOCK_SHADOW(k), 0, bytes_of(counts[k], type));
      add_to(BLOCK_SHADOW(k), all + bytes_of(starts[k], type), counts[k], type);
    }
  } else {
    for (int k = 0; k < blocks; k++)
      collect_block(all + bytes_of(starts[k], type), BLOCK_SHADOW(k), bytes_of(counts[k], type), back);
    if (c->kind == ALLGATHER) MPI_Reduce_scatter(all, own, counts, type, MPI_SUM, c->comm);
    else uneven_primal(SCATTER, 0, all, own, c->count, counts, starts, type, c->root, c->comm, &code);
    if (!back && own_shadow) memset(own_shadow, 0, bytes_of(c->count, type));
    add_to(own_shadow, own, c->count, type);
  }
  free(starts), free(own), free(all);
}

PART(uneven, tangent_after, Uneven *c) { uneven_map(0, c); }

PART(uneven, keep_after, Uneven *c) {
  size_t bytes = blocks_of(c) * sizeof(int);
  if (!bytes) return;
  c->counts.at = memcpy(tape_allocate(bytes, 16), c->counts.at, bytes);
  c->places.at = memcpy(tape_allocate(bytes, 16), c->places.at, bytes);
}

PART(uneven, reverse, Uneven *c) { connect_peers(), uneven_map(1, c); }
