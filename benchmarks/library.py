"""What a library costs: registering it, a first `stress`, and listing 500 imported problems."""

import shutil
import statistics
from pathlib import Path

from benchmarks import stage
from benchmarks.measure import Job, against, measure, print_row, race

_PROBLEMS, _IMPORTED = 8_000, 500
_HELPER = '#include "testlib.h"\nint main() {}\n'
_LEETCODE_PROBLEMS, _TRIES = 4_000, 5
_METHOD = "class Solution:\n    def greatest{}(self, nums: List[int]) -> int:\n        return {}\n"
_PAGE = """# [{0}. Greatest {0}](https://leetcode.com/problems/greatest-{0})

## Description

<p>Return the greatest number in <code>nums</code>.</p>
<p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> nums = [1,5,2]
<strong>Output:</strong> 5</pre>
<p><strong>Constraints:</strong></p>
<ul><li>1 &lt;= nums.length &lt;= 10<sup>5</sup></li><li>-9 &lt;= nums[i] &lt;= 9</li></ul>
"""


def report(scratch: Path) -> None:
    print_row("Work", "practice-judge", "Target", is_header=True)
    _report_leetcode(scratch)
    _report_testcase_ac(scratch)


def _report_leetcode(scratch: Path) -> None:
    """Each try has a new workspace and an empty cache. One round shows when the search begins."""
    first, second = scratch / "statements", scratch / "solutions-only"
    for number in range(1, _LEETCODE_PROBLEMS + 1):
        folder = first / f"solution/0000-9999/{number:04}.Greatest {number}"
        stage.write(folder / "README_EN.md", _PAGE.format(number))
        stage.write(folder / "Solution.py", _METHOD.format(number, "max(nums)"))
        other = second / f"solutions/{number}. Greatest {number}/{number}.py"
        stage.write(other, _METHOD.format(number, "sorted(nums)[-1]"))
    registering, starting = [], []
    for attempt in range(_TRIES):
        workspace = scratch / f"first-use-{attempt}"
        stage.write(workspace / "mine.py", _METHOD.format(54, "-min(-x for x in nums)"))
        judge = ["env", f"JUDGE_CACHE_DIR={workspace / '.cache'}", stage.JUDGE, "-C", "."]
        registering.append(measure(Job([*judge, "import", str(first)], workspace)).wall)
        measure(Job([*judge, "import", str(second)], workspace))
        stress = [*judge, "stress", "mine.py", "--rounds", "1", "--quick"]
        starting.append(measure(Job(stress, workspace)).wall)
    for work, times, most in (
        (f"Register {_LEETCODE_PROBLEMS:,} LeetCode problems", registering, 3),
        ("A first `stress`, to the end of its first round", starting, 2),
    ):
        median = statistics.median(times)
        print_row(work, f"{median:.2f} s", against(median < most, f"{most} s"))


def _report_testcase_ac(scratch: Path) -> None:
    checkout, workspace = scratch / "checkout", scratch / "with-library"
    stage.write(checkout / "third_party/testlib/testlib.h", "// a stand-in\n" * 15_000)
    for number in range(1000, 1000 + _PROBLEMS):
        (checkout / f"testcase/boj/{number}").mkdir(parents=True)
    _write_problem(checkout / "testcase/boj/1000")
    workspace.mkdir()

    # The headers would be precompiled in the background, while the rest is being timed.
    register = ["env", "JUDGE_NO_PCH=1", stage.JUDGE, "-C", ".", "import", str(checkout)]
    figures = measure(Job(register, workspace))  # A second time, its list would be cached.
    print_row(
        f"Register {_PROBLEMS:,} Baekjoon problems", figures, against(figures.wall < 2, "2 s")
    )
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
