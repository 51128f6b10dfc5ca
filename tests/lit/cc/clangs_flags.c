// Flags that clang takes, and that change no derivative.
// RUN: enzyme-cc -O2 %s -o %t -fsanitize=undefined -fdebug-compilation-dir . && %t
// RUN: enzyme-cc -O2 %s -o %t -frounding-math -flto -fvisibility=hidden -fvirtual-function-elimination && %t
// RUN: enzyme-cc -O2 %s -o %t -ffp-model=strict && %t

double __enzyme_autodiff(void *, ...);

double f(double *x, int n) {
  double s = 0;
  for (int i = 0; i < n; i++) s += x[i] > 0 ? x[i] * x[i] : (float)i;
  return s;
}

int main(int n, char **_) {
  double x = 3, dx = 0;
  __enzyme_autodiff((void *)f, &x, &dx, n);
  return dx != 6;
}
