"""How well the time limit holds on a busy machine."""

import contextlib
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row

_LIMIT = 0.25
_RUNS, _ENDLESS_RUNS = 100, 10
_NEAR = f"import time\nwhile time.process_time() < {0.9 * _LIMIT}: pass\n{stage.PYTHON_SUM}"
# Short bursts make a kernel that counts ticks bill them to whoever runs next.
_BURSTS = """
import time
end = time.monotonic() + 300
while (now := time.monotonic()) < end:
    while time.monotonic() < now + 0.003: pass
    time.sleep(0.0005)
"""


def report(scratch: Path) -> None:
    with _bursty_processes(4):
        near = _cases(scratch / "near", _NEAR, _RUNS)
        endless = _cases(scratch / "endless", "while True: pass\n", _ENDLESS_RUNS)
    passed = sum(case["verdict"] == "AC" for case in near)
    late = [case["cpu_ms"] - 1000 * _LIMIT for case in endless]
    is_prompt = (
        all(case["verdict"] == "TLE" for case in endless) and 0 <= min(late) <= max(late) < 50
    )
    print_row("Program", "Figure", "Target", is_header=True)
    print_row(
        "Uses 90% of its limit", f"AC in {passed} of {_RUNS}", against(passed == _RUNS, "all")
    )
    print_row(
        "An endless loop",
        f"stopped {median(late):.0f} ms of CPU time past the limit, at worst {max(late):.0f} ms",
        against(is_prompt, "TLE within 50 ms"),
    )


def _cases(folder: Path, text: str, count: int) -> list[dict[str, Any]]:
    stage.write_sums(folder / "cases", count)
    stage.write(folder / "a.py", text)
    argv = [stage.JUDGE, "run", "a.py", "--cases", "cases", "--time-limit", str(_LIMIT)]
    argv += ["--keep-going", "-j", "2", "--format", "json"]
    output = measure(Job(argv, folder, proof='"results"')).output
    cases: list[dict[str, Any]] = json.loads(output)["results"][0]["cases"]
    return cases


@contextlib.contextmanager
def _bursty_processes(count: int) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", _BURSTS]))
            stack.callback(process.kill)
        yield
