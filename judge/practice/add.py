"""Adds a case to testcases/, once the problem's own programs accept it."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.inputs.values import dump_values, parse_value
from judge.judging.case_runner import PREVIEW_BYTES, check_output
from judge.judging.prepared_cases import PreparedCase, prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import Disputed, InvalidInput, JudgeError, ProblemFault
from judge.model.problem import Blob, Case
from judge.practice.legality import Legality
from judge.workspace.added_cases import check_free, write_case
from judge.workspace.files.names import check_new_name
from judge.workspace.files.text import (
    clean_bytes,
    clean_chunks,
    encoding_note,
    has_blank_tail,
    head_of,
    utf8_chunks,
)
from judge.workspace.layout import Workspace

_NUMBER = rb"-?\d[\d.eE+-]*"


class Added(Struct, frozen=True):
    name: str
    path: Path
    answer: str  # a preview
    origin: str  # of the answer
    notes: list[str]  # on the encodings that were guessed, and on a doubtful input or answer


def free_case_name(workspace: Workspace, problem_id: str, name: str, force: bool = False) -> str:
    workspace.require_writable()
    name = check_new_name(name.removeprefix("added/").removesuffix(".in"), "case name")
    if not force:
        check_free(workspace.folder("testcases", problem_id), name)
    return name


def add_case(
    workspace: Workspace,
    judge: ProblemJudge,
    name: str,
    given: Blob,
    answer: Blob | None = None,
    hint: str = "",
    force: bool = False,
    is_legal: bool = False,  # No guess of the description's casts doubt on it.
) -> Added:
    """Validate a case, find or confirm its answer, and save it. Writes nothing if it raises."""
    problem, programs = judge.problem, judge.programs
    name = free_case_name(workspace, problem.id, name, force)
    notes = [note for text in (given, answer) if text and (note := encoding_note(text))]
    if answer and problem.function:
        answer = _as_json(answer)
    judge.checks.check_description()
    is_legal = is_legal or answer is not None  # Whoever gives the answer vouches for the input.
    if answer is None:
        judge.checks.check_reference()
    fault = judge.checks.reference_fault

    def settle(worker: Worker, case: Case) -> tuple[PreparedCase, Blob, str]:
        prepared = prepare(programs, worker, case, as_given=True)
        if case.answer:
            if fault:
                return prepared, case.answer, f"as given, since {fault}"
            return prepared, case.answer, _confirm(programs, worker, prepared, force)
        if prepared.answer is None:
            place = f"solutions/{problem.id}/reference.py"
            raise JudgeError(f"there is no answer; give one with --answer, or write {place}")
        origin = f"from {_source_of_answer(programs, prepared.authors)}"
        return prepared, prepared.answer, "the interactor decides" if problem.interactor else origin

    try:
        [(prepared, answer, origin)] = judge.pool.map(settle, [Case(name, given, answer)])
    except InvalidInput as error:
        raise JudgeError(f"{given.path or 'the input'} is invalid: {error}") from None
    except Disputed as error:
        raise JudgeError(
            f"nothing was added, as {error}\nThe input probably breaks a promise of the statement. "
            "If it does not, give --answer and --force."
        ) from None
    notes += filter(None, [programs.authors.doubt(prepared.authors)])
    if not is_legal and (lines := Legality(judge).lines_bearing_on(prepared)):
        notes.append(f"the problem may forbid this input, so check it against `{lines[0]}`")
    folder = workspace.folder("testcases", problem.id)
    # Under `exact`, even an answer's ending counts.
    is_exact = problem.comparison.mode == "exact" and not problem.function
    contents = (
        b"".join((utf8_chunks if has_blank_tail(prepared.input) else clean_chunks)(prepared.input)),
        b"".join((utf8_chunks if is_exact else clean_chunks)(answer)),
    )
    # The case is saved as UTF-8, so only its hint can tell of a guess when it fails.
    hint = "; ".join(filter(None, (hint.strip(), *notes)))
    path = write_case(folder, name, *contents, hint, replace=force)
    return Added(f"added/{name}", path, _preview(answer), origin, notes)


def _confirm(programs: ProblemPrograms, worker: Worker, prepared: PreparedCase, force: bool) -> str:
    """Check a given answer. Returns how it went, such as "confirmed by the reference"."""
    assert prepared.answer
    if programs.problem.reference is None or programs.problem.interactor:
        return "as given; there is no reference to confirm it"
    try:
        theirs, authors = programs.authors.answer(worker, prepared.input_file(worker))
    except ProblemFault:
        if force:
            return "as given; the reference failed on this input"
        raise
    ours = Blob(data=clean_bytes(prepared.answer))
    complaint = check_output(
        programs, worker, replace(prepared, answer=theirs), ours, returned=False
    )
    if complaint is None:
        return f"confirmed by {_source_of_answer(programs, authors)}"
    if force:
        return "as given, though the reference disagrees"
    raise JudgeError(
        "the reference disagrees, so nothing was added; --force keeps your answer\n"
        f"yours:\n{_indented(ours)}\nthe reference's:\n{_indented(theirs)}"
    )


def _source_of_answer(programs: ProblemPrograms, authors: int) -> str:
    if not programs.problem.has_library_answers:
        return "the reference"
    return f"{authors} solutions by different authors" if authors > 1 else "the library's solution"


def _as_json(answer: Blob) -> Blob:
    saved = clean_bytes(answer)
    try:
        value = parse_value(saved.decode())
    except ValueError as error:
        raise JudgeError(f"{answer.path or 'the answer'}: {error}") from None
    canonical = dump_values([value])
    # Writing a number anew could round it, so then the answer stays as it is.
    is_respelled = re.findall(_NUMBER, canonical) != re.findall(_NUMBER, saved)
    return Blob(data=saved if is_respelled else canonical)


def _preview(text: Blob) -> str:
    return head_of(clean_chunks(text), PREVIEW_BYTES).rstrip("\n")


def _indented(text: Blob) -> str:
    return "\n".join(f"  {line}" for line in _preview(text).split("\n")[:20])
