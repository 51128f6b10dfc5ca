// A file without markers gets clang's own code, warnings and errors.
// RUN: enzyme-cc -O2 -Wall -c %s -o %t.ours.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %clang -O2 -c %s -o %t.clangs.o
// RUN: objcopy -O binary -j .text %t.ours.o %t.ours && objcopy -O binary -j .text %t.clangs.o %t.clangs
// RUN: cmp %t.ours %t.clangs
// RUN: readelf -S %t.ours.o | not grep debug
// RUN: not enzyme-cc -Wall -Werror -c %s -o %t.ours.o 2>&1 | FileCheck %s --check-prefix=ERROR
double sum(const double *x, int n) {
  // CHECK: plain_files.c:[[@LINE+2]]:7: warning: unused variable
  // ERROR: plain_files.c:[[@LINE+1]]:7: error: unused variable
  int unused;
  double total = 0;
  for (int i = 0; i < n; i++) total += x[i];
  return total;
}
