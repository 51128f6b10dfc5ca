/* Undoes all the writes of a nest of loops at once, from a snapshot on the tape. `enzyme_py/optimise/nests.py` has why. */
#define NEST(inlining, result, name, ...)          \
  result name(__VA_ARGS__) RUNTIME("nest." #name); \
  inlining result name(__VA_ARGS__)
#define APART __attribute__((noinline))

/* Returns the place for the snapshot's address. An exception may have left the sheets of another nest. */
NEST(APART, Snapshot **, open_nest, Arena *arena) {
  if (ready(&arena->nest)->used) clear_sheets(arena->nest);
  return allocate(arena, sizeof(Snapshot *), 16);
}

NEST(APART, void, note_in_nest, Arena *arena, char *address, size_t size) {
  if (!is_known(arena->nest, address, size)) note_bytes(arena->nest, address, size, 1);
}

void touch_in_nest(Arena *arena, char *address, size_t size) RUNTIME("nest.touch");
INLINE void touch_in_nest(Arena *arena, char *address, size_t size) {
  if (!is_in_known_line(arena->nest, address, size)) note_in_nest(arena, address, size);
}

void touch_each_in_nest(Arena *arena, char *low, char *high, size_t stride, size_t size) RUNTIME("nest.touch_each");
APART void touch_each_in_nest(Arena *arena, char *low, char *high, size_t stride, size_t size) {
  Sheets *sheets = arena->nest;
  if (stride > size)
    for (char *address = low; address <= high; address += stride) touch_in_nest(arena, address, size);
  else if (low != sheets->last_start || high + size != sheets->last_end)
    note_bytes(sheets, sheets->last_start = low, (sheets->last_end = high + size) - low, 1);
}

NEST(APART, void, close_nest, Arena *arena, Snapshot **place) {
  *place = allocate(arena, sizeof **place + pack_runs(arena->nest, NULL), 16);
  (*place)->size = pack_runs(arena->nest, (*place)->runs);
  clear_sheets(arena->nest);
}

/* Before the nest's reverse: the caller must get back what its bytes hold now. */
NEST(APART, void, redo_nest, Arena *arena, Snapshot **place) {
  Snapshot *before = *place, *now = allocate(arena, sizeof *now + before->size, 16);
  now->size = before->size;
  for (size_t at = 0; at < before->size;) {
    Run run = run_at(before->runs + at);
    memcpy(now->runs + at, before->runs + at, 8), memcpy(now->runs + at + 8, run.address, run.length);
    at += 8 + run.length;
  }
  append(&arena->redo, SNAPSHOT_ON_TAPE, (uintptr_t)now);
}

NEST(APART, void, undo_nest, Arena *arena, Snapshot **place) { put_back(*place, NULL); }
