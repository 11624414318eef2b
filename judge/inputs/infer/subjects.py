"""Works out which values a bound is about, by their names or by where the statement gives it."""

import re
from typing import NamedTuple

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import NAME, WordedRange
from judge.inputs.infer.sentence import Sentence

TESTS = r"테스트|케이스|test ?cases?|data ?sets?|number of tests"
GRAPH = (
    r"간선|도로|그래프|트리|연결|정점|노드|친구|경로|노선|버스|통로"
    r"|\b(?:edge|road|graph|tree|vert|node|connect)\w*(?![\w\[]|\.\w)"
)
LENGTH = r"길이|글자|자리|length|characters|letters"
_DERIVED = r"답|결과|차이|곱|answer"
_COUNT = r"개수|갯수|대수|의 수[는가]|number of"
_THINGS = r"\d ?(?:개|마리|명|곳)|\d (?!and|in|but)[a-z]{3}"
_BOTH = r"^(?:두|모든) [가-힣]+[은는의] "
_HEIGHT = r"높이|크기|height|size|rows"


class Edges(NamedTuple):
    """The values that give a graph."""

    vertices: str  # how many there are
    tails: str
    heads: str


def edges_of(draft: DescriptionDraft) -> Edges | None:
    """Return the first two columns that look like the ends of edges, with the vertex count."""
    for name in draft.of_kind("int"):
        is_first = len(draft.variables[name].shape) == 1 and name == draft.neighbours(name)[0]
        if is_first and (count := _vertex_count(draft, name)):
            return Edges(count, *draft.neighbours(name)[:2])
    return None


def unbounded(draft: DescriptionDraft) -> list[str]:
    """Return the values that still lack an upper bound."""
    return [
        name
        for name in draft.of_kind("int", "float", "text")
        if draft.bounded_subject(name) not in draft.highs and draft.variables[name].mode != "joined"
    ]


def named(draft: DescriptionDraft, sentence: Sentence, found: WordedRange) -> list[str]:
    """Return the subjects that are named just before a range, or just after it."""
    after = rf"[가-힣 ]{{0,14}}(?:수|문자열|단어) ((?:{NAME}(?:, |[와과] )?)+)(?!개)"
    if match := re.match(after, sentence.words[found.end :]):
        return sentence.subjects_in(match[1])
    before = re.sub(r"^\([^()]*\)", "", found.subject)  # an aside on the sentence before
    before = re.split(r"주어[지진][가-힣]*", before)[-1]
    subjects = sentence.subjects_in(before)
    if not subjects and sentence.is_constraint:
        subjects = sentence.topic(found.start)
    return measured(draft, subjects, before, sentence.words)


def measured(draft: DescriptionDraft, subjects: list[str], before: str, whole: str) -> list[str]:
    """Return the subjects, or their lengths if the words before a bound speak of length."""
    if not re.search("길이|크기|length", re.split(f"{NAME}[은는]|원소|요소", before)[-1]):
        return subjects
    lengths = []
    for subject in subjects:
        sizes = list(draft.variables[subject].shape) if subject in draft.variables else []
        if draft.bounded_subject(subject) != subject:
            sizes.append(draft.bounded_subject(subject))
        is_list_meant = re.search("배열|리스트|수열|array|list", whole)
        lengths.append((sizes[0] if is_list_meant else sizes[-1]) if sizes else subject)
    return list(dict.fromkeys(lengths))


def unnamed(
    draft: DescriptionDraft, sentence: Sentence, found: WordedRange
) -> tuple[list[str], bool]:
    """Return what a bound with no name is likely about, and whether that is a guess."""
    names, clauses = unbounded(draft), draft.layout.clauses
    first = next(iter(draft.variables))
    if re.search(TESTS, found.subject) and re.search(_COUNT, found.subject) and first in names:
        return [first], False
    if (height := _triangle_height(draft)) in names and re.search(_HEIGHT, found.subject):
        return [height], False
    if re.search("수의 (?:길이|자[리릿])", found.subject) and not draft.of_kind("text"):
        return [], True  # It counts a number's digits.
    nouns = re.findall(r"([가-힣]+?)(?:[은는이가]|의 (?:길이|절.값)[은는]) ", found.subject)
    noun = nouns[-1] if nouns else ""
    called = re.findall(rf"{noun}[이가]? ({NAME})", " ".join(draft.statement.input))
    same = [n for n in map(draft.layout.subjects.get, called) if n and n in names]
    if noun[1:] and same:
        return list(dict.fromkeys(same)), True
    likely = _of_right_kind(draft, _nearby(draft, sentence, found, noun), sentence, found)
    own = [name for name in names if sentence.text in clauses.get(name, "")]
    lines = {draft.variables[name].line for name in own}
    is_plain = likely == own == names[: len(own)] and len(lines) == 1
    if is_plain and own[1:]:  # One bound serves several columns only if they are alike.
        is_plain = not re.search(rf"번호|[와과] .*주어|index|{GRAPH}", clauses[names[0]])
    is_size = set(likely) <= set(draft.sizes)
    is_grid = not is_size and any(len(draft.variables[name].shape) == 2 for name in likely)
    if is_grid and re.search(_THINGS, sentence.words[found.start : found.end + 12]):
        return [], True  # It counts things on the grid, and says nothing of the cells' values.
    is_plain |= likely == names and len(names) == 1 and bool(draft.variables[names[0]].shape)
    is_other = re.search(_DERIVED if is_size else f"{_DERIVED}|{_COUNT}", found.subject)
    return likely, not is_plain or bool(is_other)


