"""Tells which sentences may forbid more inputs than the rules that were read from them."""

import re
from itertools import chain

from judge.inputs.infer import doubt_wordings as wording
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import ASKING, GIVES
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.subjects import edges_of


def is_promise(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether the unread words of a sentence of the story may forbid some inputs."""
    if _has(wording.SPECIAL_TREE, sentence.text):
        return True
    text = re.sub(f"{wording.REQUEST}|{wording.NUMBERING}", "", sentence.unread)
    variables = draft.variables.values()
    if any(v.mode == "tree" for v in variables) or not any(len(v.shape) == 1 for v in variables):
        text = re.sub(r"(?i)\btrees?\b|트리", "", text)  # The layout says so, or has no edges.
    names = [name for name in sentence.variables(text) if name not in draft.sizes]
    # A Korean call's story names its arguments only where it describes them.
    is_describing = bool(names) and not (draft.statement.input or text.isascii())
    if _has(wording.EXAMPLE, text) and not is_describing:
        return False
    is_about_input = is_describing or bool(re.search(wording.GIVING, text))
    telling_words = _telling_words(draft, text, bool(names))

    def promises(clause: str) -> bool:
        is_aside = re.search(wording.NOT_ABOUT_INPUT, clause) and not is_about_input
        return _has(wording.OUTRIGHT if is_aside else telling_words, clause)

    return any(map(promises, re.split(wording.CLAUSE_BREAK, text)))


def is_off_topic(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether a sentence of the story only calls things different or sorted that no input gives.

    It may still use other words for them, so each list is then guessed to be so if the samples are.
    """
    statement, text = draft.statement, sentence.unread
    rest = re.sub(f"(?i){wording.DISTINCT}|{wording.ORDERED}", "", text)
    if sentence.variables() or _has(f"{wording.GIVING}|{wording.ANY_INPUT}", text):
        return False
    has_grid = any(len(each.shape) == 2 for each in draft.variables.values())
    if has_grid or edges_of(draft) or _has(_telling_words(draft, text, False), rest):
        return False
    if not re.search("[가-힣]", text):
        return statement.lists_every_constraint and not draft.root.class_name
    stated = " ".join(statement.input + statement.constraints)
    nouns = re.findall(wording.SUBJECT_NOUN, text) if statement.input else []
    return bool(nouns) and not any(re.search(f"(?<![가-힣]){noun}", stated) for noun in nouns)


def _telling_words(draft: DescriptionDraft, text: str, names_a_value: bool) -> str:
    """Return the words that would make this sentence of the story a promise."""
    has_lists = any(each.shape or each.kind == "text" for each in draft.variables.values())
    is_given = re.search(wording.GIVING, text)
    if not draft.statement.input:
        is_structured = has_lists or (is_given and names_a_value)
        structure = f"|{wording.STRUCTURE}|{wording.DESCRIPTION}" if is_structured else ""
        precondition = f"|{wording.PRECONDITION}" if draft.root.class_name else ""
        return wording.PROMISE + structure + precondition
    if has_lists:
        return wording.PROMISE + ("" if _has(wording.OUTPUT, text) else f"|{wording.STRUCTURE}")
    # If the input is a few named numbers, a sentence that names none is about something else.
    are_named = {*draft.variables} <= {*draft.layout.subjects.values()}
    is_elsewhere = are_named and not (names_a_value or is_given or _has("답|입력", text))
    return wording.OUTRIGHT if is_elsewhere else wording.PROMISE


def may_forbid_more(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Whether the unread words of a sentence about the input may forbid some inputs.

    A constraint must be read in full. The Input section also tells of the layout, so there only
    certain words count.
    """
    left = _without_idle_clauses(draft, sentence)
    is_harmless = re.fullmatch(rf"(?:{wording.HARMLESS})\.?", left.strip(), re.I)
    is_permission = re.search(wording.PERMISSION, left) and not _has(wording.SAYS_MORE, left)
    is_aside = not left or _has(f"{wording.EXAMPLE}|{ASKING}", left)
    if is_harmless or is_permission or is_aside:
        return False
    if (sentence.is_constraint or sentence.has_known_promise) and sentence.has_unread_clause():
        return True
    # What was read holds always, whether the sentence says so or not.
    idle = wording.IDLE + (r"|(?<=[은는] )(?:항상|언제나)(?=   )" if sentence.rules else "")
    idle += "" if draft.of_kind("text") else f"|{wording.SEPARATORS}"
    has_keyword = _has(wording.CONSTRAINT, re.sub(idle, "", left))
    if sentence.is_constraint and not sentence.has_known_promise:
        # Plain words can still relate two values, as in "K is in A".
        names = sentence.subjects_in(re.sub(r"[은는:]", " ", left))
        topics = (sentence.topic(match.end()) for match in re.finditer("[은는] |$", sentence.words))
        is_relation = not sentence.rules and not {*names} <= {*chain(*topics)}
        is_plain = not (has_keyword or is_relation)
        if not (sentence.rules or draft.statement.input) and _only_explains(left, is_plain):
            return False
        is_qualified = _has(wording.CONSTRAINT, re.sub(wording.LEAD_IN, "", sentence.label()))
        return is_relation or is_qualified or not sentence.is_read_in_full()
    promising = f"{wording.PROMISE}|{wording.STRUCTURE}|[<>]|부모|며"
    if _has(wording.MEANS, left) and not _has(promising, left):
        return False
    is_untouched = sentence.unread == sentence.words
    is_unknown = is_untouched and not _has(f"{GIVES}|{wording.DESCRIBING}|{idle}", left)
    return has_keyword or is_unknown


def _without_idle_clauses(draft: DescriptionDraft, sentence: Sentence) -> str:
    """Return the unread words, less a closing permission and what is said of a sentinel line."""
    clauses = (sentence.unread[each] for each in sentence.clauses())
    left = "".join(each for each in clauses if not _tells_of_sentinel(draft, each))
    return re.sub(wording.LAST_PERMISSION, "", left)


def _tells_of_sentinel(draft: DescriptionDraft, words: str) -> bool:
    """Whether some words say only what the layout does: that a certain line ends the input."""
    sentinels = [block.sentinel.split() for block in draft.root.walk() if block.sentinel]
    is_same = any({*re.findall(r"-?\d+|#", words)} == {*each} for each in sentinels)
    is_of_end = _has("마지막|끝|종료|last line|terminat", words)
    return is_same and is_of_end and not _has("[<>]|각", words)


def is_restatement(sentence: Sentence) -> bool:
    """Whether a sentence only puts the one before it in other words."""
    says_more = _has(wording.OUTRIGHT, sentence.text) or sentence.variables()[1:]
    return _has(wording.RESTATING, sentence.text) and not says_more


def suggests(draft: DescriptionDraft, words: str) -> bool:
    """Whether the statement has such words, other than to allow the opposite."""
    sentences = draft.statement.sentences
    return any(_has(words, s) and not re.search(wording.PERMISSION, s) for s in sentences)


def likelihood(sentence: Sentence) -> int:
    """Return a score that is higher the likelier a sentence is to forbid a generated input."""
    is_outright = _has(rf"{wording.GUARANTEE}|경우[는가도] 없|항상|always", sentence.unread)
    return 2 * is_outright + (not sentence.is_story) + _has(wording.CONSTRAINT, sentence.unread)


def _only_explains(words: str, is_plain: bool) -> bool:
    """Whether a constraint says what a value means or what happens. A plain one has no keyword."""
    if _has(f"{wording.PROMISE}|항상|반드시|공백.{{0,9}}구분[되됩]", words):
        return False
    if _has(wording.STRUCTURE, words) and _has(r"(?:의미합|나타냅|있습|입)니다\W*$", words):
        return False
    is_action = _has(r"니다\W*$", words) and not _has(wording.STATE, words)
    is_definition = _has(f"{wording.MEANING}|^{wording.ONLY_GIVING}$", words)
    return _has(wording.EXPLANATION, words) or (is_plain and (is_action or is_definition))


def _has(pattern: str, words: str) -> bool:
    """Search in any letter case, without the stand-ins for a call's arguments and their digits."""
    return bool(re.search(pattern, re.sub(r"Part\d+", "", words), re.I))
