// A thread that is already running does part of the work.
#include <pthread.h>
double __enzyme_autodiff(void *, ...);

pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
double question, answer;
int is_ready;

static double ask(double x) {
  question = x; // BLAME
  for (int done = 0; !done;) {
    pthread_mutex_lock(&lock);
    done = is_ready;
    pthread_mutex_unlock(&lock);
  }
  return x * answer;
}

int main(void) { return __enzyme_autodiff((void *)ask, 2.0) > 0; }
