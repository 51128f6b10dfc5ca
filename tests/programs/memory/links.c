// A pointer to active floats is stored without its shadow, and found under another name.
// Without an argument the two names are apart, have one shadow, or hold a pointer to constants. With one, that case stops.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

typedef struct {
  double *p, room[3];
} View;
typedef struct {
  double x;
  View *own, *to, *from;
  long count;
} Model;

static double typed(Model *m, View *to, View *from) {
  to->p = &m->x;
  return m->x * *from->p; // TYPED
}

static double local(Model *m, View *to, View *from) {
  double copy = m->x;
  to->p = &copy;
  double result = m->x * *from->p; // LOCAL
  return to->p = 0, result;
}

static double lent(Model *m, View *to, View *from) {
  double copy = m->x;
  for (long k = 0; k < m->count; k++) to->room[k] = m->x;
  to->p = &copy;
  double result = to->room[m->count / 2] * *from->p; // LENT
  return to->p = 0, result;
}

static double word(Model *m, View *to, View *from) {
  memcpy(to, m->own, sizeof(double *));
  return m->x * *from->p; // WORD
}

static double shared(Model *m, View *to, View *from) {
  memcpy(m->to, m->own, m->count * sizeof(View));
  return m->x * *m->from[m->count - 1].p; // SHARED
}

#define SLOPE(f, to, from)                                                           \
  (dm.x = 1, __enzyme_fwddiff((void *)f, &m, &dm, enzyme_const, to, enzyme_const, from))
#define GRADIENT(f, to, from)                                                        \
  (dm.x = 0, __enzyme_autodiff((void *)f, &m, &dm, enzyme_const, to, enzyme_const, from), dm.x)

int main(int count, char **words) {
  const char *name = count > 1 ? words[1] : "";
  double five = 5;
  View one = {0}, other = {&five}, block[2], twin[2] = {0}, own[2] = {0}, shadows[2] = {0};
  Model m = {3, own, block, block, 2}, dm = {0, shadows, twin, twin, 2};
  for (int k = 0; k < 2; k++) own[k].p = &m.x, shadows[k].p = &dm.x;
#define FROM(f) (strcmp(name, #f) ? &other : &one)
  CHECK(GRADIENT(typed, &one, FROM(typed)), 5);
  CHECK(SLOPE(local, &one, FROM(local)), 5);
  CHECK(GRADIENT(lent, &one, FROM(lent)), 5);
  CHECK(GRADIENT(word, &one, FROM(word)), 5);
  m.own[0].p = dm.own[0].p = &five;
  if (!strcmp(name, "shared")) dm.to = dm.from = block;
  CHECK(SLOPE(shared, &one, &other), 6);

  m.own[1].p = dm.own[1].p = &five;
  dm.to = dm.from = block;
  CHECK(SLOPE(shared, &one, &other), 5);
  CHECK(GRADIENT(word, &one, &one), 5);
  return check_done();
}
