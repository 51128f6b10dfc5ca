/* Runs code in child processes that cannot change anything outside themselves. */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, DESCRIPTORS = 1024 };

#ifdef __aarch64__
#define PAGE sysconf(_SC_PAGESIZE)
#define DUPLICATE(from, to) syscall(SYS_dup3, from, to, 0L)
#else
#define PAGE SMALLEST_PAGE
#define DUPLICATE(from, to) syscall(SYS_dup2, from, to)
#endif

/* By its old name: new headers redirect `strtoul` to a symbol that older C libraries lack. */
unsigned long read_number(const char *text, char **rest, int base) __asm__("strtoul");

extern char __libc_single_threaded __attribute__((weak));

/* A bare clone runs no `atfork` handler and sends no SIGCHLD. With threads, only `fork` leaves `malloc` usable. */
static long spawn(_Bool may_have_threads) {
  _Bool alone = !may_have_threads || (&__libc_single_threaded && __libc_single_threaded);
  long child = alone ? syscall(SYS_clone, 0L, 0L, 0L, 0L, 0L) : fork();
  if (!child) syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
  return child;
}

/* Returns the seconds of processor time that the child took. */
static double await(long child) {
  struct rusage usage = {0};
  while (syscall(SYS_wait4, child, NULL, __WALL, &usage) < 0 && errno == EINTR) continue;
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + 1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static void on_signal(int number, siginfo_t *info, void *context) {
  if (number == SIGSYS && info->si_syscall != SYS_tgkill) shared->refused_call = info->si_syscall + 1;
  _exit(1);
}

/* Memory that is shared with a file or another process would carry a child's writes out. */
static _Bool unshare_memory(void) {
  FILE *maps = fopen("/proc/self/maps", "r");
  if (!maps) return 0;
  char *line = NULL, *rest;
  for (size_t room = 0; getline(&line, &room, maps) > 0;) {
    char *start = (char *)read_number(line, &rest, 16), *end = (char *)read_number(rest + 1, &rest, 16);
    if (rest[1] != 'r' || rest[2] != 'w' || rest[4] != 's' || start == (char *)shared) continue;
    char *copy = reserve(end - start, MAP_PRIVATE);
    if (!copy) return 0;
    memcpy(copy, start, end - start);
    if (mremap(copy, end - start, end - start, MREMAP_MAYMOVE | MREMAP_FIXED, start) == MAP_FAILED) return 0;
  }
  return !fclose(maps);
}

static _Bool discard_output(void) {
  long sink = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
  if (sink < 0) return 0;
  struct rlimit most = {DESCRIPTORS, DESCRIPTORS};
  if (syscall(SYS_close_range, DESCRIPTORS, ~0U, 0)) getrlimit(RLIMIT_NOFILE, &most);
  for (long descriptor = 0; descriptor < (long)most.rlim_cur; descriptor++)
    if (descriptor != sink && syscall(SYS_fcntl, descriptor, F_GETFD) >= 0) DUPLICATE(sink, descriptor);
  return 1;
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ANSWER(action) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_##action)
#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), ANSWER(ALLOW)
#define ALLOW_IF(call, argument, test, value)                                \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 4), LOAD(args[argument]), \
      BPF_JUMP(BPF_JMP | test | BPF_K, value, 0, 1), ANSWER(ALLOW), ANSWER(TRAP)

static _Bool forbid_system_calls(void) {
  static struct sock_filter rules[] = {
      LOAD(nr), ALLOW(write), ALLOW(writev), ALLOW(pwrite64), ALLOW(lseek), ALLOW(fstat), ALLOW(newfstatat),
      ALLOW(ioctl), ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(brk),
      ALLOW(exit), ALLOW(exit_group), ALLOW(wait4), ALLOW(setitimer), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn),
      ALLOW(mincore), ALLOW(getpid), ALLOW(gettid), ALLOW(getrandom), ALLOW(getrusage), ALLOW(clock_gettime), ALLOW(sysinfo),
      ALLOW(sched_getaffinity), ALLOW(sched_yield), ALLOW_IF(prctl, 0, BPF_JEQ, PR_SET_PDEATHSIG),
      ALLOW_IF(clone, 0, BPF_JEQ, 0), ALLOW_IF(prlimit64, 2, BPF_JEQ, 0),
      /* A child has no other thread, so a wait would never end. */
      ALLOW_IF(futex, 1, BPF_JEQ, FUTEX_WAKE_PRIVATE), ANSWER(TRAP),
  };
  struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  return !prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) && !prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
}

static _Bool isolate(void) {
  /* The program's own handlers must not run, and a crash must leave no core file. */
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};
  static const int endings[] = {SIGSYS, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGPROF};
  sigset_t blocked;
  sigfillset(&blocked);
  for (size_t k = 0; k < sizeof endings / sizeof *endings; k++) {
    sigaction(endings[k], &action, NULL);
    sigdelset(&blocked, endings[k]);
  }
  sigprocmask(SIG_SETMASK, &blocked, NULL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  return unshare_memory() && discard_output() && forbid_system_calls();
}

static double last_seconds;

/* Whether `job` ran to its end in a child, within `seconds` of processor time unless that is 0.
 * An exception finds no way to unwind this frame, and so ends the child. */
__attribute__((noinline, nothrow)) static _Bool in_child(void (*job)(Real), Real parameter, long seconds) {
  shared->finished = 0;
  long child = spawn(0);
  if (!child) {
    if (seconds) setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {seconds, 0}}, NULL);
    job(parameter);
    shared->finished = 1;
    _exit(0);
  }
  if (child > 0) last_seconds = await(child);
  return shared->finished;
}

/* Whether the address is mapped. Inputs and tangents may be `const`, and a child's copy of them is its own. */
static _Bool make_writable(const char *address, size_t size, uintptr_t *last_page) {
  uintptr_t first = (uintptr_t)address & -PAGE, last = ((uintptr_t)address + size - 1) & -PAGE;
  if (first == last && last == *last_page) return 1;
  if (mprotect((void *)first, last - first + PAGE, PROT_READ | PROT_WRITE)) return 0;
  *last_page = last;
  return 1;
}
