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
  br i1 %112, label %345, label %113

113:
  %114 = icmp eq ptr %111, %1
  br i1 %114, label %341, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %117 = getelementptr inbounds nuw i8, ptr %1, i64 8
  br label %118

118:
  %119 = phi ptr [ %111, %115 ], [ %339, %337 ]
  %120 = phi ptr [ %65, %115 ], [ %119, %337 ]
  %121 = icmp eq ptr %120, null
  br i1 %121, label %125, label %122

122:
  %123 = load i32, ptr %120, align 8
  %124 = icmp eq i32 %123, 1
  br i1 %124, label %125, label %341

125:
  %126 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %127 = load ptr, ptr %126, align 8
  %128 = icmp eq ptr %120, %127
  br i1 %128, label %129, label %235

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
  br i1 %165, label %166, label %174

166:
  %167 = getelementptr inbounds nuw i8, ptr %159, i64 24
  %168 = load ptr, ptr %167, align 8
  %169 = icmp eq ptr %168, null
  br i1 %169, label %173, label %170

170:
  %171 = load i32, ptr %168, align 8
  %172 = icmp eq i32 %171, 1
  br i1 %172, label %173, label %174

173:
  store i32 0, ptr %159, align 8
  br label %337

174:
  %175 = phi i1 [ %162, %170 ], [ false, %163 ]
  %176 = getelementptr inbounds nuw i8, ptr %159, i64 16
  %177 = getelementptr inbounds nuw i8, ptr %159, i64 24
  %178 = load ptr, ptr %177, align 8
  %179 = icmp eq ptr %178, null
  br i1 %179, label %183, label %180

180:
  %181 = load i32, ptr %178, align 8
  %182 = icmp eq i32 %181, 1
  br i1 %182, label %183, label %206

183:
  %184 = getelementptr inbounds nuw i8, ptr %161, i64 24
  %185 = load ptr, ptr %184, align 8
  store ptr %185, ptr %176, align 8
  %186 = icmp eq ptr %185, null
  br i1 %186, label %189, label %187

187:
  %188 = getelementptr inbounds nuw i8, ptr %185, i64 8
  store ptr %159, ptr %188, align 8
  br label %189

189:
  %190 = getelementptr inbounds nuw i8, ptr %159, i64 8
  %191 = load ptr, ptr %190, align 8
  %192 = icmp eq ptr %191, %1
  br i1 %192, label %193, label %195

193:
  %194 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %161, ptr %194, align 8
  br label %202

195:
  %196 = getelementptr inbounds nuw i8, ptr %191, i64 16
  %197 = load ptr, ptr %196, align 8
  %198 = icmp eq ptr %159, %197
  br i1 %198, label %199, label %200

199:
  store ptr %161, ptr %196, align 8
  br label %202

200:
  %201 = getelementptr inbounds nuw i8, ptr %191, i64 24
  store ptr %161, ptr %201, align 8
  br label %202

202:
  br i1 %175, label %205, label %203

203:
  %204 = getelementptr inbounds nuw i8, ptr %161, i64 8
  store ptr %191, ptr %204, align 8
  br label %205

205:
  store ptr %159, ptr %184, align 8
  store ptr %161, ptr %190, align 8
  br label %206

206:
  %207 = phi ptr [ %161, %205 ], [ %159, %180 ]
  %208 = load i32, ptr %119, align 8
  store i32 %208, ptr %207, align 8
  %209 = getelementptr inbounds nuw i8, ptr %207, i64 24
  %210 = load ptr, ptr %209, align 8
  store i32 1, ptr %210, align 8
  store i32 1, ptr %119, align 8
  %211 = load ptr, ptr %130, align 8
  %212 = getelementptr inbounds nuw i8, ptr %211, i64 16
  %213 = load ptr, ptr %212, align 8
  store ptr %213, ptr %130, align 8
  %214 = icmp eq ptr %213, null
  br i1 %214, label %217, label %215

