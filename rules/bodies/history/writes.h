/* The history of one call of a marker: what its writes overwrote, and the results of the calls that must run once.
 *
 * From the first checkpoint on, time is cut into epochs. Putting back their snapshots, the newest first, gives memory as
 * it was at the start of any of them. `enzyme_py/optimise/history` writes the calls.
 */
typedef struct {
  size_t bytes, blocks;
  size_t threads; /* of all teams so far */
} Position;

typedef struct Epoch {
  struct Epoch *older;
  Snapshot *before, *links;
  size_t leaves, leaf; /* a leaf is as many iterations as are taped at once; the code after a loop has none */
  Position start, end; /* in the logs */
  char state[];
} Epoch;

/* A hash table of records that start with their key. */
typedef struct {
  char *items;
  size_t count, capacity;
} Table;

typedef struct History {
  struct History *outer;
  Arena *arena;
  Sheets *outer_noting, *outer_links, *sheets, *links, *last_values;
  Epoch *epochs;
  char *frame;   /* the root's: the variables below it are gone by the time of the reverse sweep */
  char *floor;   /* while a team runs: the frame that started it */
  Chunk *newest; /* and the arena's chunk at that time */
  char *scratch; /* while a loop runs without a tape: the arena's mark, past which nothing lasts */
  size_t replays, redo, taped, heap;
  Position at, logged, room;
  char *results;
  struct Held **born, *blocks, *freed;
  Table by_address, by_kind;
} History;

HISTORY(__attribute__((noreturn)) void, diverge, void) {
  static const char message[] RUNTIME("history.diverged") =
      "error: a checkpointed loop took another way when it ran again: build with --disable=checkpoint\n";
  fail(message);
}

static inline INLINE _Bool is_fleeting(History *history, char *address) {
  if ((history->floor ?: (char *)__builtin_frame_address(0)) <= address && address < history->frame) return 1;
  Chunk *newest = history->floor ? history->newest : history->arena->chunk;
  for (Chunk *chunk = history->scratch ? newest : NULL; chunk; chunk = chunk->older) {
    if ((char *)chunk < history->scratch && history->scratch <= chunk->end)
      return history->scratch <= address && address < chunk->end;
    if ((char *)chunk < address && address < chunk->end) return 1;
  }
  return 0;
}

HISTORY(void, note_write, Arena *arena, Sheets *sheets, char *address, size_t size) {
  if (!is_known(sheets, address, size)) note_bytes(sheets, address, size, !is_fleeting(arena->history, address));
}

/* `sheets` are null while nothing is noted. */
static inline INLINE void touch_in(Arena *arena, Sheets *sheets, char *address, size_t size) {
  if (__builtin_expect(sheets && !is_in_known_line(sheets, address, size), 0)) note_write(arena, sheets, address, size);
}

HISTORY(void, note_writes, Arena *arena, Sheets *sheets, char *low, char *high, size_t stride, size_t size) {
  if (stride <= size) return touch_in(arena, sheets, low, high - low + size);
  for (char *address = low; address <= high; address += stride) touch_in(arena, sheets, address, size);
}

/* Before a write. */
FAST(void, touch, Arena *arena, char *address, size_t size) { touch_in(arena, arena->noting, address, size); }

/* Before a loop that writes `size` bytes at every `stride` from `low` to `high`. */
FAST(void, touch_each, Arena *arena, char *low, char *high, size_t stride, size_t size) {
  if (arena->noting) note_writes(arena, arena->noting, low, high, stride, size);
}

/* Before a library writes a matrix that reaches `whole` bytes. */
FAST(void, touch_columns, Arena *arena, char *start, size_t whole, size_t column, size_t step) {
  if (whole) touch_each(arena, start, start + whole - column, step, column);
}

HISTORY(size_t, close_epoch, History *history) {
  if (!history->arena->noting) return 0;
  Epoch *epoch = history->epochs;
  history->arena->noting = NULL;
  epoch->before = pack_sheets(history->sheets), epoch->end = history->at;
  return epoch->before->size;
}

HISTORY(Epoch *, open_epoch, History *history, const char *state, size_t size) {
  close_epoch(history);
  Epoch *epoch = checked(malloc(sizeof *epoch + size));
  *epoch = (Epoch){.older = history->epochs, .start = history->at};
  memcpy(epoch->state, state, size);
  history->arena->noting = ready(&history->sheets);
  return history->epochs = epoch;
}

static inline INLINE void drop_epoch(History *history) {
  Epoch *epoch = history->epochs;
  history->epochs = epoch->older;
  free(epoch->before), free(epoch->links), free(epoch);
}

/* ---- What must run once */

FAST(int64_t, replays, Arena *arena) { return arena->history->replays; }

FAST(char *, recall, Arena *arena, size_t size) {
  History *history = arena->history;
  if ((history->at.bytes += size) > history->logged.bytes) diverge();
  return history->results + history->at.bytes - size;
}

FAST(void, remember, Arena *arena, const char *result, size_t size) {
  History *history = arena->history;
  if (!history->scratch) return;
  if ((history->logged.bytes += size) > history->room.bytes)
    history->results = checked(realloc(history->results, history->room.bytes = 3 * history->logged.bytes / 2 + 256));
  memcpy(history->results + history->at.bytes, result, size);
  history->at.bytes += size;
}
