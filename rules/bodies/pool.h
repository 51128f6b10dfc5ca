/* The large chunks of ended split-mode tapes, by the logarithm of their size. The threads of a region have such tapes,
 * and one thread frees what another will need. Whoever finds the pool busy for long, as after a `fork`, does without. */
enum { SMALLEST_POOLED = 16 << 10 };

struct {
  Chunk *chunks[64];
  size_t held;
  _Bool is_busy;
} pool RUNTIME("pool");

static inline INLINE _Bool enter_pool(void) {
  enum { TRIES = 256 };
  for (int tries = 0; tries < TRIES; tries++)
    if (!__atomic_test_and_set(&pool.is_busy, __ATOMIC_ACQUIRE)) return 1;
  return 0;
}

static inline INLINE void leave_pool(void) { __atomic_clear(&pool.is_busy, __ATOMIC_RELEASE); }

static inline INLINE Chunk **pool_for(size_t bytes) {
  size_t room = bytes - sizeof(Chunk);
  return room >= SMALLEST_POOLED && !(room & (room - 1)) && enter_pool() ? pool.chunks + __builtin_ctzl(room) : NULL;
}

static inline INLINE Chunk *take_chunk(size_t bytes) {
  Chunk **list = pool_for(bytes), *chunk = list ? *list : NULL;
  if (chunk) *list = chunk->older, pool.held -= bytes;
  if (list) leave_pool();
  return chunk ? chunk : malloc(bytes);
}

static inline INLINE void return_chunk(Chunk *chunk, size_t bytes) {
  Chunk **list = pool_for(bytes);
  if (list && pool.held + bytes <= MOST_KEPT) chunk->older = *list, *list = chunk, pool.held += bytes;
  else free(chunk);
  if (list) leave_pool();
}

static inline INLINE void empty_pool(void) {
  if (!enter_pool()) return;
  for (Chunk **list = pool.chunks, *chunk; list < pool.chunks + 64; list++)
    while ((chunk = *list)) *list = chunk->older, free(chunk);
  pool.held = 0, leave_pool();
}
