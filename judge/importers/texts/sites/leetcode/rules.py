"""Finds how a LeetCode problem is to be judged, and the kinds that cannot be."""

import re

from judge.importers.drafting import Unusable
from judge.importers.texts.page.site_problem import SiteProblem
from judge.importers.texts.page.value_types import has_fraction
from judge.importers.texts.sites.leetcode.examples import Example
from judge.inputs.values import dump_value
from judge.model.problem import SITE_TOLERANCE

_CALLS = r'\[\s*"[A-Z]\w*" ?,'
_NODES = r"\b(?:root\d?|head|node|tree|adjList|poly1) ="
# Each kind of problem, with a pattern for its prose and one for its examples. Both must match.
_UNJUDGEABLE = {
    "is about SQL or data frames": (r"^\W*Table:|DataFrame|\+-{5,}\+", r"\+-{3}|\| |\A\Z"),
    "asks for a shell script": (r"bash script|file\.txt", ""),
    "is about threads": (r"\b(?:different|multiple|two|three|four) threads|multi-?threaded", ""),
    "has a list with a cycle": ("", r"head = .*\bpos ="),
    "has a circular list": ("(?:given|of) a circular linked list", rf"\A(?![\s\S]*{_CALLS})"),
    "has lists that share nodes": ("", "intersectVal ="),
    "passes a node without its list": ("not be given access to", "head = .*node ="),
    "passes a copy of a tree": ("cloned tree", "tree ="),
    "has nodes with random pointers": ("random pointer", ""),
    "has its own kind of Node": (
        r"\bn-ary\b|(?:class|struct) Node|doubly[- ]linked list|"
        r"reference to its parent|Node\.parent|PolyNode|RopeTreeNode|quad-tree|expression tree|"
        r"special binary",
        rf"{_NODES}|grid =|quadTree1 =|\bs =",
    ),
    "passes objects of the site's own classes": (
        r"NestedInteger|nestedList|nested list|array of employees|Interval objects?|Iterator<|"
        r"interface FontInfo|class SparseVector",
        "",
    ),
    "calls a hidden API of the site": (
        r"(?:given|pre-?defined|provided|following|the|an) API\b(?! to)|interactive problem|"
        r"(?:can't|cannot|not) (?:have )?(?:direct )?access (?:to )?the [\w ]{1,20} directly|"
        r"\bread4\b|HtmlParser|ArrayReader|CustomFunction|Master\.guess|helper function bool|"
        r"an (?:object|instance) \w* ?of (?:the )?class|Custom testing",
        rf"\A(?![\s\S]*{_CALLS})",
    ),
    "has random results": (
        r"equally likely|(?:equal|same) probability|uniform(?:ly)? random|randomly (?:picks|flip)",
        rf"{_CALLS}|\A(?=[\s\S]*Output: \[\d+\])(?=[\s\S]*Input: n = 1\n)",
    ),
    "is checked by a round trip of your own format": (
        r"no restriction on how your|encoded string is then sent|deserialized to the original",
        "",
    ),
    "adds a method to a type of JavaScript's": ("enhances all", ""),
    "is for JavaScript's functions and objects": (
        r"\bpromises?\b|\.prototype|JSON\.|\bfn\b|generator (?:function|object)",
        r"\bfn\d?\b|=>|\{|function|\bfunc\b|actions =",
    ),
}
_ANY_ORDER = re.compile(
    r"\b(?:return(?:ed|ing)?|answer|output)\b[^.]{0,150}\b(?:any|arbitrary) order|"
    r"order of (?:the |your )?(?:output|answer|result|elements)[^.]{0,60}(?:not matter|be changed)|"
    r"order of (?:the )?returned [^.]{0,60}not matter",
    re.I,
)
# Items that are sets. Coordinates, permutations and paths keep their order.
_OF_SETS = re.compile(
    r"anagrams together|all (?:the )?(?:possible |unique |valid )*(?:combinations|subsets|triplets|"
    r"quadruplets)|critical connections|groups of duplicate|group all|combinations of its factors",
    re.I,
)
_ALL = re.compile(
    r"\b(?:return|generate) (?:an? (?:\w+ )?(?:array|list) (?:of|containing|with) )?all\b", re.I
)
_MANY = re.compile(
    r"\b(?:returns?|output) "
    r"(?:(?:the|an?) (?:index|indices|position|location|coordinates?|label) (?:of|to) )?"
    r"(?:any\b(?! order|thing)|either (?:one|of)\b|one of (?!the following))|"
    r"\b(?:multiple|several|more than one) (?:\w+ )?(?:answer|solution|result)[^.]{0,40}\bany\b|"
    r"any (?:valid |such )?(?:answer|solution|of them|one)"
    r"(?![^.]*(?:within|error))[^.]{0,80}(?:accept|will do)|multiple (?:valid )?answers are",
    re.I,
)
# A task to build something that may not exist has many answers, unless the page picks one.
_BUILDS = re.compile(
    r"(?is)\A(?=.*\b(?:re-?arrange|reorder|(?:re)?construct|build|restore)\b[^.]{0,80} that\b)"
    r"(?=.*\bif\b[^.]{0,40}(?:not possible|impossible|no such|no valid|cannot))"
    r"(?!.*(?:lexicograph|smallest|largest|minim|maxim|unique (?:answer|sol)|relative order))"
)
_EITHER = re.compile(r"\bEither (\S+) or (\S+) (?:is|can be|would be)\b")
_CHANGES_ITS_INPUT = re.compile(r"in[- ]place|(?:stored in|modify(?:ing)?) the input", re.I)
_ALSO_RIGHT = re.compile(
    r"also (?:be )?(?:accepted|(?:a |an )?(?:valid|correct|acceptable) (?:answer|output|solution))|"
    r"(?:another|other) (?:accepted|valid|correct|possible) (?:answer|output)|(?:be|are) accepted",
    re.I,
)


