"""Speed must not change a verdict: warm Python against plain; C++ with and without its header."""

import fcntl
import re
import subprocess
import sys
import time

import pytest
from harness import need, wait_until

from judge.judging.runtime import Runtime
from judge.languages.registry import LanguageRegistry
from judge.model.problem import Function, Limits
from judge.workspace.sources import read_source

GIVEN = "3 4\n가나 다\nlast"
DEPTH = "def depth(n):\n try: return depth(n + 1)\n except RecursionError: return n\n"
SIBLINGS = {
    "helper.py": "VALUE = 5\ndef square(n): return n * n",
    "tools/__init__.py": "from .inner import NAME",
    "tools/inner.py": "NAME = 'inner'",
    "shadow/heapq.py": "def heapify(_): print('mine')",
}
PROGRAMS = {
    "input": "print(input(), input(), input())",
    "prompt": "input('n? ')",
    "readline": "import sys\ninput = sys.stdin.readline\nprint(repr(input()))",
    "buffer": "import sys\nprint(sys.stdin.buffer.read().split())",
    "open 0": "print([*open(0)])",
    "os.read": "import io, os\nprint(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())",
    "dev stdin": "print(open('/dev/stdin').read())",
    "fileinput": "import fileinput\nprint(list(fileinput.input()))",
    "past the end": "for _ in range(4): input()",
    "stream facts": "import sys\nfor s in sys.stdin, sys.stdout, sys.stderr:\n"
    " print(s.name, s.mode, s.encoding, s.errors, s.fileno(), s.isatty(), s.line_buffering)",
    "mixed writes": "import os, sys\nprint(1); os.write(1, b'2'); sys.stdout.buffer.write(b'3')",
    "rewrapped": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint('값')",
    "captured": "import io, sys\nprint(0)\nsys.stdout = io.StringIO()\nprint(1)",
    "closed": "import sys\nprint(1)\nsys.stdout.close()",
    "unflushed file": "out = open(1, 'w')\nout.write('late')",
    "unflushed writer": "import io, os\no = io.BufferedWriter(io.FileIO(1, 'w'))\no.write(b'x')",
    "atexit": "import atexit\natexit.register(print, 'bye')\nprint('hi')",
    "atexit after error": "import atexit\natexit.register(print, 'bye')\n1 / 0",
    "finalizer": "class A:\n def __del__(self): print('gone')\na = A()",
    "open generator": "def g():\n try: yield\n finally: print('closed')\nit = g(); next(it)",
    "thread": "import threading, time\n"
    "threading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
    "daemon": "import threading, time\n"
    "threading.Thread(target=time.sleep, args=[30], daemon=True).start()",
    "big stack": "import sys, threading\nsys.setrecursionlimit(10**6)\n"
    "threading.stack_size(1 << 27)\nf = lambda n: n and f(n - 1) + 1\n"
    "threading.Thread(target=lambda: print(f(50000))).start()",
    "recursion limit": f"import sys\n{DEPTH}print(depth(0), sys.getrecursionlimit())",
    "raised limit": f"import sys\n{DEPTH}sys.setrecursionlimit(3000)\nprint(depth(0))",
    "endless recursion": "def f(): f()\nf()",
    "multiprocessing": "import multiprocessing as m\ndef f(n): return -n\n"
    "if __name__ == '__main__':\n with m.Pool(2) as p: print(p.map(f, [1, 2]))",
    "spawn": "import multiprocessing as m\nif __name__ == '__main__':\n"
    " p = m.get_context('spawn').Process(target=print, args=[1]); p.start(); p.join()",
    "subprocess": "import subprocess\nprint(subprocess.run(['sh', '-c', 'exit 3']).returncode)",
    "sibling": "import helper\nfrom tools import NAME\nprint(helper.VALUE, NAME)",
    "sibling error": "from helper import square\nsquare(None)",
    "shadow/": "import heapq\nheapq.heapify([])",
    "installed": "import yaml\nprint(yaml.safe_load('[1]'))",
    "missing module": "import no_such_module",
    "unimported submodule": "import collections\nprint(collections.abc)",
    "c stdio": "import ctypes\nctypes.CDLL(None).puts(b'from C')",
    "exit": "print(1); exit()",
    "exit 3": "raise SystemExit(3)",
    "exit text": "import sys\nsys.exit('why')",
    "exit -1": "quit(-1)",
    "os._exit": "import os\nprint('lost'); os._exit(0)",
    "abort": "import os\nos.abort()",
    "chained error": "try: {}[1]\nexcept KeyError as e: raise ValueError('x') from e",
    "excepthook": "import sys\nsys.excepthook = lambda *a: print('hooked')\n1 / 0",
    "main module": "import sys\nprint(__name__, sorted(globals()), len(sys.argv), __doc__)",
    "pickle": "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
    "dataclass": "from dataclasses import dataclass\n@dataclass\nclass A: x: int\nprint(A(1))",
    "hash order": "print({'a', 'b', 'c', 'd'})",
    "seeded random": "import random\nrandom.seed(1)\nprint(random.random())",
    "alarm": "import signal, time\nsignal.signal(14, lambda *a: exit(4))\n"
    "signal.setitimer(0, 0.01); time.sleep(9)",
    "descriptors": "import os\nprint(os.open('/dev/null', 0))",
}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    root = tmp_path_factory.mktemp("catalog")
    tools = f"{{python: ['{sys.executable}']}}"
    (root / "languages.yaml").write_text(f"languages: {{python: {{tools: {tools}}}}}")
    with Runtime(LanguageRegistry(root), 1) as started:
        yield started


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_warm_run_equals_a_plain_one(engine, space, name):
    for sibling, text in SIBLINGS.items():
        space.write(sibling, text)
    path = space.write("shadow/a.py" if name == "shadow/" else "a.py", PROGRAMS[name] + "\n")
    given = space.write("given.txt", GIVEN)
    with engine.pool.worker() as worker:
        warming = engine.builder.build(
            worker, read_source(space.write("w.py", "import typing, heapq"))
        )
        worker.run(warming.command(Limits()), "earlier")
        program = engine.builder.build(worker, read_source(path))
        outcome = worker.run(program.command(Limits(time=10)), "warm", str(given))
    with open(given) as stdin, open(space.root / "out", "a") as stdout:
        environment = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PATH": "/usr/bin:/bin"}
        plain = subprocess.run(
            [sys.executable, "-W", "ignore", path],
            stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=environment, cwd=space.temp,
        )  # fmt: skip

    def without_folders(text):
        return re.sub(r'File "[^"]*?([^"/]*)"', r'File "\1"', text)

    with open(outcome.output) as output:
        warm = outcome.exit_code, output.read(), without_folders(program.errors_of(outcome, 99_999))
    assert warm == (plain.returncode, space.read("out"), without_folders(plain.stderr.decode()))


