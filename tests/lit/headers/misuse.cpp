// Each misuse of the typed interface says what to write instead.
// RUN: not enzyme-c++ -std=c++17 -fsyntax-only -ferror-limit=0 %s 2>&1 | FileCheck %s
#include <enzyme/enzyme>
#include <memory>
#include <string_view>

using namespace enzyme;
double f(double), g(double *), h(int);
struct Base { virtual ~Base(); };
struct Borrowed { double &x; };

void misuse(double *p) {
  autodiff<Reverse>(g, Active{p});            // CHECK-DAG: error: {{.*}}a pointer or reference takes Duplicated
  autodiff<Reverse>(f, Duplicated{1.0, 1.0}); // CHECK-DAG: error: {{.*}}a value takes Active
  autodiff<Reverse>(h, Active{1});            // CHECK-DAG: error: {{.*}}an integer takes Const
  autodiff<Forward>(f, Active{1.0});          // CHECK-DAG: error: {{.*}}forward mode takes Duplicated
  autodiff<Reverse>(f, 1.0);                  // CHECK-DAG: error: {{.*}}wrap each argument
  shadow_of(std::unique_ptr<double[]>());     // CHECK-DAG: error: {{.*}}a pointer to an array has no length
  shadow_of(std::shared_ptr<Base>());         // CHECK-DAG: error: {{.*}}a pointer to a base class does not tell
  shadow_of(Borrowed{*p});                    // CHECK-DAG: error: {{.*}}a reference has no copy
  shadow_of(std::string_view());              // CHECK-DAG: error: {{.*}}build the shadow of a pointer or view yourself
}
