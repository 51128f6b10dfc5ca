; Generated from tree.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define ptr @__enzyme_body__ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr readonly captures(address) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %3, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %26, label %5

10:
  %11 = phi ptr [ %13, %22 ], [ %0, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr %13, align 8
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %22

16:
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, %13
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %11, %24
  br i1 %25, label %10, label %26

26:
  %27 = phi ptr [ %13, %16 ], [ %13, %22 ], [ %6, %5 ]
  ret ptr %27
}

define ptr @__enzyme_body__ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base(ptr readonly captures(address) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %3, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %26, label %5

10:
  %11 = phi ptr [ %13, %22 ], [ %0, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr %13, align 8
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %22

16:
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, %13
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %11, %24
  br i1 %25, label %10, label %26

26:
  %27 = phi ptr [ %13, %16 ], [ %13, %22 ], [ %6, %5 ]
  ret ptr %27
}

define ptr @__enzyme_body__ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr readonly captures(address) %0) #0 {
  %2 = load i32, ptr %0, align 8
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %13

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, %0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load ptr, ptr %11, align 8
  br label %38

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %22, label %17

17:
  %18 = phi ptr [ %20, %17 ], [ %15, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %38, label %17

22:
  %23 = phi ptr [ %25, %34 ], [ %0, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = load i32, ptr %25, align 8
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %34

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %32 = load ptr, ptr %31, align 8
  %33 = icmp eq ptr %32, %25
  br i1 %33, label %38, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %23, %36
  br i1 %37, label %22, label %38

38:
  %39 = phi ptr [ %12, %10 ], [ %25, %34 ], [ %25, %28 ], [ %18, %17 ]
  ret ptr %39
}

define ptr @__enzyme_body__ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base(ptr readonly captures(address) %0) #0 {
  %2 = load i32, ptr %0, align 8
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %13

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, %0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load ptr, ptr %11, align 8
  br label %38

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %22, label %17

17:
  %18 = phi ptr [ %20, %17 ], [ %15, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %38, label %17

22:
  %23 = phi ptr [ %25, %34 ], [ %0, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = load i32, ptr %25, align 8
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %34

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %32 = load ptr, ptr %31, align 8
  %33 = icmp eq ptr %32, %25
  br i1 %33, label %38, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %23, %36
  br i1 %37, label %22, label %38

38:
  %39 = phi ptr [ %12, %10 ], [ %25, %34 ], [ %25, %28 ], [ %18, %17 ]
  ret ptr %39
}

define void @__enzyme_body__ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 zeroext %0, ptr initializes((0, 4), (8, 32)) %1, ptr %2, ptr captures(address) %3) #1 {
  store i32 0, ptr %1, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %2, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = icmp eq ptr %2, %3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %6, i8 0, i64 16, i1 false)
  br i1 %7, label %8, label %12

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %1, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %11, align 8
  br label %25

12:
  br i1 %0, label %13, label %19

13:
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store ptr %1, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, %2
  br i1 %17, label %18, label %25

18:
  store ptr %1, ptr %15, align 8
  br label %25

19:
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr %1, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, %2
  br i1 %23, label %24, label %25

24:
  store ptr %1, ptr %21, align 8
  br label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq ptr %27, %3
  br i1 %28, label %171, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %33 = getelementptr inbounds nuw i8, ptr %3, i64 8
  br label %34

34:
  %35 = phi ptr [ %27, %29 ], [ %169, %166 ]
  %36 = phi ptr [ %1, %29 ], [ %167, %166 ]
  %37 = load i32, ptr %35, align 8
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %171

39:
  %40 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %35, %43
  br i1 %44, label %45, label %106

45:
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %47 = load ptr, ptr %46, align 8
  store i32 0, ptr %41, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %53, label %49

49:
  %50 = load i32, ptr %47, align 8
  %51 = icmp eq i32 %50, 1
  br i1 %51, label %53, label %52

52:
  store i32 1, ptr %47, align 8
  store i32 1, ptr %35, align 8
  br label %166

53:
  %54 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %55 = load ptr, ptr %54, align 8
  %56 = icmp eq ptr %36, %55
  br i1 %56, label %57, label %79

