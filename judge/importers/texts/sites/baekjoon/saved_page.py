"""Reads a Baekjoon page's HTML."""

import re

from bs4 import Tag

from judge.importers.drafting import Unusable
from judge.importers.texts.convert import markup
from judge.importers.texts.page.sections import SitePage
from judge.importers.texts.page.site_problem import Sample, SiteProblem

_NOT_STATEMENT = re.compile("sample(in|out)put|source|problem[-_](tags|memo|association)")


def read(tree: Tag) -> tuple[SitePage, set[str] | None]:
    """Return the page, and its badges if it has a title. Its ids mark the parts exactly."""
    problem = SiteProblem(
        "a saved Baekjoon page",
        number=_number(tree),
        title=markup.words_of(tree.select_one("#problem_title")),
        statement=_statement(tree),
        samples=_samples(tree),
    )
    cells = [*map(markup.words_of, tree.select("#problem-info td", limit=2)), "", ""]
    labels = tree.select(".problem-label")
    badges = {name.removeprefix("problem-label-") for tag in labels for name in tag["class"]}
    return SitePage(problem, [], [], cells[0], cells[1]), badges if problem.title else None


def _number(tree: Tag) -> str:
    meta = tree.select_one('meta[name="problem-id"]')
    places = [markup.words_of(tree.select_one(where)) for where in ("span.printable", "title")]
    places.append(f"{meta.get('content')}번" if meta else "")
    matches = (re.match(r"([0-9]{4,9})번", place) for place in places)
    return next((match[1] for match in matches if match), "")


def _statement(tree: Tag) -> str:
    parts = []
    for section in tree.select("section[id]") or tree.select(".problem-text"):
        name = str(section.get("id"))
        if not _NOT_STATEMENT.match(name) and not section.find_parent(section.name, id=True):
            number = name.removeprefix("sample_explain_")
            heading = f"## 예제 {number} 설명\n\n" if number != name else ""
            parts.append(heading + markup.to_markdown(section))
    return "\n\n".join(filter(None, parts))


def _samples(tree: Tag) -> list[Sample]:
    blocks = {str(tag["id"]): tag for tag in tree.select('pre[id^="sample-"]')}
    samples: list[Sample] = []
    for name, given in blocks.items():
        if name.startswith("sample-input-"):
            answer = blocks.get(name.replace("input", "output"))
            if answer is None:
                raise Unusable(f"sample {len(samples) + 1} has no output; save the page again")
            texts = (markup.preformatted(tag).replace("\xa0", " ") for tag in (given, answer))
            samples.append(Sample(*texts))
    return samples
