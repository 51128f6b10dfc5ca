/* Lets a replay use shadows whose words hold pointers at some times and adjoints at others.
 *
 * An epoch keeps the first value of each byte of a shadow that its forward sweep reads or writes. Those values change
 * places with the adjoints while it runs again. So each sweep sees just what it would see with one whole tape.
 */
FAST(void, links_touch, Arena *arena, char *address, size_t size) { touch_in(arena, arena->links, address, size); }

FAST(void, links_touch_each, Arena *arena, char *low, char *high, size_t stride, size_t size) {
  if (arena->links) note_writes(arena, arena->links, low, high, stride, size);
}

HISTORY(void, swap_links, Snapshot *links) {
  char held[SHEET];
  for (size_t at = 0; at < links->size;) {
    Run run = run_at(links->runs + at);
    memcpy(held, run.address, run.length);
    memcpy(run.address, links->runs + at + 8, run.length);
    memcpy(links->runs + at + 8, held, run.length);
    at += 8 + run.length;
  }
}
