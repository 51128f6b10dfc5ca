// Ends a program's process with its line: the seed, a verdict, and what went wrong.
#pragma once

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

// In memory that the parent shares, so that it can say where a crash happened.
inline struct Progress {
  int seed;
  char context[120];
} *progress;

[[noreturn]] inline void finish(const char *verdict, const char *format = "", ...) {
  va_list values;
  va_start(values, format);
  printf("%d %s %s", progress->seed, verdict, *format ? progress->context : "");
  vprintf(format, values);
  puts("");
  exit(0);
}
