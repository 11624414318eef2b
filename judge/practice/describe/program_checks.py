"""Checks a reply's programs against the stored cases, the description and each other."""

import itertools
import re
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.case_runner import check_output
from judge.judging.prepared_cases import prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.runtime import Runtime
from judge.model.describe import Fault
from judge.model.errors import InvalidInput, ProblemFault, ReferenceFailed
from judge.model.problem import Blob, Case, Problem, Source
from judge.practice.describe.prompt import HELPER_SECONDS, REFERENCE_SECONDS
from judge.practice.generators import GeneratorCall, ProgramGenerator
from judge.workspace.files.text import clean_bytes, size_of

Item = TypeVar("Item")
Value = TypeVar("Value")
_CHECK_SECONDS = 8  # After this, a check starts no more runs.
_MOST_ALIKE = 3  # faults that one check reports
_SIZES = (*sorted((1, 2, 3, 5, 8, 10) * 5), 15, 20, 30, 40, 60, 100)
_TINY, _SMALL, _TINY_BYTES = 3, 10, 2000
_LEAST_DIFFERENT = 4
_LEAST_LEGAL_SHARE = 0.25
_GARBAGE = "@@ ☃ this is no input ☃ @@\n".encode()


class ProgramChecks:
    """The checks of the programs that a problem would have. `run` fills in `faults`."""

    def __init__(
        self, runtime: Runtime, problem: Problem, cases: list[Case], replied: Sequence[Source]
    ) -> None:
        """`replied` are the programs from the reply, which are confined."""
        self._runtime, self._problem, self._cases, self._replied = runtime, problem, cases, replied
        self.faults: list[Fault] = []
        # What an input must pass, by name.
        self._filters = {"`input:`": self._judge(input=problem.input)} if problem.input else {}

    def run(self, described: Sequence[bytes], trusted: Source | None) -> None:
        """`described` are small inputs from the description; `trusted` is a stored reference."""
        problem = self._problem
        if trusted:
            self._judge(reference=trusted).checks.check_reference()
        for source in problem.validators:
            judge = self._judge(validators=(source,))
            if source not in self._replied or self._validator_works(judge, source):
                self._filters[source.path] = judge
        inputs = [case for source in problem.generators for case in self._check_generator(source)]
        inputs += self._legal_among(described)
        inputs.sort(key=lambda case: size_of(case.input))
        reference = problem.reference
        if reference and not self._passes_cases(reference):
            reference = None
        if reference or trusted:
            self._check_answers(inputs, reference, trusted)

    def _validator_works(self, judge: ProblemJudge, source: Source) -> bool:
        """Check a validator, and return whether it is worth asking about other inputs."""
        if not self._builds(judge, source, "validator"):
            return False
        name, refusals = source.path, self._refusals(judge, self._cases)
        self._add((f"{name} must accept the case {c.name}", why, c) for c, why in refusals)
        if refusals and all(why for _, why in refusals):
            return False
        garbage = [_GARBAGE]
        if self._problem.input:  # The text of some problems may be anything.
            garbage = [c.input.data or b"" for c, why in self._filtered([_case(_GARBAGE)]) if why]
        elif self._cases and not self._problem.function:  # Nothing else would notice a surplus.
            garbage.append(clean_bytes(self._cases[0].input) + _GARBAGE)
        accepted = [data for data in garbage if self._accepts_raw(judge, data)]
        self.faults += [Fault(f"{name} accepts garbage.", data) for data in accepted[:1]]
        return True

    def _accepts_raw(self, judge: ProblemJudge, data: bytes) -> bool:
        try:
            self._runtime.pool.map(judge.programs.validators[0], [data])
        except ProblemFault:
            return False
        return True

    def _check_generator(self, source: Source) -> list[Case]:
        """Return the small and legal inputs that it made."""
        judge = self._judge()
        if source in self._replied and not self._builds(judge, source, "generator"):
            return []
        generator = ProgramGenerator(judge.programs, source)

        def make(worker: Worker, call: GeneratorCall) -> tuple[GeneratorCall, Case, str]:
            try:
                return call, _case(call.make(worker), f"`{call}`"), ""
            except ProblemFault as error:
                return call, _case(b""), str(error)

        calls = (GeneratorCall(generator, seed, size) for seed, size in enumerate(_SIZES, 1))
        runs = self._in_time(make, calls)
        sizes = {case: call.size for call, case, why in runs if not why}
        if source in self._replied:  # A stored one is only there to check the reply's other parts.
            self._add((f"`{call}` made no input", why, None) for call, _, why in runs)
            self._check_variety(source, sizes)
        refusals = self._filtered(list(sizes))
        self._add((f"The input from {case.name} is refused", why, case) for case, why in refusals)
        return [case for case, why in refusals if not why and sizes[case] <= _SMALL]

    def _check_variety(self, source: Source, sizes: dict[Case, int]) -> None:
        """Check that the inputs differ, and that those of a tiny SIZE are small."""
        stored = {clean_bytes(case.input) for case in self._cases}
        new = {clean_bytes(case.input) for case in sizes} - stored
        if len(new) < _LEAST_DIFFERENT < len(sizes) and stored != {b""}:
            runs = f"{len(sizes)} runs with different SEED and SIZE"
            fault = f"{source.path} hardly varies: {runs} gave fewer than {_LEAST_DIFFERENT} inputs"
            self.faults.append(Fault(f"{fault} that differ from each other and from the samples."))
        room = max(_TINY_BYTES, 2 * min(map(len, stored), default=0))
        large = [c for c, size in sizes.items() if size <= _TINY and size_of(c.input) > room]
        for case in large[:1]:
            printed = f"{case.name} printed {size_of(case.input):,} bytes"
            self.faults.append(Fault(f"{printed}, but a small SIZE must give a small input."))

    def _legal_among(self, described: Sequence[bytes]) -> list[Case]:
        """Return the described inputs that pass the validators. Too few of them is a fault."""
        refusals = self._filtered([_case(data) for data in dict.fromkeys(described)])
        legal = [case for case, why in refusals if not why]
        if len(legal) < _LEAST_LEGAL_SHARE * len(refusals) and not self._problem.generators:
            case, why = next(each for each in refusals if each[1])
            share = f"Only {len(legal)} of {len(refusals)} inputs made from `input:` are legal"
            self._add([(f"{share}, so add a generator.py. For example", why, case)])
        return legal

    def _passes_cases(self, reference: Source) -> bool:
        """Check the reference on the stored cases, and return whether it is worth running again."""
        judge = self._judge(reference=reference)
        if not self._builds(judge, reference, "reference"):
            return False
        samples = [case for case in judge.checks.samples if case.answer]
        others = [case for case in self._cases if case.answer and case not in samples]
        said = self._in_time(judge.checks.contradiction, samples)
        if samples and all(each is None for each in said):
            slow = f"needs over {REFERENCE_SECONDS} s, or too much memory or recursion"
            self.faults.append(Fault(f"{reference.path} answers no sample: it {slow}."))
            return False
        later = self._in_time(judge.checks.contradiction, others, lambda each: each is None)
        results = [*zip(samples, said, strict=False), *zip(others, later, strict=False)]
        failures = [Fault(f"T{why[1:]}.", clean_bytes(c.input)) for c, why in results if why]
        self.faults += failures[:_MOST_ALIKE]
        return not said or "" in said

    def _check_answers(
        self, inputs: list[Case], reference: Source | None, trusted: Source | None
    ) -> None:
        """Check that the references answer small inputs, agree, and meet the rules on `answer`."""
        sources = [source for source in (trusted, reference) if source]
        judges = [self._judge(reference=each, input=self._problem.input) for each in sources]
        titles = ["A right solution" if each is trusted else each.path for each in sources]

        def answer(worker: Worker, case: Case) -> tuple[str, str, Case] | None:
            """Return a fault with its cause, which is "" if there is none. None is too slow."""
            answered = []
            for judge, title in zip(judges, titles, strict=True):
                try:
                    answered.append(prepare(judge.programs, worker, case, True, is_described=True))
                except ReferenceFailed as error:
                    fault = f"{title} fails on a generated input, which may break a promise"
                    return None if error.is_too_slow else (fault, error.cause, case)
                except InvalidInput as error:  # A search drops such an input of the description's.
                    fault = f"The input from {case.name} is illegal"
                    return (fault, str(error), case) if case.name else ("dropped", "", case)
            right, output = answered[0], answered[-1].answer
            if len(answered) == 1 or not output or self._problem.lacks_checker:
                return "", "", case
            difference = check_output(judges[0].programs, worker, right, output, returned=False)
            fault = (
                f"{titles[-1]} and a right solution disagree, so it is wrong or the input illegal"
            )
            return fault, difference or "", case

        slow = itertools.count(1)
        results = self._in_time(answer, inputs, lambda r: r is None and next(slow) >= _MOST_ALIKE)
        done = [each for each in results if each]
        self._add(done)
        if results and not done and reference:
            fault = f"{reference.path} is too slow for even the smallest generated inputs."
            self.faults.append(Fault(fault, inputs[0].input.data))
        elif done and all(fault == "dropped" for fault, _, _ in done):
            fault = "No input made from `input:` meets its rule on `answer`, so add a generator.py."
            self.faults.append(Fault(fault))

    def _judge(self, **parts: Any) -> ProblemJudge:
        """Return a judge for the problem with only these parts, so that blame is clear."""
        parts = {"input": None, "reference": None, "validators": ()} | parts
        judge = ProblemJudge(self._runtime, replace(self._problem, **parts), self._cases)
        programs = judge.programs
        programs.confined, programs.reference_seconds = self._replied, REFERENCE_SECONDS
        programs.limits = replace(programs.limits, time=HELPER_SECONDS)
        return judge

    def _builds(self, judge: ProblemJudge, source: Source, role: str) -> bool:
        function = judge.problem.function if role == "reference" else None
        try:
            with self._runtime.pool.worker() as worker:
                judge.programs.program(worker, source, role, function)
        except ProblemFault as error:
            self.faults.append(Fault(f"T{str(error)[1:]}"))
            return False
        return True

    def _refusals(self, judge: ProblemJudge, cases: Sequence[Case]) -> list[tuple[Case, str]]:
        """Return each case that there was time for, with why it is refused or ""."""

        def refusal(worker: Worker, case: Case) -> tuple[Case, str]:
            try:
                prepare(judge.programs, worker, case, as_given=True, with_answer=False)
            except ProblemFault as error:
                return case, str(error)
            return case, ""

        return self._in_time(refusal, cases)

    def _filtered(self, cases: list[Case]) -> list[tuple[Case, str]]:
        """Return `_refusals` by the description and every working validator."""
        refused = []
        for name, judge in self._filters.items():
            results = self._refusals(judge, cases)
            refused += [(case, f"{name} says: {why}") for case, why in results if why]
            cases = [case for case, why in results if not why]
        return [*refused, *((case, "") for case in cases)]

    def _in_time(
        self,
        work: Callable[[Worker, Item], Value],
        items: Iterable[Item],
        stop_at: Callable[[Value], bool] = lambda _: False,
    ) -> list[Value]:
        deadline = time.monotonic() + _CHECK_SECONDS
        in_time = itertools.takewhile(lambda _: time.monotonic() < deadline, items)
        return self._runtime.pool.map(work, in_time, stop_at)

    def _add(self, results: Iterable[tuple[str, str, Case | None]]) -> None:
        """Add a fault for each result that has a cause. Of causes that differ in numbers, one."""
        kinds: dict[str, Fault] = {}
        for fault, cause, case in results:
            if cause and (kind := re.sub(r"[-\d]+", "", cause)) not in kinds:
                data = clean_bytes(case.input) if case else None
                kinds[kind] = Fault(f"{fault}: {cause.removesuffix('.')}.", data)
        self.faults += list(kinds.values())[:_MOST_ALIKE]


def _case(data: bytes, name: str = "") -> Case:
    """Return a generated input, named for the generator's call. A described one has no name."""
    return Case(name, Blob(data=data))
