"""Parses saved HTML, and turns it into plain Markdown."""

import re
import warnings
from collections.abc import Iterator
from html.parser import HTMLParser

from bs4 import BeautifulSoup, Tag
from bs4.builder import HTMLTreeBuilder
from bs4.element import NavigableString

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.fences import fence_after

_MOST_TAGS = 20_000
_DEEPEST = 200
_EMPTY = HTMLTreeBuilder.DEFAULT_EMPTY_ELEMENT_TAGS or ()  # such as <br>, which has no end tag
_UNSEEN = {"script", "style", "head", "button", "textarea", "svg", "noscript", "mjx-math"}
# Copy buttons, and what MathJax draws beside the TeX that it keeps.
_UNSEEN_CLASS = re.compile(r"btn-copy|input-output-copier|\bMathJax(?:_\w+)?\b|MJX_Assistive")
_BLOCKS = {"p", "div", "section", "ul", "ol", "table", "blockquote", "hr"}
_AROUND = {"q": ('"', '"'), "li": ("\n- ", "")}


class _DepthCheck(HTMLParser):
    """Refuses HTML nested so deeply that parsing would take minutes or overflow the stack."""

    def __init__(self) -> None:
        super().__init__()
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag not in _EMPTY:
            self._open.append(tag)
        if len(self._open) > _DEEPEST:
            raise Unusable(f"its HTML nests deeper than the limit of {_DEEPEST} levels")

    def handle_endtag(self, tag: str) -> None:
        while tag in self._open and self._open.pop() != tag:
            pass


def check_size(html: str) -> None:
    if html.count("<") > _MOST_TAGS:
        raise Unusable(f"has more than the limit of {_MOST_TAGS:,} HTML tags")


def parse(html: str) -> BeautifulSoup:
    check_size(html)
    check = _DepthCheck()
    try:
        check.feed(html + "\n")
    except (AssertionError, ValueError):
        raise Unusable("its HTML is malformed; save the page again, or copy its text") from None
    # What is left is a tag that never ends. The parser would scan it again from each `<` in it.
    whole = html[: len(html) + 1 - len(check.rawdata)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # such as that the text looks like XML
        return BeautifulSoup(whole, "html.parser", preserve_whitespace_tags={"pre", "td"})


def words_of(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split()) if tag else ""


def preformatted(tag: Tag) -> str:
    """Return the text of a `<pre>`, without the first newline, which a browser drops."""
    return "".join(_code_pieces(tag)).removeprefix("\n")


def _code_pieces(tag: Tag) -> Iterator[str]:
    for node in tag.children:
        if not isinstance(node, Tag):
            yield str(node) if type(node) is NavigableString else ""
        elif (tex := _tex(node)) is not None:
            yield tex
        elif not _is_unseen(node):
            text = "".join(_code_pieces(node))
            if node.name == "br" or (node.name == "div" and not text.endswith("\n")):
                text += "\n"
            yield tex_script(node.name, text) if node.name in ("sup", "sub") else text


def _tex(tag: Tag) -> str | None:
    """Return a formula's source, which KaTeX and MathJax keep beside what they draw."""
    source: Tag | None = None
    if tag.name == "script" and str(tag.get("type")).startswith("math/tex"):
        source = tag
    elif tag.name == "mjx-container" or "katex" in tag.get_attribute_list("class"):
        source = tag.find("annotation") or tag.find(class_="mjx-copytext")
    elif tag.name == "var" and not tag.find():
        source = tag
    if source is None:
        return None
    return " ".join(source.get_text().split()).strip("$").removeprefix("\\(").removesuffix("\\)")


def _is_unseen(tag: Tag) -> bool:
    classes = "" if tag.name == "mjx-container" else str(tag.get("class"))
    is_hidden = "display:none" in str(tag.get("style")).replace(" ", "")
    return tag.name in _UNSEEN or is_hidden or _UNSEEN_CLASS.search(classes) is not None


def fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return "\n".join([fence, code.removesuffix("\n"), fence] if code else [fence, fence])


def tex_script(name: str, text: str) -> str:
    """Write a `<sup>` or `<sub>` as TeX does, in braces unless it is one word or number."""
    mark, text = "^" if name == "sup" else "_", text.strip()
    return mark + (text if re.fullmatch(r"[-−]?\w*", text) else f"{{{text}}}")


def to_markdown(tag: Tag) -> str:
    """Return the tag as Markdown, but with tabs between table cells, so none needs escaping."""
    lines: list[str] = []
    fence = ""
    for line in _rendered(tag).split("\n"):
        fence = fence_after(line, fence)
        if fence or line.strip() or (lines and lines[-1]):
            lines.append(line if fence else line.strip(" \xa0"))
    return "\n".join(lines).strip("\n")


def _rendered(tag: Tag) -> str:
    name = tag.name
    if (tex := _tex(tag)) is not None:
        return f"${tex}$"
    if _is_unseen(tag):
        return ""
    if name == "pre":
        return f"\n\n{fenced(preformatted(tag))}\n\n"
    if name == "img":
        return f"![{tag.get('alt') or 'image'}]({str(tag.get('src', ''))[:300]})"
    if name == "br":
        return "\n"
    inner = ""
    for node in tag.children:
        if isinstance(node, Tag):
            inner += _rendered(node)
        elif type(node) is NavigableString:
            inner += _flowed(node, name)
    if name in ("td", "th"):
        # A cell whose end tag was left out holds the cells and rows after it.
        own, mark, rest = re.split(r"(\t|\n(?=\t)|\Z)", inner, maxsplit=1)
        return "\t" + own.replace("\n", " ").strip() + mark + rest
    if name in ("sup", "sub"):
        return tex_script(name, inner)
    if name == "tr":
        return "\n" + inner
    if name == "table":
        inner = inner.replace("\n\t", "\n")
    if re.fullmatch(r"h[1-6]", name):
        return f"\n\n## {' '.join(inner.split())}\n\n"
    before, after = ("\n\n", "\n\n") if name in _BLOCKS else _AROUND.get(name, ("", ""))
    return before + (inner.strip() if name == "li" else inner) + after


def _flowed(text: str, parent: str) -> str:
    """Join wrapped lines. Runs of spaces stay, since a string in a table may hold them."""
    if parent == BeautifulSoup.ROOT_TAG_NAME:
        return text  # the Markdown around pieces of HTML
    if parent in ("table", "thead", "tbody", "tr", "ul", "ol"):
        return text.strip()
    return re.sub(r"[\n\t]\s*", " ", text)
