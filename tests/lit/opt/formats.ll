; Text and bitcode go in and out, by file or by pipe, and no pipeline runs unless one is asked for.
; RUN: enzyme-opt %s -S | FileCheck %s --check-prefix=AS-IS
; RUN: enzyme-opt < %s | enzyme-opt - -S -passes=enzyme -o - | FileCheck %s --check-prefix=AS-IS
; RUN: enzyme-opt -load-pass-plugin=/gone/LLVMEnzyme-19.so -passes=preserve-nvvm,enzyme %s -o %t.bc
; RUN: enzyme-opt -load=LLVMEnzyme-14.so -enzyme -S %t.bc | FileCheck %s --check-prefix=AS-IS
; RUN: enzyme-opt %s -S -O2 | FileCheck %s --check-prefix=OPTIMISED
; RUN: enzyme-opt %s -S '-passes=enzyme,default<O1>' | FileCheck %s --check-prefix=OPTIMISED
; RUN: enzyme-opt %s --emit=asm | FileCheck %s --check-prefix=ASSEMBLY
; RUN: enzyme-opt %s --emit=obj -o %t.o && %clang %t.o -o %t && %t

; AS-IS:     add i32 1, -1
; OPTIMISED: ret i32 0
; ASSEMBLY:  main:
define i32 @main() {
  %zero = add i32 1, -1
  ret i32 %zero
}
