// Calls a kernel, whose parameters are all words, in a loop. ARGUMENTS is the list
// `w[0], w[1], ...`, and TYPES is as many times `intptr_t`.

#include <stdint.h>
#include <time.h>

void KERNEL(TYPES);

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

// Returns the seconds that one call takes.
double time_calls(const intptr_t *w, intptr_t calls) {
  double start = now();
  for (intptr_t i = 0; i < calls; ++i)
    KERNEL(ARGUMENTS);
  return (now() - start) / calls;
}
