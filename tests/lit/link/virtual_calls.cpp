// A library's gradient reaches the overrides that the program defines, though neither names the other.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-c++ -O2 -c library.cpp main.cpp && enzyme-c++ main.o library.o -o main && ./main

//--- model.h
struct Model {
  virtual double at(double x) const = 0;
};
double slope(const Model &model, double x);

//--- library.cpp
#include "model.h"
extern int enzyme_const;
double __enzyme_autodiff(void *, ...);
static double evaluate(const Model *model, double x) { return model->at(x); }
double slope(const Model &model, double x) { return __enzyme_autodiff((void *)evaluate, enzyme_const, &model, x); }

//--- main.cpp
#include "model.h"
struct Cubic : Model {
  double at(double x) const override { return x * x * x; }
};
int main() { return slope(Cubic(), 2) != 12; }
