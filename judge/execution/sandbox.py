"""Wraps a launcher in bubblewrap. Wrapping each run instead would triple a short one's cost."""

import functools
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from msgspec.structs import replace

from judge.execution.command import INSIDE, Sandbox
from judge.execution.connection import START_SCRIPT
from judge.execution.launcher.protocol import SCRATCH_BYTES, SCRATCH_FOLDERS
from judge.execution.mounts import mounts
from judge.model.errors import NoSandbox

WORK_FOLDER = "/tmp/judge-work"
# The launcher is process 1, which nothing in its namespace can kill or stop.
_ISOLATION = ("--unshare-all", "--as-pid-1", "--cap-drop", "ALL")
_DEVICES = ("--proc", "/proc", "--dev", "/dev")
_SIZED = ("--size", str(2 * SCRATCH_BYTES))  # a backstop: the launcher watches the use
_NO_NESTING = ("--unshare-user", "--disable-userns")
_PROBE_SECONDS = 30
# What bubblewrap says when AppArmor grants it a user namespace with no rights in it.
_APPARMOR_SIGNS = ("uid map: Permission denied", "RTM_NEWADDR: Operation not permitted")
_APPARMOR_FIX = (
    "; on Ubuntu 24.04 and later AppArmor causes this, and this allows it: "
    "echo 'abi <abi/4.0>, profile bwrap {program} flags=(unconfined) {{ userns, }}' "
    "| sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap "
)


def sandboxed_argv(
    interpreter: Sequence[str], sandbox: Sandbox, worker_folder: str, shared: dict[str, bool]
) -> list[str]:
    """Return the command line that starts a launcher in a sandbox.

    `shared` names the worker's folders that it sees, and whether it may write to each.
    """
    argv = [*find_bubblewrap(), *mounts(replace(sandbox, tools=(interpreter[0], *sandbox.tools)))]
    for name, is_writable in shared.items():
        os.makedirs(f"{worker_folder}/{name}", exist_ok=True)
        how = "--bind" if is_writable else "--ro-bind"
        argv += [how, f"{worker_folder}/{name}", f"{INSIDE}/{name}"]
    argv += ["--ro-bind", os.path.dirname(START_SCRIPT), f"{INSIDE}/launcher"]
    argv += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"]
    return [*argv, *interpreter, f"{INSIDE}/launcher/{os.path.basename(START_SCRIPT)}", WORK_FOLDER]


@functools.cache
def find_bubblewrap() -> tuple[str, ...]:
    """Return bubblewrap's command with the strictest flags that work here. Raises NoSandbox."""
    program = shutil.which("bwrap")
    if program is None or sys.platform != "linux":
        raise NoSandbox("bubblewrap is not installed (on Linux, apt install bubblewrap)")
    probe = [*mounts(Sandbox(tools=(sys.executable,))), sys.executable, "-IS", "-c", ""]
    cause = ""
    for nesting, size in ((_NO_NESTING, _SIZED), ((), _SIZED), ((), ())):  # newest version first
        scratch = [word for folder in SCRATCH_FOLDERS for word in (*size, "--tmpfs", folder)]
        argv = (os.path.abspath(program), *_ISOLATION, *_DEVICES, *nesting, *scratch)
        try:
            done = subprocess.run([*argv, *probe], capture_output=True, timeout=_PROBE_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NoSandbox(f"bubblewrap cannot be started ({error})") from None
        if done.returncode == 0:
            return argv
        cause = os.fsdecode(done.stderr).strip() or f"it exited with status {done.returncode}"
    if any(sign in cause for sign in _APPARMOR_SIGNS):
        cause += _APPARMOR_FIX.format(program=os.path.realpath(program))
    raise NoSandbox(f"bubblewrap does not work on this machine ({cause})")
