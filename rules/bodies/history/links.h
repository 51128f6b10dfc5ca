/* Lets a replay use shadows whose words hold pointers at some times and adjoints at others.
 *
 * An epoch keeps the first value of each byte of a shadow that its forward sweep reads or writes. Those values change
 * places with the adjoints while it runs again. So each sweep sees just what it would see with one whole tape.
 */
HISTORY(void, note_link, Arena *arena, char *address, size_t size) {
  if (!is_known(arena->links, address, size)) note_bytes(arena->links, address, size, !is_fleeting(arena->history, address));
}

FAST(void, links_touch, Arena *arena, char *address, size_t size) {
  if (arena->links && !is_in_known_line(arena->links, address, size)) note_link(arena, address, size);
}

HISTORY(void, links_touch_each, Arena *arena, char *low, char *high, size_t stride, size_t size) {
  if (stride <= size) return links_touch(arena, low, high - low + size);
  for (char *address = low; arena->links && address <= high; address += stride) links_touch(arena, address, size);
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
