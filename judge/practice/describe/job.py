"""The job of `judge describe --from`: check a reply, and write all of its parts or none."""

import os
import re
import sys
import textwrap
from pathlib import Path

from msgspec.structs import replace

from judge.execution.sandbox import find_bubblewrap
from judge.model.describe import Fault, ReplyOutcome
from judge.model.errors import BadFile, JudgeError, NoSandbox
from judge.model.problem import MB, REPLY_MARK, Problem, Source
from judge.practice.context import Context
from judge.practice.describe.current import are_alike, has_marks, is_still_a_draft
from judge.practice.describe.description_checks import DescriptionChecks
from judge.practice.describe.input_key import input_key_of, spec_of, with_input_key
from judge.practice.describe.program_checks import ProgramChecks
from judge.practice.describe.reply import GENERATOR, INPUT, REFERENCE, VALIDATOR, read_reply
from judge.workspace.drafts import revise
from judge.workspace.files.names import shown
from judge.workspace.files.text import size_of

_LARGEST_CASE_BYTES = 8 * MB


def take_reply(context: Context, problem: Problem, text: str, may_replace: bool) -> ReplyOutcome:
    """Raises JudgeError if the reply would replace the user's own work without `may_replace`."""
    parts, unreadable = read_reply(text)
    if unreadable:
        return ReplyOutcome(problem.id, [Fault(each) for each in unreadable])
    job = _ReplyJob(context, problem, parts, may_replace)
    faults = job.check()
    return ReplyOutcome(problem.id, faults) if faults else job.write()


