// The objects here were compiled by the first release, whose recipes have no version: `enzyme-cc -O2 -c main.c model.c
// finished.c`. Do not compile them again.
int printf(const char *, ...);
double __enzyme_autodiff(void *, ...), cube(double), slope_of_product(double);
int main(void) { printf("%g %g\n", __enzyme_autodiff((void *)cube, 2.0), slope_of_product(1)); }
