/* The run-time part of `--check`. docs/checking.md describes it. */
#define _GNU_SOURCE
#include "site.h"

#include "isolate.h"
#include "trace.h"

#include "branches.h"
#include "judge.h"
#include "shape.h"

#include "compare.h"

/* One for the whole program: a marker that is met during a check is not checked again. */
__attribute__((weak, visibility("hidden"))) _Bool is_checking ENTRY("is_checking");

static void check_in_child(int64_t call) {
  is_checking = 1;
  random_state = call;
  if (!isolate()) return say(UNRUNNABLE, "this system cannot run `%s` in isolation", site->function);
  int64_t before = shared->said;
  shared->said &= ~(1 << AGREES);
  for (lane = 0; lane < site->width && !found(MISMATCH); lane++) check_lane();
  if (shared->said != (before & ~(1 << AGREES))) return;
  if (shared->compared && !(before >> AGREES & 1))
    say(AGREES, "the derivative of `%s` agrees with finite differences", site->function);
  else if (!shared->compared && !before)
    say(UNSEEN, "`%s` was not seen to use both an active input and a finite active output", site->function);
}

void check(Site *marker, char *arguments) ENTRY("run");
__attribute__((noinline)) void check(Site *marker, char *arguments) {
  int64_t said = __atomic_load_n(&marker->said, __ATOMIC_RELAXED);
  if (is_checking || said >> MISMATCH & 1) return;
  int saved_errno = errno;
  int64_t call = __atomic_add_fetch(&marker->calls, 1, __ATOMIC_RELAXED);
  const char *most = getenv("ENZYME_PY_CHECK_CALLS");
  if (!most || !*most || (uint64_t)call <= read_number(most, NULL, 10)) {
    Shared *results = reserve(sizeof *results, MAP_SHARED);
    if (results) results->said = said;
    long child = results ? spawn(1) : -1;
    if (!child) {
      site = marker, shared = results, packed = arguments;
      check_in_child(call);
      _exit(0);
    }
    if (child > 0) {
      await(child);
      __atomic_or_fetch(&marker->said, results->said, __ATOMIC_RELAXED);
      if (results->length) syscall(SYS_write, STDERR_FILENO, results->text, results->length);
    } else if (!(__atomic_fetch_or(&marker->said, 1 << UNRUNNABLE, __ATOMIC_RELAXED) >> UNRUNNABLE & 1)) {
      dprintf(STDERR_FILENO, "%s: note: not checked: no process could be started\n", marker->place);
    }
    if (results) munmap(results, sizeof *results);
  }
  errno = saved_errno;
}
