/* Running out of memory stops the program, as it does for a tape. */

/* For what runs once for a pattern. Unrolled and vectorised, it would add a second to each compilation. */
#define RARE static __attribute__((noinline, cold))

__attribute__((noreturn)) void fail(const char *message) __asm__("enzyme.runtime.fail");

static void *found(void *memory) {
  if (!memory) fail("error: out of memory for a sparse derivative\n");
  return memory;
}

#define ZEROS(Type, count) ((Type *)found(calloc((size_t)(count) + 1, sizeof(Type))))

/* Aligned, so that no tangent straddles two lines of the cache. Null if there is no memory. */
static double *new_shadow(size_t floats) {
  size_t bytes = (floats * sizeof(double) + 64) & -(size_t)64;
  double *shadow = aligned_alloc(64, bytes);
  return shadow ? memset(shadow, 0, bytes) : NULL;
}

/* An array that grows. */
typedef struct {
  void *items;
  size_t count, room;
} List;

/* Returns the place after the last item, with room for `more`. */
static inline void *reserve(List *list, size_t more, size_t size) {
  if (list->count + more > list->room) {
    size_t room = 2 * list->room + more;
    list->items = found(realloc(list->items, room * size)), list->room = room;
  }
  return (char *)list->items + list->count * size;
}

#define APPEND(list, Type) (reserve(&(list), 1, sizeof(Type)), (Type *)(list).items + (list).count++)

static void drop(List *list) { free(list->items), *list = (List){0}; }
