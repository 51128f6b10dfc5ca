// Nothing here says how large the workspace is, and so how large its shadow must be.
extern double work[];
double __enzyme_autodiff(void *, ...);

static double f(double x, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) work[i] = x * i; // BLAME
  for (int i = 0; i < n; i++) total += x * work[n - 1 - i];
  return total;
}

int main(int count, char **words) { return __enzyme_autodiff((void *)f, 2.0, 100 * count); }
