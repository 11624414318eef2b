"""Clones a library from a git URL into the user's data folder, completely or not at all."""

import contextlib
import os
import re
import signal
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from platformdirs import user_data_path

from judge.importers.drafting import id_for
from judge.importers.library.checkout import Checkout, checkout_at, owner_and_name, public_url
from judge.importers.library.layouts import LAYOUTS
from judge.model.errors import JudgeError
from judge.workspace.files.cache import key_of
from judge.workspace.files.names import shown
from judge.workspace.files.writing import clear_leftovers, signals_held, staging_folder, writing_to

_URL = re.compile(r"(?:https?|ssh|git|file)://|[\w.-]+@[\w.-]+:")
_PAGE = re.compile(
    r"https?://.*(?:/(?:problems?|problemset|lessons|contests?|gym)/.|/[0-9]+/?(?:[?#]|$))"
)
_ON_GITHUB = re.compile(r"(https://github\.com/[^/]+/[^/?#]+).*")


def is_url(source: str) -> bool:
    return bool(_URL.match(source))


@contextlib.contextmanager
def cloned(url: str, notify: Callable[[str], None]) -> Iterator[Checkout]:
    """Yield the library at a URL. A new clone is kept only if the block ends well."""
    url = _ON_GITHUB.sub(r"\1", url)  # A browser's address may go on to a folder.
    name = public_url(url)
    if _PAGE.match(url) and not (url.endswith(".git") or _ON_GITHUB.match(url)):
        raise JudgeError(
            "nothing is downloaded but a git repository; copy the page's text, then use: "
            "judge import -"
        )
    folder = user_data_path("practice-judge") / "libraries"
    place = folder / f"{id_for(owner_and_name(name), '')}-{key_of(name)[:8]}"
    if place.exists():
        notify(f"{name} was cloned before; `git pull` in {shown(place)} updates it")
        yield _library_in(place, name)
        return
    with contextlib.ExitStack() as undo:
        with writing_to(folder):
            for parent in reversed([each for each in place.parents if not each.exists()]):
                parent.mkdir(exist_ok=True)
                undo.callback(_remove_if_empty, parent)
        clear_leftovers(folder)
        clone = undo.enter_context(staging_folder(folder)) / "clone"
        notify(f"cloning {name}")
        _clone(url, clone)
        with signals_held(), contextlib.ExitStack() as unless_kept:
            clone.rename(place)
            unless_kept.callback(place.rename, clone)
            yield _library_in(place, name)
            unless_kept.pop_all()


def _library_in(place: Path, name: str) -> Checkout:
    if checkout := checkout_at(place):
        return checkout
    known = ", ".join(layout.name for layout in LAYOUTS)
    raise JudgeError(f"{name} holds no problems in a known layout ({known})")


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


def _clone(url: str, target: Path) -> None:
    failure = f"{public_url(url)} could not be cloned"
    try:
        # In a session of its own, it asks for no password, and its helpers can be ended with it.
        git = subprocess.Popen(
            ["git", "clone", "--depth", "1", "--quiet", "--", url, target],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
            start_new_session=True,
        )
    except FileNotFoundError:
        advice = "install it, or download the repository and import its folder"
        raise JudgeError(f"{failure}, as git is missing; {advice}") from None
    with git:
        try:
            errors = git.communicate()[1]
        except KeyboardInterrupt:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(git.pid, signal.SIGKILL)
            git.wait()
            raise
    if git.returncode:
        said = re.sub(r"(?<=://)[^/\s]*@", "", errors.decode(errors="replace"))
        cause = re.search(r"^(?:(?:fatal|error): )?(?!warning: )(\S.*)", said, re.M)
        raise JudgeError(f"{failure}: {cause[1].strip() if cause else 'git gave no reason'}")
