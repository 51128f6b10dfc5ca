/* How a library rule is written. docs/libraries.md describes the mechanism. */
#ifndef ENZYME_RULE_H
#define ENZYME_RULE_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../bodies/body.h"

#define SHARED static __attribute__((noinline, unused))

/* Ends the declaration of an operation: a call that stays opaque. `roles` has a letter for each pointer. */
#define OPERATION(name, precision, roles) OPERATION_OF(, name, precision, roles)
/* `home` is the prefix of the library that defines it. */
#define OPERATION_OF(home, name, precision, roles) \
  __asm__(home "operation." #name "." precision "." roles) __attribute__((nothrow))

/* Starts the definition of what an operation does, or of one of its hooks. */
#define PART(name, part, ...)                                    \
  void name##_##part(__VA_ARGS__) __asm__(#name "." #part); \
  void name##_##part(__VA_ARGS__)

/* Defines one of the parts that say which entries an operation writes. */
#define COUNTS(name, part, value, ...)                      \
  long name##_##part(__VA_ARGS__) __asm__(#name "." #part); \
  long name##_##part(__VA_ARGS__) { return value; }

/* A pointer in the record that a hook is given. `d` is null if it is constant. */
#define POINTER(type) \
  type *at, *d;       \
  long stays /* whether the reverse sweep still finds these values at `at` */

/* Every record ends in this many zeroed words, which are the rule's own. If the operation's roles end in `.stops`, the
 * first of them is the call's place in the source. */
enum { SPARE_WORDS = 8 };

void *tape_allocate(size_t bytes, size_t align) __asm__("enzyme.tape.allocate") __attribute__((nothrow));
void tape_defer(void (*function)(void *), void *argument, long, long) __asm__("enzyme.tape.defer")
    __attribute__((nothrow));
void fail(const char *message) __asm__("enzyme.runtime.fail") __attribute__((noreturn, nothrow));

__attribute__((noreturn, cold)) SHARED void fail_at(const char *place, const char *message) {
  /* In one piece, since Python makes its exception of what `fail` is given. */
  char both[strlen(place) + strlen(message) + 1];
  fail(strcat(strcpy(both, place), message));
}

/* A shortcut that tests a float keeps values but not derivatives, so it is for code that is not differentiated again. */
long levels_above(long, long) __asm__("enzyme.iter.i64") __attribute__((const, nothrow));
#define MAY_SHORTCUT (levels_above(0, 1) == 0)

HELPER void *workspace(size_t bytes) {
  void *memory = calloc(bytes ? bytes : 1, 1);
  if (!memory) fail("error: out of memory for the derivative of a library call\n");
  return memory;
}

#endif
