// Reverse rules that write behind their pointers, or hand them to a library. With an argument, another library call
// overwrites what that case's rule reads.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_reverse(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
extern int enzyme_const;

void keep(double *), refresh(void), scaled(double *to, const double *from, double factor);
double library_rule(double, void *, void *, double);
void *__enzyme_inactivefn_keep = keep, *__enzyme_inactivefn_refresh = refresh;

typedef struct {
  int count;
  double *weights, *scratch, *sums, own[2], spare[2], carried;
} Layer;

// Each function is x times the sum of two weights.
#define RULE(name, weights, reverse)                                                                       \
  __attribute__((noinline)) double name(double x, Layer *it) { return x * (weights[0] + weights[1]); }     \
  double name##_forward(double x, Layer *it, void *unused) { return name(x, it); }                         \
  void *__enzyme_register_gradient_##name[] = {name, name##_forward, reverse};
#define REVERSE(name) double name(double x, Layer *it, void *unused, double seed)
#define EACH for (int k = 0; k < it->count; k++)

REVERSE(by_scratch) {
  EACH it->scratch[k] = it->weights[k] * seed, it->sums[k] += x * seed;
  double total = 0;
  EACH total += it->scratch[k];
  return total;
}
REVERSE(by_members) {
  EACH it->spare[k] = it->own[k] * seed;
  return it->spare[0] + it->spare[it->count - 1];
}
REVERSE(by_spending) {
  double total = 0;
  EACH total += it->weights[k] *= seed;
  return total;
}
REVERSE(by_library) { return scaled(it->scratch, it->weights, seed), it->scratch[0] + it->scratch[1]; }
REVERSE(by_handle) { return scaled(it->spare, it->scratch, 0), seed * (it->weights[0] + it->weights[1]); }
// The second call's reverse leaves its seed for the first one's.
REVERSE(by_carrying) {
  double later = it->carried;
  it->carried = x ? seed : 0;
  return x ? 0 : (seed + later) * (it->weights[0] + it->weights[1]);
}
RULE(scratch, it->weights, by_scratch)
RULE(members, it->own, by_members)
RULE(spent, it->weights, by_spending)
RULE(handed, it->weights, by_library)
RULE(carried, it->weights, by_carrying)
// Its forward half leaves a figure in the first word of what its reverse hands on.
RULE(noisy, (it->scratch[0] = x, it->weights), by_handle)
RULE(bodiless, ((double *)it), library_rule)

#define CALL(name, call) \
  static double with_##name(double x, Layer *it) { double y = call; refresh(); return y; }
static double with_scratch(double x, Layer *it) {
  for (int k = 0; k < it->count; k++) refresh(), x = scratch(x, it); // SCRATCH
  return x;
}
CALL(members, members(x, it)) // MEMBERS
CALL(spent, spent(x, it)) // SPENT
CALL(handed, handed(handed(x, it), it)) // HANDED
CALL(noisy, noisy(noisy(x, it), it))
CALL(carried, carried(x - 1, it) + carried(x, it))
CALL(bodiless, bodiless(x, (Layer *)it->weights)) // BODILESS

int main(int count, char **words) {
  const char *name = count > 1 ? words[1] : "";
  static double room[9], *const weights = room + 1, *const work = room + 4, *const sums = room + 7;
  Layer it = {2, weights, work, sums, {2, 3}};
  // The library writes the float after the one that it has kept: an input, or else the first of some that are none.
#define CASE(rule, input, harmless, want)                               \
  weights[0] = 2, weights[1] = 3, keep(strcmp(name, #rule) ? harmless - 1 : input); \
  CHECK(__enzyme_autodiff((void *)with_##rule, 1.0, enzyme_const, &it), want)
  CASE(scratch, weights, work, 25);
  CASE(scratch, weights, sums, 25);
  CASE(members, it.own, it.spare, 5);
  CASE(spent, weights, work, 5);
  CASE(handed, weights - 1, work, 25);
  CASE(noisy, NULL, sums, 25);
  CASE(carried, NULL, work, 10);
  CASE(bodiless, weights - 1, work, 5);
  void *tape = __enzyme_augmentfwd((void *)with_carried, 1.0, enzyme_const, &it);
  it.carried = 7;
  CHECK(__enzyme_reverse((void *)with_carried, 1.0, enzyme_const, &it, 1.0, tape), 10);
  return check_done();
}
