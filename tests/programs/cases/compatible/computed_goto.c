// A threaded interpreter: a stack machine whose instructions jump to each other through a table of labels.
#include "gradient_check.h"

enum { N = 3 };
enum Operation { PUSH, ADD, MULTIPLY, SINE, DUPLICATE, STOP };

static const unsigned char code[] = {PUSH, 0, PUSH, 1, MULTIPLY, SINE, DUPLICATE, PUSH, 2, ADD, MULTIPLY, STOP};

static double f(const double *x) {
  static const void *const handlers[] = {&&push, &&add, &&multiply, &&sine, &&duplicate, &&stop};
  double stack[8], *top = stack;
  const unsigned char *next = code;
#define DISPATCH goto *handlers[*next++]
  DISPATCH;
push: *++top = x[*next++]; DISPATCH;
add: top--, top[0] += top[1]; DISPATCH;
multiply: top--, top[0] *= top[1]; DISPATCH;
sine: *top = sin(*top); DISPATCH;
duplicate: top++, top[0] = top[-1]; DISPATCH;
stop: return *top;
}

int main(void) {
  CHECK_GRADIENT(f, N);
  return check_done();
}
