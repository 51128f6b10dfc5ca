// Active values are written to a file and read back as bytes: give the true derivative, or refuse.
#include "gradient_check.h"

static double f(const double *x) {
  double written = x[0] * x[1], back = 0;
  FILE *file = tmpfile();
  fwrite(&written, sizeof written, 1, file);
  rewind(file);
  size_t count = fread(&back, sizeof back, 1, file); // BLAME
  fclose(file);
  return x[0] * back * count;
}

int main(void) {
  CHECK_GRADIENT(f, 2);
  return check_done();
}
