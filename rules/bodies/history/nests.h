/* Undoes all the writes of a nest of loops at once, from a snapshot on the tape. `enzyme_py/optimise/nests.py` has why. */
#define NEST(inlining, result, name, ...)          \
  result name(__VA_ARGS__) RUNTIME("nest." #name); \
  inlining result name(__VA_ARGS__)
#define APART __attribute__((noinline))

typedef struct {
  Snapshot *before, *after;
  size_t entry; /* of `after`, in the log of what to put back */
  char *end;    /* of the tape, once `after` lay on it */
} Nest;

/* An exception may have left the sheets of another nest. */
NEST(APART, Nest *, open_nest, Arena *arena) {
  if (ready(&arena->nest)->used) clear_sheets(arena->nest);
  Nest *nest = allocate(arena, sizeof *nest, 16);
  nest->after = NULL;
  return nest;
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

NEST(APART, void, close_nest, Arena *arena, Nest *nest) {
  nest->before = allocate(arena, sizeof(Snapshot) + pack_runs(arena->nest, NULL), 16);
  nest->before->size = pack_runs(arena->nest, nest->before->runs);
  clear_sheets(arena->nest);
}

/* Before the nest's reverse: the caller must get back what its bytes hold now. */
NEST(APART, void, redo_nest, Arena *arena, Nest *nest) {
  Snapshot *before = nest->before, *after = nest->after = allocate(arena, sizeof *after + before->size, 16);
  after->size = before->size;
  for (size_t at = 0; at < before->size;) {
    Run run = run_at(before->runs + at);
    memcpy(after->runs + at, before->runs + at, 8), memcpy(after->runs + at + 8, run.address, run.length);
    at += 8 + run.length;
  }
  nest->entry = arena->redo.count, nest->end = arena->next;
  append(&arena->redo, SNAPSHOT_ON_TAPE, (uintptr_t)after);
}

/* The old bytes are then spent, so the final ones take their place and leave the end of the tape to the next nest. */
NEST(APART, void, undo_nest, Arena *arena, Nest *nest) {
  put_back(nest->before, NULL);
  if (!nest->after || arena->next != nest->end) return;
  memcpy(nest->before->runs, nest->after->runs, nest->after->size);
  arena->redo.entries[nest->entry].word[1] = (uintptr_t)nest->before;
  arena->next = (char *)nest->after;
}