def test_a_failure_that_only_a_warm_start_causes_is_overruled(adder):
    text = (
        "import sys\nprint(sum(map(int, input().split())) + (sys._getframe().f_back is not None))"
    )
    assert adder.submit("a.py", text)["verdict"] == "AC"


@pytest.mark.parametrize(
    "text",
    [
        "class Last:\n    def __del__(self): print('ended')\nkept = Last()",
        "out = open(2, 'w')\nout.write('ended')",
        "def waiting():\n    try: yield\n    finally: print('ended')\nnext(kept := waiting())",
        "__import__('atexit').register(print, 'ended')",
    ],
)
def test_a_warm_call_ends_as_a_cold_one(engine, space, text):
    source = read_source(space.write("a.py", f"{text}\ndef solution(n):\n    return n\n"))
    with engine.pool.worker() as worker:
        program = engine.builder.build(worker, source, Function())
        for is_cold in (False, True):
            outcome = worker.run(program.command(Limits(), cold=is_cold), "call", b"1\n")
            assert (outcome.exit_code, program.errors_of(outcome).strip()) == (0, "ended")


def test_unseeded_random_differs_between_cases(adder):
    result = adder.submit("a.py", "import random\nprint(random.random())")
    assert result["cases"][0]["got"] != result["cases"][1]["got"]


@pytest.mark.slow
def test_the_precompiled_header_accepts_and_rejects_the_same_programs(single):
    need("g++")
    cache = single.root / "cache"
    single.environment |= {"JUDGE_CACHE_DIR": str(cache), "JUDGE_NO_PCH": ""}
    everything = "#include <bits/stdc++.h>\nusing namespace std;\n"
    main = 'int main() { __builtin_puts("3"); }\n'
    assert single.submit("a.cpp", everything + main)["verdict"] == "AC"
    wait_until(lambda: list(cache.glob("headers/*/stamp")), seconds=150)
    own_map = "int map, visit;\nint f() { return map; }\n" + main
    wanted = {
        everything * 2 + main: "AC",
        f"#include <cstdio>\nusing namespace std;\n{own_map}": "AC",
        everything + own_map: "CE",
        f"std::vector<int> not_included;\n{main}": "CE",
    }
    for text, verdict in wanted.items():
        assert single.submit("a.cpp", text)["verdict"] == verdict, text
    assert list(cache.glob("headers/*/stamp")), "a sound header was discarded"

    [compiled] = cache.glob("headers/*/bits/*.gch")
    with open(compiled, "r+b") as file:
        file.truncate(1 << 20)
    with open(compiled.parents[1] / "lock", "w") as lock:  # so that it is not made again
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert single.submit("a.cpp", f"{everything}{main}// edited")["verdict"] == "AC"
        time.sleep(0.3)
