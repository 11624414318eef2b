"""The tools and files that the benchmarks run on."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RIVALS = ROOT / ".venv-bench"
JUDGE = str(Path(sys.executable).with_name("judge"))
OJ, BAPC = str(RIVALS / "bin/oj"), str(RIVALS / "bin/bt")
_PACKAGES = ("online-judge-tools==11.5.1", "BAPCtools==2026.10.0", "setuptools")
RELEASE = "61624a6"  # the commit of the release that this one's speed is compared with
RELEASE_ROOT = RIVALS / RELEASE
RELEASED_JUDGE = str(RELEASE_ROOT / ".venv/bin/judge")

PYTHON_SUM = "print(sum(map(int, input().split())))\n"
LARGE_OUTPUT = "for _ in range(int(input()) * 100):\n    print('1234 6789\\n' * 1000, end='')\n"


def set_up(scratch: Path) -> None:
    if not (RIVALS / "ready").exists():
        print("Installing online-judge-tools and BAPCtools…", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", RIVALS], check=True)
        subprocess.run([RIVALS / "bin/pip", "install", "--quiet", *_PACKAGES], check=True)
        (RIVALS / "ready").touch()
    if not Path(RELEASED_JUDGE).exists():
        _install_release()
    # Everyone runs solutions with this one interpreter, and with no shim in front of it.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ |= {"XDG_CACHE_HOME": str(scratch), "TMPDIR": str(scratch)}
    os.environ["JUDGE_CACHE_DIR"] = str(scratch / "practice-judge")
    # The judge drops these from a solution's environment; they would slow the others alone.
    for name in ("NODE_EXTRA_CA_CERTS", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    # A fresh record keeps oj from asking the network for updates.
    checked = {"time": int(time.time()), "version": "0.0.0"}
    record = {"online-judge-tools": checked, "online-judge-api-client": checked}
    write(scratch / "online-judge-tools/pypi.json", json.dumps(record))


def _install_release() -> None:
    """Set the earlier release up from this repository's history, as its own Makefile does."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"the benchmarks need a clone whose history has {RELEASE}")
    RELEASE_ROOT.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=RELEASE_ROOT, check=True)
    make = ["make", "-s", ".venv/ready", f"PYTHON={sys.executable}"]
    subprocess.run(make, cwd=RELEASE_ROOT, check=True)


def copy_course(folder: Path, root: Path = ROOT) -> None:
    for kind in ("problems", "solutions", "testcases"):
        shutil.copytree(root / kind, folder / kind)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def write_sums(folder: Path, count: int, answer_suffix: str = "out") -> None:
    for number in range(count):
        write(folder / f"{number}.in", f"{number} 7\n")
        write(folder / f"{number}.{answer_suffix}", f"{number + 7}\n")


def write_large(folder: Path, megabytes: int, answer_suffix: str = "out") -> None:
    write(folder / "1.in", f"{megabytes}\n")
    # In pieces, because what this process holds is the floor of every memory figure.
    pieces: Iterable[str] = ("1234 6789\n" * 1000 for _ in range(megabytes * 100))
    with open(folder / f"1.{answer_suffix}", "w") as answer:
        answer.writelines(pieces)