def _shows_another_answer(example: Example) -> bool:
    """Whether an explanation accepts another result, and not just the page's one reordered."""
    shown = dump_value(example.result)
    if shown in {word for pair in _EITHER.findall(example.explanation) for word in pair}:
        return True
    sentences = filter(_ALSO_RIGHT.search, re.split(r"\.\s+(?=[A-Z])", example.explanation))
    others = (flat for each in sentences for flat in re.findall(r"\[[-\d, ]+\]", each))
    is_flat = re.fullmatch(r"\[[-\d, ]+\]", shown)
    return bool(is_flat) and any(_numbers(each) != _numbers(shown) for each in others)


def _numbers(text: str) -> list[str]:
    return sorted(re.findall(r"-?\d+", text))


def refuse_unjudgeable(prose: str, examples: str) -> None:
    for kind, (said, shown) in _UNJUDGEABLE.items():
        if re.search(said, prose, re.I | re.M) and re.search(shown, examples):
            raise Unusable(f"this LeetCode problem {kind}, and that kind cannot be judged here")


def set_leetcode_rules(problem: SiteProblem, prose: str, examples: list[Example]) -> None:
    """Set the tolerance, the orders that do not matter and `many_answers`, each with a note."""
    results, rules = [each.result for each in examples], problem.rules
    if has_fraction(results):
        rules["tolerance"] = SITE_TOLERANCE.absolute
        problem.notes.append("numbers may be off by 1e-05, as on the site")
    is_unordered = bool(_ANY_ORDER.search(prose))
    is_list = all(isinstance(each, list) for each in results)
    is_of_sets = is_list and bool(_OF_SETS.search(prose))
    is_all = is_list and bool(_ALL.search(prose))
    is_ordered = re.search(r"(?:return|answer)[^.]*(?:order|sorted)", prose, re.I)
    if examples[0].is_design:  # The outer list is that of the calls.
        if is_unordered:
            rules["any_inner_order"] = True
    elif is_list and (is_unordered or ((is_of_sets or is_all) and not is_ordered)):
        rules["any_order"] = True
        if is_of_sets and any(isinstance(item, list) for each in results for item in each):
            rules["any_inner_order"] = True
    if is_compared_sorted := bool({"any_order", "any_inner_order"} & rules.keys()):
        has_inner = is_of_sets and "any_inner_order" in rules
        inner = ", and so may the items of each" if has_inner else ""
        problem.notes.append(f"a result's items may come in any order{inner}")
    has_others = any(_ALSO_RIGHT.search(each.explanation) for each in examples)
    is_free = (is_unordered or has_others or _BUILDS.match(prose)) and not is_compared_sorted
    is_open = is_list or isinstance(results[0], str)
    if type(results[0]) is int and _CHANGES_ITS_INPUT.search(prose):
        problem.notes.append("only the returned number is checked, and not the changed array")
    is_many = _MANY.search(prose) or any(map(_shows_another_answer, examples))
    if is_many or (is_free and is_open and "tolerance" not in rules):
        rules["many_answers"] = True
        problem.hint = "Several answers are right here, and only the page's is known."
        problem.notes.append("several answers are right; with no checker.*, another one is SKIP")
