; Each bad file gets its own error in one run, and the earlier output stays.
; RUN: split-file %s %t && cd %t && echo earlier > out.ll
; RUN: not enzyme-opt syntax.ll invalid.ll program.c future.ll -S -o out.ll 2>&1 | FileCheck %s
; RUN: grep -x earlier out.ll

; CHECK:      syntax.ll:2:8: error: expected instruction opcode
; CHECK-NEXT: {{^}}    2 |   %y = square double %x
; CHECK-NEXT: {{^}}      |        ^
; CHECK:      invalid.ll: error: invalid IR: Instruction does not dominate all uses
; CHECK:      program.c:1:1: error: expected top-level entity
; CHECK:      help: {{.*}}`enzyme-cc` takes C
; CHECK:      future.ll: error: this file was written by LLVM 31, but enzyme-py reads IR up to LLVM 22

; RUN: not enzyme-opt missing.ll 2>&1 | FileCheck %s --check-prefix=MISSING
; MISSING: enzyme-opt: error: cannot read `missing.ll`: No such file or directory

;--- syntax.ll
define double @f(double %x) {
  %y = square double %x
}

;--- invalid.ll
define i32 @f() !dbg !3 {
  %a = add i32 %b, 1
  %b = add i32 1, 1
  ret i32 %a
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)

;--- program.c
int main(void) { return 0; }

;--- future.ll
declare void @f(ptr newfangled)
!llvm.ident = !{!0}
!0 = !{!"clang version 31.1.0"}
