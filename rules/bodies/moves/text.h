/* A shadow's strings have characters of their own, though a library works only on the primal's. */

/* libstdc++'s `std::string`. The capacity shares its place with the characters of a short one. */
typedef struct {
  char *characters;
  size_t size;
  union {
    size_t capacity;
    char inside[16];
  };
} String;

enum { CLEAR, DROP, CONSTRUCT, ASSIGN, APPEND };

HELPER size_t on_heap(const String *string) {
  return string->characters && string->characters != string->inside ? string->capacity : 0;
}

MOVES(void, repeat_string, String *shadow, const String *primal, int64_t change, void *(*allocate)(size_t),
      void (*release)(void *)) {
  if (!shadow) return;
  _Bool exists = change != CLEAR && change != CONSTRUCT;
  if (change < ASSIGN || !shadow->characters || on_heap(shadow) != on_heap(primal)) {
    if (exists && on_heap(shadow)) release(shadow->characters);
    *shadow = (String){shadow->inside};
    if (change < CONSTRUCT) return;
    if (on_heap(primal)) shadow->characters = allocate(primal->capacity + 1), shadow->capacity = primal->capacity;
  }
  size_t same = change == APPEND ? least(shadow->size, primal->size) : 0;
  memcpy(shadow->characters + same, primal->characters + same, primal->size - same + 1);
  shadow->size = primal->size;
}

/* Before Rust's library writes to a `String`, whose pointer and capacity lie at these offsets. */
void give_up_text(Arena *arena, char *shadow, char *primal, int64_t pointer, int64_t capacity, Deferred *release)
    RUNTIME("give_up_text");
void give_up_text(Arena *arena, char *shadow, char *primal, int64_t pointer, int64_t capacity, Deferred *release) {
  if (shadow && bits_at(shadow + capacity) && pointer_at(shadow + pointer) &&
      pointer_at(shadow + pointer) != pointer_at(primal + pointer))
    defer(arena, release, pointer_at(shadow + pointer), bits_at(shadow + capacity), 1);
}

/* After it. */
MOVES(void, lend_text, char *shadow, const char *primal) {
  if (shadow) memcpy(shadow, primal, 3 * sizeof(size_t));
}
