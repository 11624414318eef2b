"""Makes cases ready to judge: in canonical form, validated, and with an answer."""

import contextlib
import os
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.grading.compare.streams import outputs_match
from judge.grading.helpers import Helpers
from judge.model.errors import InvalidInput, MachineFault, ProblemFault
from judge.model.problem import Case, Function, Text
from judge.model.result import Verdict
from judge.workspace import bounds
from judge.workspace.text import clean_bytes, clean_chunks, has_blank_tail, size_of, utf8_chunks


class Trial(Struct, frozen=True):
    """A case that is ready, unless it has a verdict already."""

    case: Case
    input: Text
    answer: Text | None = None
    keeps_blank_tail: bool = False
    is_tail_in_doubt: bool = False  # Nothing says whether its last, blank lines are data.
    verdict: Verdict | None = None
    message: str = ""

    def input_chunks(self) -> Iterable[bytes]:
        return utf8_chunks(self.input) if self.keeps_blank_tail else clean_chunks(self.input)


def prepare_all(helpers: Helpers, cases: list[Case]) -> list[Trial]:
    def prepare_or_blame(worker: Worker, case: Case) -> Trial:
        try:
            return prepare(helpers, worker, case)
        except InvalidInput as error:
            message = f"{case.input.path or 'the input'} is invalid: {error}"
        except (ProblemFault, MachineFault) as error:
            message = str(error)
        return Trial(case, case.input, case.answer, verdict=Verdict.JE, message=message)

    return helpers.engine.pool.map(prepare_or_blame, cases)


def prepare(helpers: Helpers, worker: Worker, case: Case, as_given: bool = False) -> Trial:
    """Raises InvalidInput or ProblemFault.

    Blank lines at the end may be data or an editor's leavings, so the problem's own programs try
    both forms. If they take both, the one with those lines comes first when `as_given`.
    """
    function = helpers.problem.function
    given = _as_json_lines(case.input, function) if function else case.input
    trial = Trial(case, given, case.answer)
    if not has_blank_tail(given):
        return _completed(helpers, worker, trial)
    forms, faults = [], []
    for keeps in (as_given, not as_given):
        try:
            forms.append(_completed(helpers, worker, replace(trial, keeps_blank_tail=keeps)))
        except ProblemFault as fault:
            faults.append(fault)
    if not forms:
        raise faults[0]
    if len(forms) > 1 and case.answer and (as_given or case.name.startswith("added/")):
        forms = [form for form in forms if _reference_agrees(helpers, worker, form)] or forms
    first, last = forms[0].answer, forms[-1].answer
    is_alike = first is last or bool(first and last and clean_bytes(first) == clean_bytes(last))
    if last and last is not first and last.path:  # A large answer, which nobody will read.
        os.unlink(last.path)
    return replace(forms[0], is_tail_in_doubt=len(forms) > 1 and is_alike)


def _reference_agrees(helpers: Helpers, worker: Worker, trial: Trial) -> bool:
    problem = helpers.problem
    if problem.reference and trial.answer and not problem.interactor:
        with contextlib.suppress(ProblemFault):
            theirs = helpers.answer(worker, worker.write("input", trial.input_chunks()))
            return outputs_match(theirs, trial.answer, problem.comparison)
    return False


def _completed(helpers: Helpers, worker: Worker, trial: Trial) -> Trial:
    """Validated, and with an answer."""
    problem, case = helpers.problem, trial.case
    if problem.validators:
        helpers.validate(worker, worker.write("input", trial.input_chunks()))
    if trial.answer:
        if problem.function and case.answer and case.answer.path:
            _check_answer(case.answer)
        return trial
    if problem.interactor:
        return replace(trial, answer=Text(data=b""))
    if problem.reference is None:
        message = "it has no answer, and there is no reference to supply one"
        return replace(trial, verdict=Verdict.SKIP, message=message)
    answer = helpers.answer(worker, worker.write("input", trial.input_chunks()))
    return replace(trial, answer=answer)


def _as_json_lines(given: Text, function: Function) -> Text:
    from judge.workspace.values import check_arguments, dump_values, parse_values

    bounds.check_size(given.path, size_of(given), bounds.CALL_CASE_BYTES, "a call-style case")
    saved = clean_bytes(given)
    try:
        values = parse_values(saved.decode())
        check_arguments(values, function)
    except ValueError as error:
        raise InvalidInput(str(error)) from None
    canonical = dump_values(values)
    is_canonical = canonical == saved and not has_blank_tail(given)
    return given if is_canonical else Text(given.path, canonical)


def _check_answer(answer: Text) -> None:
    from judge.grading.compare.values import read_answer

    read_answer(answer)
