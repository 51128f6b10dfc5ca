; An intrinsic that the reader lacks, and that has no stand-in, is refused and not left for the linker to find.
; RUN: not enzyme-opt %s -S --llvm-version=16 2>&1 | FileCheck %s
; CHECK:      error: cannot write `llvm.vector.reduce.fmaximum.v2f64` for LLVM 16
; CHECK-NEXT: help: write an object with `--emit=obj`
define double @largest(<2 x double> %x) {
  %y = call double @llvm.vector.reduce.fmaximum.v2f64(<2 x double> %x)
  ret double %y
}
