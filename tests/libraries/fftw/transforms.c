/* Every kind of transform, in and out of place, batched and strided, against differences. The build may define SINGLE. */
#include <fftw3.h>

#ifdef SINGLE
typedef float Real;
#define X(name) fftwf_##name
#else
typedef double Real;
#define X(name) fftw_##name
#endif
enum { INPUTS = 160, OUTPUTS = INPUTS };
enum { FORWARDS, BACKWARDS, R2C, C2R, R2R, KINDS = R2R + 11 };
static int rank, sizes[3], batch, stride, is_in_place;

static void model(int kind, const Real *x, Real *y) {
  Real *in = X(alloc_real)(INPUTS), *other = (Real *)X(alloc_complex)(INPUTS / 2), *out = is_in_place ? in : other;
  int last = sizes[rank - 1], rows = 1;
  for (int k = 0; k + 1 < rank; k++) rows *= sizes[k];
  int all = rows * last, half = rows * (last / 2 + 1), real = is_in_place ? 2 * half : all;
#define SIDE(array, size) (void *)array, NULL, stride, stride > 1 ? 1 : size
  X(r2r_kind) kinds[] = {kind - R2R, (kind + 3) % 11, kind - R2R};
  X(plan)
  plan = kind < R2C ? X(plan_many_dft)(rank, sizes, batch, SIDE(in, all), SIDE(out, all), kind ? 1 : -1, FFTW_ESTIMATE)
         : kind == R2C ? X(plan_many_dft_r2c)(rank, sizes, batch, SIDE(in, real), SIDE(out, half), FFTW_ESTIMATE)
         : kind == C2R ? X(plan_many_dft_c2r)(rank, sizes, batch, SIDE(in, half), SIDE(out, real), FFTW_ESTIMATE)
                       : X(plan_many_r2r)(rank, sizes, batch, SIDE(in, all), SIDE(out, all), kinds, FFTW_ESTIMATE);
  for (int i = 0; i < INPUTS; i++) other[i] = x[i] * x[i], in[i] = x[i];
  if (plan) X(execute)(plan);
  /* In place, the padding of a real result is rubbish. */
  for (int i = 0; i < INPUTS; i++)
    y[i] = kind == C2R && is_in_place && i % (last / 2 * 2 + 2) >= last ? 0 : out[i] * (1 + out[i] / 16);
  X(destroy_plan)(plan), X(free)(in), X(free)(other), X(cleanup)();
}

#include "../differences.h"

int main(void) {
  static const int SHAPES[][6] = {/* rank, sizes, batch, stride */
                                  {1, 8, 0, 0, 1, 1}, {1, 7, 0, 0, 3, 1}, {1, 6, 0, 0, 2, 2}, {1, 2, 0, 0, 1, 1},
                                  {1, 1, 0, 0, 2, 1}, {1, 4, 0, 0, 0, 1}, {2, 3, 4, 0, 2, 1}, {2, 4, 5, 0, 1, 1},
                                  {2, 5, 1, 0, 1, 1}, {2, 1, 6, 0, 1, 1}, {3, 3, 2, 5, 1, 1}};
  Real at[INPUTS];
  for (int i = 0; i < INPUTS; i++) at[i] = scattered(i, 7);
  for (int shape = 0; shape < 11; shape++)
    for (int kind = 0; kind < KINDS; kind++)
      for (is_in_place = 0; is_in_place < 2; is_in_place++) {
        int before = check_failures, has_one = 0;
        rank = SHAPES[shape][0], batch = SHAPES[shape][4], stride = SHAPES[shape][5];
        for (int k = 0; k < rank; k++) sizes[k] = SHAPES[shape][1 + k], has_one |= sizes[k] == 1;
        if (is_in_place && stride > 1 && (kind == R2C || kind == C2R)) continue;
        if (has_one && (kind - R2R == FFTW_REDFT00 || (kind + 3) % 11 == FFTW_REDFT00)) continue; /* not defined */
#ifdef SECOND_ORDER
        compare_second(kind, at);
#else
        compare(BOTH, kind, at);
#endif
        if (check_failures > before) printf("of shape %d, in place %d\n", shape, is_in_place);
      }
  return check_done();
}
