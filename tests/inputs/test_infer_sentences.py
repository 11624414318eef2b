"""One table of sentences, which a stdin problem and a call-style problem must read alike."""

import pytest

from judge.inputs.infer import infer
from judge.model.problem import Function, Parameter, ValueType

INPUT_SECTION = """## 입력
첫째 줄에 N과 K가 주어진다. 둘째 줄에 N개의 정수 A_i가 주어진다. 셋째 줄에 문자열 S가 주어진다.
"""
TYPES = {"N": ("int", 0), "K": ("int", 0), "A": ("int", 1), "S": ("string", 0)}
FUNCTION = Function(parameters=tuple(Parameter(n, ValueType(*kind)) for n, kind in TYPES.items()))
PROBLEMS = {
    "stdin": (INPUT_SECTION, b"5 4\n1 2 3 7 9\nab\n", None),
    "call": ("", b'5\n4\n[1, 2, 3, 7, 9]\n"ab"\n', FUNCTION),
}
READ_IN_FULL = {
    "1 ≤ K ≤ 100,000": "1 <= K <= 100000",
    r"$1 \le K \le 2 \times 10^5$": "1 <= K <= 2 * 10^5",
    "1 ≤ K ≤ 10<sup>9</sup>": "1 <= K <= 10^9",
    "0 < K < 1,000": "0 < K < 1000",
    "1 ≤ K ≤ N": "1 <= K <= N",
    "K는 3억 이하의 자연수입니다.": "1 <= K <= 300000000",
    "K는 2보다 크거나 같고, 1,000보다 작은 정수이다.": "2 <= K <= 999",
    "K는 -7 이상 7 이하인 정수입니다.": "-7 <= K <= 7",
    "K is between 1 and 50.": "1 <= K <= 50",
    "K is at most 50.": "K <= 50",
    "-10^4 <= A[i] <= 10^4": "-10^4 <= A <= 10^4",
    "모든 1 ≤ i ≤ N에 대해 1 ≤ A[i] ≤ 99입니다.": "1 <= A <= 99",
    "A의 원소는 1 이상 99 이하입니다.": "1 <= A <= 99",
    "A의 원소는 중복되지 않습니다.": "distinct(A)",
    "A의 원소는 모두 다르다.": "distinct(A)",
    "All values of A are unique.": "distinct(A)",
    "A[i] != A[j]": "distinct(A)",
    "A는 오름차순으로 정렬되어 있습니다.": "sorted(A)",
    "A is sorted in non-decreasing order.": "sorted(A)",
    "S는 알파벳 소문자로만 이루어져 있습니다.": 'S in "a-z"',
    "S는 영문 대소문자와 숫자로 이루어져 있습니다.": 'S in "a-zA-Z0-9"',
    "S consists of lowercase English letters.": 'S in "a-z"',
    "S consists of only 'a' and 'b'.": 'S in "ab"',
    "S consists only of English lower case letters.": 'S in "a-z"',
    "S consists of lower and upper case English letters.": 'S in "a-zA-Z"',
    "S consists only of the letters 'a', 'b', and '$'.": 'S in "$ab"',
    "S consists of lowercase English letters and digits 2 through 9.": 'S in "2-9a-z"',
    "A contains no duplicates.": "distinct(A)",
    "The input is generated such that 1 <= K <= 50.": "1 <= K <= 50",
    "1 <= K <= floor(99 / 2)": "1 <= K <= (99 / 2)",
    "K는 상자의 수를 나타내는 1 이상 50 이하의 정수입니다.": "1 <= K <= 50",
    'S는 "ab" 또는 "cd"입니다.': 'S in ["ab", "cd"]',
    "S의 길이는 1 이상 20 이하입니다.": "1 <= len(S) <= 20",
    "1 ≤ S의 길이 ≤ 20": "1 <= len(S) <= 20",
    "1 ≤ \bS의 길이 ≤ 20": "1 <= len(S) <= 20",
    "1 ≤ |S| ≤ 30": "1 <= len(S) <= 30",
}
READ_IN_PART = {
    "K는 2 이상 9 이하인 합성수입니다.": "2 <= K <= 9",
    "K가 홀수인 경우 1 <= K <= 9": "1 <= K <= 9",
    "1 <= K <= 3": "1 <= K",  # The sample breaks the upper bound.
}
# Each promise is kept by guesses that name it, and leaves no doubt.
PROMISES = {
    "K는 2 이상 9 이하인 짝수입니다.": ["K % 2 == 0"],
    "K는 2의 배수입니다.": ["K % 2 == 0"],
    "정렬된 수열 A의 원소는 1 이상 99 이하이다.": ["sorted(A)"],
    "A is sorted in strictly increasing order.": ["sorted(A)", "distinct(A)"],
    "A에 같은 수가 두 번 나오는 경우는 없습니다.": ["distinct(A)"],
    "N and K differ.": ["N != K"],
}
HARMLESS = (
    "The values of A are not necessarily distinct.",
    "A의 원소는 중복될 수도 있습니다.",
    "Note: This question is the same as 12: Stack the Boxes.",
    "예를 들어 K가 5 이하인 경우를 봅시다.",
)
# Each has plain words alone, or its promise before the name.
UNREAD = (
    "K는 A의 원소 중 하나이다.",
    "K is in A.",
    "A contains K.",
    "증가하는 수열 A",
    "회전된 수열 A의 원소는 1 이상 99 이하인 약수이다.",
    "All characters of S are unique.",
    "소수 N은 2 이상 99 이하이다.",
    "S[i] != S[j]",
    "K != i",
)
pytestmark = pytest.mark.parametrize("kind", PROBLEMS)


