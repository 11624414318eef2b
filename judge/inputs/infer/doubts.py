"""Tells which sentences may forbid more inputs than the rules that were read from them."""

import re

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import ASKING, GIVES
from judge.inputs.infer.sentence import Sentence

DISTINCT = (
    r"서로 다[른르]|중복|모두 다[른르]|(?<!거나 )같은 [^.]{0,40}(?:없|않)|같지 않|겹치|순열"
    r"|두 번 이상|한 번씩|한 번만|최대 (?:하나|한)|유일"
    r"|strictly|distinct|different|unique|permutation|no two|< \w+\[i ?\+ ?1\]"
)
ORDERED = (
    r"오름차순|내림차순|정렬|증가하는 순|감소하는 순|순으로|[은큰른] 순서|sorted|creasing|scending"
    r"|<=? \w+\[i ?\+ ?1\]"
)
EXAMPLE = (
    r"^\(?(?:예를 ?들|예컨대|(?:위|아래|다음)의? (?:그림|예)|For (?:example|instance)"
    r"|In the (?:example|figure)"
    r"|The (?:example|figure|picture))"
)
# These say outright that some inputs are not given.
_GUARANTEE = (
    r"보장|주어지지 않|만 주어|만 입력"
    r"|입력(?:은 |에는|에 대[해하]|으로 [가-힣]+는 (?!.*프로그램을 작성))"
    r"|guarantee|\bassume(?! \w+ to be)|(?:cases|inputs?) (?:is|are) generated|ensure"
)
_OUTRIGHT = (
    rf"{_GUARANTEE}|(?:항상|언제나) [^,]{{0,20}}(?:존재|가능|수 있)|always (?:exist|possible)"
)
_OUTPUT = r"^(?!.*프로그램을 작성).*출력"  # It may ask for an order, or for different values.
# These are looked for in the whole statement.
_PROMISE = (
    rf"{_GUARANTEE}|(?:항상|언제나|반드시)[^,]{{0,30}}"
    r"(?:존재|가능|있|주어|[작크같]다|이[하상다]|연결|다르"
    r"|[된됩]|입니다)|유일|경우[는가도] 없|넘지 않|넘어가지|보다 작거나|\d.*범위|범위.*\d"
    r"|(?:배|짝|홀|소|제곱)수(?:이[다고며]|라고 가정)|[짝홀소]수(?: [a-z]|만)"
    r"|(?:[A-Za-z]|답|경로|입력).*가정"
    r"|always|not exceed|\bfits? (?:in|within)"
)
# So are these, if the input has a list or a text that they could be about.
_STRUCTURE = (
    r"트리|(?:서로|모두) 다[른릅르]|중복|순열|정렬[되된](?! 결과)|제곱|순으로 (?:담|들어|주어)"
    r"|길이가 같|이진수|수식[이을은] (?:주어|담|나타)"
    r"|\b(?:tree|sorted|valid)\b|distinct|unique|permutation|strictly \w+creasing"
    r"|(?<!that )(?<!if )no two|exactly one|same length|at most once|같은 [가-힣]+[이가는은] 없"
)
# So are these, on a page with no Input section, where it is the story that describes the input.
_DESCRIPTION = (
    r"항상|반드시|연결(?![하되]는)|connected(?! comp)|제외하고는? 모|공백.{0,9}구분"
    r"|\bwhere [\w ]+[<>]"
)
# What a sentence asks for, as opposed to what it says is given.
_REQUEST = (
    r"(?:주어[질졌을]+ 때|^(?=.*[가-힣])(?!.*(?:주어|항상.*[며고],? |보장))).*"
    r"(?:return|리턴|반환).*"
    r"|주어[질졌을]+ 때(?!.*(?:항상|보장)).*(?:프로그램을 작성|출력).*"
    r"|(?:보다 작거나|넘지 않|범위)(?=.*(?:프로그램을 작성|출력))"
    r"|(?:^|, (?:and )?)(?:[Rr]eturn|[Ff]ind|[Dd]etermine|[Rr]emove|[Cc]onvert|[Cc]ount) "
    r"(?!.*(?:guarantee|assume|always|, which (?:is|are)|in (?:the|a) sorted))[ -~]*$"
)
# That things are numbered says nothing about the values in the input.
_NUMBERING = (
    r"(?:서로 다른 |유일한 |고유한 )?번호[를가] [가-힣 ]*(?:매[겨긴]|붙)"
    r"|(?:unique|distinct) (?:labels|\w+ \(?(?:labeled|numbered))"
)
_GIVING = r"주어(?!진 )|\b[Gg]iven\b(?! (?:array|list|string|graph|tree))|\bYou have\b|\binput\b"
# A sentence that defines a word, sets the task or tells the rules of its game.
_NOT_ABOUT_INPUT = (
    r"라고 (?:한다|합니다|하자|부[른릅]|정의)|정의[한합된됩]|(?:려고|고자) [한합]|싶[습다은]"
    r"|해야|[되돼]어야|해보겠|안 ?된다|[이으하되]면[, ]|\b[Ii]f\b|^Otherwise"
    r"|^(?:Note:? (?:that )?)?(?:In an?|[Aa]n?|Two|The \w+ of an?) [\w -]{1,50}? "
    r"(?:is|are|consists)\b(?! sorted| distinct| unique)|^(?:For each|Consider|It can be)"
    r"|question is the same"
    r"|\b(?:[Ww]e call|defined|considered|is said|is called|[Yy]our (?:task|goal)|proven|shown"
    r"|should|[Yy]ou (?:must|want|need|can|have to|return)|(?:can|may) be|does not have to)\b"
)
# With no Input section, a constraint may only say what a value means, or what to do.
_EXPLANATION = (
    r"(?:return|리턴|반환|정렬) ?(?:해 ?주세요|합니다|하세요|하면 됩니다)|(?:의미|뜻)[합입]니다\W*$"
    r"|(?:나타냅니다|수도? 있습니다"
    r"|(?:구[분별]|간주|취급|무시|처리|삭제|이동|수행|사용|계산)(?:합니다|한다)"
    r"|(?:구[분별]|고려)하지 않습니다|정해져 ?있지 않습니다|하면 됩니다"
    r"|[남낮높바][깁춥입꿉]니다)\W*$"
)
_MEANING = (
    r"(?:의 개?수|번호|좌표|위치|지점|끝점|이름|점수|비용|무게|가격|양|시간|거리|정보)"
    r" ?(?:입니다|이다)\W*$|해야 합니다\W*$"
    r"|(?:정수|자연수)입니다\W*$|(?:담고|담겨|적혀) 있습니다|단위는"
)
# These are looked for in the unread words of the Input section.
_CONSTRAINT = (
    rf"{_PROMISE}|{_STRUCTURE}|{DISTINCT}|{ORDERED}|[<>=]|없|않|아니|적어도|반드시|항상|이상|이하"
    r"|미만"
    r"|(?:최대|최소) ?(?:\d|[A-Za-z]|하나|한 |두 )|보다|정확히|무조건|단 [한하]"
    r"|(?<!줄에 )(?:한 ?개|하나)(?:만|뿐|이다)"
    r"|존재(?!하며)|가능|연결(?![하되]는|했|된 |이 되|되어 있다는)|부모|합이|짝수|홀수|소수|배수"
    r"|실수|또는|중 하나|자리"
    r"|(?<![\w+\-] )(?<![\w+\-])\d+(?!\d| ?[번개째]|차원|부터 (?:시작|순서))"
    r"|\b(?:no|not|never|least|most|exactly|only|exists?|connected|even|odd|prime|either"
    r"|divisible|multiple of|power|real|than|valid|sum)\b"
    r"|(?<!에)[은는],? \d+(?!\d|차원|부터 시작|번이[고다])"
)
_HARMLESS = (
    r"all (?:the )?(?:input )?(?:values|numbers)(?: in (?:the )?input)? are integers"
    r"|\w+(?:(?:, | and )\w+)* (?:is an|are) integers?"
    r"|(?:it(?: is|'s) guaranteed that )?the sum of (?:[a-z]+ of )?\w+ (?:over|across|for) all"
    r" test ?cases(?: does)? +|모든 테스트 ?케이스[가-힣 ]{1,6}\w의 (?:총 ?)?합은 +[가-힣]{0,2}다"
    r"|(?:모든|입력되는|주어지는) [가-힣 ]{0,12}정수이?다"
    r"|.*(?:추가|별도의?) 제[한약] ?(?:사항|조건)?[이은]? 없[가-힣]+|입력은 표준 ?입력을 사용한다"
    r"|문제에 (?:나와 ?있지 않은|없는) 명령[가-힣 ]+"
    r"|(?:간선|도로|길)은 (?:방향성?이 없|양방향이)다|Part\d+ ==? \[Part\d+\]"
)
# Words that forbid nothing, though a part of them might.
_IDLE = (
    r"(?:공백|빈 ?칸|띄어쓰기) ?없이|자연수 또는 0|0 또는 자연수|음이 아닌"
    r"|입력은 (?=[^.]*(?:줄|테스트))|입력으로 주어지는|표준 ?입력을 사용한다|거쳐야 하는"
    r"|반드시 (?=거쳐|지나)"
    r"|(?:이동할|통과할|갈) 수 없다|[A-Z]자리"
    r"|non-?negative|without spaces|\bonly(?=\)? line)"
)
_PERMISSION = (
    r"(?:(?:같을|있을|주어질|중복될|아닐|않을|개일|사용할) 수|수도) 있(?:다|습니다)\.?$"
    r"|^(?!.*\b(?:only|most|least|exactly|not|no|[Aa]ny|[Ee]very|[Aa]ll|[Ee]ach)\b)"
    r".*\b(?:can|may|might|could) (?:be (?!\w+ed\b)|contain|have)|not necessarily \w+\.?$"
)
_DEFINITION = (
    r"[A-Za-z]\w* ?[은는] .*(?:[개갯회횟 ]수|크기|길이|무게|가치|높이|비용|가격|좌표)이?다"
    r"|번째 .* 수이다|번호[는가] [\w ]+(?:이고|매겨)"
)
_SAYS_MORE = r"[,<>\d]|지만|으며|음수"
_MEANS = r"(?:(?:의미|뜻)(?:이다|한다)|나타낸다)\W*$"


