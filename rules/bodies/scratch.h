/* Zeros that stand for the shadow of a constant pointer, which a custom rule may index as far as it does the pointer.
 *
 * Nobody knows the object's extent, but it cannot reach across a page that is not mapped. So scratch memory mirrors the
 * whole stretch of mapped pages, and all calls with pointers into that stretch share it. Only the pages that are touched
 * come to exist.
 */
#include <errno.h>

typedef struct Scratch {
  struct Scratch *next;
  uintptr_t below, above; /* the unmapped pages that bound the stretch */
  uintptr_t start;        /* what `memory` mirrors: the stretch, and room for it to grow */
  size_t size, users;
  char *memory;
} Scratch;

enum { MOST_PROBED = 1024 };

_Bool is_mapped(uintptr_t start, size_t bytes) RUNTIME("is_mapped");
_Bool is_mapped(uintptr_t start, size_t bytes) {
  unsigned char resident[MOST_PROBED];
  int before = errno, is_hole = mincore((void *)start, bytes, resident) && errno != EAGAIN;
  errno = before;
  return !is_hole;
}

/* How many bytes are mapped without a gap, upwards or downwards from a page's start. */
size_t mapped_from(uintptr_t edge, size_t page, _Bool upwards) RUNTIME("mapped_from");
size_t mapped_from(uintptr_t edge, size_t page, _Bool upwards) {
  size_t found = 0;
  for (size_t step = MOST_PROBED * page; step >= page; step /= 2)
    while (is_mapped(upwards ? edge + found : edge - found - step, step)) found += step;
  return found;
}

void drop_scratch(Scratch **link, size_t above_size, _Bool even_in_use) RUNTIME("drop_scratch");
void drop_scratch(Scratch **link, size_t above_size, _Bool even_in_use) {
  for (Scratch *scratch; (scratch = *link);) {
    if (scratch->size > above_size && (even_in_use || !scratch->users))
      *link = scratch->next, munmap(scratch->memory, scratch->size), free(scratch);
    else link = &scratch->next;
  }
}

static inline INLINE Scratch *new_scratch(Scratch **list, uintptr_t start, size_t size, size_t page) {
  char *memory = mmap(NULL, size + 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  Scratch *scratch = memory == MAP_FAILED ? NULL : malloc(sizeof *scratch);
  if (!scratch) return NULL;
  /* A gap on each side keeps it out of the stretches that are measured later. */
  munmap(memory, page), munmap(memory + page + size, page);
  madvise(memory + page, size, MADV_NOHUGEPAGE);
  *scratch = (Scratch){.next = *list, .start = start, .size = size, .memory = memory + page};
  return *list = scratch;
}

/* Null if there is no address space left. */
Scratch *scratch_for(Scratch **list, uintptr_t address) RUNTIME("scratch_for");
Scratch *scratch_for(Scratch **list, uintptr_t address) {
  size_t page = sysconf(_SC_PAGESIZE), count = 0;
  uintptr_t edge = address & -page;
  Scratch *found;
  for (found = *list; found; found = found->next, count++)
    if (edge - found->below - 1 < found->above - found->below && !is_mapped(found->below, page) &&
        !is_mapped(found->above, page))
      return found;

  uintptr_t below = edge - mapped_from(edge, page, 0) - page, above = edge + mapped_from(edge, page, 1);
  found = *list;
  while (found && !(below - found->start < found->size && above - found->start < found->size)) found = found->next;
  if (!found) {
    /* A few are kept, for the stack, the heap and the program's data. */
    if (count >= 4) drop_scratch(list, 0, 0);
    size_t room = ((above - below) / 8 & -page) + 16 * page;
    found = new_scratch(list, below - room, above - below + 2 * room, page);
  }
  if (found) found->below = below, found->above = above;
  return found;
}

/* Ends one use. What the rule wrote must not be read by the next. */
static inline INLINE void clear_scratch(Scratch *scratch, char *memory) {
  while (scratch && (uintptr_t)memory - (uintptr_t)scratch->memory >= scratch->size) scratch = scratch->next;
  if (!scratch) return;
  madvise(scratch->memory, scratch->size, MADV_DONTNEED);
  scratch->users -= scratch->users > 0;
}
