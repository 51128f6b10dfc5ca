/* Runs a loop with a tape while that fits the budget, and from then on with checkpoints. Sizes are measured, so nothing
 * need be known of the trip count. */
#include "blocks.h"
#include "links.h"
#include "schedule.h"

/* Each runs up to `count` iterations from `state`, whose first byte says whether the loop goes on. */
typedef void Untaped(char *state, size_t count, void *unused);
typedef void *Forward(char *state, size_t count, void *unused);
typedef void Reverse(void *frame, void *tangents);

typedef struct Stretch {
  struct Stretch *older;
  void *frame;
} Stretch;

enum { IS_FOLLOWED = 1, MAY_GROW = 2 };

/* One run of one loop. */
typedef struct {
  Untaped *untaped; /* null if only the same code would be sure to round the same way */
  Forward *forward;
  Reverse *reverse;
  size_t count; /* of its iterations; zero if that is not known */
  size_t size, budget, flags;
  size_t each; /* the bytes of an iteration's tape */
  Stretch *taped;
  Epoch *earlier;
  Position start, end;
} Trip;

HISTORY(void, drop_history, uint64_t address, uint64_t unused, uint64_t also_unused) {
  History *history = (History *)address;
  history->arena->history = history->outer, history->arena->noting = history->outer_noting;
  history->arena->links = history->outer_links;
  while (history->epochs) drop_epoch(history);
  drop_sheets(history->sheets), drop_sheets(history->links), drop_sheets(history->last_values), drop_blocks(history);
  free(history->results);
}

HISTORY(void, open_history, Arena *arena, char *frame) {
  History *history = allocate(arena, sizeof *history, 16);
  *history = (History){arena->history, arena, arena->noting, arena->links, .frame = frame, .redo = arena->redo.count};
  arena->history = history, arena->noting = arena->links = NULL;
  defer(arena, drop_history, history, 0, 0);
}

/* After the reverse sweep: memory gets its last values back. */
HISTORY(void, end_history, Arena *arena) { settle(arena, arena->history->redo, arena->deferred.count); }

/* Before a tie's join is mended. */
HISTORY(void, touch_mended, Arena *arena, Trial **open, int store) {
  if (!*open || !arena->noting) return;
  for (Mended *it = mend_bytes(arena, *open, store); it; it = it->older) touch(arena, it->address, 1);
}

HISTORY(size_t, bytes_on, Arena *arena) {
  if (!arena->chunk) return 0;
  size_t bytes = arena->next - (char *)arena->chunk;
  for (Chunk *chunk = arena->chunk->older; chunk; chunk = chunk->older) bytes += chunk->end - (char *)chunk;
  return bytes;
}

HELPER size_t bytes_taken(History *history) { return history->heap + bytes_on(history->arena); }

/* Returns the bytes of tape that it has thrown away. */
HISTORY(size_t, pass_over, History *history, const Trip *trip, char *state, size_t count) {
  char *mark = history->arena->next;
  size_t before = bytes_taken(history);
  if (trip->untaped) trip->untaped(state, count, NULL);
  else trip->forward(state, count, NULL);
  size_t bytes = bytes_taken(history) - before;
  release(history->arena, mark);
  return bytes;
}

/* One epoch, whose size it returns. */
HISTORY(size_t, record_epoch, History *history, const Trip *trip, char *state, size_t leaves, size_t leaf) {
  Epoch *epoch = open_epoch(history, state, trip->size);
  history->scratch = history->arena->next, history->arena->links = ready(&history->links);
  for (epoch->leaf = leaf; epoch->leaves < leaves && *state; epoch->leaves++)
    pass_over(history, trip, state, leaf), end_leaf(history);
  history->scratch = NULL, history->arena->links = NULL;
  epoch->links = pack_sheets(history->links);
  return sizeof *epoch + trip->size + epoch->links->size + close_epoch(history);
}

/* For checkpoints of `size` bytes each. By default a large state gets more, rather than cost further runs of the loop. */
HELPER size_t allowance(const Trip *trip, size_t size) {
  enum { STATES = 64, LARGEST = 512 << 20 };
  return trip->flags & MAY_GROW ? most(trip->budget, least(STATES * (size + trip->each), LARGEST)) : trip->budget;
}

HELPER void tape_while_it_fits(History *history, Trip *trip, char *state) {
  size_t before = bytes_taken(history), spent = history->taped;
  for (size_t done = 0, count = 1; count && *state;) {
    Stretch *stretch = allocate(history->arena, sizeof *stretch, 16);
    *stretch = (Stretch){trip->taped, trip->forward(state, count, NULL)}, trip->taped = stretch;
    size_t bytes = bytes_taken(history) - before;
    done += count, trip->each = bytes / done + 1, history->taped = spent + bytes;
    count = least(16 * done, (trip->budget - least(trip->budget, history->taped)) / trip->each);
  }
}

