"""Reads what a statement promises besides bounds, and tells which sentences may promise more."""

import re

from judge.inputs.infer.draft import Draft, quoted
from judge.inputs.infer.stdin.clauses import GIVES

GRAPH = (
    r"간선|도로|그래프|트리|연결|정점|노드|친구|경로|노선|버스|통로"
    r"|\b(?:edge|road|graph|tree|vert|node|connect)"
)
DISTINCT = (
    r"서로 다[른르]|중복|모두 다[른르]|(?<!거나 )같은 [^.]{0,40}(?:없|않)|같지 않|겹치|순열"
    r"|두 번 이상|한 번씩|한 번만|최대 (?:하나|한)|유일"
    r"|distinct|different|unique|permutation|no two"
)
ORDERED = r"오름차순|내림차순|정렬|증가하는 순|감소하는 순|순으로|sorted|creasing|scending"
EXAMPLE = r"예를 ?들|예컨대|For (?:example|instance)"
# These are looked for in the whole statement.
_PROMISE = (
    r"보장|(?:항상|언제나|반드시)[^,]{0,30}(?:존재|가능|있|주어|[작크같]다|이[하상다]|연결|다르|된다)"
    r"|유일|경우[는가도] 없|주어지지 않|만 주어|만 입력|입력(?:은|으로 [가-힣]+는) "
    r"|넘지 않|넘어가지|보다 작거나|범위|(?:배|짝|홀|소|제곱)수이[다고며]"
    r"|guarantee|always|assume|not exceed|\bfits?\b"
)
# So are these, if the input has several values.
_STRUCTURE = (
    r"가정|트리|서로 다[른르]|모두 다[른르]|중복|순열|정렬되|제곱"
    r"|\btree\b|distinct|unique|permutation|no two"
)
# These are looked for in the Input and Constraints sections, once the bounds are struck out.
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
_LETTER = r"""(?:'[!-~]'|"[!-~]"|(?<![A-Za-z\d-])[!#-&(-+\--~](?![A-Za-z\d]))"""
_LETTERS = rf"{_LETTER}(?:(?:, |,? (?:and/or|and|or|또는) | ?[와과] ){_LETTER}){{1,12}}"
_CHOICES = (
    rf"({_LETTERS}) ?(?:만?으?로만? (?:이루|구성)|중 하나|이다)"
    rf"|(?:consist\w* (?:only )?of (?:only )?(?:the )?(?:[a-z]{{6,10}} )?"
    rf"|is (?:either )?)({_LETTERS})"
)
_ALPHABETS = (
    (
        r"대소문자|대문자[와나] 소문자|소문자[와나] 대문자"
        r"|(?:upper|lower)-?case (?:and|or) \w+case",
        "a-zA-Z",
    ),
    (r"소문자|lower-?case", "a-z"),
    (r"대문자|upper-?case", "A-Z"),
    (r"binary string|zeros and ones|이진 문자열", "01"),
)
_KINDS_OF_NUMBER = (
    (r"홀수|\bodd\b", "{} % 2 == 1"),
    (r"짝수|\beven\b", "{} % 2 == 0"),
    (r"소수(?!점|[ 부첫둘셋])|\bprime\b", "prime({})"),
    (r"2의 (?:거듭 ?)?제곱|power of (?:two|2)", f"{{}} in {[2**power for power in range(21)]}"),
)


def read(draft: Draft, sentence: str) -> str:
    """Add the rules that a sentence plainly states, and return what is left of it."""
    texts = [word for word, kind in draft.kinds.items() if kind == "text"]
    if (left := _read_choices(draft, sentence)) != sentence:
        return left
    for pattern, letters in _ALPHABETS if texts else ():
        if re.search(pattern, sentence):
            is_mixed = re.search(r"숫자|공백|첫|digit|space|first|['\"]", sentence)
            is_guess = len(texts) > 1 or bool(is_mixed)
            if [word for word in texts if draft.add(f'{word} in "{letters}"', is_guess)]:
                return re.sub(rf"{pattern}|로만|\bonly\b", "", sentence) + " (given)"
            draft.doubt(sentence)
    _guess_kinds_of_number(draft, sentence)
    lists = [word for word, each in draft.variables.items() if each.shape]
    plain = r"(?:are|is) (?:all |pairwise )*distinct|distinct(?= integers)|(?:모두 |서로 )+다르다"
    is_plain = len(lists) == 1 and re.search(plain, sentence)
    if is_plain and draft.add(f"distinct({lists[0]})", False):
        return re.sub(plain, "(given)", sentence)
    return sentence


def _read_choices(draft: Draft, sentence: str) -> str:
    """Read a list of the letters or digits that a text or a list is made of."""
    if not (match := re.search(_CHOICES, sentence)):
        return sentence
    listed = match[1] or match[2]
    letters = sorted({each[len(each) // 2] for each in re.findall(_LETTER, listed)})
    words = [w for w, v in draft.variables.items() if v.shape or draft.kinds[w] == "text"]
    words = [
        w for w in words if w not in draft.highs and set("".join(draft.words[w])) <= {*letters}
    ]
    for word in words:
        alphabet = quoted("".join(sorted(letters, key=lambda letter: letter == "-")))
        options = alphabet if draft.kinds[word] == "text" else f"[{', '.join(letters)}]"
        if draft.add(f"{word} in {options}", len(words) > 1) and word == words[-1]:
            return re.sub("대문자|소문자", "", sentence.replace(match[0], " (given) "))
    return sentence


def _guess_kinds_of_number(draft: Draft, sentence: str) -> None:
    numbers = [word for word, kind in draft.kinds.items() if kind == "int"]
    named = [word for word in numbers if word in re.findall("[A-Za-z]+", sentence)]
    for pattern, rule in _KINDS_OF_NUMBER:
        if re.search(pattern, sentence):
            any(draft.add(rule.format(word)) for word in named or reversed(numbers))


def is_promise(draft: Draft, sentence: str) -> bool:
    """Whether a sentence outside the Input and Constraints sections may forbid some inputs."""
    is_one_number = [(draft.kinds[w], v.shape) for w, v in draft.variables.items()] == [("int", ())]
    return bool(
        re.search(_PROMISE, sentence, re.I)
        or (not is_one_number and "출력" not in sentence and re.search(_STRUCTURE, sentence, re.I))
    )


def is_doubtful(left: str, was_read: bool, is_limit: bool) -> bool:
    """Whether the unread words of a sentence about the input may forbid some inputs."""
    if re.fullmatch(rf"(?:{_HARMLESS})\.?", left, re.I) or not re.search(r"[\w<>]", left):
        return False
    if re.search(_PERMISSION, left) and not re.search(r"[,<>\d]|지만|으며|음수", left):
        return False
    if re.search(_CONSTRAINT, re.sub(_IDLE, "", left), re.I):
        return True
    if is_limit:
        return not was_read
    return not was_read and not re.search(
        rf"{GIVES}|{_DEFINITION}|구성|형식|의미|나타[낸내]|뜻|구분|denot|mean|describ", left
    )
