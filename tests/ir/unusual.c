// Names, strings and constructs that a reader of lines could take for syntax.
#include <stdarg.h>

const char text[] = "\n}\ndefine void @0() { ; \"quoted\" \\ !1, align 3 \xff\0 %x";
int spaced __asm__("a b = {\"c\"}") = 1;
int numbered __asm__("0") __attribute__((section("odd, align 2"), aligned(64))) = 2;
double größe$(double 値) { return 値 * spaced + numbered; }
double other(double) __attribute__((alias("größe$")));
static void *choose(void) { return größe$; }
double chosen(double) __attribute__((ifunc("choose")));
__asm__("# @0 \"\n# }");
_Thread_local _BitInt(200) wide = -1;
struct __attribute__((packed)) { char c; long double x; _Float16 h; __float128 q; } packed = {1, 2, 3, 4};
long distance = (char *)&packed.q - (char *)&packed;

int jumps(int n, ...) {
  static void *labels[] = {&&one, &&two};
  va_list rest;
  va_start(rest, n);
  int room[n + 1];
  int __seg_gs *far = 0;
  room[n] = va_arg(rest, int) + *far;
  __asm__ goto("jmp %l1 # \",)" : : "r"(n) : : two);
  goto *labels[n & 1];
one:
  return __atomic_fetch_add(&spaced, room[n], __ATOMIC_SEQ_CST);
two:
  __builtin_assume(n > 0);
  return *(int *)__builtin_assume_aligned(&numbered, 64);
}
