define float @f(float %x) !dbg !3 {
    #dbg_value(float %x, !5, !DIExpression(), !6)
  %y = fneg float %x, !dbg !6
  ret float %y, !dbg !7
}
define float @g(float %x) {
  %d = call float @__enzyme_autodiff(ptr @f, float %x)
  ret float %d
}
declare float @__enzyme_autodiff(ptr, float)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a, line: \22.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "x", arg: 1, scope: !3)
!6 = !DILocation(line: 2, column: 3, scope: !3)
!7 = !DILocation(line: 3, scope: !3, inlinedAt: !6)
