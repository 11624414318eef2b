"""Which of the machine's files a sandbox shows, as bubblewrap's arguments. All are read-only."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from judge.execution.command import Sandbox
from judge.execution.environment import search_paths
from judge.execution.launcher.protocol import SCRATCH_FOLDERS

_SYSTEM = (
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/etc/alternatives",
    "/etc/ld.so.*", "/etc/java*", "/etc/crypto-policies", "/etc/python3*", "/etc/pypy*",
)  # fmt: skip
# These name folders that a toolchain needs. The last is for the user to add to.
_SETTINGS = ("JAVA_HOME", "CONDA_PREFIX", "LD_LIBRARY_PATH", "JUDGE_SANDBOX_PATHS")
_PARTS_OF_AN_INSTALLATION = ("lib", "lib64", "libexec", "include", "pyvenv.cfg")
_MOST_LINKS = 40


def mounts(sandbox: Sandbox) -> list[str]:
    """Return the mount arguments for a sandbox. They must come after those that mount /tmp."""
    home = Path.home().resolve()
    private = {Path(folder).resolve() for folder in sandbox.hidden}
    hidden = {home, *private}
    too_broad = hidden | {home / ".local", *home.parents}
    view = _VisiblePaths(too_broad)
    for pattern in _SYSTEM:
        for path in glob.glob(pattern):
            view.show(Path(path))
    for tool in sandbox.tools:
        view.show_tool(Path(tool))
    named = (part for name in _SETTINGS for part in os.environ.get(name, "").split(os.pathsep))
    for folder in filter(os.path.isabs, (*named, *sandbox.folders)):
        view.show_installation(Path(folder))
    # A stray colon in a search path names the current folder, which may hold anything.
    unfit = too_broad | {Path.cwd(), *map(Path, SCRATCH_FOLDERS)}
    for entry in (Path(entry) for entries in search_paths().values() for entry in entries):
        real = Path(os.path.realpath(entry))
        if real not in unfit and private.isdisjoint(real.parents):
            view.show(entry)

    steps = {path: ["--ro-bind", str(path)] for path in view.shown}
    steps |= {link: ["--symlink", str(link.resolve())] for link in view.links if not view.has(link)}
    covers = set(view.places_of(hidden))
    # Folders that lead from /tmp to a mount would else be writable, and outlast a run.
    covers |= {Path(*path.parts[:3]) for path in steps if path.parent.parts[:2] == ("/", "tmp")}
    steps = {path: ["--tmpfs"] for path in covers} | steps
    return [
        *(word for path in sorted(steps) for word in (*steps[path], str(path))),
        *(word for path in sorted(covers - view.shown) for word in ("--remount-ro", str(path))),
    ]


class _VisiblePaths:
    """Collects the paths and symbolic links that a sandbox will show."""

    def __init__(self, too_broad: set[Path]) -> None:
        self.shown: set[Path] = set()
        self.links: set[Path] = set()
        self._too_broad = too_broad

    def has(self, path: Path) -> bool:
        return not self.shown.isdisjoint((path, *path.parents))

    def show(self, path: Path) -> None:
        # Below a mounted folder, bubblewrap would follow a link, so the real path is mounted.
        if path.exists():
            self.shown.add(path.resolve() if self.has(path) else path)

    def show_tool(self, path: Path) -> None:
        """Show a program, the links that lead to it and the installation that it belongs to."""
        for _ in range(_MOST_LINKS):
            if not path.is_symlink():
                break
            self.links.add(path)
            if (path.parent.parent / "pyvenv.cfg").exists():
                self.show_installation(path.parent.parent)
            path = Path(os.path.normpath(path.parent.resolve() / os.readlink(path)))
        for program in (path, path.resolve()):
            if program.parent.name == "bin":
                self.show_installation(program.parent.parent)
            if not self.has(program):
                self.show(program)

    def show_installation(self, folder: Path) -> None:
        """Show a folder, or only its libraries if it holds more than an installation."""
        is_too_broad = folder.resolve() in self._too_broad
        for part in _PARTS_OF_AN_INSTALLATION if is_too_broad else (".",):
            self.show(folder / part)

    def places_of(self, folders: set[Path]) -> Iterator[Path]:
        """Yield the paths at which these folders would appear in the sandbox."""
        for shown in self.shown:
            real = shown.resolve()
            for folder in folders:
                if folder != real and folder.is_relative_to(real) and folder.is_dir():
                    yield shown / folder.relative_to(real)