215:
  %216 = getelementptr inbounds nuw i8, ptr %213, i64 8
  store ptr %119, ptr %216, align 8
  br label %217

217:
  %218 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %219 = load ptr, ptr %218, align 8
  %220 = icmp eq ptr %219, %1
  br i1 %220, label %221, label %223

221:
  %222 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %211, ptr %222, align 8
  br label %230

223:
  %224 = getelementptr inbounds nuw i8, ptr %219, i64 16
  %225 = load ptr, ptr %224, align 8
  %226 = icmp eq ptr %119, %225
  br i1 %226, label %227, label %228

227:
  store ptr %211, ptr %224, align 8
  br label %230

228:
  %229 = getelementptr inbounds nuw i8, ptr %219, i64 24
  store ptr %211, ptr %229, align 8
  br label %230

230:
  %231 = icmp eq ptr %211, null
  br i1 %231, label %234, label %232

232:
  %233 = getelementptr inbounds nuw i8, ptr %211, i64 8
  store ptr %219, ptr %233, align 8
  br label %234

234:
  store ptr %119, ptr %212, align 8
  store ptr %211, ptr %218, align 8
  br label %345

235:
  %236 = load i32, ptr %127, align 8
  %237 = icmp eq i32 %236, 0
  br i1 %237, label %238, label %262

238:
  store i32 1, ptr %127, align 8
  store i32 0, ptr %119, align 8
  %239 = load ptr, ptr %126, align 8
  %240 = getelementptr inbounds nuw i8, ptr %239, i64 24
  %241 = load ptr, ptr %240, align 8
  store ptr %241, ptr %126, align 8
  %242 = icmp eq ptr %241, null
  br i1 %242, label %245, label %243

243:
  %244 = getelementptr inbounds nuw i8, ptr %241, i64 8
  store ptr %119, ptr %244, align 8
  br label %245

245:
  %246 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %247 = load ptr, ptr %246, align 8
  %248 = icmp eq ptr %247, %1
  br i1 %248, label %249, label %250

249:
  store ptr %239, ptr %116, align 8
  br label %257

250:
  %251 = getelementptr inbounds nuw i8, ptr %247, i64 16
  %252 = load ptr, ptr %251, align 8
  %253 = icmp eq ptr %119, %252
  br i1 %253, label %254, label %255

254:
  store ptr %239, ptr %251, align 8
  br label %257

255:
  %256 = getelementptr inbounds nuw i8, ptr %247, i64 24
  store ptr %239, ptr %256, align 8
  br label %257

257:
  %258 = icmp eq ptr %239, null
  br i1 %258, label %261, label %259

259:
  %260 = getelementptr inbounds nuw i8, ptr %239, i64 8
  store ptr %247, ptr %260, align 8
  br label %261

261:
  store ptr %119, ptr %240, align 8
  store ptr %239, ptr %246, align 8
  br label %262

262:
  %263 = load ptr, ptr %126, align 8
  %264 = getelementptr inbounds nuw i8, ptr %263, i64 16
  %265 = load ptr, ptr %264, align 8
  %266 = icmp eq ptr %265, null
  br i1 %266, label %270, label %267

267:
  %268 = load i32, ptr %265, align 8
  %269 = icmp eq i32 %268, 1
  br i1 %269, label %270, label %279

270:
  %271 = getelementptr inbounds nuw i8, ptr %263, i64 24
  %272 = load ptr, ptr %271, align 8
  %273 = icmp eq ptr %272, null
  br i1 %273, label %277, label %274

274:
  %275 = load i32, ptr %272, align 8
  %276 = icmp eq i32 %275, 1
  br i1 %276, label %277, label %278

277:
  store i32 0, ptr %263, align 8
  br label %337

278:
  br i1 %266, label %282, label %279

279:
  %280 = load i32, ptr %265, align 8
  %281 = icmp eq i32 %280, 1
  br i1 %281, label %282, label %308

