"""Finds the WAs that are probably the fault of the case's answer file, not of the solution."""

import contextlib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.options import Options
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Source
from judge.model.result import CaseResult, Verdict
from judge.workspace.files.text import LEGACY_ENCODINGS, encoding_note, raw_chunks

_MOST_CASES = 4


def suspect_cases(
    judge: ProblemJudge, source: Source, options: Options, results: Sequence[CaseResult]
) -> dict[str, str]:
    """Return, by case, why its answer is suspect. Only the first few WAs are looked at."""
    prepared = {case.stored.name: case for case in judge.prepared_cases()}
    wrong = [each for each in results if each.verdict is Verdict.WA and not each.needs_earlier_case]
    cases = [prepared[each.name] for each in wrong[:_MOST_CASES]]
    reference = judge.problem.reference
    has_witness = bool(cases and reference and reference.path != source.path)
    try:
        if has_witness and any(not case.stored.is_sample for case in cases):
            judge.checks.check_reference()
    except JudgeError:
        has_witness = False

    def suspicion(worker: Worker, case: PreparedCase) -> str:
        with contextlib.suppress(JudgeError):
            for answer, why in _other_answers(judge, worker, case, has_witness):
                runner = judge.case_runner(worker, source, options)
                if runner.run(worker, replace(case, answer=answer)).verdict is Verdict.AC:
                    return f"the case {case.stored.name} is the suspect, as {why}"
        return ""

    reasons = judge.pool.map(suspicion, cases) if cases else []
    return {case.stored.name: why for case, why in zip(cases, reasons, strict=True) if why}


def _other_answers(
    judge: ProblemJudge, worker: Worker, case: PreparedCase, has_witness: bool
) -> Iterator[tuple[Blob, str]]:
    """Yield other answers with a reason each: the file in another encoding, the reference's."""
    stored = case.stored.answer
    if not stored or judge.problem.interactor:
        return
    for encoding in LEGACY_ENCODINGS if encoding_note(stored) else ():
        text = b"".join(raw_chunks(stored)).decode(encoding, "replace")
        why = f"it passes if {stored.path} is read as {encoding.upper()}; save that as UTF-8"
        yield Blob(data=text.encode()), why
    if has_witness and not (case.stored.is_sample or judge.problem.lacks_checker):
        why = f"the reference agrees with the solution, and not with {stored.path}"
        yield judge.programs.answer(worker, case.input_file(worker)), why
