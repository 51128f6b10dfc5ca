/* Which words of memory without a shadow have been given active values: a bit for each, in a hash table of pages.
 *
 * Callers pass whether the pointer lacks a shadow, so memory that has one pays for a branch at most. A watch ends when
 * the function returns, which makes it harmless to repeat its calls in a replay. The threads of a team share it.
 */

Watch *open_watch(Arena *arena, size_t has_team) RUNTIME("open_watch");
INLINE Watch *open_watch(Arena *arena, size_t has_team) {
  Watch *watch = allocate(arena, sizeof *watch, 16);
  *watch = (Watch){.older = arena->watch, .has_team = has_team};
  return arena->watch = watch;
}

void end_watch(Watch *watch) RUNTIME("watch.end");
INLINE void end_watch(Watch *watch) {
  if (watch->buckets) drop_pages(watch);
  watch->has_ended = 1;
}

static inline INLINE Page *find_page(Page *page, uintptr_t number) {
  while (page && page->number != number) page = page->next;
  return page;
}

Page *add_page(Watch *watch, uintptr_t number) RUNTIME("add_page");
COLD Page *add_page(Watch *watch, uintptr_t number) {
  while (__atomic_test_and_set(&watch->is_locked, __ATOMIC_ACQUIRE)) sched_yield();
  if (!watch->buckets) __atomic_store_n(&watch->buckets, checked(calloc(BUCKETS, sizeof(Page *))), __ATOMIC_RELEASE);
  Page **bucket = watch->buckets + number % BUCKETS, *page = find_page(*bucket, number);
  if (!page) {
    *(page = checked(malloc(sizeof *page))) = (Page){*bucket, number};
    __atomic_store_n(bucket, page, __ATOMIC_RELEASE);
  }
  __atomic_clear(&watch->is_locked, __ATOMIC_RELEASE);
  return page;
}

static inline INLINE Page *page_of(Watch *watch, uintptr_t at) {
  Page **buckets = SHARED(watch->buckets);
  return buckets ? find_page(SHARED(buckets[at / PAGE % BUCKETS]), at / PAGE) : NULL;
}

/* The bits of the words from `at` that lie before `end` and in one byte of a page. */
static inline INLINE uint8_t bits_from(uintptr_t at, uintptr_t end) {
  uintptr_t last = (at | (8 * WORD - 1)) < end - 1 ? at | (8 * WORD - 1) : end - 1;
  return (2 << last / WORD % 8) - (1 << at / WORD % 8);
}

/* Over `size` bytes at `low`, and at each `stride` up to `high`. */
#define EACH_BYTE(at, end)                                                                       \
  if (stride <= size) size += high - low, high = low, stride = 1;                                \
  for (uintptr_t start = (uintptr_t)low, end; end = start + size, start <= (uintptr_t)high; start += stride) \
    for (uintptr_t at = start; at < end; at = (at | (8 * WORD - 1)) + 1)
#define STRETCH char *low, char *high, size_t stride, size_t size

void mark_words(Watch *watch, STRETCH) RUNTIME("mark_words");
__attribute__((noinline)) void mark_words(Watch *watch, STRETCH) {
  if (watch->has_ended) return;
  EACH_BYTE(at, end) {
    Page *page = page_of(watch, at);
    uint8_t *byte = &(page ? page : add_page(watch, at / PAGE))->bits[at % PAGE / WORD / 8];
    if (watch->has_team) __atomic_fetch_or(byte, bits_from(at, end), __ATOMIC_RELAXED);
    else *byte |= bits_from(at, end);
  }
}

void test_words(Watch *watch, STRETCH, const char *message) RUNTIME("test_words");
__attribute__((noinline)) void test_words(Watch *watch, STRETCH, const char *message) {
  EACH_BYTE(at, end) {
    Page *page = page_of(watch, at);
    if (page && SHARED(page->bits[at % PAGE / WORD / 8]) & bits_from(at, end)) fail(message);
  }
}

void watch_store(size_t lacks_shadow, Watch *watch, STRETCH) RUNTIME("watch.store");
INLINE void watch_store(size_t lacks_shadow, Watch *watch, STRETCH) {
  if (__builtin_expect(lacks_shadow, 0)) mark_words(watch, low, high, stride, size);
}

void watch_load(size_t lacks_shadow, Watch *watch, STRETCH, const char *message) RUNTIME("watch.load");
INLINE void watch_load(size_t lacks_shadow, Watch *watch, STRETCH, const char *message) {
  if (__builtin_expect(lacks_shadow, 0) && SHARED(watch->buckets)) test_words(watch, low, high, stride, size, message);
}

/* Links, the pointers that lead to active values, have marks of their own: those of addresses that no memory has. */
#define AS_LINK(address) ((char *)((uintptr_t)(address) ^ (uintptr_t)1 << 55))

/* The words at `to` come from `from`, where those that are their own shadows are no links. Without it, all are. */
void mark_links(Watch *watch, char *to, char *from, char *shadow, size_t size) RUNTIME("mark_links");
__attribute__((noinline)) void mark_links(Watch *watch, char *to, char *from, char *shadow, size_t size) {
  for (size_t at = 0; !watch->has_ended && at + sizeof(uintptr_t) <= size; at += sizeof(uintptr_t)) {
    uintptr_t word = 0, twin = 1;
    if (from) memcpy(&word, from + at, sizeof word), memcpy(&twin, shadow + at, sizeof twin);
    if (twin && twin != word) mark_words(watch, AS_LINK(to + at), AS_LINK(to + at), 0, sizeof word);
  }
}

void watch_store_links(size_t lacks_shadow, Watch *, char *to, char *from, char *shadow, size_t size) RUNTIME("watch.store_links");
INLINE void watch_store_links(size_t lacks_shadow, Watch *watch, char *to, char *from, char *shadow, size_t size) {
  if (__builtin_expect(lacks_shadow, 0)) mark_links(watch, to, from, shadow, size);
}

void watch_load_link(size_t lacks_shadow, Watch *watch, STRETCH, const char *message) RUNTIME("watch.load_link");
INLINE void watch_load_link(size_t lacks_shadow, Watch *watch, STRETCH, const char *message) {
  watch_load(lacks_shadow, watch, AS_LINK(low), AS_LINK(high), stride, size, message);
}
