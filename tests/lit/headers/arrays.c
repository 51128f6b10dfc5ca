// A Jacobian, by columns and by rows, and a Hessian-vector product, from C and from C++.
// RUN: enzyme-cc -std=c99 -Wall -Wextra -Wsystem-headers -Werror -O2 %s -o %t && %t | FileCheck %s
// RUN: enzyme-c++ -x c++ %s -o %t && %t | FileCheck %s
#include <enzyme/enzyme.h>
#include <stdio.h>

static void tall(const double *x, double *y, void *scale) {
  y[0] = x[0] * x[1];
  y[1] = *(double *)scale * x[0];
  y[2] = x[1] * x[1];
}

static void wide(const double *x, double *y, void *scale) {
  y[0] = x[0] * x[1] * x[2];
  y[1] = *(double *)scale * x[2];
}

static double cubic(const double *x, void *scale) { return *(double *)scale * x[0] * x[0] * x[1]; }

static void show(const char *name, const double *values, int count) {
  printf("%s", name);
  for (int i = 0; i < count; i++) printf(" %g", values[i]);
  puts("");
}

int main(void) {
  double x[3] = {2, 3, 4}, v[2] = {1, -1}, scale = 10, y[3], jacobian[6], gradient[2], product[2];
  if (enzyme_jacobian(tall, x, 2, y, 3, jacobian, &scale)) return 1;
  show("y", y, 3);               // CHECK:      y 6 20 9
  show("jacobian", jacobian, 6); // CHECK-NEXT: jacobian 3 2 10 0 0 6
  if (enzyme_jacobian(wide, x, 3, y, 2, jacobian, &scale)) return 1;
  show("y", y, 2);               // CHECK-NEXT: y 24 40
  show("jacobian", jacobian, 6); // CHECK-NEXT: jacobian 12 8 6 0 0 10
  enzyme_hessian_vector_product(cubic, x, v, 2, gradient, product, &scale);
  show("gradient", gradient, 2); // CHECK-NEXT: gradient 120 40
  show("product", product, 2);   // CHECK-NEXT: product 20 40
}
