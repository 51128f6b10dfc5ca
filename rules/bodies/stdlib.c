/* Functions of the C library that move the program's data or hand out memory through a pointer. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "body.h"

typedef int Compare(const void *, const void *);
typedef int CompareWith(const void *, const void *, void *);

/* A stable merge sort of indices. The elements then move once, so the tape holds the permutation and little else. */
HELPER void sort(char *base, size_t count, size_t size, Compare *plain, CompareWith *with, void *context,
                 int has_context) {
  if (count < 2 || size == 0) return;
  size_t *indices = malloc(2 * count * sizeof *indices);
  char *sorted = malloc(count * size);
  if (!indices || !sorted) abort();

  size_t *from = indices, *to = indices + count;
  for (size_t i = 0; i < count; i++) from[i] = i;
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = count - start > run ? start + run : count, end = count - middle > run ? middle + run : count;
      size_t left = start, right = middle;
      for (size_t i = start; i < end; i++) {
        int take_left = right == end;
        if (left < middle && right < end) {
          const char *a = base + from[left] * size, *b = base + from[right] * size;
          take_left = (has_context ? with(a, b, context) : plain(a, b)) <= 0;
        }
        to[i] = take_left ? from[left++] : from[right++];
      }
    }
    size_t *merged = to;
    to = from;
    from = merged;
  }

  for (size_t i = 0; i < count; i++) __builtin_memcpy(sorted + i * size, base + from[i] * size, size);
  for (size_t i = 0; i < count; i++) __builtin_memcpy(base + i * size, sorted + i * size, size);
  free(sorted);
  free(indices);
}

BODY(void, "qsort", void *base, size_t count, size_t size, Compare *compare) {
  sort(base, count, size, compare, NULL, NULL, 0);
}

BODY(void, "qsort_r", void *base, size_t count, size_t size, CompareWith *compare, void *context) {
  sort(base, count, size, NULL, compare, context, 1);
}

BODY(void *, "bsearch", const void *key, const void *base, size_t count, size_t size, Compare *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *element = (char *)base + middle * size;
    int order = compare(key, element);
    if (order == 0) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}

BODY(int, "posix_memalign", void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || (alignment & (alignment - 1))) return EINVAL;
  void *memory = aligned_alloc(alignment, size);
  if (!memory) return ENOMEM;
  *result = memory;
  return 0;
}

/* A product that overflows becomes a size that realloc rejects, with the same errno. */
BODY(void *, "reallocarray", void *memory, size_t count, size_t size) {
  size_t bytes;
  return realloc(memory, __builtin_mul_overflow(count, size, &bytes) ? (size_t)-1 : bytes);
}

BODY(char *, "strdup", const char *text) {
  char *copy = malloc(strlen(text) + 1);
  return copy ? strcpy(copy, text) : NULL;
}

BODY(void *, "mempcpy", void *to, const void *from, size_t size) {
  __builtin_memcpy(to, from, size);
  return (char *)to + size;
}

BODY(void, "bcopy", const void *from, void *to, size_t size) { __builtin_memmove(to, from, size); }
BODY(void, "bzero", void *to, size_t size) { __builtin_memset(to, 0, size); }
BODY(void, "explicit_bzero", void *to, size_t size) { __builtin_memset(to, 0, size); }

/* What _FORTIFY_SOURCE makes of the copies. */
_Noreturn void __chk_fail(void);
#define CHECKED(name, Source)                                                          \
  BODY(void *, "__" #name "_chk", void *to, Source source, size_t size, size_t room) { \
    if (size > room) __chk_fail();                                                     \
    return __builtin_##name(to, source, size);                                         \
  }
CHECKED(memcpy, const void *)
CHECKED(memmove, const void *)
CHECKED(memset, int)

/* Seen for what they are, since they may be given the bits of a float. */
BODY(unsigned, "htonl", unsigned bits) { return __builtin_bswap32(bits); }
BODY(unsigned, "ntohl", unsigned bits) { return __builtin_bswap32(bits); }
BODY(unsigned short, "htons", unsigned short bits) { return __builtin_bswap16(bits); }
BODY(unsigned short, "ntohs", unsigned short bits) { return __builtin_bswap16(bits); }
