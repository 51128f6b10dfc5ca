# CC=clang cmake -B build -DEnzyme_DIR="$(enzyme-cc --print-cmake-dir)" && cmake --build build && build/fit
cmake_minimum_required(VERSION 3.21)
project(fit C)

find_package(Enzyme REQUIRED)

add_library(model STATIC model.c)
target_link_libraries(model PRIVATE m)

add_executable(fit fit.c)
target_link_libraries(fit PRIVATE model m)
enzyme_differentiate(fit)
