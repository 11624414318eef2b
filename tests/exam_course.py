"""A small course for the tests of mock exams, whose hidden parts can be told on sight."""

import json

SECRETS = ("7770001", "7770002", "8880001", "hiddenname", "largest", "telltale", "overflows")
CASES = {
    "sample-1": ("1\n2\n", "3\n"),
    "hiddenname": ("7770001\n1\n", "7770002\n"),
    "zero": ("0\n0\n", "0\n"),
    "largest": ("8880001\n9\n", "8880010\n"),
}
SPEC = """tags: [telltale]
input:
  layout: |
    a
    b
  rules: 0 <= a, b <= 9000000
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: largest}
"""
MISTAKES = """mistakes:
  - {id: overflows, advice: A telltale., edits: [{find: a + b, replace: (a + b) % 1000}]}
"""
LESSONS = {
    "turn": ("simulation", "medium", False),
    "maze": ("search", "hard", True),
    "count": ("basics", "easy", True),
    "parse": ("basics", "easy", False),
    "heap": ("structures", "medium", True),
    "line": ("dp", "medium", True),
    "tree": ("graphs", "hard", False),
}
RIGHT, SMALL_ONLY, NOT_LARGEST = "a + b", "(a + b) % 1000", "min(a + b, 8000000)"


def code(problem, answer=RIGHT):
    if LESSONS[problem][2]:
        return f"def solution(a, b):\n    return {answer}\n"
    return f"a, b = int(input()), int(input())\nprint({answer})\n"


def lay_out_course(space):
    for name, (track, difficulty, is_call) in LESSONS.items():
        spec = f"track: {track}\ndifficulty: {difficulty}\n{SPEC}"
        replay = f"print({json.dumps({'summary': 'A telltale.'})!r})"
        space.problem(name, CASES, spec + ("function:" if is_call else ""), explain_py=replay)
        files = {
            "solutions/reference.py": code(name),
            "mistakes.yaml": MISTAKES,
            "hints.md": "1. A telltale.\n",
            "editorial.md": "A telltale.\n",
            "cases/sample-1.hint": "a telltale.",
            "cases/hiddenname.hint": "a telltale.",
        }
        for file, text in files.items():
            space.write(f"problems/{name}/{file}", text)
    return at(space, "09:00")


def at(space, time):
    space.environment["JUDGE_NOW"] = f"2027-03-01T{time}"
    return space


def start(space, kind, *flags):
    """Starts an exam, and returns its problems' ids."""
    return [p["id"] for p in space.json("exam", "start", kind, *flags, status=0)["problems"]]


def submit(space, problem, answer=RIGHT, *flags, status=None):
    space.write(file := f"solutions/{problem}/mine.py", code(problem, answer))
    return space.judge("exam", "submit", file, *flags, status=status)


def column(report, key):
    return [each[key] for each in report["problems"]]


def snapshot(space):
    return {name: (space.root / name).read_bytes() for name in space.files()}