57:
  %58 = getelementptr inbounds nuw i8, ptr %55, i64 24
  %59 = load ptr, ptr %58, align 8
  store ptr %59, ptr %54, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %63, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %59, i64 8
  store ptr %35, ptr %62, align 8
  br label %63

63:
  %64 = load ptr, ptr %40, align 8
  %65 = icmp eq ptr %64, %3
  br i1 %65, label %66, label %67

66:
  store ptr %55, ptr %32, align 8
  br label %74

67:
  %68 = getelementptr inbounds nuw i8, ptr %64, i64 16
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %35, %69
  br i1 %70, label %71, label %72

71:
  store ptr %55, ptr %68, align 8
  br label %74

72:
  %73 = getelementptr inbounds nuw i8, ptr %64, i64 24
  store ptr %55, ptr %73, align 8
  br label %74

74:
  %75 = icmp eq ptr %55, null
  br i1 %75, label %78, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %55, i64 8
  store ptr %64, ptr %77, align 8
  br label %78

78:
  store ptr %35, ptr %58, align 8
  store ptr %55, ptr %40, align 8
  br label %79

79:
  %80 = phi ptr [ %35, %78 ], [ %36, %53 ]
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 8
  %82 = load ptr, ptr %81, align 8
  store i32 1, ptr %82, align 8
  %83 = load ptr, ptr %42, align 8
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load ptr, ptr %84, align 8
  store ptr %85, ptr %42, align 8
  %86 = icmp eq ptr %85, null
  br i1 %86, label %89, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 8
  store ptr %41, ptr %88, align 8
  br label %89

89:
  %90 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %91 = load ptr, ptr %90, align 8
  %92 = icmp eq ptr %91, %3
  br i1 %92, label %93, label %94

93:
  store ptr %83, ptr %33, align 8
  br label %101

94:
  %95 = getelementptr inbounds nuw i8, ptr %91, i64 16
  %96 = load ptr, ptr %95, align 8
  %97 = icmp eq ptr %41, %96
  br i1 %97, label %98, label %99

98:
  store ptr %83, ptr %95, align 8
  br label %101

99:
  %100 = getelementptr inbounds nuw i8, ptr %91, i64 24
  store ptr %83, ptr %100, align 8
  br label %101

101:
  %102 = icmp eq ptr %83, null
  br i1 %102, label %105, label %103

103:
  %104 = getelementptr inbounds nuw i8, ptr %83, i64 8
  store ptr %91, ptr %104, align 8
  br label %105

105:
  store ptr %41, ptr %84, align 8
  store ptr %83, ptr %90, align 8
  br label %166

106:
  store i32 0, ptr %41, align 8
  %107 = icmp eq ptr %43, null
  br i1 %107, label %112, label %108

108:
  %109 = load i32, ptr %43, align 8
  %110 = icmp eq i32 %109, 1
  br i1 %110, label %112, label %111

111:
  store i32 1, ptr %43, align 8
  store i32 1, ptr %35, align 8
  br label %166

112:
  %113 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %114 = load ptr, ptr %113, align 8
  %115 = icmp eq ptr %36, %114
  br i1 %115, label %116, label %138

116:
  %117 = getelementptr inbounds nuw i8, ptr %114, i64 16
  %118 = load ptr, ptr %117, align 8
  store ptr %118, ptr %113, align 8
  %119 = icmp eq ptr %118, null
  br i1 %119, label %122, label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %118, i64 8
  store ptr %35, ptr %121, align 8
  br label %122

122:
  %123 = load ptr, ptr %40, align 8
  %124 = icmp eq ptr %123, %3
  br i1 %124, label %125, label %126

125:
  store ptr %114, ptr %30, align 8
  br label %133

126:
  %127 = getelementptr inbounds nuw i8, ptr %123, i64 16
  %128 = load ptr, ptr %127, align 8
  %129 = icmp eq ptr %35, %128
  br i1 %129, label %130, label %131

130:
  store ptr %114, ptr %127, align 8
  br label %133