def is_promise(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether the unread words of a sentence of the story may forbid some inputs."""
    text = re.sub(f"{_REQUEST}|{_NUMBERING}", "", sentence.unread)
    variables, has_input_section = draft.variables.values(), bool(draft.statement.input)
    lists = [each for each in variables if each.shape]
    if any(each.mode == "tree" for each in variables) or all(each.shape[1:] for each in lists):
        text = re.sub(
            r"\btrees?\b|트리", "", text, flags=re.I
        )  # The layout says so already, or has no edges.
    names = [name for name in sentence.variables(text) if name not in draft.sizes]
    # A Korean call's story names its arguments only where it describes them.
    is_describing = bool(names) and not (has_input_section or text.isascii())
    if re.search(EXAMPLE, text) and not is_describing:
        return False
    is_given = re.search(_GIVING, text)
    # If the input is a few named numbers, a sentence that names none is about something else.
    are_named = {*draft.variables} <= {*draft.layout.subjects.values()}
    is_elsewhere = has_input_section and are_named and not (lists or names or draft.of_kind("text"))
    is_elsewhere = is_elsewhere and not (is_given or re.search("답|입력", text))
    words = [_PROMISE]
    may_have_structure = (
        lists or draft.of_kind("text") or (is_given and names and not has_input_section)
    )
    if may_have_structure and not (has_input_section and re.search(_OUTPUT, text)):
        words += [_STRUCTURE] if has_input_section else [_STRUCTURE, _DESCRIPTION]

    def promises(clause: str) -> bool:
        is_aside = re.search(_NOT_ABOUT_INPUT, clause) and not (is_given or is_describing)
        wanted = _OUTRIGHT if is_aside or is_elsewhere else "|".join(words)
        return bool(re.search(wanted, _nameless(clause), re.I))

    return any(map(promises, re.split(r", (?:and|but) | and (?=you )|; |(?<=[고며]), ", text)))


def may_forbid_more(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether the unread words of a sentence about the input may forbid some inputs.

    A constraint must be read in full. The Input section also tells of the layout, so there only
    certain words count.
    """
    left, nameless = sentence.unread, _nameless(sentence.unread)
    is_harmless = re.fullmatch(rf"(?:{_HARMLESS})\.?", left.strip(), re.I)
    is_permission = re.search(_PERMISSION, left) and not re.search(_SAYS_MORE, nameless)
    if is_harmless or is_permission or re.search(f"{EXAMPLE}|{ASKING}", left):
        return False
    if sentence.rules:  # What was read holds always, whether it says so or not.
        nameless = re.sub(r"(?<=[은는] )(?:항상|언제나)(?=   )", "", nameless)
    has_keyword = bool(re.search(_CONSTRAINT, re.sub(_IDLE, "", nameless), re.I))
    if (sentence.is_constraint or sentence.has_known_promise) and sentence.has_unread_clause():
        return True
    if sentence.is_constraint and not sentence.has_known_promise:
        # Plain words can still relate two values, as in "K is in A".
        names = sentence.subjects_in(re.sub(r"[은는:]", " ", left))
        is_relation = not sentence.rules and not {*names} <= {*sentence.topic()}
        is_plain = not (has_keyword or is_relation)
        if not (sentence.rules or draft.statement.input) and _only_explains(left, is_plain):
            return False
        is_qualified = re.search(_CONSTRAINT, _nameless(sentence.label()))
        return bool(is_relation or is_qualified) or not sentence.is_read_in_full()
    if re.search(_MEANS, left) and not re.search(rf"{_PROMISE}|{_STRUCTURE}|[<>]|부모|며", left):
        return False
    describing = (
        rf"{GIVES}|{_DEFINITION}|{_IDLE}|구성|형식|의미|나타[낸내]|뜻|구분|denot|mean|describ"
    )
    return has_keyword or (left == sentence.words and not re.search(describing, left))


def is_restatement(sentence: Sentence) -> bool:
    """Whether a sentence only puts the one before it in other words."""
    says_more = re.search(_OUTRIGHT, sentence.text) or sentence.variables()[1:]
    return (
        bool(re.match(r"\(?(?:즉|다시 말해|In other words|That is),", sentence.text))
        and not says_more
    )


def suggests(draft: DescriptionDraft, words: str) -> bool:
    """Whether the statement has such words, other than to allow the opposite."""
    statement = draft.statement
    sentences = statement.input + statement.constraints + statement.story
    return any(re.search(words, s, re.I) and not re.search(_PERMISSION, s) for s in sentences)


def likelihood(sentence: Sentence) -> int:
    """Return a score that is higher the likelier a sentence is to forbid a generated input."""
    left = _nameless(sentence.unread)
    is_explicit = re.search(rf"{_GUARANTEE}|경우[는가도] 없|항상|always", left, re.I)
    signs = (is_explicit, is_explicit, not sentence.is_story, re.search(_CONSTRAINT, left, re.I))
    return sum(map(bool, signs))


def _only_explains(words: str, is_plain: bool) -> bool:
    if re.search(f"{_PROMISE}|항상|반드시|공백.{{0,9}}구분되", _nameless(words)):
        return False
    if re.search(_STRUCTURE, words) and re.search(r"(?:의미합|나타냅|있습|입)니다\W*$", words):
        return False
    return bool(re.search(_EXPLANATION, words) or (re.search(_MEANING, words) and is_plain))


def _nameless(words: str) -> str:
    """Remove the names that stand for a call's arguments, whose digits mean nothing."""
    return re.sub(r"Part\d+", "", words)
