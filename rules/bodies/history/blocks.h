/* The heap blocks that a replay must find again where they were. None goes back to its allocator before the marker ends.
 *
 * A loop that runs without a tape reuses the blocks that it has freed, but only in a later leaf, so that the reverse of
 * a leaf can read any of its blocks. A shadow is reused only if it holds nothing but floats. Those are zero in the forward
 * sweep, and are cleared when the leaf that began with the block has been reversed.
 */
enum { PRIMAL, ZEROED_PRIMAL, FLOAT_SHADOW, OTHER_SHADOW };
#define NO_BLOCK ((char *)-1)

typedef struct Held {
  char *start;
  size_t size;
  uint64_t kind, role; /* blocks of one kind and size can stand for each other, unless the kind is zero */
  Deferred *free;
  uint64_t free_arguments[2];
  struct Held *older, *next;
  struct Held *shadows; /* of a primal: those that would have been on the tape, and so have no `free` of their own */
  _Bool is_freed, is_ours;
} Held;

typedef struct {
  char *key;
  Held *block;
} Listing;

HELPER Listing *listing(Table *table, uintptr_t key, _Bool adds) {
  return look_up(table, sizeof(Listing), (char *)key, adds);
}
HELPER Held *held_at(History *history, char *start) {
  Listing *found = start ? listing(&history->by_address, (uintptr_t)start, 0) : NULL;
  return found ? found->block : NULL;
}
HELPER Held **spares_for(History *history, uint64_t kind, size_t size) {
  return &listing(&history->by_kind, (kind * SCRAMBLER + 2 * size) | 1, 1)->block;
}

HISTORY(char *, begin_block, History *history, Held *block) {
  if (!history->replays) {
    if (history->logged.blocks++ == history->room.blocks)
      history->born = checked(realloc(history->born, (history->room.blocks = 2 * history->logged.blocks) * sizeof block));
    history->born[history->at.blocks] = block;
  }
  history->at.blocks++;
  if (!block) return NULL;
  if (history->scratch && block->role <= ZEROED_PRIMAL) note_bytes(history->sheets, block->start, block->size, 0);
  if (block->role == ZEROED_PRIMAL) memset(block->start, 0, block->size);
  return block->start;
}

/* `NO_BLOCK` asks for a call of the allocator, and then of `hold_block`. */
HISTORY(char *, take_block, Arena *arena, size_t size, uint64_t kind, uint64_t role) {
  History *history = arena->history;
  history->heap += size;
  if (history->replays) {
    if (history->at.blocks >= history->logged.blocks) diverge();
    Held *block = history->born[history->at.blocks];
    if (block && (block->size != size || block->role != role)) diverge();
    return begin_block(history, block);
  }
  Held **spares = history->scratch && kind ? spares_for(history, kind, size) : NULL, *block = spares ? *spares : NULL;
  if (!block || block->size != size || block->kind != kind || block->role != role) return NO_BLOCK;
  *spares = block->next, block->is_freed = 0;
  return begin_block(history, block);
}

HISTORY(char *, hold_block, Arena *arena, char *start, size_t size, uint64_t kind, uint64_t role) {
  History *history = arena->history;
  if (start && role >= FLOAT_SHADOW) memset(start, 0, size);
  if (!history->scratch) return start;
  if (!start) return begin_block(history, NULL);
  Held *block = checked(malloc(sizeof *block));
  *block = (Held){start, size, role == OTHER_SHADOW ? 0 : kind, role, .older = history->blocks};
  history->blocks = listing(&history->by_address, (uintptr_t)start, 1)->block = block;
  return begin_block(history, block);
}

/* In place of the tape, for a shadow that may outlive its leaf. */
HISTORY(char *, shadow_block, Arena *arena, char *primal, size_t size, size_t align, uint64_t role) {
  History *history = arena->history;
  if (!history->scratch && !history->replays) return memset(allocate(arena, size, align), 0, size);
  void *start = take_block(arena, size, align, role);
  if (start == NO_BLOCK) {
    if (posix_memalign(&start, align, size + 1)) checked(NULL);
    hold_block(arena, start, size, align, role);
  }
  if (history->replays) return start;
  Held *block = held_at(history, start), *owner = held_at(history, primal);
  block->is_ours = 1;
  if (owner) block->next = owner->shadows, owner->shadows = block;
  return start;
}

HELPER void set_free(History *history, Held *block) {
  block->is_freed = 1;
  if (history->scratch && block->kind) block->next = history->freed, history->freed = block;
}

/* In place of `function(start, first, second)`, which frees. */
HISTORY(void, give_block, Arena *arena, Deferred *function, char *start, uint64_t first, uint64_t second) {
  History *history = arena->history;
  Held *block = held_at(history, start);
  if (block && history->scratch && block->role <= ZEROED_PRIMAL) note_bytes(history->sheets, start, block->size, 1);
  if (history->replays || !start) return;
  if (!block) return defer(arena, function, start, first, second);
  block->free = function, block->free_arguments[0] = first, block->free_arguments[1] = second;
  set_free(history, block);
  for (Held *shadow; (shadow = block->shadows); set_free(history, shadow)) block->shadows = shadow->next;
}

/* In place of `realloc`. It leaves room to grow, since no old block is freed for a while. */
HISTORY(char *, resize_block, Arena *arena, char *old, size_t size) {
  enum { OF_MALLOC = 1 };
  size_t room = malloc_usable_size(old);
  if (size && size <= room) return old;
  char *start = NULL;
  if (size || !old) {
    size = most(size, room + room / 2);
    if ((start = take_block(arena, size, OF_MALLOC, PRIMAL)) == NO_BLOCK)
      start = hold_block(arena, malloc(size), size, OF_MALLOC, PRIMAL);
    if (!start) return NULL;
    if (old) memcpy(start, old, room);
  }
  give_block(arena, (Deferred *)(void *)free, old, 0, 0);
  return start;
}

HELPER void end_leaf(History *history) {
  for (Held *block; (block = history->freed);) {
    Held **spares = spares_for(history, block->kind, block->size);
    history->freed = block->next, block->next = *spares, *spares = block;
  }
}

HELPER void drop_blocks(History *history) {
  for (Held *block; (block = history->blocks); free(block)) {
    history->blocks = block->older;
    if (block->is_ours) free(block->start);
    else if (block->is_freed) block->free((uintptr_t)block->start, block->free_arguments[0], block->free_arguments[1]);
  }
  free(history->born), free(history->by_address.items), free(history->by_kind.items);
}
