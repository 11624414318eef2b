"""How long a million numbers take to generate and to check, and in how much memory."""

import sys
from pathlib import Path

from benchmarks.measure import Job, against, measure, print_row

_KINDS = {
    "An array": ("N\nA[N]", "1 <= N <= {n}\n1 <= A <= 10^9"),
    "A grid": ("N\nN lines: g[1000]", "1 <= N <= {n} / 1000\n0 <= g <= 99"),
    "Ranges": ("N\nN lines: l r", "1 <= N <= {n} / 2\n1 <= l <= r <= N"),
    "A permutation": ("N\nP[N]", "1 <= N <= {n}\n1 <= P <= N\ndistinct(P)"),
    "A tree": ("N\nN - 1 lines: u v", "2 <= N <= {n} / 2\n1 <= u, v <= N\ntree(N, u, v)"),
}
_SCRIPT = """
import sys, time
from judge.inputs.check.validation import check
from judge.inputs.notation.description import parse_description
from judge.inputs.generate.generator import generate
from judge.model.problem import InputSpec
description, start = parse_description(InputSpec(*sys.argv[1:])), time.process_time()
data, middle = generate(description, 1, 100, "random"), time.process_time()
check(description, data)
print(middle - start, time.process_time() - middle)
"""


def report(scratch: Path) -> None:
    headers = "A million numbers", "Generate", "Check", "Memory; at a quarter the size", "Target"
    print_row(*headers, is_header=True)
    for kind, (layout, rules) in _KINDS.items():
        whole, quarter = (
            measure(Job([sys.executable, "-c", _SCRIPT, layout, rules.format(n=n)], scratch))
            for n in (1_000_000, 250_000)
        )
        times = list(map(float, whole.output.split()))
        holds = max(times) < 1 and whole.megabytes <= 4 * quarter.megabytes
        memory = f"{whole.megabytes:.0f} MB; {quarter.megabytes:.0f} MB"
        print_row(kind, *(f"{t:.2f} s" for t in times), memory, against(holds, "1 s each"))
