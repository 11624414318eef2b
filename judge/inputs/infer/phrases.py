"""Reads bounds from Korean and English prose and formulas. Give it text that is normalized."""

import html
import re

from msgspec import Struct

GIVES = r"주어|입력|들어|이루어|contain|given|follow|consist"
ASKING = (
    r"^(?!.*(?:보장|만 주어|만 입력|주어지지 않)).*"
    r"(?:프로그램을 작성|알아내면 된다|출력(?:한다|하면|하시오|합니다))"
)
_LONGEST_SENTENCE = 600
NAME = r"(?<![A-Za-z_])[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)?(?![A-Za-z0-9_])"
_INSIDE = r"[A-Za-z0-9_ +\-*/^,]"
_BRACKETS = rf"\((?:{_INSIDE}|\({_INSIDE}{{1,30}}\)){{1,40}}\)"
_NUMBER = r"(?<![A-Za-z\d_.])\d+(?:\.\d+)?(?!\d)"
_ATOM = rf"(?:{_NUMBER}(?:[A-Za-z](?![A-Za-z\d_]))?|{NAME}|{_BRACKETS}|\|{_INSIDE}{{1,20}}\|)"
TERM = rf"-?{_ATOM}(?: ?[-+*/^%] ?{_ATOM}|{_BRACKETS}){{0,8}}"
_OPERATOR = r"<=|>=|!=|==?|<|>"
_LIST = rf"{TERM}(?: ?, ?{TERM}){{0,9}}"
_CHAIN = re.compile(rf"{_LIST}(?: ?(?:{_OPERATOR}) ?{_LIST})+")
_SIGNS = r"[!#-&(-/:-@\[\]^_{-~]{1,12}"  # In quotes, these are no TeX.
_SPELLINGS = {
    r"\\(?:leqslant|leqq?|le)(?![a-z])|[≤≦⩽]": " <= ",
    r"\\(?:geqslant|geqq?|ge)(?![a-z])|[≥≧⩾]": " >= ",
    r"\\neq?(?![a-z])|≠": " != ", r"\\lt(?![a-z])|＜": " < ", r"\\gt(?![a-z])": " > ",
    r"\\[lcv]?dots[bc]?|[…⋯⋮]|\.{3,}": " … ", r"\\times|\\cdot|[×·⋅]": "*", r"[−–]": "-",
    r"\\[lr]?vert": "|", r"\\(?:left|right|displaystyle|rm|it)\b|\\[()]": "", r"\\sim|[∼～]": "~",
    r"\\[,;! ]|\\q?quad|[^\S\n]": " ", r"\{,\}": ",", r"\\(?=min|max|[_*#.\[\]-])": "",
    r"\\frac\{([^{}]{1,30})\}\{([^{}]{1,30})\}": r"(\1)/(\2)",
    r"(?:\\lceil|⌈) ?\(?(\w+)\)? ?/ ?\(?2\)? ?(?:\\rceil|⌉)": r"(\1+1)/2", r"\\[lr]floor|[⌊⌋]": "",
    r"\\(?:math|text|operatorname)[a-z]*\{([^{}]{0,80})\}": r"\1",
    r"<sup>([^<]{1,20})</sup>|\^\{([^{}]{1,20})\}": r"^(\1\2)", r"\^\((\w+)\)": r"^\1",
    r"</?(?:code|var|em|strong|span|[ubip]|li|ul|br|img|div)(?: [a-z]+=[^<>]{0,300})?/?>": "",
    rf"('{_SIGNS}'|\"{_SIGNS}\")|(?<!\\)\$|`|\*\*(?!\d)|[{{}}]": r"\1", r"\\\$": "$", " +": " ",
    r"(?<=\d), (?=0\d\d)": "", "：": ":", "[“”«»]": '"', "[‘’]": "'",
    "0부터 9까지의 정수 문자": "숫자", r"최대 [가-힣 ]{1,10}[은는] (?=\d)": "개수는 최대 ",
    "‥+": " … ", r", [A-Za-z][\w, ]{0,30}[은는] (?:모두 )?정수(?=\))": "",
    r"\b(lower|upper)[ -]case": r"\1case", r"\bfloor(?=\()": "",
    r"(?<=\d)[을를] 포함하는 사이": " 사이",
    r"(?<=\d)[, ](?=\d{3}(?!\d))(?<!_\d.)": "",
    r"(?<![\w.])(\d)e(\d{1,2})\b": r"\1*10^\2", r"(?<=\d) ?x ?(?=10\^)": "*",
}  # fmt: skip
_OPENING_ASIDE = r"^ ?(\((?=[^()]*[<>])(?:[^()]|\([^()]*\))*\)) (?=[가-힣A-Z])"
_UNITS = {"십": 10, "백": 100, "천": 1000, "만": 10**4, "억": 10**8, "조": 10**12}
_COUNTER = (
    r" ?(?:개|자리|[글문]자|자|명|번|원|초|분|일|점|칸|장|회|대|마리|곳|권|층|살|가지|쌍|[ck]?m"
    r"|k?g)? ?"
)
# Each wording, with the side that it bounds and whether the value itself is left out.
_WORDINGS = (
    (r"@#(?:이상|보다 ?(?:크거나 ?같|같거나 ?[크큰]|많거나 ?같|작지 ?않))", "low", 0),
    (r"@#(?:이하|이내|보다 ?(?:[작적]거나 ?같|같거나 ?작|크지 ?않|길지 ?않))", "high", 0),
    (r"@#[을를이가]? ?(?:넘지|넘어가지|초과하지) ?않", "high", 0),
    (r"@#(?:초과|보다 ?[크큰])", "low", 1), (r"@#(?:미만|보다 ?작)", "high", -1),
    (r"(?:최대|많아야|길어야) (?:길이는 )?@", "high", 0), (r"최소 (?:길이는 )?@", "low", 0),
    (r"(?:at least|not? (?:less|fewer|smaller) than|greater than or equal to) @", "low", 0),
    (r"(?:at most|up to|(?:not|n't) exceed(?:ing)?|not? (?:more|greater|larger|longer) than"
     r"|less than or equal to) @", "high", 0),
    (r"(?:greater|larger) than @", "low", 1), (r"(?:less|smaller) than @", "high", -1),
)  # fmt: skip
_SPANS = (
    r"@#(?:부터|에서) ?@#(?:까지|사이|이다)", r"@#~ ?@", r"@[과와] @ ?사이",
    r"between @ and @", r"from @ to @", r"(?:in the (?:inclusive )?)?(?:range:?|between) \[@, ?@\]",
)  # fmt: skip
_FROM_ZERO = r"음이 ?아닌|음수가 아닌|non-?negative|자연수 또는 0|0 또는 (?:자연수|양의)"
_FROM_ONE = r"자연수|양의 ?정수|양수|positive|natural|non-?empty"


