/* The shadows that a derivative lends to constant memory which it uses as a workspace.
 *
 * A loan mirrors a stretch of mapped pages, as `scratch.h` does, so an address has one shadow under any of its names. An
 * object that was there before the call lies wholly inside or outside each stretch that is measured, and so the oldest
 * loan that covers one of its addresses covers all. Loans with different keys are different shadows.
 */
enum { MARKS = 0, SMALLEST_ADDRESS = 4096, BLOCK_HEADER = 64 };

typedef struct Loan {
  struct Loan *next;
  uint64_t key;
  uintptr_t start, end, distance;
  uintptr_t first_mark, last_mark; /* bounds, in a loan of `MARKS` */
  Scratch *used, *kept;
} Loan;

/* The shadow of an allocation that a workspace may come to own. Nobody is left to free it but the ledger. */
typedef struct LentBlock {
  struct LentBlock *next;
  size_t size;
} LentBlock;

/* Of one call of a marker. The threads of a team share it. */
typedef struct Ledger {
  struct Ledger *older;
  Loan *loans, *spare;
  LentBlock *blocks;
  _Bool is_locked;
} Ledger;

#define SHARED(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define EACH_LOAN(loan, ledger) for (Loan *loan = SHARED((ledger)->loans); loan; loan = SHARED(loan->next))

static inline INLINE void lock(Ledger *ledger) {
  while (__atomic_test_and_set(&ledger->is_locked, __ATOMIC_ACQUIRE)) sched_yield();
}

static inline INLINE void unlock(Ledger *ledger) { __atomic_clear(&ledger->is_locked, __ATOMIC_RELEASE); }

static inline INLINE Loan *loan_for(Ledger *ledger, uint64_t key, uintptr_t address) {
  EACH_LOAN(loan, ledger) if (loan->key == key && loan->start <= address && address <= loan->end) return loan;
  return NULL;
}

static inline INLINE Loan *loan_holding(Ledger *ledger, uintptr_t shadow) {
  EACH_LOAN(loan, ledger) if (shadow - (uintptr_t)loan->used->memory < loan->used->size) return loan;
  return NULL;
}

Loan *new_loan(Ledger *ledger, uint64_t key, uintptr_t address) RUNTIME("new_loan");
COLD Loan *new_loan(Ledger *ledger, uint64_t key, uintptr_t address) {
  lock(ledger);
  Loan *loan = loan_for(ledger, key, address), **last = &ledger->loans;
  if (!loan) {
    loan = ledger->spare ? ledger->spare : checked(calloc(1, sizeof *loan));
    ledger->spare = loan->next;
    Scratch *used = checked(scratch_for(&loan->kept, address));
    uintptr_t start = used->below + 1, end = used->above + SMALLEST_ADDRESS - 1;
    /* An outer derivative borrows a shadow for a loan. What lies beside that one may be mapped and unmapped meanwhile. */
    Loan *inner = loan_holding(ledger, address);
    if (inner) start = (uintptr_t)inner->used->memory, end = start + inner->used->size;
    *loan = (Loan){NULL, key, start, end, (uintptr_t)used->memory - used->start, UINTPTR_MAX, 0, used, loan->kept};
    while (*last) last = &(*last)->next;
    __atomic_store_n(last, loan, __ATOMIC_RELEASE);
  }
  unlock(ledger);
  return loan;
}

/* The shadow of `pointer`. That of a null or dangling one is never followed, but must differ from it. */
void *lend(Ledger *ledger, uint64_t key, char *pointer) RUNTIME("lend");
void *lend(Ledger *ledger, uint64_t key, char *pointer) {
  uintptr_t address = (uintptr_t)pointer;
  if (address <= SMALLEST_ADDRESS) return ledger;
  Loan *loan = loan_for(ledger, key, address);
  return (void *)(address + (loan ? loan : new_loan(ledger, key, address))->distance);
}

void *lend_block(Ledger *ledger, size_t size) RUNTIME("lend_block");
void *lend_block(Ledger *ledger, size_t size) {
  /* So large a primal was not allocated either. */
  if (size > SIZE_MAX / 2) size = 0;
  LentBlock *block = checked(aligned_alloc(BLOCK_HEADER, (size + 2 * BLOCK_HEADER - 1) & -BLOCK_HEADER));
  lock(ledger);
  *block = (LentBlock){ledger->blocks, size};
  ledger->blocks = block;
  unlock(ledger);
  return memset((char *)block + BLOCK_HEADER, 0, size);
}

