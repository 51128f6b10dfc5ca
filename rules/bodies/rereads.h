/* Has a library changed what a reverse rule reads, where rules may also write it? `prepare/windows.py` says where.
 *
 * Rules hand adjoints to each other in such memory, so only a change in the forward sweep counts. Each window is hashed
 * at its call, when the sweeps turn, and at its reverse.
 */
#define REREAD(result, name, ...)                     \
  result name(__VA_ARGS__) RUNTIME("reread." #name); \
  result name(__VA_ARGS__)

/* A `HANDED` window is the first word at a pointer that a library is given. It may be scratch too. */
enum { INPUT, MAYBE_SCRATCH, HANDED };

typedef struct {
  uintptr_t low, high;
  size_t bytes, kind;
  uint64_t at_call, at_turn;
  _Bool is_suspect;
} Window;

typedef struct {
  Pending pending;
  size_t count;
  _Bool has_turned;
  Window windows[];
} Rereads;

/* That of one word is the word. */
REREAD(uint64_t, hash_of, const Window *window) {
  uint64_t hash = 0;
  for (uintptr_t at = window->low; at < window->high; at += 8) {
    uint64_t word = 0;
    if (window->high - at >= 8) memcpy(&word, (char *)at, 8);
    else memcpy(&word, (char *)at, window->high - at);
    hash = (hash ^ hash >> 32) * 0x2545F4914F6CDD1D + word;
  }
  return hash;
}

REREAD(Rereads *, begin_call, Arena *arena, size_t count) {
  size_t size = sizeof(Rereads) + count * sizeof(Window);
  Rereads *call = memset(allocate(arena, size, 16), 0, size);
  call->count = count;
  return call;
}

REREAD(INLINE void, widen_window, Rereads *call, size_t k, size_t kind, char *start, size_t size) {
  Window *it = call->windows + k;
  uintptr_t low = (uintptr_t)start;
  if (!it->bytes || low < it->low) it->low = low;
  if (low + size > it->high) it->high = low + size;
  it->bytes += size, it->kind = kind;
}

uintptr_t readable_pages[64] RUNTIME("reread.pages");

/* A library's handle need not be an address at all. */
HELPER _Bool holds_a_word(uintptr_t address) {
  uintptr_t *known = readable_pages + address / PAGE % 64;
  if (address % 4 || address % PAGE > PAGE - 8) return 0;
  if (PUBLISHED(*known) != address / PAGE && readable(address, address + 8)) PUBLISH(*known, address / PAGE);
  return PUBLISHED(*known) == address / PAGE;
}

/* Around a forward rule. A library's handle or scratch that this changes is no input of the calls just before it. */
REREAD(void, watch_handed, Arena *arena, size_t has_run) {
  enum { RECENT_CALLS = 8 };
  Pending *pending = arena->rereads;
  for (int k = 0; pending && k < RECENT_CALLS; k++, pending = pending->older) {
    Rereads *call = (Rereads *)pending;
    for (Window *it = call->windows; it < call->windows + call->count; it++) {
      if (it->kind != HANDED) continue;
      if (has_run && hash_of(it) != it->at_turn) it->high = it->at_call = 0;
      it->at_turn = hash_of(it);
    }
  }
}

/* The gaps in a window may be anyone's, and a pointer may be set only in the reverse sweep. */
REREAD(void, end_call, Arena *arena, Rereads *call) {
  watch_handed(arena, 1);
  for (Window *it = call->windows; it < call->windows + call->count; it++) {
    if (it->kind == HANDED) it->high = it->low + 8 - it->low % 8;
    if (it->low < PAGE || it->high - it->low > it->bytes || (it->kind == HANDED && !holds_a_word(it->low))) it->high = 0;
    it->at_call = hash_of(it);
  }
  call->pending.older = arena->rereads, arena->rereads = &call->pending;
}

/* At the first reverse rule, or at the end of a split forward half. */
void turn(Arena *arena) {
  for (Rereads *call; (call = (Rereads *)arena->rereads); arena->rereads = call->pending.older) {
    call->has_turned = 1;
    for (Window *it = call->windows; it < call->windows + call->count; it++) it->at_turn = hash_of(it);
  }
}

/* A handle may start with a count or a pointer, which its library is free to change. */
HELPER _Bool may_be_float(const Window *it, uint64_t word) { return !word || IS_NO_ADDRESS(word << it->low % 8 * 8); }

/* Before the reverse rule: whether it would find an input changed. */
REREAD(_Bool, has_changed, Arena *arena, Rereads *call) {
  turn(arena);
  for (Window *it = call->windows; call->has_turned && it < call->windows + call->count; it++) {
    _Bool counts = it->kind != HANDED || (may_be_float(it, it->at_call) && may_be_float(it, it->at_turn));
    it->is_suspect = counts && it->at_turn != it->at_call && hash_of(it) == it->at_turn;
    if (it->is_suspect && it->kind == INPUT) return 1;
  }
  return 0;
}

/* After it. What it has neither written nor freed was no scratch. */
REREAD(_Bool, had_changed, Arena *arena, Rereads *call) {
  for (Window *it = call->windows; it < call->windows + call->count; it++)
    if (it->is_suspect && readable(it->low, it->high) && hash_of(it) == it->at_turn) return 1;
  return 0;
}
