"""The machine's own javac, started from an archive of its classes, which saves time."""

import shlex
import shutil
import subprocess
from pathlib import Path

SAMPLE = """import java.util.*;
class Main { public static void main(String[] args) { List.of(1).forEach(n -> {}); } }"""


def install(folder):
    """Writes `bin/javac` in the folder, unless there is no JDK that can make such an archive."""
    javac, archive = shutil.which("javac"), folder / "javac.jsa"
    if not javac:
        return
    (folder / "Main.java").write_text(SAMPLE)
    flags = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-proc:none", "--release=11"]
    dump = [javac, *flags, f"-J-XX:ArchiveClassesAtExit={archive}", "Main.java"]
    if subprocess.run(dump, cwd=folder, capture_output=True).returncode == 0:
        command = shlex.join([str(Path(javac).resolve()), f"-J-XX:SharedArchiveFile={archive}"])
        (folder / "bin").mkdir()
        (folder / "bin/javac").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / "bin/javac").chmod(0o755)
