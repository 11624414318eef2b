"""Turns copied text, Markdown and saved HTML into one form, which every site's reader takes."""

import re
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from bs4 import Tag

_ODD_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})
_LONGEST_HEADING = 200
# Tags and `#` elsewhere decide nothing, because a copied sample can hold them.
_HTML = re.compile(r"\s*<[!?a-z]", re.I)
_MARKDOWN_HEADING = re.compile(
    r"^(#{1,6} {1,4}|\*\*)\[?(예제|문제|입출력|입력|[問入][題力]|"
    r"Input|Sample|Example|Description|Constraints|Problem)",
    re.M,
)
_MARKDOWN_HTML = re.compile(r"^ {0,8}<table[ >]|\A\s*# \[", re.I | re.M)


class Document(Struct):
    """A page as lines of plain Markdown, whichever form it came in.

    HTML's headings become `## …`, `<pre>` a fenced block, `<sup>` and `<sub>` `^` and `_`, a
    formula `$TeX$` and a table tab-separated rows. Copied text stays as it is.
    """

    source: str  # the text as it was given
    form: Literal["pasted", "Markdown", "saved"]
    lines: list[str]
    tree: "Tag | None" = None  # of a saved page, for what only its attributes say


def read_document(text: str) -> Document:
    is_markdown = _MARKDOWN_HEADING.search(text) and not re.search("<(html|body)", text, re.I)
    if _HTML.match(text) and not is_markdown:
        from judge.importers.texts.convert import markup

        tree = markup.parse(text)
        return Document(text, "saved", lines_of(markup.to_markdown(tree)), tree)
    if is_markdown or _MARKDOWN_HTML.search(text):
        from judge.importers.texts.convert.markdown import without_html

        return Document(text, "Markdown", lines_of(without_html(text)))
    return Document(text, "pasted", lines_of(text))


def narrowed(document: Document, selector: str) -> Document:
    """Return the first part of a saved page that the CSS selector finds, else the whole."""
    if document.tree is None or (part := document.tree.select_one(selector)) is None:
        return document
    from judge.importers.texts.convert import markup

    return Document(document.source, "saved", lines_of(markup.to_markdown(part)), document.tree)


def words_at(document: Document, selector: str) -> str:
    """Return the words of the first tag that the CSS selector finds, if the page is a saved one."""
    tag = document.tree.select_one(selector) if document.tree else None
    return " ".join(tag.get_text().split()) if tag else ""


def lines_of(text: str) -> list[str]:
    return text.translate(_ODD_SPACES).removesuffix("\n").split("\n")


def label(line: str) -> str:
    """Return a line without heading marks: `## **Input:**` gives `Input`, and a long line ""."""
    if len(line) > _LONGEST_HEADING:
        return ""
    return " ".join(line.replace("**", "").split()).strip("#>[]:*- ")
