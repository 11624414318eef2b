"""Finds the problems, cases and solutions in a workspace's folders."""

import contextlib
import os
import re
from collections.abc import Callable, Collection
from pathlib import Path

from msgspec.structs import replace

from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Case, Problem, Recipe, Source
from judge.model.result import Expectation
from judge.workspace.cases import read_cases
from judge.workspace.contributed import (
    has_testcase_ac,
    with_contributed,
)
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import composed, entries, folded, is_clutter, nearest, shown
from judge.workspace.files.writing import clear_leftovers, create_file
from judge.workspace.provided import is_provided
from judge.workspace.recipes import read_recipes
from judge.workspace.sources import NOT_PROGRAMS, read_source
from judge.workspace.spec import read_spec

VERDICT_FOLDERS = {
    "accepted": Expectation.AC,
    "wrong_answer": Expectation.WA,
    "time_limit_exceeded": Expectation.TLE,
    "run_time_error": Expectation.RE,
    "rejected": Expectation.REJECTED,
}
# A solution with one of these extensions and no language is reported as SKIP, not ignored.
OTHER_CODE = (".cs", ".rb", ".swift", ".ts", ".php", ".scala", ".hs", ".pas", ".lua", ".dart")
EARLIER = "earlier"  # the folder of old solutions, which `judge run` does not look into
LIBRARY_FILE = "judge-library.yaml"  # names the checkouts that problems and solutions come from


def bundled_root() -> Path:
    """Return the folder of the bundled problems: in the installed package, else the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def find_root(folder: Path) -> Path | None:
    """Return the nearest folder, from this one upward, that has a problem or a library."""
    for root in (folder, *folder.parents):
        try:
            has_library = os.path.isfile(root / LIBRARY_FILE)
            if has_library or any(map(holds_problem, entries(root / "problems"))):
                return root
        except PermissionError:
            continue
    return None


def holds_problem(folder: Path) -> bool:
    return os.path.isfile(f"{folder}/problem.yaml") or bool(_specs_in(folder))


def expectation_of(solution: Path) -> Expectation:
    return VERDICT_FOLDERS.get(solution.absolute().parent.name.lower(), Expectation.AC)


class Workspace:
    """A folder with problems/, solutions/ and testcases/. Each spec is read once and cached."""

    def __init__(self, root: Path, allowances: tuple[str, ...], is_bundled: bool = False) -> None:
        self.root, self.is_bundled = root, is_bundled
        self.state_folder = root / ".judge"
        self.exam_file = self.state_folder / "exams" / "latest.json"
        self._allowances = allowances
        self._specs: dict[str, Problem] = {}
        self._folders: dict[tuple[str, str], Path] = {}  # those that were found

    def elsewhere(self, root: Path) -> "Workspace":
        """Return a workspace with the same settings at `root`, with no specs cached."""
        return Workspace(root, self._allowances)

    def open_state_folder(self) -> Path:
        """Return .judge/, after giving it a .gitignore of its own."""
        if not os.path.lexists(self.state_folder / ".gitignore"):
            with contextlib.suppress(BadFile):  # The next write there reports the cause.
                create_file(self.state_folder / ".gitignore", b"*\n")
        return self.state_folder

    def tidy(self, problem_id: str | None = None) -> None:
        """Remove a killed judge's temporary files from a problem's folders, or the shared ones."""
        if problem_id:
            own = [self.folder(kind, problem_id) for kind in ("problems", "solutions", "testcases")]
            clear_leftovers(*own, own[0] / "cases")
        else:
            state = self.state_folder
            clear_leftovers(self.root, state, state / "found", state / "results" / "entries")

    def require_writable(self) -> None:
        if self.is_bundled:
            raise JudgeError("there is no workspace here to write to; make one: judge init DIR")

    def ids(self) -> list[str]:
        folders = entries(self.root / "problems")
        return [composed(folder.name) for folder in folders if holds_problem(folder)]

    def folder(self, kind: str, problem_id: str) -> Path:
        """Return a problem's folder below `kind`, ignoring letter case and Unicode form."""
        if found := self._folders.get((kind, problem_id)):
            return found
        exact = self.root.joinpath(kind, problem_id)
        if exact.exists():
            return self._folders.setdefault((kind, problem_id), exact)
        alike = (f for f in entries(self.root / kind) if folded(f.name) == folded(problem_id))
        return next(alike, exact)

    def spec(self, problem_id: str) -> Problem:
        """Return what problem.yaml says, without reading the problem's programs."""
        if problem_id not in self._specs:
            root = yaml_tree.load(shown(self.spec_path(problem_id)))
            self._specs[problem_id] = read_spec(root, problem_id, self._allowances)
        return self._specs[problem_id]

    def readable_specs(self, notify: Callable[[str], None] = lambda _: None) -> list[Problem]:
        """Return every spec. A broken one has only its id, so that it blocks no look-up."""
        specs = []
        for problem_id in self.ids():
            try:
                specs.append(self.spec(problem_id))
            except BadFile as error:
                notify(str(error))
                specs.append(Problem(problem_id, problem_id))
        return specs

    def resolve(self, name: str) -> str:
        """Return the id of the problem with this id, alias or title."""
        ids = self.ids()
        if composed(name) in ids:
            return composed(name)
        wanted = folded(name)
        matches = [problem_id for problem_id in ids if folded(problem_id) == wanted] or [
            spec.id
            for spec in self.readable_specs()
            if wanted in map(folded, (*spec.aliases, spec.title))
        ]
        if len(matches) > 1:
            raise JudgeError(f"{name!r} names several problems: {', '.join(matches)}")
        if not matches:
            close = nearest(name, ids, cutoff=0.6)
            advice = f"did you mean {close!r}?" if close else "`judge list` shows them"
            raise JudgeError(f"there is no problem {name!r}; {advice}")
        return matches[0]

    def summary(self, problem_id: str) -> Problem:
        """Return the spec with the one program that changes a problem's style: its interactor."""
        interactor = _one_program(self.folder("problems", problem_id), "interactor")
        return replace(self.spec(problem_id), interactor=interactor)

    def spec_path(self, problem_id: str) -> Path:
        folder = self.folder("problems", problem_id)
        return _only(_specs_in(folder), "spec") or folder

    def forget(self, problem_id: str) -> None:
        """Drop a cached spec, so that a changed problem.yaml is read again."""
        self._specs.pop(problem_id, None)

    def problem(self, problem_id: str) -> Problem:
        """Return the problem with its reference and helper programs."""
        folder, spec = self.folder("problems", problem_id), self.spec(problem_id)
        self.tidy(problem_id)
        if spec.trims_output is None:  # Release 0.2.0 imported from testcase.ac without the key.
            spec = replace(spec, trims_output=has_testcase_ac(folder))
        problem = replace(
            spec,
            reference=self._reference(problem_id),
            checker=_one_program(folder, "checker"),
            interactor=_one_program(folder, "interactor"),
            explainer=_one_program(folder, "explain"),
            validators=tuple(map(read_source, _programs(folder, r"validator([-_].+)?"))),
            generators=tuple(map(read_source, _programs(folder, r"generator([-_].+)?"))),
        )
        return with_contributed(problem, folder, self.folder("solutions", problem_id))

    def _reference(self, problem_id: str) -> Source | None:
        """Return the problem's own reference. One from a chat assistant gives way to the user's."""
        own = _one_program(self.own_solutions_folder(problem_id), "reference")
        if own and not own.is_from_reply:
            return own
        return _one_program(self.folder("solutions", problem_id), "reference") or own

    def cases(self, problem_id: str) -> list[Case]:
        """List the cases that are kept as files. `Context.cases` adds those kept as recipes."""
        own = read_cases(self.folder("problems", problem_id) / "cases")
        return own + read_cases(self.folder("testcases", problem_id), "added/")

    def recipes(self, problem_id: str) -> list[Recipe]:
        return read_recipes(self.folder("problems", problem_id) / "cases")

    def own_solutions_folder(self, problem_id: str) -> Path:
        """Return the folder of the solutions that a problem keeps out of the learner's sight."""
        return self.folder("problems", problem_id) / "solutions"

    def solutions(
        self, problem_id: str, extensions: Collection[str], with_own: bool = False
    ) -> list[Path]:
        """List those in solutions/<id>/, after those in problems/<id>/solutions/ if `with_own`."""
        own = _solutions_in(self.own_solutions_folder(problem_id), extensions) if with_own else []
        return own + _solutions_in(self.folder("solutions", problem_id), extensions)

    def is_provided(self, problem_id: str, solution: Path) -> bool:
        """Whether a solution came with the problem, and so is not the user's."""
        is_own = solution.resolve().is_relative_to(self.own_solutions_folder(problem_id).resolve())
        return is_own or is_provided(self.folder("solutions", problem_id), solution)


