"""Checks a problem's description and reference against its samples, before either is used."""

import contextlib
import functools
import itertools
import time
from collections.abc import Callable, Iterable, Sequence

from judge.execution.worker import Worker
from judge.judging.authors import MOST_AUTHORS
from judge.judging.case_runner import check_output
from judge.judging.prepared_cases import PreparedCase, canonical_input
from judge.judging.problem_programs import ProblemPrograms
from judge.model.errors import Disputed, InvalidInput, JudgeError, ProblemFault, ReferenceFailed
from judge.model.problem import MB, Case, Source
from judge.workspace.files.text import clean_bytes, has_blank_tail, size_of, utf8_chunks

_MOST_SAMPLES, _MOST_STAND_INS = 10, 5
_OTHER_CASES_SECONDS = 1.0


class SampleChecks:
    """The checks of one problem. Each `check_` method raises ProblemFault if it fails."""

    def __init__(self, programs: ProblemPrograms, cases: Sequence[Case]) -> None:
        """If none of `cases` is a sample, the smallest that are not added ones are used instead."""
        self._programs, self._problem, self._cases = programs, programs.problem, cases
        self.has_failing_author = False  # whether a library's solution ran, and failed a sample

    @functools.cached_property
    def samples(self) -> list[Case]:
        own = [case for case in self._cases if not case.is_added]
        ordered = sorted(own, key=lambda case: size_of(case.input))
        small = [case for case in ordered if size_of(case.input) <= MB]
        return [case for case in small if case.is_sample][:_MOST_SAMPLES] or small[:_MOST_STAND_INS]

    def check_description(self, is_generating: bool = False) -> None:
        """Check the description. A guessed layout must fit the samples only if `is_generating`."""
        for case in self.samples if self._programs.description else ():
            if cause := self._refusal(case, is_generating):
                assert self._problem.input
                raise ProblemFault(
                    f"the `input:` of {self._problem.input.path} refuses the case {case.name}, "
                    f"so fix one of them first: {cause}"
                )

    def check_reference(self) -> None:
        if self.reference_fault:
            raise ProblemFault(self.reference_fault)

    def check_other_cases(self, with_added: bool = True) -> None:
        if contradiction := self.other_contradiction(with_added):
            raise ProblemFault(contradiction)

    @functools.cached_property
    def reference_fault(self) -> str:
        """How the reference fails a sample or cannot run, or "" if it passes them."""
        if self._problem.has_library_answers and not self._problem.interactor:
            return self._choose_authors()
        try:
            return self._first_contradiction(self.samples, self.contradiction)
        except ProblemFault as fault:  # The reference or the checker cannot be run.
            return str(fault)

    @property
    def library_fault(self) -> str:
        """Why a problem must do without its library's answers, or "" if it need not."""
        if not (self._problem.has_library_answers and self.reference_fault):
            return ""
        cause = self.reference_fault.partition("\n")[0].rstrip(":")
        return f"none of the library's solutions can be used: {cause}"

    def other_contradiction(self, with_added: bool = True) -> str:
        """Return how the reference fails a case beyond the samples, if one is soon found."""
        others = [c for c in self._cases if with_added or not c.is_added]
        others = sorted(set(others) - set(self.samples), key=lambda c: (size_of(c.input), c.name))
        deadline = time.monotonic() + _OTHER_CASES_SECONDS

        def check(worker: Worker, case: Case) -> str | None:
            with worker.searching():  # A resident process may pass a case, but not fail one.
                said = self.contradiction(worker, case)
            return said and self.contradiction(worker, case)

        with contextlib.suppress(JudgeError):
            in_time = itertools.takewhile(lambda _: time.monotonic() < deadline, others)
            return self._first_contradiction(in_time, check)
        return ""

    def _choose_authors(self) -> str:
        """Choose a solution that passes the samples from each of a few authors.

        Returns "", or if there is none, the fault of the preferred solution.
        """
        waiting: dict[str, list[Source]] = {}
        for source in self._problem.contributed:
            waiting.setdefault(source.author, []).append(source)
        faults: dict[str, str] = {}

        def first_passing(worker: Worker, sources: list[Source]) -> Source | None:
            for source in sources:
                faults[source.path] = self._fault_of(worker, source)
                if not faults[source.path]:
                    return source
            return None

        chosen: list[Source] = []
        authors = iter(waiting.values())
        while batch := list(itertools.islice(authors, MOST_AUTHORS - len(chosen))):
            chosen += filter(None, self._programs.pool.map(first_passing, batch))
        if not chosen:
            return faults[self._problem.contributed[0].path]
        self._programs.authors.solutions = chosen
        self._programs.authors.have_passed_a_sample = any(case.answer for case in self.samples)
        return ""

    def _fault_of(self, worker: Worker, source: Source) -> str:
        """Return why a library's solution is of no use, or "". It must end on the first sample."""
        try:
            self._programs.program(worker, source, "reference", self._problem.function)
            for count, case in enumerate(case for case in self.samples if case.answer):
                said = self.contradiction(worker, case, source)
                if said is None and not (count or source.is_from_reply):
                    return f"the reference {source.path} is too slow for the case {case.name}"
                self.has_failing_author |= bool(said)
                if said != "":
                    return said or ""
        except ProblemFault as fault:
            return str(fault)
        return ""

    def _first_contradiction(
        self, cases: Iterable[Case], check: Callable[[Worker, Case], str | None]
    ) -> str:
        """Return a message for the first case that the reference fails, or "" if it passes all.

        A brute force is excused the first case that it is too slow for, and those after it.
        """
        if not self._problem.reference or self._problem.interactor:
            return ""
        answered = (case for case in cases if case.answer)
        outcomes = self._programs.pool.map(check, answered, lambda said: said != "")
        return "".join(filter(None, outcomes))

    def _refusal(self, case: Case, is_generating: bool) -> str:
        from judge.inputs.check.validation import check, read

        description, causes = self._programs.description, []
        assert description
        # Blank lines at the end may be data, or left by an editor.
        for data in dict.fromkeys((clean_bytes(case.input), b"".join(utf8_chunks(case.input)))):
            try:
                if is_generating:
                    read(description, data)
                check(description, data)
                if case.answer:
                    self._programs.check_answer(case.input, case.answer)
                return ""
            except InvalidInput as error:
                causes.append(str(error))
        return causes[0]

    def contradiction(self, worker: Worker, case: Case, only: Source | None = None) -> str | None:
        """Return what is wrong, "" if nothing is, or None if the reference is too slow.

        `only` is one solution to try, in place of all the authors together.
        """
        programs = self._programs
        reference = only or programs.authors.solutions[0]
        causes = []
        with contextlib.suppress(InvalidInput):  # Judging the case says what is wrong with it.
            given = canonical_input(self._problem, case)
            for keeps_blank_tail in (False, True)[: 1 + has_blank_tail(given)]:
                prepared = PreparedCase(case, given, case.answer, keeps_blank_tail)
                stdin = prepared.stdin(worker)
                try:
                    if only:
                        output = programs.answer_of(worker, only, stdin)
                    else:
                        output = programs.answer(worker, stdin)
                except Disputed:  # They give no answer here, so no wrong one.
                    return ""
                except ReferenceFailed as error:
                    if error.is_too_slow:
                        return None
                    causes.append(error.cause)
                    continue
                complaint = check_output(programs, worker, prepared, output, returned=False)
                if complaint is None or self._problem.lacks_checker:
                    return ""
                causes.append(complaint)
        failure = f"the reference {reference.path} fails the case {case.name}"
        return f"{failure}: {causes[0]}" if causes else ""
