"""Names the known mistake (from mistakes.yaml) that gives the same answers as a solution."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import Struct

from judge.execution.worker import Worker
from judge.judging.case_runner import CaseRunner
from judge.judging.compare.streams import digest_of
from judge.judging.prepared_cases import PreparedCase
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import CompileError, MissingLanguage, ProblemFault
from judge.model.problem import Blob, Problem
from judge.model.result import CaseResult, Diagnosis, Verdict
from judge.workspace.files.text import size_of
from judge.workspace.mistakes import Mistake

Evidence = Sequence[tuple[PreparedCase, CaseResult]]
_COMPARABLE = (Verdict.AC, Verdict.WA, Verdict.RE)
_LEAST_TRAPS = 3  # mistakes that pass the samples, for a problem of a course


def evidence_of(prepared: Iterable[PreparedCase], cases: Iterable[CaseResult]) -> Evidence:
    """Pair cases with results, small failures first: those rule out most mistakes in one run."""
    pairs = [(each, case) for each, case in zip(prepared, cases, strict=True) if not each.verdict]
    return sorted(pairs, key=lambda pair: (pair[1].verdict is Verdict.AC, size_of(pair[0].input)))


def find_matching(
    judge: ProblemJudge, mistakes: Sequence[Mistake], evidence: Evidence
) -> list[Mistake]:
    verdicts = {case.verdict for _, case in evidence}
    if not mistakes or verdicts <= {Verdict.AC} or not verdicts.issubset(_COMPARABLE):
        return []

    def matches(worker: Worker, mistake: Mistake) -> bool:
        try:
            runner = _case_runner(judge, worker, mistake)
        except ProblemFault:
            return False
        pairs = ((case, runner.run(worker, prepared)) for prepared, case in evidence)
        return _agree(judge.problem, mistake, pairs)

    found = judge.pool.map(matches, mistakes)
    return [mistake for mistake, is_match in zip(mistakes, found, strict=True) if is_match]


def diagnose(
    judge: ProblemJudge, mistakes: Sequence[Mistake], evidence: Evidence
) -> Diagnosis | None:
    """Return the mistake that matches on every case, if exactly one does."""
    diagnoses = {mistake.diagnosis for mistake in find_matching(judge, mistakes, evidence)}
    return diagnoses.pop() if len(diagnoses) == 1 else None


def cases_by_size(judge: ProblemJudge) -> list[PreparedCase]:
    """Return the cases that can be judged, the smallest first."""
    ready = (case for case in judge.prepared_cases() if not case.verdict)
    return sorted(ready, key=lambda case: size_of(case.input))


def faults_in(judge: ProblemJudge, mistakes: Sequence[Mistake]) -> list[str]:
    """List the mistakes that do not build, that no case catches, or that look like another."""
    pool, faults = judge.pool, []

    def build(worker: Worker, mistake: Mistake) -> _Record | None:
        try:
            return _Record(mistake, _case_runner(judge, worker, mistake), [])
        except ProblemFault as error:
            faults.append(f"the mistake {mistake.diagnosis.id} {error}")
            return None

    def twins_of(record: _Record) -> list[_Record]:
        others = (each for each in unsettled if each.mistake.diagnosis != record.mistake.diagnosis)
        return [
            other
            for other in others
            if _agree(judge.problem, other.mistake, zip(record.cases, other.cases, strict=True))
            or _agree(judge.problem, record.mistake, zip(other.cases, record.cases, strict=True))
        ]

    # Small cases settle most mistakes, which then need not run on the large ones.
    unsettled = list(filter(None, pool.map(build, mistakes)))
    for case in cases_by_size(judge):
        pool.map(partial(_Record.extend, prepared=case), unsettled)
        unsettled = [each for each in unsettled if not each.is_caught or twins_of(each)]
    for record in unsettled:
        name = record.mistake.diagnosis.id
        if not record.is_caught:
            faults.append(f"the mistake {name} is caught by no case")
            continue
        for twin in twins_of(record):
            first, second = sorted((name, twin.mistake.diagnosis.id))
            faults.append(f"no case tells the mistakes {first} and {second} apart")
    return sorted(set(faults))


def teaching_faults(judge: ProblemJudge, mistakes: Sequence[Mistake]) -> list[str]:
    """Check that enough mistakes pass the samples, and that a case with a hint catches each.

    A mistake that fails a sample is allowed, but does not count: the learner sees it at once.
    """
    ready = cases_by_size(judge)
    samples, hinted = [c for c in ready if c.stored.is_sample], [c for c in ready if c.stored.hint]
    faults: list[str] = []
    given_away: dict[str, str] = {}

    def check(worker: Worker, mistake: Mistake) -> None:
        try:
            runner = _case_runner(judge, worker, mistake)
        except ProblemFault:  # `faults_in` reports it.
            return

        def first_failure(cases: Iterable[PreparedCase]) -> str | None:
            results = (runner.run(worker, case) for case in cases)
            return next((each.name for each in results if each.verdict.blames_solution), None)

        name = mistake.diagnosis.id
        if sample := first_failure(samples):
            given_away[name] = f"; {name} fails {sample}"
        elif not first_failure(hinted):
            faults.append(f"the mistake {name} is caught by no case that has a .hint")

    judge.pool.map(check, mistakes)
    if (count := len({each.diagnosis.id for each in mistakes} - given_away.keys())) < _LEAST_TRAPS:
        wanted = f"it needs {_LEAST_TRAPS} known mistakes that pass the samples, but has {count}"
        faults.append(wanted + "".join(sorted(given_away.values())))
    return sorted(set(faults))


class _Record(Struct):
    """A mistake's results so far."""

    mistake: Mistake
    runner: CaseRunner
    cases: list[CaseResult]

    @staticmethod
    def extend(worker: Worker, record: "_Record", prepared: PreparedCase) -> None:
        record.cases.append(record.runner.run(worker, prepared))

    @property
    def is_caught(self) -> bool:
        return any(case.verdict.blames_solution for case in self.cases)


def _case_runner(judge: ProblemJudge, worker: Worker, mistake: Mistake) -> CaseRunner:
    try:
        program = judge.runtime.builder.build(worker, mistake.source, judge.problem.function)
    except (CompileError, MissingLanguage) as error:
        raise ProblemFault(f"does not build: {error}") from None
    return CaseRunner(judge.programs, program, judge.programs.limits)


def _agree(
    problem: Problem, mistake: Mistake, pairs: Iterable[tuple[CaseResult, CaseResult]]
) -> bool:
    """Whether a solution and a mistake give the same result in each pair."""
    ways_of_giving_up = set()
    no_answer = None
    if mistake.no_answer is not None:
        no_answer = digest_of(Blob(data=mistake.no_answer.encode()), problem.function is not None)
    for ours, theirs in pairs:
        if Verdict.AC in (ours.verdict, theirs.verdict):
            if ours.verdict is not theirs.verdict:
                return False
            continue
        our_answer, their_answer = _answer(ours), _answer(theirs)
        if our_answer is None or their_answer is None:
            return False
        if their_answer == no_answer:
            # Where the mistake prints "-1", the solution may fail in any one way.
            ways_of_giving_up.add(our_answer)
        elif our_answer != their_answer:
            return False
        if len(ways_of_giving_up) > 1:
            return False
    return True


def _answer(case: CaseResult) -> str | None:
    """Return "RE" or the digest of the output, or None if there is no digest."""
    return "RE" if case.verdict is Verdict.RE else case.output_digest or None