def rules_from(sentence, kind):
    section, sample, function = PROBLEMS[kind]
    return infer(f"{section}## 제한\n- {sentence}\n", [sample], function).rules.splitlines()


@pytest.mark.parametrize(("sentence", "rule"), READ_IN_FULL.items())
def test_sentence_that_is_read_in_full_gives_a_certain_rule(kind, sentence, rule):
    rules = rules_from(sentence, kind)
    assert rule in rules
    assert not any(each.startswith("?") for each in rules)


@pytest.mark.parametrize(("sentence", "rule"), READ_IN_PART.items())
def test_sentence_that_is_read_in_part_gives_a_guess_and_a_doubt(kind, sentence, rule):
    rules = rules_from(sentence, kind)
    assert {f"{rule}  # guessed", f"? {sentence}"} <= set(rules)
    assert all(each.endswith("# guessed") for each in rules if "K" in each and each[0] != "?")


@pytest.mark.parametrize(("sentence", "wanted"), PROMISES.items())
def test_promise_of_a_known_kind_is_kept_by_guesses_that_name_it(kind, sentence, wanted):
    rules = rules_from(sentence, kind)
    assert {f"{rule}  # guessed from: {sentence}" for rule in wanted} <= set(rules)
    assert not any(each.startswith("?") for each in rules)


@pytest.mark.parametrize("sentence", HARMLESS)
def test_permission_or_example_changes_nothing(kind, sentence):
    assert rules_from(sentence, kind) == rules_from("N은 정수입니다.", kind)


def test_both_letter_cases_are_read(kind):
    sentence = "S consists of lower-case letters and upper-case letters."
    assert 'S in "a-zA-Z"' in rules_from(sentence, kind)


@pytest.mark.parametrize("sentence", UNREAD)
def test_promise_that_gives_no_rule_is_a_doubt(kind, sentence):
    assert any(each.startswith("?") for each in rules_from(sentence, kind))


def test_explanation_among_constraints_is_a_doubt_where_an_input_section_explains(kind):
    sentence = "K는 남은 상자를 의미합니다."
    assert (f"? {sentence}" in rules_from(sentence, kind)) == (kind == "stdin")


def test_power_that_lost_its_exponent_is_a_guess(kind):
    assert "1 <= K <= 10^5  # guessed" in rules_from("1 ≤ K ≤ 105", kind)
