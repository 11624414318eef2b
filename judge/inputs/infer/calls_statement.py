"""Finds the sentences of a call-style statement that may restrict its input."""

import re

from judge.inputs.infer.phrases import sentences

_LONGEST_SENTENCE = 300
_CONSTRAINTS = re.compile(r"\W*(.{0,12}제한 ?(사항|조건)?|입력 ?형식|Constraints)\W*")
# The limits of the accuracy tests (정확성) hold for only some inputs.
_OTHER_PART = re.compile(
    r"\W*(입출력 ?예.{0,9}|출력 ?형식|예제.{0,9}|정확성 ?테스트.{0,12}|"
    r"테스트 ?케이스 구성.*|Example ?\d*|Follow.up.*)\W*"
)
_PROMISE = re.compile(
    r"항상|서로 다[른릅르]|중복(되지|[이은]? ?없)|유일|정렬(된|되어)|순으로 (담|들어|주어)|"
    r"트리|연결|보장|주어지지 않|순열|만 주어|길이가 같|가정|반드시|경우는 없|"
    r"[짝홀소]수 [a-z]|이진수|수식|공백.{0,9}구분|"
    r"\b(guarantee|distinct|unique|sorted|tree|always|exactly one|permutation|connected|valid|"
    r"assume|same length)"
)
# What a sentence asks for, as opposed to what it says is given.
_REQUEST = re.compile(r"(주어[질졌] 때|^(?=.*[가-힣])(?!.*주어)).*(return|리턴|반환).*")
_EXPLANATION = re.compile(
    r"(return|리턴|반환) ?(해 ?주세요|합니다|하세요|하면 됩니다)|"
    r"(의미합니다|나타냅니다|수도? 있습니다)\W*$"
)


def split_statement(statement: str) -> tuple[list[str], list[str]]:
    """Return the sentences of the constraints, and those of the story."""
    constraints: list[str] = []
    story: list[str] = []
    part = story
    for line in statement.splitlines():
        line = " ".join("".join(c if c.isprintable() else " " for c in line).split())
        if _OTHER_PART.fullmatch(line[:_LONGEST_SENTENCE]):
            part = []
        elif _CONSTRAINTS.fullmatch(line[:_LONGEST_SENTENCE]):
            part = constraints
        elif re.search(r"\w", line) and not line.startswith(("![", "#")):
            part += [each[:_LONGEST_SENTENCE] for each in sentences(line)]
    return constraints, story


def is_promise(sentence: str) -> bool:
    """Whether a sentence of the story may guarantee something about the input."""
    return bool(_PROMISE.search(_REQUEST.sub("", sentence)))


def is_harmless(sentence: str) -> bool:
    """Whether a constraint only says what a value means, or what to return."""
    return bool(_EXPLANATION.search(sentence)) and not _PROMISE.search(sentence)
