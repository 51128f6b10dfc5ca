// Prints all that a check might disturb. SAYS marks what the check must say at each marker.
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

double __enzyme_autodiff(void *, ...);

static int calls, signals, *shared;
static FILE *journal;

static double noisy(double *x) {
  printf("call %d draws %d\n", ++calls, rand());
  fputs("entry\n", journal);
  fflush(NULL);
  ++*shared;
  return *x *= *x;
}

static void append(void) {
  FILE *file = fopen("journal", "a");
  fputs("appended\n", file);
  fclose(file);
}
void *__enzyme_inactivefn_append = append;

static double opens(double x) { return append(), x * x; }
static double square(double x) { return x * x; }
static void count(int number) { signals++; }
static void goodbye(void) { puts("goodbye"); }

static void *in_thread(void *result) {
  *(double *)result = __enzyme_autodiff(square, 4.0); // SAYS agrees
  return NULL;
}

int main(void) {
  double x = 1.5, dx = 0, slope;
  atexit(goodbye);
  signal(SIGCHLD, count);
  journal = fopen("journal", "w");
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  printf("still in the buffer: ");
  __enzyme_autodiff(noisy, &x, &dx); // SAYS agrees
  slope = __enzyme_autodiff(opens, 3.0); // SAYS makes system call
  printf("%a %a %a, %d calls, %d shared, %d signals, draws %d\n", x, dx, slope, calls, *shared, signals, rand());
  pthread_t thread;
  pthread_create(&thread, NULL, in_thread, &slope);
  pthread_join(thread, NULL);
  printf("%a\n", slope);
}
