// A marker reaches functions in other objects and in static libraries, and their static state exists once.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: enzyme-cc -O2 main.c model.c inner.c -o together && ./together

// RUN: enzyme-cc -O2 -fPIC -c main.c model.c inner.c unused.c
// RUN: ar rcs libmodel.a model.o inner.o unused.o && ar rcsT libthin.a model.o inner.o && ar rcs libmain.a main.o
// RUN: enzyme-cc main.o libmodel.a -o archive && ./archive && nm archive | not grep unused
// RUN: enzyme-cc main.o -L. -lmodel -fuse-ld=lld -o searched && ./searched
// RUN: enzyme-cc -L . -lmain -lthin -o members && ./members
// RUN: enzyme-cc main.o -Wl,--whole-archive,libmodel.a,--no-whole-archive -o whole && ./whole && nm whole | grep unused
// RUN: enzyme-cc -shared main.o libmodel.a -o libshared.so && %clang -L. -lshared -Wl,-rpath,. -o dynamic && ./dynamic
// RUN: enzyme-cc -r main.o model.o inner.o -o joined.o && %clang joined.o -o joined && ./joined
// RUN: enzyme-cc -r model.o inner.o -o opaque.o && not enzyme-cc main.o opaque.o 2>&1 | grep 'main.c:4:.*`model`'

// The program is the same with and without the cache.
// RUN: env ENZYME_PY_CACHE=%t/empty enzyme-cc main.o libmodel.a -o again && cmp archive again

// Without our link step, or without the body, there is no program.
// RUN: not %clang main.o libmodel.a -o plain 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: link_with_enzyme_cc_or_enzyme_cxx_to_differentiate
// RUN: %clang -c inner.c -o foreign.o && not enzyme-cc main.o model.o foreign.o 2>&1 | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: model.c:4:{{[0-9]+}}: error: {{.*}}`inner`

//--- main.c
double __enzyme_autodiff(void *, ...);
double model(double x);
int evaluations(void);
int main(void) { return model(1) != 1 || __enzyme_autodiff((void *)model, 2.0) != 12 || evaluations() != 2; }

//--- model.c
double inner(double x);
static int count;
int evaluations(void) { return count; }
double model(double x) { return count++, x * inner(x); }

//--- inner.c
double inner(double x) { return x * x; }

//--- unused.c
int unused(void) { return 0; }