class Chain(Struct):
    """A formula such as `1 <= N, M <= 10`: lists of terms, with an operator between each two."""

    sides: list[list[str]]
    operators: list[str]
    start: int
    end: int


class WordedRange(Struct):
    """Inclusive bounds that prose gives, as formulas. One of them may be empty."""

    subject: str  # the words between the range before it and this one
    start: int
    end: int
    low: str = ""
    high: str = ""


def normalize(text: str) -> str:
    """Turn TeX, Markdown and HTML into plain text with `<=`, `*`, `10^5`, `A_i` and `100000`."""
    digits = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ᵢⱼ", "01234567890123456789ij")
    text = re.sub(r"[\b\r]", "", html.unescape(text))  # Real pages hold stray backspaces.
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda m: "^" + m[0].translate(digits), text)
    text = re.sub("[₀-₉ᵢⱼ]+", lambda m: "_" + m[0].translate(digits), text)
    text = re.sub(
        r"<sub>([^<]{1,20})</sub>|_\{([^{}]{1,20})\}",
        lambda m: "_" + re.sub(r"[^A-Za-z0-9]", "", re.sub("[-+]", "p", m[1] or m[2])) + " ",
        text,
    )
    for spelling, plain in _SPELLINGS.items():
        text = re.sub(spelling, plain, text)
    korean = r"(?<![\w.])(?:(\d{1,9})|(?=[십백천][만억]))([십백천]?[만억조]|천)(?!큼|으로|각|건)"
    return re.sub(korean, _korean_number, text)


def _korean_number(match: re.Match[str]) -> str:
    value = int(match[1] or 1)
    for unit in match[2]:
        value *= _UNITS[unit]
    return str(value)


def with_nouns_out_of_formulas(text: str) -> str:
    """Put a formula about a Korean noun in words: `1 <= 키 <= 9` is `키는 1 이상 9 이하`."""
    formula = rf"({TERM}) (<=?) ((?:[A-Za-z] ?)?[가-힣][가-힣 ]{{0,20}}) (<=?) ({TERM})"
    low, high = {"<=": "이상", "<": "초과"}, {"<=": "이하", "<": "미만"}
    return re.sub(formula, lambda m: f"{m[3]}는 {m[1]} {low[m[2]]} {m[5]} {high[m[4]]}", text)


