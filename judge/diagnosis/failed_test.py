"""Shows the one test that a WA on several tests is about, and tries it without the others."""

from msgspec.structs import replace

from judge.judging.case_runner import PREVIEW_BYTES
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.problem import Blob, Source
from judge.model.result import Result, Verdict
from judge.workspace.files.text import clean_bytes, head_of


def with_test_alone(
    judge: ProblemJudge, source: Source, options: Options, result: Result
) -> Result:
    """Give the smallest failure's test its own input, if the description can separate that."""
    failure, description = result.smallest_failure, judge.programs.description
    if not (failure and failure.test and description) or failure.test.has_only_extra_lines:
        return result
    from judge.inputs.check.separate_tests import begins_with_test_count, separate_tests
    from judge.judging.compare.numbered_tests import answers_by_test, as_only_test

    test = failure.test
    case = next(each for each in judge.prepared_cases() if each.stored.name == failure.name)
    inputs = separate_tests(description, clean_bytes(case.input))
    if len(inputs) != test.count or not case.answer:
        return result
    given = inputs[test.number - 1]
    test = replace(test, previews=replace(test.previews, input=head_of([given], PREVIEW_BYTES)))
    # Shown alone, a test that an earlier one spoils would pass for a counterexample.
    if begins_with_test_count(description):
        answer = as_only_test(answers_by_test(case.answer)[test.number - 1])
        alone = replace(case, input=Blob(data=b"1\n" + given), answer=Blob(data=answer))
        with judge.pool.worker() as worker:
            verdict = judge.case_runner(worker, source, options).run(worker, alone).verdict
        test = replace(test, passes_alone=verdict is Verdict.AC)
    cases = (replace(each, test=test) if each is failure else each for each in result.cases)
    return replace(result, cases=tuple(cases))
