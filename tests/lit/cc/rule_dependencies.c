// A build tool learns that an object depends on its rule files.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-cc --rules law.toml -MMD -c a.c && FileCheck %s < a.d
// RUN: enzyme-cc --rules law.toml -MM a.c | FileCheck %s
// CHECK: a.o: law.toml a.c

//--- law.toml
[law]
args = ["t"]
partials = { t = "6 * t" }

//--- a.c
double __enzyme_autodiff(void *, ...), law(double);
double slope(double x) { return __enzyme_autodiff((void *)law, x); }
