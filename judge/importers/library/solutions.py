"""Chooses the solutions that a problem takes from the libraries, and credits their source."""

import contextlib
from pathlib import Path

from judge.importers.folders.file_tree import licence_in
from judge.importers.folders.python_2 import is_python_2
from judge.importers.library.catalog import Holding, Listing
from judge.importers.library.entry_points import without_comments
from judge.importers.library.layouts import TESTCASE_AC_LAYOUT, solutions_in
from judge.model.errors import BadFile
from judge.model.problem import Source
from judge.workspace.contributed import CREDITS_FILE, LIBRARY_FOLDER, library_files, read_credits
from judge.workspace.drafts import Draft, Files
from judge.workspace.files.names import readable
from judge.workspace.sources import is_inside, read_source

_MOST_AUTHORS = 6  # More than are asked, since some may fail the samples.
_MOST_LANGUAGES = 2  # of each author


def solutions_draft(
    listing: Listing, problem_id: str, folder: Path, extensions: tuple[str, ...]
) -> Draft | None:
    """Return the solutions of the authors whom the problem in `folder` lacks, or None."""
    credits, kept = read_credits(folder), library_files(folder)
    authors, added, files = {path.stem for path in kept}, "", Files()
    new = [
        each
        for each in listing.holdings
        if each.entry.is_solved and each.checkout.layout is not TESTCASE_AC_LAYOUT
        if f"{LIBRARY_FOLDER}/{each.author}." not in credits
    ]
    known = {_code_of(read_source(path, within=path)) for path in kept} if new else set()
    for holding in sorted(new, key=lambda each: not solutions_in(each.folder, (".py",))):
        if holding.author in authors or len(authors) >= _MOST_AUTHORS:
            continue
        sources = solutions_of(holding, extensions)[:_MOST_LANGUAGES]
        # A copy is no second opinion.
        if not sources or not known.isdisjoint(map(_code_of, sources)):
            continue
        authors.add(holding.author)
        for source in sources:
            known.add(_code_of(source))
            name = f"{LIBRARY_FOLDER}/{holding.author}{Path(source.main).suffix.lower()}"
            files[name] = source.text.encode()
            added += credit_for(name, holding, source.main, credits + added)
    if not files:
        return None
    return Draft(problem_id, "a library", {}, files | {CREDITS_FILE: added.encode()})


def solutions_of(holding: Holding, extensions: tuple[str, ...]) -> list[Source]:
    """Return an author's first usable solution in each language, the fastest to start first."""
    by_suffix: dict[str, Source] = {}
    for path in solutions_in(holding.folder, extensions):
        suffix = path.suffix.lower()
        if suffix not in by_suffix and path.is_file() and is_inside(path, holding.checkout.root):
            with contextlib.suppress(BadFile):  # Another author may serve.
                source = read_source(path, within=path)
                if not (suffix == ".py" and is_python_2(source.files[source.main])):
                    by_suffix[suffix] = source
    return list(by_suffix.values())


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


def _code_of(source: Source) -> str:
    """Return what a copy of a solution shares with it: all but comments and spacing."""
    return "".join(without_comments(source.text).split())
