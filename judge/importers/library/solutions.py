"""Chooses the solutions that a problem takes from the libraries, and credits their source."""

import contextlib
from pathlib import Path

from judge.importers.folders.file_tree import licence_in
from judge.importers.folders.python_2 import is_python_2
from judge.importers.library.catalog import Holding, Listing
from judge.importers.library.layouts import TESTCASE_AC_LAYOUT, solutions_in
from judge.model.errors import BadFile
from judge.model.problem import Problem, Source
from judge.workspace.bare_code import bare_code
from judge.workspace.contributed import (
    CREDITS_FILE,
    LIBRARY_FOLDER,
    library_files,
    read_credits,
    start_rank,
)
from judge.workspace.drafts import Draft, Files
from judge.workspace.files.names import readable
from judge.workspace.sources import is_inside, read_source

_MOST_AUTHORS = 6  # More than are asked, since some may fail the samples.
_MOST_LANGUAGES = 2  # of each author


def solutions_draft(
    listing: Listing, problem: Problem, folder: Path, extensions: tuple[str, ...]
) -> Draft | None:
    """Return the solutions of the authors whom a problem lacks, or None. `folder` is its own."""
    credits, kept = read_credits(folder), library_files(folder)
    holdings: dict[str, list[Holding]] = {}
    for each in listing.holdings:
        if each.entry.is_solved and each.checkout.layout is not TESTCASE_AC_LAYOUT:
            holdings.setdefault(each.author, []).append(each)
    # One who is credited but has no file was deleted by the user.
    new = [author for author in holdings if f"{LIBRARY_FOLDER}/{author}." not in credits]
    authors, added, files = {path.stem for path in kept}, "", Files()
    if not new or len(authors) >= _MOST_AUTHORS:
        return None
    offers = {
        author: [(each, source) for each in own for source in solutions_of(each, extensions)]
        for author, own in holdings.items()
    }
    known = set(map(bare_code, problem.contributed))
    known |= {bare_code(s) for author in offers.keys() - set(new) for _, s in offers[author]}
    chosen = {author: _one_in_each_language(offers[author]) for author in new if offers[author]}
    for author in sorted(chosen, key=lambda author: start_rank(chosen[author][0][1].main)):
        is_copy = any(bare_code(source) in known for _, source in chosen[author])
        if is_copy or author in authors or len(authors) >= _MOST_AUTHORS:
            continue
        authors.add(author)
        known |= {bare_code(source) for _, source in offers[author]}
        for holding, source in chosen[author]:
            name = f"{LIBRARY_FOLDER}/{author}{Path(source.main).suffix.lower()}"
            files[name] = source.text.encode()
            added += credit_for(name, holding, source.main, credits + added)
    if not files:
        return None
    return Draft(problem.id, "a library", {}, files | {CREDITS_FILE: added.encode()})


def _one_in_each_language(offered: list[tuple[Holding, Source]]) -> list[tuple[Holding, Source]]:
    by_suffix: dict[str, tuple[Holding, Source]] = {}
    for pair in sorted(offered, key=lambda pair: start_rank(pair[1].main)):
        by_suffix.setdefault(Path(pair[1].main).suffix.lower(), pair)
    return list(by_suffix.values())[:_MOST_LANGUAGES]


def solutions_of(holding: Holding, extensions: tuple[str, ...]) -> list[Source]:
    """Return the solutions in a folder that can be read and run, the fastest to start first."""
    sources = []
    for path in solutions_in(holding.folder, extensions):
        if path.is_file() and is_inside(path, holding.checkout.root):
            with contextlib.suppress(BadFile):  # Another author may serve.
                source = read_source(path, within=path)
                if not (path.suffix.lower() == ".py" and is_python_2(source.files[source.main])):
                    sources.append(source)
    return sources


def credit_for(name: str, holding: Holding, file: str, said: str) -> str:
    """Say where a file comes from, and repeat the library's licence unless that has been `said`."""
    checkout, library = holding.checkout, holding.library
    origin = f"{library} ({checkout.url})" if checkout.url else library
    if checkout.layout.home and not checkout.url:
        origin += f" (laid out as {checkout.layout.home})"
    text = f"{name} comes from {origin}: {readable(f'{holding.entry.folder}/{file}')}\n\n"
    licence = licence_in(checkout.root).strip()
    terms = f"The licence of {library}:\n\n{licence}" if licence else f"{library} has no licence."
    return text if terms in said else f"{text}{terms}\n\n"
