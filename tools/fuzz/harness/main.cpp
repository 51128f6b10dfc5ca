// Runs each program in a process of its own, on each scenario, and prints a line for it.
//
// With `--no-ties`, the code was optimised before the tool saw it, so nobody can decide ties as they were written.
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "trial.h"

static Trial *current;
static bool abandons_memory;

// The sanitizers ask this, in the test that programs are well defined.
extern "C" int __lsan_is_turned_off() { return abandons_memory; }

void tested::between_halves() { current->between_halves(); }
void tested::before_row(int row) { current->before_row(row); }
void tested::complain(const char *fault) { finish("wrong", "%s", fault); }

// The first calls may fill an arena and malloc's caches; later ones must not take more.
static void check_for_leaks(Trial &trial) {
  size_t in_use[3];
  for (size_t &bytes : in_use) {
    for (int repeat = 0; repeat < 2; repeat++) trial.check();
    bytes = mallinfo2().uordblks + mallinfo2().hblkhd;
  }
  if (in_use[0] < in_use[1] && in_use[1] < in_use[2]) finish("leaks", "%zu bytes in two calls", in_use[2] - in_use[1]);
}

static bool is_allowed(const Program &program, const Scenario &scenario) {
  return !scenario.aliases() || program.flags & MAY_ALIAS ||
         (program.flags & INPUTS_MAY_ALIAS && scenario.only_inputs_alias());
}

static void examine(const Program &program, const truth::Program &on_duals) {
  int telling = 0;
  abandons_memory = program.flags & ABANDONS_MEMORY;
  for (const Scenario &scenario : SCENARIOS) {
    Trial trial(program, scenario);
    current = &trial;
    if (!is_allowed(program, scenario) || !trial.find_truth(on_duals)) continue;
    trial.run_plain();
    trial.check();
    if (scenario.n > 1 && telling++ < 2 && !abandons_memory) check_for_leaks(trial);
  }
  finish(telling ? "right" : "unusable");
}

int main(int count, char **words) {
  run_of_truth.ties_count = count < 2 || strcmp(words[1], "--no-ties");
  progress = (Progress *)mmap(0, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  for (int i = 0; programs[i].plain; i++) {
    *progress = {programs[i].seed};
    fflush(stdout);
    if (fork() == 0) {
      rlimit seconds = {10, 10}, no_core = {0, 0};
      setrlimit(RLIMIT_CPU, &seconds), setrlimit(RLIMIT_CORE, &no_core);
      examine(programs[i], truth::programs[i]);
    }
    int status;
    wait(&status);
    if (!status) continue;
    printf("%d crashes %s", progress->seed, progress->context);
    if (WIFSIGNALED(status)) puts(strsignal(WTERMSIG(status)));
    else printf("exit status %d\n", WEXITSTATUS(status));
  }
}
