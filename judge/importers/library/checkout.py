"""One library on disk: its problems, and where it comes from."""

import functools
import os
import posixpath
import re
from collections import Counter
from pathlib import Path

from msgspec import Struct

from judge import __version__
from judge.importers.library import entry_points, layouts
from judge.importers.library.layouts import LAYOUTS, Entry, Layout
from judge.model import bounds
from judge.workspace.files.cache import Cache, default_folder, key_of
from judge.workspace.files.changes import stamp_of
from judge.workspace.files.names import readable
from judge.workspace.files.text import read_text

SITE_NAMES = {"baekjoon": "Baekjoon", "programmers": "Programmers", "leetcode": "LeetCode"}
_ORIGIN = re.compile(r'\[remote "origin"\][^\[]*?\burl *= *(.+)')


class Checkout(Struct, frozen=True, dict=True):
    root: Path
    layout: Layout
    entries: list[Entry]

    @functools.cached_property
    def url(self) -> str:
        """The address that it was cloned from, or "" if that is unknown."""
        config = self.root / ".git/config"
        text = read_text(config, bounds.SPEC_BYTES, "git's settings") if config.is_file() else ""
        return public_url(origin[1].strip()) if (origin := _ORIGIN.search(text)) else ""

    @property
    def name(self) -> str:
        """Such as `doocs/leetcode`: the end of its URL, or else its folder's name."""
        return owner_and_name(self.url) or readable(self.root.name)

    @property
    def contents(self) -> str:
        """Such as `20 Baekjoon and 31 Programmers problems`."""
        problems = {(entry.site, entry.number or entry.title) for entry in self.entries}
        counts = Counter(site for site, _ in problems)
        said = " and ".join(f"{counts[site]:,} {SITE_NAMES[site]}" for site in sorted(counts))
        return f"{said} problem{'s' if len(problems) > 1 else ''}"


def public_url(url: str) -> str:
    """Return a git URL without a user's name or token, and without `.git`."""
    return re.sub(r"(?<=://)[^/]*@", "", url).rstrip("/").removesuffix(".git").rstrip("/")


def owner_and_name(url: str) -> str:
    return "/".join(re.split("[/:]", url)[-2:])


def checkout_at(root: Path) -> Checkout | None:
    """Return the library that has this root, or None if no known collection is there."""
    return next(filter(None, (_read(root, layout) for layout in LAYOUTS)), None)


def checkout_around(path: Path) -> Checkout | None:
    """Return the library whose root is `path`, or whose folder of all the problems it is."""
    path = Path(os.path.abspath(path))
    places = (
        (root, layout)
        for layout in LAYOUTS
        for root in (path, *path.parents[:2])
        if (root / layout.top).is_relative_to(path)
    )
    return next(filter(None, (_read(*place) for place in places)), None)


def _read(root: Path, layout: Layout) -> Checkout | None:
    """List the problems. What their files say is cached until a folder is added or removed."""
    folders = [posixpath.join(layout.top, each) for each in layout.folders(root / layout.top)]
    if not folders:
        return None
    readers = __version__, stamp_of(layouts.__file__), stamp_of(entry_points.__file__)
    cache, key = Cache(default_folder()), key_of(readers, str(root), "\0".join(folders))
    entries = cache.get(key, list[Entry])
    if entries is None:
        entries = [entry for folder in folders if (entry := layout.read(root, folder))]
        cache.put(key, entries)
    return Checkout(root, layout, entries) if entries else None
