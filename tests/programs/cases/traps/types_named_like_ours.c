// The program's structs have the names of the run-time library's, and other layouts.
#include "check.h"

double __enzyme_autodiff(void *, ...);

typedef struct { char count; } Entry;
typedef struct { char count; } Word;
typedef struct { double *values; } Field;
typedef struct { Field u, next; } Pair;

static double stepped(Pair *pair, Entry *entry, Word *word) {
  for (int i = 0; i < entry->count; i++) {
    if (pair->u.values[i] == 0) continue;
    pair->next.values[i] += word->count * pair->u.values[i];
  }
  Field old = pair->u;
  pair->u = pair->next, pair->next = old;
  return pair->u.values[0] + pair->u.values[1];
}

int main(void) {
  double u[2] = {0, 2}, next[2] = {1, 1}, du[2] = {0}, dnext[2] = {0};
  Pair pair = {{u}, {next}}, shadow = {{du}, {dnext}};
  __enzyme_autodiff((void *)stepped, &pair, &shadow, &(Entry){2}, &(Entry){2}, &(Word){3}, &(Word){3});
  for (int i = 0; i < 2; i++) {
    CHECK(du[i], 3);
    CHECK(dnext[i], 1);
  }
  return check_done();
}
