/* Lets the threads of a parallel region note their writes in the history of the thread that starts it. */
enum { LARGEST_SHARED_SHIFT = 50 };

/* The table cannot grow while it is shared. */
HELPER void share_sheets(Sheets *sheets) {
  if (!sheets) return;
  size_t shift = least(sheets->shift, LARGEST_SHARED_SHIFT);
  while (2 * sheets->count >> (64 - shift)) shift -= 2;
  if (shift != sheets->shift) spread_sheets(sheets, shift);
  sheets->is_shared = 1;
}

HISTORY(Arena *, fork_team, char *frame) {
  Arena *arena = own_arena();
  if (arena->history) arena->history->floor = frame, arena->history->newest = arena->chunk;
  share_sheets(arena->noting), share_sheets(arena->links);
  return arena;
}

/* `taped` is what the threads' own tapes hold. */
HISTORY(void, join_team, Arena *arena, size_t threads, size_t taped) {
  if (arena->noting) arena->noting->is_shared = 0;
  if (arena->links) arena->links->is_shared = 0;
  if (arena->history) arena->history->floor = NULL, arena->history->heap += taped, arena->history->at.threads += threads;
}

/* Runs one thread's part. */
HISTORY(void, as_member, Arena *leader, void (*region)(void *, void **), void *arguments, void **frame) {
  Arena *arena = current();
  if (arena == leader) return region(arguments, frame);
  History *history = arena->history;
  Sheets *noting = arena->noting, *links = arena->links;
  arena->history = leader->history, arena->noting = leader->noting, arena->links = leader->links;
  region(arguments, frame);
  arena->history = history, arena->noting = noting, arena->links = links;
}
