"""A small class whose true scoreboard is known."""

from harness import SUM

TRUE_SCOREBOARD = {
    ("김철수", "sum"): "AC", ("김철수", "double"): "AC",
    ("ann", "sum"): "AC",
    ("bo", "sum"): "WA", ("bo", "double"): "CE",
    ("looper", "sum"): "TLE", ("looper", "double"): "OLE",
    ("careless", "sum"): "RE", ("careless", "double"): "MLE",
}  # fmt: skip


def hand_in(space):
    limits = "limits: {time: 0.5, memory: 32, output: 1}"
    space.problem(
        "sum",
        {"1": ("1 2", "3"), "2": ("20 22", None)},
        f"aliases: [1000]\n{limits}",
        reference_py=SUM,
        validator_py="assert len(input().split()) == 2",
    )
    space.problem("double", {"1": ("4", "8")}, f"function: {{name: solution}}\n{limits}")
    answer = space.root / "problems/sum/cases/1.out"
    files = {
        "김철수/백준/Bronze/1000.\u2005A＋B/A＋B.py": SUM,
        "김철수/백준/Bronze/1000.\u2005A＋B/README.md": "# A+B",
        "김철수/double.py": "def solution(n):\n    return 2 * n",
        "ann/sum-first.py": "print(3)",
        "ann/sum-second.py": SUM,
        "ann/homework.py": SUM,
        "ann/sum_double.py": SUM,
        "bo/sum.py": "print(3)",
        "bo/double.py": "def solution(n)",
        "looper/sum.py": "while True: pass",
        "looper/double.py": "def solution(n):\n    while True: print('x' * 9999)",
        "careless/sum.py": f"import os\nos.remove({str(answer)!r})\n{SUM}",
        "careless/double.py": "def solution(n):\n    return len(b'x' * (64 << 20))",
    }
    for name, text in files.items():
        space.write(f"class/{name}", text)


def scores(report):
    found = {(each["person"], each["problem"]): each["verdict"] for each in report["results"]}
    assert len(found) == len(report["results"])
    return found