131:
  %132 = getelementptr inbounds nuw i8, ptr %123, i64 24
  store ptr %114, ptr %132, align 8
  br label %133

133:
  %134 = icmp eq ptr %114, null
  br i1 %134, label %137, label %135

135:
  %136 = getelementptr inbounds nuw i8, ptr %114, i64 8
  store ptr %123, ptr %136, align 8
  br label %137

137:
  store ptr %35, ptr %117, align 8
  store ptr %114, ptr %40, align 8
  br label %138

138:
  %139 = phi ptr [ %35, %137 ], [ %36, %112 ]
  %140 = getelementptr inbounds nuw i8, ptr %139, i64 8
  %141 = load ptr, ptr %140, align 8
  store i32 1, ptr %141, align 8
  %142 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %143 = load ptr, ptr %142, align 8
  %144 = getelementptr inbounds nuw i8, ptr %143, i64 24
  %145 = load ptr, ptr %144, align 8
  store ptr %145, ptr %142, align 8
  %146 = icmp eq ptr %145, null
  br i1 %146, label %149, label %147

147:
  %148 = getelementptr inbounds nuw i8, ptr %145, i64 8
  store ptr %41, ptr %148, align 8
  br label %149

149:
  %150 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %151 = load ptr, ptr %150, align 8
  %152 = icmp eq ptr %151, %3
  br i1 %152, label %153, label %154

153:
  store ptr %143, ptr %31, align 8
  br label %161

154:
  %155 = getelementptr inbounds nuw i8, ptr %151, i64 16
  %156 = load ptr, ptr %155, align 8
  %157 = icmp eq ptr %41, %156
  br i1 %157, label %158, label %159

158:
  store ptr %143, ptr %155, align 8
  br label %161

159:
  %160 = getelementptr inbounds nuw i8, ptr %151, i64 24
  store ptr %143, ptr %160, align 8
  br label %161

161:
  %162 = icmp eq ptr %143, null
  br i1 %162, label %165, label %163

163:
  %164 = getelementptr inbounds nuw i8, ptr %143, i64 8
  store ptr %151, ptr %164, align 8
  br label %165

165:
  store ptr %41, ptr %144, align 8
  store ptr %143, ptr %150, align 8
  br label %166

166:
  %167 = phi ptr [ %41, %52 ], [ %80, %105 ], [ %139, %165 ], [ %41, %111 ]
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 8
  %169 = load ptr, ptr %168, align 8
  %170 = icmp eq ptr %169, %3
  br i1 %170, label %171, label %34

171:
  %172 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %173 = load ptr, ptr %172, align 8
  store i32 1, ptr %173, align 8
  ret void
}

define ptr @__enzyme_body__ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(ptr returned %0, ptr captures(address) %1) #1 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, %0
  br i1 %5, label %6, label %20

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %15, label %10