class _ReplyJob:
    """One reply. Making it works out the problem as it would be, and the files that must go."""

    def __init__(
        self, context: Context, old: Problem, parts: dict[str, str], may_replace: bool
    ) -> None:
        if old.has_library_answers:  # The reply's reference joins them as one more author.
            earlier = next((each for each in old.contributed if each.is_from_reply), None)
            old = replace(old, reference=earlier)
        self._context, self._workspace, self._old = context, context.workspace, old
        self._parts, self._may_replace = parts, may_replace
        self._replied = {
            name: Source(name, name, {name: text.encode()})
            for name, text in parts.items()
            if name != INPUT
        }
        self._faults: list[Fault] = []
        self._files: dict[str, str] = {}  # to write, below the problem's folder
        self._outdated: list[Path] = []
        self._protected: list[str] = []  # what only --replace may replace
        self._input_key: str | None = None  # None keeps the stored one, and "" removes it
        self._trusted = old.reference if old.reference and not old.reference.is_from_reply else None
        self._new = replace(
            old,
            validators=self._plan_helper(VALIDATOR, old.validators),
            generators=self._plan_helper(GENERATOR, old.generators),
            reference=self._replied.get(REFERENCE),
        )
        self._plan_description()
        self._plan_reference()
        if GENERATOR in self._files and self._workspace.recipes(old.id):
            cause = "has recipes, which need its present generator"
            raise JudgeError(f"{old.id} {cause}; take {GENERATOR} out of the reply")
        if self._protected and not may_replace:
            raise JudgeError(
                f"nothing was changed, as the reply would replace {' and '.join(self._protected)}; "
                "to allow that, add --replace, which keeps a copy in .judge/"
            )

    def check(self) -> list[Fault]:
        problem, described = self._new, []
        cases = self._workspace.cases(problem.id)
        cases = [case for case in cases if size_of(case.input) <= _LARGEST_CASE_BYTES]
        cases.sort(key=lambda case: (not case.is_sample, size_of(case.input)))
        faults = [*self._faults, *map(Fault, self._missing_parts())]
        if problem.input:
            description = DescriptionChecks(problem.input, problem.function)
            description.run(cases)
            faults, described = faults + description.faults, description.inputs
            problem = problem if description.is_usable else replace(problem, input=None)
        with self._context.runtime(None, [] if self._can_confine() else None) as runtime:
            programs = ProgramChecks(runtime, problem, cases, list(self._replied.values()))
            programs.run(described, self._trusted)
        own = shown(self._workspace.folder("problems", problem.id))
        local = [own, runtime.pool.folder, str(Path.home()), sys.base_prefix]
        return [_without_paths(fault, local) for fault in faults + programs.faults]

    def write(self) -> ReplyOutcome:
        workspace, problem_id, files = self._workspace, self._old.id, dict(self._files)
        if self._input_key is not None:
            allowances = self._context.registry.allowances
            text = with_input_key(workspace, problem_id, self._input_key, allowances)
            files = {workspace.spec_path(problem_id).name: text} | files
        kept = revise(workspace, problem_id, files, self._outdated)
        written = [shown(workspace.folder("problems", problem_id) / name) for name in files]
        return ReplyOutcome(problem_id, [], written, shown(kept) if kept else "", self._notices())

    def _plan_helper(self, name: str, stored: tuple[Source, ...]) -> tuple[Source, ...]:
        """Return the validators or generators to be. One such as `validator-2.cpp` stays."""
        if not (new := self._replied.get(name)):
            return stored
        rivals = [each for each in stored if Path(each.path).stem.lower() == Path(name).stem]
        if [each.text for each in rivals] != [new.text]:
            self._files[name] = new.text
            self._outdated += [Path(each.path) for each in rivals]
            self._protected += [each.path for each in rivals]
        return new, *(each for each in stored if each not in rivals)

    def _plan_description(self) -> None:
        old, key, spec = self._old, "", None
        if block := self._parts.get(INPUT):
            if not re.search("^input *:", block, re.M | re.I):  # The key was its heading.
                block = "input:\n" + textwrap.indent(block, "  ")
            try:
                spec = spec_of(key := input_key_of(block))
            except BadFile as error:
                self._faults.append(Fault(f"The YAML of {INPUT} is wrong: {error.cause}."))
                self._new = replace(self._new, input=None)
                return
        if are_alike(old.input, spec) or not (spec or GENERATOR in self._parts):
            return
        if old.input and not (self._may_replace or is_still_a_draft(self._workspace, old)):
            if not spec:  # The user's own description stays beside the programs, and checks them.
                return
            self._protected.append(f"the `input:` of {old.input.path}, which is no draft")
        self._input_key, self._new = key, replace(self._new, input=spec)

    def _plan_reference(self) -> None:
        new, old = self._new.reference, self._old.reference
        if new and not self._trusted and not (old and old.text == f"{REPLY_MARK}\n{new.text}"):
            self._files[f"solutions/{REFERENCE}"] = f"{REPLY_MARK}\n{new.text}"
            self._outdated += [Path(old.path)] if old else []

    def _missing_parts(self) -> list[str]:
        new = self._new
        if INPUT in self._parts or (new.input and not has_marks(new)):
            return []
        if not new.generators:
            return [f"There is no `input:` block. Give one, or both {GENERATOR} and {VALIDATOR}."]
        if GENERATOR in self._parts and not new.validators:
            return [f"With no `input:` block, {GENERATOR} needs a {VALIDATOR} beside it."]
        return []

    def _can_confine(self) -> bool:
        try:
            return bool(self._replied and find_bubblewrap())
        except NoSandbox as error:
            self._context.notify(f"the reply's programs run with your own rights, as {error}")
            return False

    def _notices(self) -> list[str]:
        notices = []
        if self._input_key == "":
            notices.append("the reply has no `input:`, so the stored one was removed")
        if self._trusted and self._new.reference:
            notices.append(f"{self._trusted.path} stays the reference; the reply's was not written")
        elif self._new.reference and self._old.contributed:
            notices.append("the reference counts as one more author, beside the library's")
        elif self._new.reference:
            notices.append(
                "the reference may be wrong, so a wrong answer is only called possible; "
                "delete its first line once you trust it"
            )
        elif not (self._old.reference or self._old.contributed):
            notices.append(f"the reply has no {REFERENCE}, so answers cannot be checked")
        if self._files:
            notices.append("other commands run these programs with your own rights, so read them")
        return notices


def _without_paths(fault: Fault, folders: list[str]) -> Fault:
    """Cut each path in these folders to its file's name, since the complaint leaves the machine."""
    starts = "|".join(re.escape(os.path.join(each, "")) for each in folders if each not in "./")
    return replace(fault, message=re.sub(rf"(?:{starts})(?:[^\s'\"]*/)?", "", fault.message))
