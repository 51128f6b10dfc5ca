// When only debug types can tell a copy's floats from its integers, they are fetched, and do not reach the program.
// RUN: split-file %s %t && cd %t
// RUN: %clang -S -emit-llvm -include copy.c main.c -o - | not enzyme-opt -S 2>&1 | FileCheck %s
// RUN: enzyme-cc -include copy.c main.c -o one && ./one && readelf -S one | not grep debug
// RUN: enzyme-cc copy.c main.c -o two && ./two && readelf -S two | not grep debug
// CHECK: error: cannot tell what this copy moves

//--- cell.h
#pragma once
typedef struct { long count; double value; long more[4]; } Cell;
void copy(Cell *to, const Cell *from);

//--- copy.c
#include <string.h>
#include "cell.h"
void copy(Cell *to, const Cell *from) { memcpy(to, from, sizeof *to); }

//--- main.c
#include "cell.h"
void __enzyme_autodiff(void *, ...);
int main(void) {
  Cell from = {7, 2}, dfrom = {7, 0}, to = {0}, dto = {0, 1};
  __enzyme_autodiff((void *)copy, &to, &dto, &from, &dfrom);
  return dfrom.value != 1 || dfrom.count != 7 || dto.count != 7;
}