282:
  %283 = getelementptr inbounds nuw i8, ptr %263, i64 24
  %284 = load ptr, ptr %283, align 8
  %285 = getelementptr inbounds nuw i8, ptr %284, i64 16
  %286 = load ptr, ptr %285, align 8
  store ptr %286, ptr %283, align 8
  %287 = icmp eq ptr %286, null
  br i1 %287, label %290, label %288

288:
  %289 = getelementptr inbounds nuw i8, ptr %286, i64 8
  store ptr %263, ptr %289, align 8
  br label %290

290:
  %291 = getelementptr inbounds nuw i8, ptr %263, i64 8
  %292 = load ptr, ptr %291, align 8
  %293 = icmp eq ptr %292, %1
  br i1 %293, label %294, label %296

294:
  %295 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %284, ptr %295, align 8
  br label %303

296:
  %297 = getelementptr inbounds nuw i8, ptr %292, i64 16
  %298 = load ptr, ptr %297, align 8
  %299 = icmp eq ptr %263, %298
  br i1 %299, label %300, label %301

300:
  store ptr %284, ptr %297, align 8
  br label %303

301:
  %302 = getelementptr inbounds nuw i8, ptr %292, i64 24
  store ptr %284, ptr %302, align 8
  br label %303

303:
  %304 = icmp eq ptr %284, null
  br i1 %304, label %307, label %305

305:
  %306 = getelementptr inbounds nuw i8, ptr %284, i64 8
  store ptr %292, ptr %306, align 8
  br label %307

307:
  store ptr %263, ptr %285, align 8
  store ptr %284, ptr %291, align 8
  br label %308

308:
  %309 = phi ptr [ %284, %307 ], [ %263, %279 ]
  %310 = load i32, ptr %119, align 8
  store i32 %310, ptr %309, align 8
  %311 = getelementptr inbounds nuw i8, ptr %309, i64 16
  %312 = load ptr, ptr %311, align 8
  store i32 1, ptr %312, align 8
  store i32 1, ptr %119, align 8
  %313 = load ptr, ptr %126, align 8
  %314 = getelementptr inbounds nuw i8, ptr %313, i64 24
  %315 = load ptr, ptr %314, align 8
  store ptr %315, ptr %126, align 8
  %316 = icmp eq ptr %315, null
  br i1 %316, label %319, label %317

317:
  %318 = getelementptr inbounds nuw i8, ptr %315, i64 8
  store ptr %119, ptr %318, align 8
  br label %319

319:
  %320 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %321 = load ptr, ptr %320, align 8
  %322 = icmp eq ptr %321, %1
  br i1 %322, label %323, label %325

323:
  %324 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %313, ptr %324, align 8
  br label %332

325:
  %326 = getelementptr inbounds nuw i8, ptr %321, i64 16
  %327 = load ptr, ptr %326, align 8
  %328 = icmp eq ptr %119, %327
  br i1 %328, label %329, label %330

329:
  store ptr %313, ptr %326, align 8
  br label %332

330:
  %331 = getelementptr inbounds nuw i8, ptr %321, i64 24
  store ptr %313, ptr %331, align 8
  br label %332

332:
  %333 = icmp eq ptr %313, null
  br i1 %333, label %336, label %334

334:
  %335 = getelementptr inbounds nuw i8, ptr %313, i64 8
  store ptr %321, ptr %335, align 8
  br label %336

336:
  store ptr %119, ptr %314, align 8
  store ptr %313, ptr %320, align 8
  br label %345

337:
  %338 = getelementptr inbounds nuw i8, ptr %119, i64 8
  %339 = load ptr, ptr %338, align 8
  %340 = icmp eq ptr %339, %1
  br i1 %340, label %341, label %118

341:
  %342 = phi ptr [ %65, %113 ], [ %120, %122 ], [ %119, %337 ]
  %343 = icmp eq ptr %342, null
  br i1 %343, label %345, label %344

344:
  store i32 1, ptr %342, align 8
  br label %345

345:
  ret ptr %0
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