/* With no idea of the count, a leaf's tape keeps pace with the checkpoints so far, which takes 1.4 times the least.
 * Past their allowance, an epoch takes ever more leaves, and is divided when its turn comes. */
HELPER void checkpoint_the_rest(History *history, const Trip *trip, char *state) {
  for (size_t kept = 0, done = 0, leaves = 1, leaf = most(1, trip->budget / 2 / trip->each); *state;) {
    size_t size = record_epoch(history, trip, state, leaves, leaf), allowed = allowance(trip, size);
    kept += size, done += leaves * leaf;
    double count = trip->count ?: likely_count(history->epochs->state, state, leaves * leaf, done);
    size_t bytes = count ? leaf_bytes(count, size, trip->each) : kept + trip->each;
    if (trip->flags & MAY_GROW) leaf = most(leaf, least(bytes, allowed + trip->each) / trip->each);
    if (kept > allowed) leaves += leaves / most(1, allowed / size / 4) + 1;
  }
}

HISTORY(Trip *, run_loop, Arena *arena, char *state, Untaped *untaped, Forward *forward, Reverse *reverse, size_t count,
        size_t size, size_t budget, size_t flags) {
  History *history = arena->history;
  Trip *trip = allocate(arena, sizeof *trip, 16);
  *trip = (Trip){untaped, forward, reverse, count, size, budget, flags};
  if (history->scratch) { /* under another loop that keeps no tape */
    for (size_t some = 1; *state;) some *= 1 + (pass_over(history, trip, state, some) < budget / 4);
    return trip;
  }
  tape_while_it_fits(history, trip, state);
  /* The epochs so far are those of earlier loops, and of inner ones. */
  _Bool was_noting = arena->noting;
  trip->earlier = history->epochs, trip->start = history->at;
  checkpoint_the_rest(history, trip, state);
  trip->end = history->at;
  if (flags & IS_FOLLOWED || (was_noting && !arena->noting)) open_epoch(history, state, 0);
  return trip;
}

void unwind_epochs(History *, const Trip *, Epoch *, Sheets *, void *) RUNTIME("history.unwind_epochs");

/* Memory is as it was at the epoch's start. */
HELPER void replay(History *history, const Trip *trip, Epoch *epoch, void *tangents) {
  Arena *arena = history->arena;
  char *mark = arena->next, *state = memcpy(allocate(arena, trip->size, 64), epoch->state, trip->size);
  size_t redo = arena->redo.count, taped = history->taped, leaves = epoch->leaves;
  Position at = history->at;
  history->at = epoch->start, history->taped = 0, history->replays++, arena->is_refilled = 1;
  swap_links(epoch->links);
  void *frame = leaves == 1 ? trip->forward(state, epoch->leaf, NULL) : NULL;
  size_t size = sizeof *epoch + trip->size + epoch->before->size + epoch->links->size;
  size_t parts = most(2, allowance(trip, size) / 2 / size);
  for (size_t left = leaves, span = (leaves + parts - 1) / parts; leaves > 1 && left; left -= span)
    record_epoch(history, trip, state, span = least(span, left), epoch->leaf);
  if (memcmp(&history->at, &epoch->end, sizeof at)) diverge();
  swap_links(epoch->links);
  if (leaves > 1) {
    unwind_epochs(history, trip, epoch, NULL, tangents);
  } else {
    trip->reverse(frame, tangents);
    for (Held **born = history->born + epoch->start.blocks; born < history->born + epoch->end.blocks; born++)
      if (*born && (*born)->role == FLOAT_SHADOW) memset((*born)->start, 0, (*born)->size);
  }
  history->at = at, history->taped = taped, history->replays--, arena->redo.count = redo;
  release(arena, mark);
}

__attribute__((noinline)) void unwind_epochs(History *history, const Trip *trip, Epoch *earlier, Sheets *last_values,
                                             void *tangents) {
  for (Epoch *epoch; (epoch = history->epochs) != earlier; drop_epoch(history)) {
    put_back(epoch->before, last_values);
    if (epoch->leaves) replay(history, trip, epoch, tangents), put_back(epoch->before, NULL);
  }
}

HISTORY(void, reverse_loop, Arena *arena, const Trip *trip, void *tangents) {
  History *history = arena->history;
  close_epoch(history);
  if (history->epochs != trip->earlier) {
    /* An outer replay has kept the last values already. */
    Sheets *last_values = history->replays ? NULL : ready(&history->last_values);
    for (size_t k = trip->start.blocks; last_values && k < trip->end.blocks; k++) {
      Held *block = history->born[k];
      if (block && !block->is_freed && block->role <= ZEROED_PRIMAL) note_bytes(last_values, block->start, block->size, 1);
    }
    unwind_epochs(history, trip, trip->earlier, last_values, tangents);
    if (last_values) append(&arena->redo, SNAPSHOT_ON_HEAP, (uintptr_t)pack_sheets(last_values));
  }
  for (Stretch *stretch = trip->taped; stretch; stretch = stretch->older) trip->reverse(stretch->frame, tangents);
}
