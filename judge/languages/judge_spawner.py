"""Starts the compiled program FILE anew for each line of descriptor 4, which holds more arguments.

The exit status and the peak memory in KB go to descriptor 5. A launcher must fork itself to set a
run's limits, which costs several times a small run. This process is under the limits already.
"""

import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # `signal` itself would load `enum`.

REQUESTS, REPLIES = 4, 5
MAXRSS_PER_KB = 1024 if sys.platform == "darwin" else 1
# The launcher does not watch a child's memory closely, so a longer run ends this process.
LONGEST_RUN_SECONDS = 0.1
# For a child that outlives everything else. If this process reaches it, another is started.
MOST_CPU_SECONDS = 10
# Python ignores two signals. Told to reset all, glibc need not first ask how each is handled.
SIGNALS = tuple(signal.valid_signals())


def serve() -> None:
    command, environment = sys.argv[1:], dict(os.environb)
    for descriptor in (REQUESTS, REPLIES):
        os.set_inheritable(descriptor, False)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    os.write(REPLIES, b"ready\n")
    while request := os.read(REQUESTS, 1 << 16):
        argv = [*command, *filter(None, os.fsdecode(request[:-1]).split("\t"))]
        signal.setitimer(signal.ITIMER_REAL, LONGEST_RUN_SECONDS)
        child = os.posix_spawn(argv[0], argv, environment, setsigdef=SIGNALS)
        _, status, usage = os.wait4(child, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)
        if os.listdir():  # The next run would find the file.
            return
        code = abs(os.waitstatus_to_exitcode(status))
        os.write(REPLIES, b"%d %d\n" % (code, usage.ru_maxrss // MAXRSS_PER_KB))


if __name__ == "__main__":
    serve()