10:
  %11 = phi ptr [ %13, %10 ], [ %8, %6 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = load ptr, ptr %12, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %18, label %10

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load ptr, ptr %16, align 8
  br label %18

18:
  %19 = phi ptr [ %17, %15 ], [ %11, %10 ]
  store ptr %19, ptr %3, align 8
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %38

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %33, label %28

28:
  %29 = phi ptr [ %31, %28 ], [ %26, %24 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %36, label %28

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %35 = load ptr, ptr %34, align 8
  br label %36

36:
  %37 = phi ptr [ %35, %33 ], [ %29, %28 ]
  store ptr %37, ptr %21, align 8
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %40 = load ptr, ptr %39, align 8
  %41 = icmp eq ptr %40, null
  br i1 %41, label %46, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %44 = load ptr, ptr %43, align 8
  %45 = icmp ne ptr %44, null
  br label %46

46:
  %47 = phi i1 [ false, %38 ], [ %45, %42 ]
  br i1 %47, label %48, label %56

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %50 = load ptr, ptr %49, align 8
  br label %51

51:
  %52 = phi ptr [ %50, %48 ], [ %54, %51 ]
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %51

56:
  %57 = phi ptr [ %0, %46 ], [ %52, %51 ]
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 16
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %61, label %64

61:
  %62 = getelementptr inbounds nuw i8, ptr %57, i64 24
  %63 = load ptr, ptr %62, align 8
  br label %64

64:
  %65 = phi ptr [ %63, %61 ], [ %59, %56 ]
  %66 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %67 = load ptr, ptr %66, align 8
  %68 = load i32, ptr %57, align 8
  %69 = icmp eq ptr %67, %1
  br i1 %69, label %70, label %72

70:
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %65, ptr %71, align 8
  br label %79

72:
  %73 = getelementptr inbounds nuw i8, ptr %67, i64 16
  %74 = load ptr, ptr %73, align 8
  %75 = icmp eq ptr %57, %74
  br i1 %75, label %76, label %77

76:
  store ptr %65, ptr %73, align 8
  br label %79

77:
  %78 = getelementptr inbounds nuw i8, ptr %67, i64 24
  store ptr %65, ptr %78, align 8
  br label %79

79:
  %80 = icmp eq ptr %65, null
  br i1 %80, label %83, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %65, i64 8
  store ptr %67, ptr %82, align 8
  br label %83

83:
  br i1 %47, label %84, label %110

84:
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %86 = load ptr, ptr %85, align 8
  %87 = icmp eq ptr %86, %1
  br i1 %87, label %88, label %90

88:
  %89 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %57, ptr %89, align 8
  br label %97

90:
  %91 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %92 = load ptr, ptr %91, align 8
  %93 = icmp eq ptr %0, %92
  br i1 %93, label %94, label %95

94:
  store ptr %57, ptr %91, align 8
  br label %97

95:
  %96 = getelementptr inbounds nuw i8, ptr %86, i64 24
  store ptr %57, ptr %96, align 8
  br label %97

97:
  store ptr %86, ptr %66, align 8
  %98 = load i32, ptr %0, align 8
  store i32 %98, ptr %57, align 8
  %99 = load ptr, ptr %39, align 8
  store ptr %99, ptr %58, align 8
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 8
  store ptr %57, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %102 = load ptr, ptr %101, align 8
  %103 = getelementptr inbounds nuw i8, ptr %57, i64 24
  store ptr %102, ptr %103, align 8
  %104 = icmp eq ptr %102, null
  br i1 %104, label %107, label %105

105:
  %106 = getelementptr inbounds nuw i8, ptr %102, i64 8
  store ptr %57, ptr %106, align 8
  br label %107

107:
  %108 = icmp eq ptr %67, %0
  %109 = select i1 %108, ptr %57, ptr %67
  br label %110

110:
  %111 = phi ptr [ %67, %83 ], [ %109, %107 ]
  %112 = icmp eq i32 %68, 0
  br i1 %112, label %344, label %113

113:
  %114 = icmp eq ptr %111, %1
  br i1 %114, label %340, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %117 = getelementptr inbounds nuw i8, ptr %1, i64 8
  br label %118

118:
  %119 = phi ptr [ %111, %115 ], [ %338, %335 ]
  %120 = phi ptr [ %65, %115 ], [ %119, %335 ]
  %121 = icmp eq ptr %120, null
  br i1 %121, label %125, label %122

122:
  %123 = load i32, ptr %120, align 8
  %124 = icmp eq i32 %123, 1
  br i1 %124, label %125, label %340

125:
  %126 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %127 = load ptr, ptr %126, align 8
  %128 = icmp eq ptr %120, %127
  br i1 %128, label %129, label %234

129:
  %130 = getelementptr inbounds nuw i8, ptr %119, i64 24
  %131 = load ptr, ptr %130, align 8
  %132 = load i32, ptr %131, align 8
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %134, label %158

134:
  store i32 1, ptr %131, align 8
  store i32 0, ptr %119, align 8
  %135 = load ptr, ptr %130, align 8
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 16
  %137 = load ptr, ptr %136, align 8
  store ptr %137, ptr %130, align 8
  %138 = icmp eq ptr %137, null
  br i1 %138, label %141, label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %137, i64 8
  store ptr %119, ptr %140, align 8
  br label %141

141:
  %142 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %143 = load ptr, ptr %142, align 8
  %144 = icmp eq ptr %143, %1
  br i1 %144, label %145, label %146

145:
  store ptr %135, ptr %117, align 8
  br label %153

146:
  %147 = getelementptr inbounds nuw i8, ptr %143, i64 16
  %148 = load ptr, ptr %147, align 8
  %149 = icmp eq ptr %119, %148
  br i1 %149, label %150, label %151

150:
  store ptr %135, ptr %147, align 8
  br label %153

151:
  %152 = getelementptr inbounds nuw i8, ptr %143, i64 24
  store ptr %135, ptr %152, align 8
  br label %153

153:
  %154 = icmp eq ptr %135, null
  br i1 %154, label %157, label %155

155:
  %156 = getelementptr inbounds nuw i8, ptr %135, i64 8
  store ptr %143, ptr %156, align 8
  br label %157

157:
  store ptr %119, ptr %136, align 8
  store ptr %135, ptr %142, align 8
  br label %158

158:
  %159 = load ptr, ptr %130, align 8
  %160 = getelementptr inbounds nuw i8, ptr %159, i64 16
  %161 = load ptr, ptr %160, align 8
  %162 = icmp eq ptr %161, null
  br i1 %162, label %166, label %163

163:
  %164 = load i32, ptr %161, align 8
  %165 = icmp eq i32 %164, 1
  br i1 %165, label %166, label %173

166:
  %167 = getelementptr inbounds nuw i8, ptr %159, i64 24
  %168 = load ptr, ptr %167, align 8
  %169 = icmp eq ptr %168, null
  br i1 %169, label %335, label %170

170:
  %171 = load i32, ptr %168, align 8
  %172 = icmp eq i32 %171, 1
  br i1 %172, label %335, label %173

173:
  %174 = phi i1 [ %162, %170 ], [ false, %163 ]
  %175 = getelementptr inbounds nuw i8, ptr %159, i64 16
  %176 = getelementptr inbounds nuw i8, ptr %159, i64 24
  %177 = load ptr, ptr %176, align 8
  %178 = icmp eq ptr %177, null
  br i1 %178, label %182, label %179

179:
  %180 = load i32, ptr %177, align 8
  %181 = icmp eq i32 %180, 1
  br i1 %181, label %182, label %205

182:
  %183 = getelementptr inbounds nuw i8, ptr %161, i64 24
  %184 = load ptr, ptr %183, align 8
  store ptr %184, ptr %175, align 8
  %185 = icmp eq ptr %184, null
  br i1 %185, label %188, label %186

186:
  %187 = getelementptr inbounds nuw i8, ptr %184, i64 8
  store ptr %159, ptr %187, align 8
  br label %188

188:
  %189 = getelementptr inbounds nuw i8, ptr %159, i64 8
  %190 = load ptr, ptr %189, align 8
  %191 = icmp eq ptr %190, %1
  br i1 %191, label %192, label %194

192:
  %193 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %161, ptr %193, align 8
  br label %201

194:
  %195 = getelementptr inbounds nuw i8, ptr %190, i64 16
  %196 = load ptr, ptr %195, align 8
  %197 = icmp eq ptr %159, %196
  br i1 %197, label %198, label %199

198:
  store ptr %161, ptr %195, align 8
  br label %201

199:
  %200 = getelementptr inbounds nuw i8, ptr %190, i64 24
  store ptr %161, ptr %200, align 8
  br label %201

201:
  br i1 %174, label %204, label %202

202:
  %203 = getelementptr inbounds nuw i8, ptr %161, i64 8
  store ptr %190, ptr %203, align 8
  br label %204

204:
  store ptr %159, ptr %183, align 8
  store ptr %161, ptr %189, align 8
  br label %205

205:
  %206 = phi ptr [ %161, %204 ], [ %159, %179 ]
  %207 = load i32, ptr %119, align 8
  store i32 %207, ptr %206, align 8
  %208 = getelementptr inbounds nuw i8, ptr %206, i64 24
  %209 = load ptr, ptr %208, align 8
  store i32 1, ptr %209, align 8
  store i32 1, ptr %119, align 8
  %210 = load ptr, ptr %130, align 8
  %211 = getelementptr inbounds nuw i8, ptr %210, i64 16
  %212 = load ptr, ptr %211, align 8
  store ptr %212, ptr %130, align 8
  %213 = icmp eq ptr %212, null
  br i1 %213, label %216, label %214

214:
  %215 = getelementptr inbounds nuw i8, ptr %212, i64 8
  store ptr %119, ptr %215, align 8
  br label %216

216:
  %217 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %218 = load ptr, ptr %217, align 8
  %219 = icmp eq ptr %218, %1
  br i1 %219, label %220, label %222

220:
  %221 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %210, ptr %221, align 8
  br label %229

222:
  %223 = getelementptr inbounds nuw i8, ptr %218, i64 16
  %224 = load ptr, ptr %223, align 8
  %225 = icmp eq ptr %119, %224
  br i1 %225, label %226, label %227

226:
  store ptr %210, ptr %223, align 8
  br label %229

227:
  %228 = getelementptr inbounds nuw i8, ptr %218, i64 24
  store ptr %210, ptr %228, align 8
  br label %229

229:
  %230 = icmp eq ptr %210, null
  br i1 %230, label %233, label %231

231:
  %232 = getelementptr inbounds nuw i8, ptr %210, i64 8
  store ptr %218, ptr %232, align 8
  br label %233

233:
  store ptr %119, ptr %211, align 8
  store ptr %210, ptr %217, align 8
  br label %344

234:
  %235 = load i32, ptr %127, align 8
  %236 = icmp eq i32 %235, 0
  br i1 %236, label %237, label %261

237:
  store i32 1, ptr %127, align 8
  store i32 0, ptr %119, align 8
  %238 = load ptr, ptr %126, align 8
  %239 = getelementptr inbounds nuw i8, ptr %238, i64 24
  %240 = load ptr, ptr %239, align 8
  store ptr %240, ptr %126, align 8
  %241 = icmp eq ptr %240, null
  br i1 %241, label %244, label %242

242:
  %243 = getelementptr inbounds nuw i8, ptr %240, i64 8
  store ptr %119, ptr %243, align 8
  br label %244

244:
  %245 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %246 = load ptr, ptr %245, align 8
  %247 = icmp eq ptr %246, %1
  br i1 %247, label %248, label %249

248:
  store ptr %238, ptr %116, align 8
  br label %256

249:
  %250 = getelementptr inbounds nuw i8, ptr %246, i64 16
  %251 = load ptr, ptr %250, align 8
  %252 = icmp eq ptr %119, %251
  br i1 %252, label %253, label %254

253:
  store ptr %238, ptr %250, align 8
  br label %256

254:
  %255 = getelementptr inbounds nuw i8, ptr %246, i64 24
  store ptr %238, ptr %255, align 8
  br label %256

256:
  %257 = icmp eq ptr %238, null
  br i1 %257, label %260, label %258

258:
  %259 = getelementptr inbounds nuw i8, ptr %238, i64 8
  store ptr %246, ptr %259, align 8
  br label %260

260:
  store ptr %119, ptr %239, align 8
  store ptr %238, ptr %245, align 8
  br label %261

261:
  %262 = load ptr, ptr %126, align 8
  %263 = getelementptr inbounds nuw i8, ptr %262, i64 16
  %264 = load ptr, ptr %263, align 8
  %265 = icmp eq ptr %264, null
  br i1 %265, label %269, label %266

266:
  %267 = load i32, ptr %264, align 8
  %268 = icmp eq i32 %267, 1
  br i1 %268, label %269, label %277

269:
  %270 = getelementptr inbounds nuw i8, ptr %262, i64 24
  %271 = load ptr, ptr %270, align 8
  %272 = icmp eq ptr %271, null
  br i1 %272, label %335, label %273

273:
  %274 = load i32, ptr %271, align 8
  %275 = icmp eq i32 %274, 1
  br i1 %275, label %335, label %276

276:
  br i1 %265, label %280, label %277

277:
  %278 = load i32, ptr %264, align 8
  %279 = icmp eq i32 %278, 1
  br i1 %279, label %280, label %306

280:
  %281 = getelementptr inbounds nuw i8, ptr %262, i64 24
  %282 = load ptr, ptr %281, align 8
  %283 = getelementptr inbounds nuw i8, ptr %282, i64 16
  %284 = load ptr, ptr %283, align 8
  store ptr %284, ptr %281, align 8
  %285 = icmp eq ptr %284, null
  br i1 %285, label %288, label %286

286:
  %287 = getelementptr inbounds nuw i8, ptr %284, i64 8
  store ptr %262, ptr %287, align 8
  br label %288

288:
  %289 = getelementptr inbounds nuw i8, ptr %262, i64 8
  %290 = load ptr, ptr %289, align 8
  %291 = icmp eq ptr %290, %1
  br i1 %291, label %292, label %294

292:
  %293 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %282, ptr %293, align 8
  br label %301

294:
  %295 = getelementptr inbounds nuw i8, ptr %290, i64 16
  %296 = load ptr, ptr %295, align 8
  %297 = icmp eq ptr %262, %296
  br i1 %297, label %298, label %299

298:
  store ptr %282, ptr %295, align 8
  br label %301

299:
  %300 = getelementptr inbounds nuw i8, ptr %290, i64 24
  store ptr %282, ptr %300, align 8
  br label %301

301:
  %302 = icmp eq ptr %282, null
  br i1 %302, label %305, label %303

303:
  %304 = getelementptr inbounds nuw i8, ptr %282, i64 8
  store ptr %290, ptr %304, align 8
  br label %305

305:
  store ptr %262, ptr %283, align 8
  store ptr %282, ptr %289, align 8
  br label %306

306:
  %307 = phi ptr [ %282, %305 ], [ %262, %277 ]
  %308 = load i32, ptr %119, align 8
  store i32 %308, ptr %307, align 8
  %309 = getelementptr inbounds nuw i8, ptr %307, i64 16
  %310 = load ptr, ptr %309, align 8
  store i32 1, ptr %310, align 8
  store i32 1, ptr %119, align 8
  %311 = load ptr, ptr %126, align 8
  %312 = getelementptr inbounds nuw i8, ptr %311, i64 24
  %313 = load ptr, ptr %312, align 8
  store ptr %313, ptr %126, align 8
  %314 = icmp eq ptr %313, null
  br i1 %314, label %317, label %315

315:
  %316 = getelementptr inbounds nuw i8, ptr %313, i64 8
  store ptr %119, ptr %316, align 8
  br label %317

317:
  %318 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %319 = load ptr, ptr %318, align 8
  %320 = icmp eq ptr %319, %1
  br i1 %320, label %321, label %323

321:
  %322 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %311, ptr %322, align 8
  br label %330

323:
  %324 = getelementptr inbounds nuw i8, ptr %319, i64 16
  %325 = load ptr, ptr %324, align 8
  %326 = icmp eq ptr %119, %325
  br i1 %326, label %327, label %328

327:
  store ptr %311, ptr %324, align 8
  br label %330

328:
  %329 = getelementptr inbounds nuw i8, ptr %319, i64 24
  store ptr %311, ptr %329, align 8
  br label %330

330:
  %331 = icmp eq ptr %311, null
  br i1 %331, label %334, label %332

332:
  %333 = getelementptr inbounds nuw i8, ptr %311, i64 8
  store ptr %319, ptr %333, align 8
  br label %334

334:
  store ptr %119, ptr %312, align 8
  store ptr %311, ptr %318, align 8
  br label %344

335:
  %336 = phi ptr [ %159, %170 ], [ %159, %166 ], [ %262, %269 ], [ %262, %273 ]
  store i32 0, ptr %336, align 8
  %337 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %338 = load ptr, ptr %337, align 8
  %339 = icmp eq ptr %338, %1
  br i1 %339, label %340, label %118

340:
  %341 = phi ptr [ %65, %113 ], [ %120, %122 ], [ %119, %335 ]
  %342 = icmp eq ptr %341, null
  br i1 %342, label %344, label %343

343:
  store i32 1, ptr %341, align 8
  br label %344

344:
  ret ptr %0
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
