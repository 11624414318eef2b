"""Tells which sentences may forbid more inputs than the rules that were read from them."""

import re

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import GIVES
from judge.inputs.infer.sentence import Sentence

DISTINCT = (
    r"서로 다[른르]|중복|모두 다[른르]|(?<!거나 )같은 [^.]{0,40}(?:없|않)|같지 않|겹치|순열"
    r"|두 번 이상|한 번씩|한 번만|최대 (?:하나|한)|유일"
    r"|strictly|distinct|different|unique|permutation|no two|< \w+\[i ?\+ ?1\]"
)
ORDERED = (
    r"오름차순|내림차순|정렬|증가하는 순|감소하는 순|순으로|sorted|creasing|scending"
    r"|<=? \w+\[i ?\+ ?1\]"
)
# These are looked for in the whole statement.
_PROMISE = (
    r"보장|(?:항상|언제나|반드시)[^,]{0,30}(?:존재|가능|있|주어|[작크같]다|이[하상다]|연결|다르"
    r"|[된됩]|입니다)|유일|경우[는가도] 없|주어지지 않|만 주어|만 입력|입력(?:은|으로 [가-힣]+는) "
    r"|넘지 않|넘어가지|보다 작거나|범위|(?:배|짝|홀|소|제곱)수이[다고며]|[짝홀소]수(?: [a-z]|만)"
    r"|guarantee|always|assume|not exceed|\bfits? (?:in|within)"
)
# So are these, unless the input is one number.
_STRUCTURE = (
    r"가정|트리|(?:서로|모두) 다[른릅르]|중복|순열|정렬[되된]|제곱|순으로 (?:담|들어|주어)"
    r"|길이가 같|이진수|수식|\b(?:tree|sorted|valid)\b|distinct|unique|permutation"
    r"|(?<!that )(?<!if )no two|exactly one|same length"
)
# So are these, on a page with no Input section, where it is the story that describes the input.
_DESCRIPTION = r"항상|반드시|연결|connected|공백.{0,9}구분"
# What a sentence asks for, as opposed to what it says is given.
_REQUEST = (
    r"(?:주어[질졌] 때|^(?=.*[가-힣])(?!.*주어)).*(?:return|리턴|반환).*"
    r"|(?:^|, )[Rr]eturn (?!.*(?:guarantee|assume|always))[ -~]*$"
)
# With no Input section, a constraint may only say what a value means, or what to return.
_EXPLANATION = (
    r"(?:return|리턴|반환) ?(?:해 ?주세요|합니다|하세요|하면 됩니다)"
    r"|(?:의미합니다|나타냅니다|수도? 있습니다)\W*$"
)
# These are looked for in the unread words of the Input section.
_CONSTRAINT = (
    rf"{_PROMISE}|{_STRUCTURE}|{DISTINCT}|{ORDERED}|[<>=]|없|않|아니|적어도|반드시|항상|이상|이하|미만"
    r"|(?:최대|최소) ?(?:\d|[A-Za-z]|하나|한 |두 )|보다|정확히|무조건"
    r"|존재|가능|연결|합이|짝수|홀수|소수|배수|실수|또는|중 하나|자리"
    r"|(?<![\w+\-] )(?<![\w+\-])\d+(?!\d| ?[번개째]|차원)"
    r"|\b(?:no|not|never|least|most|exactly|only|exists?|connected|even|odd|prime|either"
    r"|divisible|multiple of|power|real|than|valid|sum)\b|(?<!에)[은는],? \d+(?!\d|차원)"
)
_HARMLESS = (
    r"all (?:the )?(?:input )?(?:values|numbers)(?: in (?:the )?input)? are integers"
    r"|\w+(?:(?:, | and )\w+)* (?:is an|are) integers?"
    r"|(?:it(?: is|'s) guaranteed that )?the sum of (?:[a-z]+ of )?\w+ (?:over|across|for) all"
    r" test ?cases(?: does)? +|모든 테스트 ?케이스[가-힣 ]{1,6}\w의 (?:총 ?)?합은 +[가-힣]{0,2}다"
    r"|(?:모든|입력되는|주어지는) [가-힣 ]{0,12}정수이?다"
)
# Words that forbid nothing, though a part of them might.
_IDLE = (
    r"(?:공백|빈 ?칸|띄어쓰기) ?없이|자연수 또는 0|0 또는 자연수|음이 아닌"
    r"|입력은 (?=[^.]*(?:줄|테스트))|입력으로 주어지는|표준 입력을 사용한다"
    r"|non-?negative|without spaces|\bonly(?=\)? line)"
)
_PERMISSION = r"(?:(?:같을|있을|주어질|중복될|아닐|않을|개일) 수|수도) 있다\.?$"
_DEFINITION = (
    r"[A-Za-z]\w* ?[은는] .*(?:[개갯회횟 ]수|크기|길이|무게|가치|높이|비용|가격|좌표)이?다"
    r"|번째 .* 수이다"
)


def is_promise(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether a sentence of the story may forbid some inputs."""
    text, variables = sentence.text, list(draft.variables.values())
    if any(each.mode == "tree" for each in variables):  # The layout says so already.
        text = re.sub(r"\btrees?\b", "", text)
    is_one_number = [(each.kind, each.shape) for each in variables] == [("int", ())]
    if not draft.statement.input:
        text, words = re.sub(_REQUEST, "", text), f"{_PROMISE}|{_STRUCTURE}|{_DESCRIPTION}"
    else:
        words = _PROMISE if is_one_number or "출력" in text else f"{_PROMISE}|{_STRUCTURE}"
    return bool(re.search(words, text, re.I))


def may_forbid_more(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether the unread words of a sentence about the input may forbid some inputs.

    A constraint must be read in full. The Input section also tells of the layout, so there only
    certain words count.
    """
    left = sentence.unread
    if re.fullmatch(rf"(?:{_HARMLESS})\.?", left, re.I):
        return False
    if re.search(_PERMISSION, left) and not re.search(r"[,<>\d]|지만|으며|음수", left):
        return False
    if sentence.is_constraint:
        is_explanation = not (sentence.rules or draft.statement.input) and re.search(
            _EXPLANATION, left
        )
        if is_explanation and not re.search(f"{_PROMISE}|{_STRUCTURE}|항상|반드시", left):
            return False
        # Plain words can still relate two values, as in "K is in A".
        names = sentence.subjects_in(re.sub(r"[은는:]", " ", left))
        is_relation = not sentence.rules and not {*names} <= {*sentence.topic()}
        is_qualified = re.search(_CONSTRAINT, sentence.label())
        return bool(is_relation or is_qualified) or not sentence.is_read_in_full()
    if not re.search(r"[\w<>]", left):
        return False
    if re.search(_CONSTRAINT, re.sub(_IDLE, "", left), re.I):
        return True
    describing = rf"{GIVES}|{_DEFINITION}|구성|형식|의미|나타[낸내]|뜻|구분|denot|mean|describ"
    return left == sentence.words and not re.search(describing, left)