/* How many bytes of shadow the start of an allocation has. */
size_t lent_size(Ledger *ledger, char *primal, char *shadow) RUNTIME("lent_size");
size_t lent_size(Ledger *ledger, char *primal, char *shadow) {
  if (!primal || shadow == primal) return 0;
  if (loan_holding(ledger, (uintptr_t)shadow)) return malloc_usable_size(primal);
  return ((LentBlock *)(shadow - BLOCK_HEADER))->size;
}

/* Notes what kind of thing was stored with a lent shadow, so that an access under another name can be caught. */
void mark_loan(Ledger *ledger, char *start, size_t size, char *shadow, uint64_t kind) RUNTIME("mark_loan");
void mark_loan(Ledger *ledger, char *start, size_t size, char *shadow, uint64_t kind) {
  uintptr_t low = (uintptr_t)start, high = low + size;
  if (!size || !loan_holding(ledger, (uintptr_t)shadow)) return;
  Loan *loan = loan_for(ledger, MARKS, low);
  if (!loan) loan = new_loan(ledger, MARKS, low);
  if (low < SHARED(loan->first_mark) || high > SHARED(loan->last_mark)) {
    lock(ledger);
    if (low < loan->first_mark) __atomic_store_n(&loan->first_mark, low & -SMALLEST_ADDRESS, __ATOMIC_RELEASE);
    if (high > loan->last_mark) __atomic_store_n(&loan->last_mark, high | (SMALLEST_ADDRESS - 1), __ATOMIC_RELEASE);
    unlock(ledger);
  }
  memset((char *)(low + loan->distance), kind, size);
}

static inline INLINE size_t marks_of(Loan *loan, uintptr_t start, size_t size, uint8_t **marks) {
  uintptr_t first = SHARED(loan->first_mark), last = SHARED(loan->last_mark);
  uintptr_t low = start > first ? start : first, high = start + size < last ? start + size : last;
  *marks = (uint8_t *)(low + loan->distance);
  return loan->key == MARKS && low < high ? high - low : 0;
}

/* Whether these bytes have a mark that the access knows nothing of. With a lent shadow, it knows the kinds in `known`. */
_Bool misses_loan(Ledger *ledger, char *start, size_t size, char *shadow, uint64_t known) RUNTIME("misses_loan");
_Bool misses_loan(Ledger *ledger, char *start, size_t size, char *shadow, uint64_t known) {
  uint8_t *marks;
  EACH_LOAN(loan, ledger)
    for (size_t count = marks_of(loan, (uintptr_t)start, size, &marks), k = 0; k < count; k += sizeof(float))
      if (marks[k] && !(known >> marks[k] & 1 && loan_holding(ledger, (uintptr_t)shadow))) return 1;
  return 0;
}

/* The allocator may hand out again what a workspace has freed. */
void unmark_loan(Ledger *ledger, char *start, size_t size) RUNTIME("unmark_loan");
void unmark_loan(Ledger *ledger, char *start, size_t size) {
  uint8_t *marks;
  EACH_LOAN(loan, ledger) {
    size_t count = start ? marks_of(loan, (uintptr_t)start, size, &marks) : 0;
    if (count) memset(marks, 0, count);
  }
}

static inline INLINE void clear_loans(Ledger *ledger) {
  EACH_LOAN(loan, ledger) madvise(loan->used->memory, loan->used->size, MADV_DONTNEED);
}

/* The loans go to `spare` in their order, since the next call is likely to ask for the same stretches. */
void close_ledger(Ledger *ledger, Loan **spare) RUNTIME("close_ledger");
void close_ledger(Ledger *ledger, Loan **spare) {
  clear_loans(ledger);
  for (LentBlock *block; (block = ledger->blocks);) ledger->blocks = block->next, free(block);
  Loan **last = &ledger->loans;
  while (*last) last = &(*last)->next;
  for (*last = ledger->spare; *last;) last = &(*last)->next;
  *last = *spare, *spare = ledger->loans;
}

static inline INLINE void drop_loans(Loan **spare) {
  for (Loan *loan; (loan = *spare);) *spare = loan->next, drop_scratch(&loan->kept, 0, 1), free(loan);
}
