/* A dense Jacobian, by the kernel that takes the least time. */

static void free_shadow(double **shadow) { free(*shadow); }

int dense_jacobian(const Kernels *kernels, const double *x, size_t n, double *y, size_t m, double *jacobian, void *data)
    EXPORT("dense_jacobian");
int dense_jacobian(const Kernels *kernels, const double *x, size_t n, double *y, size_t m, double *jacobian, void *data) {
  const Kernel *kernel = best_kernel(kernels->forward, n), *reverse = best_kernel(kernels->reverse, m);
  int by_rows = reverse->run && REVERSE_COST * cost_of(reverse, m) < cost_of(kernel, n);
  if (by_rows) kernel = reverse;
  size_t width = kernel->width, lines = by_rows ? m : n, x_floats = shadow_floats(width, n), y_floats = shadow_floats(width, m);
  __attribute__((cleanup(free_shadow))) double *dx = new_shadow(x_floats + y_floats);
  if (!dx) return -1;
  double *dy = dx + x_floats;
  Steps in = steps_of(kernel->x_together, width, n), out = steps_of(kernel->y_together, width, m);
  Run run = {in.lane * sizeof(double), out.lane * sizeof(double)};
  for (size_t k = 0; k < runs_for(kernel, lines); k++) {
    size_t first = k * width, lanes = lines - first < width ? lines - first : width;
    if (k) memset(dx, 0, (x_floats + y_floats) * sizeof(double));
    for (size_t lane = 0; lane < lanes; lane++) {
      if (by_rows) dy[(first + lane) * out.index + lane * out.lane] = 1;
      else dx[(first + lane) * in.index + lane * in.lane] = 1;
    }
    if (m) memset(y, 0, m * sizeof(double));
    kernel->run(x, dx, y, dy, data, &run);
    for (size_t lane = 0; by_rows && lane < lanes; lane++)
      for (size_t j = 0; j < n; j++) jacobian[(first + lane) * n + j] = dx[j * in.index + lane * in.lane];
    for (size_t i = 0; !by_rows && i < m; i++)
      for (size_t lane = 0; lane < lanes; lane++) jacobian[i * n + first + lane] = dy[i * out.index + lane * out.lane];
  }
  return 0;
}
