// Each misuse of the typed interface says what to write instead.
// RUN: not enzyme-c++ -std=c++17 -fsyntax-only -ferror-limit=0 %s 2>&1 | FileCheck %s
#include <deque>
#include <enzyme/enzyme>
#include <string_view>

using namespace enzyme;
double f(double), g(double *), h(int);

void misuse(double *p) {
  autodiff<Reverse>(g, Active{p});            // CHECK-DAG: error: {{.*}}a pointer or reference takes Duplicated
  autodiff<Reverse>(f, Duplicated{1.0, 1.0}); // CHECK-DAG: error: {{.*}}a value takes Active
  autodiff<Reverse>(h, Active{1});            // CHECK-DAG: error: {{.*}}an integer takes Const
  autodiff<Forward>(f, Active{1.0});          // CHECK-DAG: error: {{.*}}forward mode takes Duplicated
  autodiff<Reverse>(f, 1.0);                  // CHECK-DAG: error: {{.*}}wrap each argument
  shadow_of(std::deque<double>());            // CHECK-DAG: error: {{.*}}a copy of a deque has another layout
  shadow_of(std::string_view());              // CHECK-DAG: error: {{.*}}build the shadow of a pointer or view yourself
}
