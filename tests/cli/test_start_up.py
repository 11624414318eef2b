"""What a short command is spared at its start must change nothing that it prints."""

import fcntl
import os
import pty
import re
import struct
import sys
import termios

from harness import SUM


def test_a_second_run_imports_no_slow_library(adder):
    adder.write("sum.py", SUM)
    adder.judge("run", "sum.py", status=0)
    done = adder.judge("run", "sum.py", status=0, fresh=True, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.M))
    assert "msgspec" in imported
    assert not imported & {"yaml", "tqdm", "concurrent", "logging"}
    assert "inspect" not in imported or sys.version_info >= (3, 14)  # Its argparse needs that.


def test_a_spec_reads_the_same_from_the_cache_and_a_change_is_seen(space):
    def refusal(rule):
        space.problem("sum", {"1": ("1", "1")}, f"input:\n  layout: N\n  rules: >\n    {rule}")
        return space.refusal("describe", "sum")

    first = refusal("N <= <= 3")
    assert "problem.yaml:5" in first and refusal("N <= <= 3") == first
    assert refusal("M <= 3") != first


def test_a_progress_bar_appears_on_a_terminal_after_a_second(space):
    space.problem("sum", dict.fromkeys("123", ("1 2", "3")))
    space.write("sum.py", f"import time\ntime.sleep(0.55)\n{SUM}")
    ours, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    space.judge("run", "sum.py", "-j", 1, status=0, stderr=terminal)
    os.close(terminal)
    with open(ours, "rb", buffering=0) as screen:
        assert re.search(rb"\| [123]/3 \[", screen.read(4096))
