/* Samples the stack of the C or C++ program that it is linked into. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_SAMPLES = 1000, DEPTH = 32, INTERVAL_US = 10000 };
static unsigned long stacks[MOST_SAMPLES][DEPTH];
static int taken, wanted, depth;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *stack) {
    int is_interrupted = 0;
    unsigned long address = _Unwind_GetIPInfo(frame, &is_interrupted);
    /* A return address lies just past its call, perhaps on the next line. */
    if (address) ((unsigned long *)stack)[depth++] = address - !is_interrupted;
    return depth < DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* It takes no lock and no memory, since the program may be stopped while it holds either. */
__attribute__((destructor)) static void report(void) {
    signal(SIGPROF, SIG_IGN);
    for (int sample = 0; sample < taken; sample++) {
        char line[32 + 17 * DEPTH];
        int size = snprintf(line, 32, "\njudge-profile 1 0");
        for (int at = 0; at < DEPTH && stacks[sample][at]; at++)
            size += snprintf(line + size, 18, " %lx", stacks[sample][at]);
        line[size++] = '\n';
        if (write(2, line, size) < 0) return;
    }
}

static void take_sample(int number) {
    (void)number;
    depth = 0;
    _Unwind_Backtrace(note_frame, stacks[taken]);
    if (++taken < wanted && taken < MOST_SAMPLES) return;
    report();
    _exit(0);
}

__attribute__((constructor)) static void start(void) {
    static struct sigaction action;
    static unsigned long unused[DEPTH];
    struct itimerval timer = {{0, INTERVAL_US}, {0, INTERVAL_US}};
    wanted = (int)(atof(getenv("JUDGE_PROFILE_SECONDS")) * 1e6 / (double)INTERVAL_US);
    _Unwind_Backtrace(note_frame, unused); /* The first walk allocates, which a handler must not. */
    action.sa_handler = take_sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &timer, NULL);
}
