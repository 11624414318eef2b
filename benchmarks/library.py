"""What a library costs: registering a checkout, and listing 500 problems imported from it."""

import shutil
from pathlib import Path

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

_PROBLEMS, _IMPORTED = 8_000, 500
_HELPER = '#include "testlib.h"\nint main() {}\n'


def report(scratch: Path) -> None:
    checkout, workspace = scratch / "checkout", scratch / "with-library"
    stage.write(checkout / "third_party/testlib/testlib.h", "// a stand-in\n" * 15_000)
    for number in range(1000, 1000 + _PROBLEMS):
        (checkout / f"testcase/boj/{number}").mkdir(parents=True)
    _write_problem(checkout / "testcase/boj/1000")
    workspace.mkdir()

    print_row("Work", "practice-judge", "Target", is_header=True)
    # The headers would be precompiled in the background, while the rest is being timed.
    register = ["env", "JUDGE_NO_PCH=1", stage.JUDGE, "-C", ".", "import", str(checkout)]
    figures = race({"": Job(register, workspace)})[""]
    print_row(f"Register {_PROBLEMS:,} problems", figures, against(figures.wall < 2, "2 s"))
    print_row("Import one by naming it", measure(Job([stage.JUDGE, "show", "1000"], workspace)), "")
    for number in range(1001, 1000 + _IMPORTED):
        for kind in ("problems", "solutions"):
            shutil.copytree(workspace / kind / "1000", workspace / kind / str(number))
        spec = workspace / f"problems/{number}/problem.yaml"
        spec.write_text(spec.read_text("utf-8").replace("1000", str(number)), "utf-8")
    figures = race({"": Job([stage.JUDGE, "list"], workspace)})[""]
    print_row(f"`judge list` with {_IMPORTED}", figures, against(figures.wall < 0.5, "0.5 s"))


def _write_problem(folder: Path) -> None:
    link = f"https://www.acmicpc.net/problem/{folder.name}"
    files = {
        "metadata.yaml": f"title: 합 {folder.name}\nexternalLink: {link}\ntimeLimitMs: 1000\n",
        "correct.cpp": "int main() {}\n",
        "generator_random.cpp": _HELPER,
        "validator.cpp": _HELPER,
        "sample_1.in": "1 2\n",
        "sample_1.out": "3\n",
        "additional_1.in": "3 4\n",
    }
    for name, text in files.items():
        stage.write(folder / name, text)
