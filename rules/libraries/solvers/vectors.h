/* Arithmetic on arrays of doubles. A program that declares a solve need not link a BLAS. */

#define SWAP(a, b) ({ double kept_ = (a); (a) = (b), (b) = kept_; })

/* Four sums, so that no addition waits for the one before. */
SHARED double dot(long n, const double *a, const double *b) {
  double sums[4] = {0};
  long i = 0;
  for (; i + 4 <= n; i += 4)
    sums[0] += a[i] * b[i], sums[1] += a[i + 1] * b[i + 1], sums[2] += a[i + 2] * b[i + 2], sums[3] += a[i + 3] * b[i + 3];
  for (; i < n; i++) sums[0] += a[i] * b[i];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

HELPER double norm(long n, const double *a) { return __builtin_sqrt(dot(n, a, a)); }

HELPER void add_times(long n, double factor, const double *restrict from, double *restrict to) {
  for (long i = 0; i < n; i++) to[i] += factor * from[i];
}

/* A vector of length 1 that has a part in every direction that a program's matrix could single out. */
SHARED void scatter(long n, double *to, unsigned long seed) {
  for (long i = 0; i < n; i++) {
    seed = (seed ^ seed >> 29) * 0x9e3779b97f4a7c15 + 1;
    to[i] = (double)(long)seed;
  }
  double length = norm(n, to);
  for (long i = 0; i < n; i++) to[i] /= length;
}

/* The user's floats have `size` bytes. */
HELPER double entry(const void *array, long size, long i) {
  return size == sizeof(float) ? ((const float *)array)[i] : ((const double *)array)[i];
}

SHARED void widen(long n, long size, const void *from, double *to) {
  for (long i = 0; i < n; i++) to[i] = entry(from, size, i);
}

SHARED void narrow(long n, long size, const double *from, void *to) {
  if (size == sizeof(double)) memcpy(to, from, n * size);
  else for (long i = 0; i < n; i++) ((float *)to)[i] = (float)from[i];
}

/* NaN if any entry is. */
SHARED double largest(long n, long size, const void *array) {
  double most = 0;
  for (long i = 0; i < n && most == most; i++)
    if (!(__builtin_fabs(entry(array, size, i)) <= most)) most = __builtin_fabs(entry(array, size, i));
  return most;
}
