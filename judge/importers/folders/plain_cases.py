"""Imports a folder of inputs and answers with no rules of its own, as oj writes one."""

import posixpath
import re
from collections.abc import Iterator

from judge.importers.drafting import id_for
from judge.importers.folders.file_tree import FileTree
from judge.model.problem import ASSUMED_LIMITS, Blob, Case
from judge.workspace.cases import case_at, pair_cases, without_working_copies
from judge.workspace.drafts import UNKNOWN_TIME_ONLY, Draft, Files
from judge.workspace.files.names import listed

_USUAL_FOLDER = re.compile(r"tests?|(test[-_ ]?)?(cases?|data)|samples?|examples?", re.I)
_JUDGING_PROGRAM = re.compile(r"(check(er)?|chk|spj|judge|interactor|grader)\.\w+", re.I)
_NO_RULES = (
    f"cases state no rules, so the limits are {ASSUMED_LIMITS.time_label} and "
    f"{ASSUMED_LIMITS.memory} MB and lines must match; change that in problem.yaml"
)


def draft_from_cases(tree: FileTree, names: list[str]) -> Draft | None:
    """Draft a problem, or return None without cases. `names` are titles to try, in order."""
    found = list(_case_files(tree))
    cases = pair_cases(((case, role, tree.place(name)) for case, role, name in found), tree.label)
    if not cases:
        return None
    tree.require_whole()
    by_place = {tree.place(name): name for _, _, name in found}
    cases = without_working_copies(cases, lambda text: Blob(str(tree.case(by_place[text.path]))))
    folders = sorted({posixpath.dirname(case.name) for case in cases})
    shared = posixpath.commonpath(folders)
    _check_one_problem(tree, cases, folders)

    files: Files = {}
    for case in cases:
        stem = re.sub(
            r"(?i)^samples?(?:[-_ /]|(?=\d))", "sample-", case.name[len(shared) :].strip("/")
        )
        stem = stem if f"cases/{stem}.in" not in files else case.name
        for extension, text in (("in", case.input), ("out", case.answer), ("hint", case.hint)):
            if text:
                files[f"cases/{stem}.{extension}"] = tree.case(by_place[text.path])

    around = (*reversed(shared.split("/")), *names)
    title = next((name for name in around if name and not _USUAL_FOLDER.fullmatch(name)), "cases")
    notes = tuple(_notes(tree, cases, folders))
    spec = {"title": title, **UNKNOWN_TIME_ONLY}
    return Draft(id_for(title, "cases"), "plain cases", spec, files, notes=notes)


def with_statement(cases: Draft, page: Draft) -> Draft:
    """Add a statement, and the rules that it gives, to plain cases."""
    notes = [note for note in cases.notes if note != _NO_RULES]
    if "limits" not in page.spec:
        notes.append(f"no limits were read, so the time is {ASSUMED_LIMITS.time_label}")
    origin = f"{page.origin} and {cases.origin}"
    spec, files = cases.spec | page.spec, cases.problem_files | page.problem_files
    return Draft(cases.id, origin, spec, files, notes=(*page.notes, *notes))


def _case_files(tree: FileTree) -> Iterator[tuple[str, str, str]]:
    """Yield the case name, role and file name of each case file."""
    for name in tree.names:
        found = case_at(name)
        is_compiled = posixpath.basename(name) == "a.out" and not tree.find(name[:-3] + "in")
        if found and not is_compiled:
            yield *found, name


def _check_one_problem(tree: FileTree, cases: list[Case], folders: list[str]) -> None:
    """Refuse a folder with the cases of several problems, which no solution would pass."""
    with_samples = sorted(
        {
            posixpath.dirname(case.name)
            for case in cases
            if posixpath.basename(case.name).lower().startswith("sample")
        }
    )
    with_tests = [folder for folder in folders if posixpath.basename(folder).lower() == "test"]
    for several in (with_samples, with_tests):
        if len(several) > 1:
            places = listed([folder or "." for folder in several])
            raise tree.error("", f"holds the cases of several problems ({places}); import each")


def _notes(tree: FileTree, cases: list[Case], folders: list[str]) -> Iterator[str]:
    yield _NO_RULES
    if len(folders) > 1:
        places = listed([folder or "." for folder in folders])
        yield f"the cases of {places} were joined; if those are different problems, import each"
    if lone := [case.name for case in cases if not case.answer]:
        yield f"there is no answer for {listed(lone)}; such a case is skipped without a reference"
    if programs := [n for n in tree.names if _JUDGING_PROGRAM.fullmatch(posixpath.basename(n))]:
        yield (
            f"left out {listed(programs)}; if that judges the output, copy it beside "
            "problem.yaml as checker.* or interactor.*"
        )
