"""Makes cases ready to judge: in canonical form, validated, and with an answer."""

import contextlib
import os
from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.compare.streams import outputs_match
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.validators import Validator
from judge.model import bounds
from judge.model.errors import Disputed, InvalidInput, MachineFault, ProblemFault
from judge.model.problem import Blob, Case, Problem
from judge.model.result import Verdict
from judge.workspace.files.text import (
    CHUNK,
    clean_bytes,
    clean_chunks,
    has_blank_tail,
    size_of,
    utf8_chunks,
)


class PreparedCase(Struct, frozen=True):
    """A case with a valid input and an answer, or with the verdict JE or SKIP instead."""

    stored: Case
    input: Blob
    answer: Blob | None = None
    keeps_blank_tail: bool = False
    is_tail_in_doubt: bool = False  # whether trailing blank lines may or may not be data
    verdict: Verdict | None = None
    message: str = ""
    authors: int = 0  # how many solutions gave the answer; 0 for a stored one

    def input_chunks(self) -> Iterable[bytes]:
        return utf8_chunks(self.input) if self.keeps_blank_tail else clean_chunks(self.input)

    def stdin(self, worker: Worker) -> str | bytes:
        """Return the input for `Worker.run`: a small one itself, which a resident can take."""
        is_small = 0 < size_of(self.input) <= CHUNK
        data = b"".join(self.input_chunks()) if is_small else b""
        return data or self.input_file(worker)

    def input_file(self, worker: Worker) -> str:
        """Write the input into the worker's folder, and return its path."""
        return worker.write("input", self.input_chunks())


def prepare_all(
    programs: ProblemPrograms, cases: list[Case], check_reference: Callable[[], None]
) -> list[PreparedCase]:
    """Prepare each case or make it JE. The reference supplies no answer if its check raises."""

    def prepare_or_fail(worker: Worker, case: Case) -> PreparedCase:
        try:
            if case.fault:
                raise ProblemFault(case.fault)
            if reference_fault and not case.answer:
                raise ProblemFault(reference_fault)
            return prepare(programs, worker, case)
        except Disputed as error:
            message = f"it has no answer file, and {error}"
            return PreparedCase(case, case.input, verdict=Verdict.SKIP, message=message)
        except InvalidInput as error:
            message = f"{case.input.path or 'the input'} is invalid: {error}"
        except (ProblemFault, MachineFault) as error:
            message = str(error)
        return PreparedCase(case, case.input, case.answer, verdict=Verdict.JE, message=message)

    needs_reference, reference_fault = not all(case.answer for case in cases), ""
    if cases:
        programs.build_ahead(with_reference=needs_reference)
    try:
        if needs_reference:
            check_reference()
    except (ProblemFault, MachineFault) as error:
        reference_fault = str(error)
    return programs.pool.map(prepare_or_fail, cases)


def prepare(
    programs: ProblemPrograms,
    worker: Worker,
    case: Case,
    as_given: bool = False,
    with_answer: bool = True,
    is_described: bool = False,
) -> PreparedCase:
    """Validate a case and find its answer. Raises InvalidInput or ProblemFault.

    Blank lines at the end may be data or left by an editor, so the problem's own programs try
    both forms. If they take both, the one with those lines comes first when `as_given`.
    `is_described` says that the input is known to pass the problem's description.
    """
    given = canonical_input(programs.problem, case)
    prepared = PreparedCase(case, given, case.answer)
    validators = programs.validators[is_described:]
    complete = partial(_validate_and_answer, programs, worker, validators, with_answer)
    if not has_blank_tail(given):
        return complete(prepared)
    forms, faults = [], []
    for keeps in (as_given, not as_given):
        try:
            forms.append(complete(replace(prepared, keeps_blank_tail=keeps)))
        except ProblemFault as fault:
            faults.append(fault)
    if not forms:
        raise faults[0]
    if len(forms) > 1 and case.answer and (as_given or case.is_added):
        forms = [form for form in forms if _reference_agrees(programs, worker, form)] or forms
    first, last = forms[0].answer, forms[-1].answer
    is_alike = first is last or bool(first and last and clean_bytes(first) == clean_bytes(last))
    if last and last is not first and last.path:  # A large answer, which nobody will read.
        os.unlink(last.path)
    return replace(forms[0], is_tail_in_doubt=len(forms) > 1 and is_alike)


def _reference_agrees(programs: ProblemPrograms, worker: Worker, prepared: PreparedCase) -> bool:
    problem = programs.problem
    if problem.reference and prepared.answer and not problem.interactor:
        with contextlib.suppress(ProblemFault):
            theirs = programs.answer(worker, prepared.input_file(worker))
            return outputs_match(theirs, prepared.answer, problem.comparison)
    return False


def _validate_and_answer(
    programs: ProblemPrograms,
    worker: Worker,
    validators: list[Validator],
    with_answer: bool,
    prepared: PreparedCase,
) -> PreparedCase:
    """Return the case validated, and with an answer."""
    problem, case = programs.problem, prepared.stored
    for validate in validators:
        validate(worker, prepared.stdin(worker))
    if prepared.answer:
        if problem.function and case.answer and case.answer.path:
            from judge.judging.compare.values import read_answer

            read_answer(case.answer)
        programs.check_answer(prepared.input, prepared.answer)
        return prepared
    if problem.interactor:
        return replace(prepared, answer=Blob(data=b""))
    if not with_answer:
        return prepared
    if problem.reference is None:
        message = "it has no answer, and there is no reference to supply one"
        return replace(prepared, verdict=Verdict.SKIP, message=message)
    answer, authors = programs.authors.answer(worker, prepared.stdin(worker))
    programs.check_answer(prepared.input, answer)
    return replace(prepared, answer=answer, authors=authors)


def canonical_input(problem: Problem, case: Case) -> Blob:
    """Return a case's input, with a line of JSON for each argument of a call."""
    given, function = case.input, problem.function
    if function is None:
        return given
    from judge.inputs.values import check_arguments, dump_values, parse_values

    bounds.check_size(given.path, size_of(given), bounds.CALL_CASE_BYTES, "a call-style case")
    saved = clean_bytes(given)
    try:
        values = parse_values(saved.decode())
        check_arguments(values, function)
    except ValueError as error:
        raise InvalidInput(str(error)) from None
    canonical = dump_values(values)
    is_canonical = canonical == saved and not has_blank_tail(given)
    return given if is_canonical else Blob(given.path, canonical)
