// Each layer's region fills its own slice, so a replay would save nothing. A loop that rewrites one array gets one.
// RUN: enzyme-cc -O1 -fopenmp -c %s -o %t.o --explain -DSLICE=l 2>&1 | FileCheck %s --check-prefix=LAYERS --implicit-check-not=checkpoints
// RUN: enzyme-cc -O1 -fopenmp -c %s -o %t.o --explain -DSLICE=0 2>&1 | FileCheck %s --check-prefix=STEPS

// LAYERS:     this loop stores
// STEPS:      until checkpoints take over
void f(long layers, long n, double *x) {
  for (long l = 0; l < layers; l++) {
    double *in = x + SLICE * n, *out = in + n;
#pragma omp parallel for
    for (long i = 0; i < n; i++) out[i] += in[i] * out[i];
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(long layers, long n, double *x, double *dx) { __enzyme_autodiff(f, layers, n, x, dx); }