def _triangle_height(draft: DescriptionDraft) -> str:
    lengths = (each.length for each in draft.variables.values() if each.length)
    return next((min(each.names, default="") for each in lengths if each.op == "rising"), "")


def _nearby(
    draft: DescriptionDraft, sentence: Sentence, found: WordedRange, noun: str
) -> list[str]:
    """Return the values of the line that the sentence introduces, or else the lists."""
    names, clauses = unbounded(draft), draft.layout.clauses
    own = [n for n in names if sentence.text in clauses.get(n, "")]
    own = own or [n for n in names if sentence.words[found.start : found.end] in clauses.get(n, "")]
    lists = [n for n in names if draft.variables[n].shape or n in draft.of_kind("text")]
    nameless = [n for n in lists if n not in draft.layout.subjects]
    for counted in re.findall(r"([가-힣]+의 개?수)[는가] ", found.subject)[-1:]:
        if same := [n for n in names if n not in lists and counted in clauses.get(n, "")]:
            return same[:1]
    sizes = [n for n in names if n in draft.sizes]
    is_count = re.search(r"\d ?[개명대]|최대", sentence.words[found.start : found.end + 2])
    if sizes and (re.search(_COUNT, found.subject) or (is_count and not own)):
        return [n for n in sizes if n in own] or sizes
    is_giving = re.search("주어|입력|given", sentence.words[found.end :])
    if own and (is_giving or sentence.text not in [*clauses.values()][-1]):
        return [n for n in own if n in nameless] or own
    # After the last line is introduced, a bound may be about any line with the same noun.
    twins = [
        n
        for n in lists
        if own and _are_alike(draft, n, own[-1]) and re.search(_BOTH, sentence.words)
    ]
    alike = [n for n in nameless or lists if n in own or (noun and noun in clauses.get(n, noun))]
    alike = list(dict.fromkeys(twins + alike))
    return alike or nameless or own or lists or names


def _are_alike(draft: DescriptionDraft, first: str, second: str) -> bool:
    one, other = draft.variables[first], draft.variables[second]
    return (one.kind, len(one.shape)) == (other.kind, len(other.shape))


def _of_right_kind(
    draft: DescriptionDraft, names: list[str], sentence: Sentence, found: WordedRange
) -> list[str]:
    """Keep the texts for a length, an edge's ends for an index, and else the other values."""
    texts = [name for name in names if name in draft.of_kind("text")]
    if texts and re.search(LENGTH, found.subject + sentence.words[found.start : found.end]):
        return texts
    names = [name for name in names if name not in texts] or names
    ends = [name for name in names if _vertex_count(draft, name)]
    topic = re.split(", ", found.subject.rstrip(", "))[-1]
    is_index = re.search("번호|index|numbered", topic) or found.high in draft.layout.subjects
    return (ends if is_index else [name for name in names if name not in ends]) or names


def _vertex_count(draft: DescriptionDraft, name: str) -> str:
    """Return the number of vertices, if a value looks like one of the two that begin an edge."""
    line = draft.neighbours(name)
    if len(line) < 2 or name not in line[:2] or name in draft.sizes:
        return ""
    if not (draft.statement.says(GRAPH) or "번호" in draft.layout.clauses.get(name, "")):
        return ""
    counts = (
        n for n in draft.index_limits(name) if draft.holds(f"0 <= {line[0]}, {line[1]} <= {n}")
    )
    return next(counts, "")