def _solutions_in(folder: Path, extensions: Collection[str]) -> list[Path]:
    """List the reference, the others expected to pass, then those in verdict folders."""

    def is_program(path: Path) -> bool:
        return path.suffix.lower() in (*extensions, *OTHER_CODE) and path.is_file()

    top = entries(folder)
    found = [path for path in top if is_program(path) or path.name == "reference"]
    found.sort(key=lambda path: path.stem.lower() != "reference")
    for name in VERDICT_FOLDERS:
        for below in (path for path in top if path.name.lower() == name):
            found += [path for path in entries(below) if is_program(path) or path.is_dir()]
    return found


def _specs_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    names = ("problem.yaml", "problem.yml")
    return [folder / name for name in sorted(os.listdir(folder)) if name.lower() in names]


def _programs(folder: Path, stem: str) -> list[Path]:
    starts_so = re.compile(stem, re.I).match
    return [
        path
        for path in entries(folder, lambda name: not starts_so(name) or is_clutter(name))
        if re.fullmatch(stem, path.stem, re.I)
        and (path.is_dir() or path.suffix.lower() not in NOT_PROGRAMS)
    ]


def _one_program(folder: Path, stem: str) -> Source | None:
    path = _only(_programs(folder, stem), stem)
    return read_source(path) if path else None


def _only(paths: list[Path], role: str) -> Path | None:
    if len(paths) > 1:
        raise BadFile(shown(paths[0]), f"this and {paths[1].name} are both the {role}; keep one")
    return paths[0] if paths else None