def sentences(text: str) -> list[str]:
    """Split text at line ends and full stops, and drop the marks of list items."""
    pieces = re.split(r"\n|(?<=[다요]\.)|(?<=[\w)]\.) (?=[A-Z가-힣(])", text)
    # An aside with bounds belongs to the sentence before it, and not to the one that it opens.
    pieces = [part for each in pieces for part in re.split(_OPENING_ASIDE, each, maxsplit=1)]
    stripped = (re.sub(r"^\s*[-*•] ", "", piece).strip() for piece in pieces)
    return [each[:_LONGEST_SENTENCE] for each in stripped if re.search(r"\w", each)]


def chains(sentence: str) -> list[Chain]:
    """Return the formulas that compare things. Commas separate formulas, or the terms of one."""
    found = []
    for match in _CHAIN.finditer(sentence) if re.search(_OPERATOR, sentence) else ():
        first, *rest = re.split(f"({_OPERATOR})", match[0])
        chain = Chain([re.findall(TERM, first)], [], *match.span())
        found.append(chain)
        for place in range(0, len(rest), 2):
            terms = re.findall(TERM, rest[place + 1])
            if place + 2 == len(rest) and terms[1:] and terms[-1] in chain.sides[-1]:
                terms.pop()  # It begins the next phrase, as in "1 <= N <= 9, N is odd".
            chain.operators.append("==" if rest[place] == "=" else rest[place])
            is_open = len(chain.sides) == 1 and is_constant(chain.sides[0][0])
            is_list = is_open and not any(map(is_constant, terms))
            if len(terms) < 2 or place + 2 == len(rest) or is_list:
                chain.sides.append(terms)
            else:
                chain.sides.append(terms[:1])
                chain = Chain([terms[1:]], [], *match.span())
                found.append(chain)
    return [chain for chain in found if all(chain.sides)]


def ranges(sentence: str) -> list[WordedRange]:
    """Return the bounds that a sentence puts in words, in order."""
    limits: list[tuple[int, int, dict[str, str]]] = []
    for wording, side, step in (*((each, "", 0) for each in _SPANS), *_WORDINGS):
        pattern = wording.replace("@", f"({TERM})").replace("#", _COUNTER)
        for match in re.finditer(pattern, sentence):
            if not any(match.start() < end and start < match.end() for start, end, _ in limits):
                sides = (
                    {side: _moved(match[1], step)} if side else {"low": match[1], "high": match[2]}
                )
                limits.append((*match.span(), sides))
    found: list[WordedRange] = []
    for start, end, sides in sorted(limits, key=lambda each: each[0]):
        gap = sentence[found[-1].end if found else 0 : start]
        is_joined = re.fullmatch(r"[가-힣]{0,3},? ?(?:and|but|그리고)? ?", gap)
        if not (found and is_joined) or any(getattr(found[-1], side) for side in sides):
            found.append(WordedRange(gap, start, end))
        found[-1].end = end
        for side, value in sides.items():
            setattr(found[-1], side, value)
    for each in found:
        is_absolute = "absolute" in sentence[each.end :][:22]
        if not each.low and (is_absolute or re.search(r"절[댓대] ?값|absolute", each.subject)):
            each.low = f"-{each.high}" if re.fullmatch(r"[\w^*]+", each.high) else f"-({each.high})"
        each.low = each.low or implied_low(sentence[each.end :][:24]) or implied_low(each.subject)
    return found


def implied_low(text: str) -> str:
    """Return the least value that words such as "positive" allow, or an empty string."""
    return "0" if re.search(_FROM_ZERO, text) else "1" if re.search(_FROM_ONE, text) else ""


def is_constant(term: str) -> bool:
    return not re.search(r"[^\W\d]", term)


def with_powers(term: str) -> str:
    """Restore the powers that a browser flattens: 10^5 is copied as 105. The result is a guess."""
    return re.sub(r"(?<![\d^.])(?:(10)([3-9]|1[0-8])|(2)(3[012]|6[0234]))(?![\d^.])", _power, term)


def _power(match: re.Match[str]) -> str:
    return "^".join(filter(None, match.groups()))


def _moved(term: str, step: int) -> str:
    if step and re.fullmatch(r"-?\d{1,30}", term) and with_powers(term) == term:
        return str(int(term) + step)
    return f"{term} {'+' if step > 0 else '-'} 1" if step else term
