"""Reads promises that one place can be reached from another, in a graph or on a grid."""

import re
from itertools import pairwise

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.promises.cells import fix_cell, grid_of
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.subjects import edges_of
from judge.inputs.notation.expressions import literal

TREE = r"(?<!진 )트리(?: 구조)?|(?<=의 )부모|유일한 경로|(?<!binary )(?<!-ary )\b(?:valid )?tree\b"
_GOING = (
    r"(?:(?:이동|도착|도달|탈출)(?:할 수 있|[이가]? 가능)|갈 수 있"
    r"|경로[가는] (?:항상 )?(?:존재|있))"
)
ROUTE = (
    rf"(?:항상|반드시) [가-힣\d ]{{0,20}}{_GOING}[가-힣 ]*"
    rf"|{_GOING}[가-힣 ]*(?:만|항상|보장)[가-힣 ]*"
    r"|연결 그래프|(?:모두|항상) 연결되어|(?:is|be|are) connected(?! (?:by|to|with|or))"
    r"|connected graph"
    r"|can (?:always )?(?:be )?reach(?:ed)?\b|(?:is|are) (?:always )?reachable"
    r"|(?:there is always|always exists?|there (?:is|exists)) (?:an?|at least one) "
    r"(?:path|route|way)"
)
_EVERYWHERE = r"모든|모두|임의|어떤|연결|\b(?:all|any|every|each|connected)\b"
_TWO_WAY = r"양방향|무방향|방향(?:성)?이 없|왕복|연결 그래프|undirected|bi-?directional|two-way"
_ROOTED = r"부모|루트|상사|팀장|\b(?:parent|root(?:ed)?|directed)\b"
WALL = r"벽|장애물|수 없는|wall|obstacle|blocked"
_SIDE_STEPS = r"인접한|상하좌우|상, ?하|동서남북|adjacent|up, down|neighbou?ring|4-direction"


def read_tree(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    edges = edges_of(draft)
    if not (edges and sentence.guess(f"tree({', '.join(edges)})")):
        return False
    if draft.statement.says(_TWO_WAY) or not draft.statement.says(_ROOTED):
        return True
    # Each edge may have to lead from a parent to its child, and the root may have to be the first.
    ends = f"{edges.tails}, {edges.heads}"
    if draft.holds(rule := f"distinct({edges.heads})") and sentence.guess(f"acyclic({ends})"):
        sentence.guess(rule)
        root = 0 if 0 in draft.values[edges.tails] else 1
        draft.add(f"{edges.heads} != {root}")
        return True
    return not draft.holds(f"distinct({edges.tails})")


def read_route(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    if grid := grid_of(draft):
        return _read_grid_route(draft, sentence, grid)
    if not (edges := edges_of(draft)):
        return False
    if re.search(_EVERYWHERE, sentence.words):
        return sentence.guess(f"connected({', '.join(edges)})") and draft.statement.says(_TWO_WAY)
    numbers = [n for n in draft.of_kind("int") if not draft.variables[n].shape]
    vertices = [
        name
        for name in numbers
        if name not in (edges.vertices, *draft.sizes) and draft.holds(f"{name} <= {edges.vertices}")
    ]
    places = [*pairwise(vertices)][-1:] or [("1", edges.vertices)]
    ends = ", ".join((edges.tails, edges.heads, *places[0]))
    kinds = ("linked",) if draft.statement.says(_TWO_WAY) else ("path", "linked")
    is_guessed = any(sentence.guess(f"{kind}({ends})") for kind in kinds)
    return is_guessed and len(vertices) == 2


def _read_grid_route(draft: DescriptionDraft, sentence: Sentence, grid: str) -> bool:
    values = list(dict.fromkeys(draft.values[grid]))
    walls = [
        s for group, meaning in draft.legend.items() if re.search(WALL, meaning) for s in group
    ]
    if len(values) > 6:
        return False
    once = {each: f"count({grid}, {literal(each)}) == 1" for each in values if each not in walls}
    marks = [each for each, rule in once.items() if draft.holds(rule)]
    if len(marks) == 2:
        places = list(map(literal, marks))
        sentence.guess(*(once[each] for each in marks))
    else:
        marks, places = [], [each.cell_of(grid) for each in draft.coordinates][:2]
        places += [f"{grid}[0][0]", f"{grid}[-1][-1]"][len(places) :]
        for place in places:
            fix_cell(draft, grid, place, sentence)
    others = [each for each in values if each not in marks]
    rules = (f"reachable({grid}, {', '.join(places)}, {literal(wall)})" for wall in walls or others)
    is_guessed = any(map(sentence.guess, rules))
    # With other kinds of cell or of step, it may take more to get there.
    return is_guessed and len(others) <= 2 and draft.statement.says(_SIDE_STEPS)
