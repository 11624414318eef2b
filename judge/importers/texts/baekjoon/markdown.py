"""Turns the HTML inside a Markdown copy of a Baekjoon page into plain Markdown."""

import html
import re

from judge.importers.drafting import Unusable

_SAMPLE_HEADING = re.compile(r"^(#{1,6} |\*\*)예제 ?입력", re.M)
_CODE = re.compile(
    r"(^(?:```|~~~).*?^(?:```|~~~)|^ {0,3}<pre\b(?:(?!<pre\b).)*?</pre>)", re.M | re.S
)
_IN_PRE = re.compile(r"\A *<pre[^<>]*>(?:<code[^<>]*>)?\n?|(?:</code>)?</pre>\Z")
_TIER = re.compile(r"^(#.{1,200}?)(?: -)? <img [^<>]*solved\.ac[^<>]*>.*", re.M)
_IMAGE = re.compile(r"""<img\b[^<>]{0,300}?src=["']([^"'<>]*)[^<>]*>""")
_MARKS = {"sup": "^", "sub": "_", "br": "\n"}
# Only known tags, since `a<b and c>d` is text.
_TAG = re.compile(r"""<(/?)(su[pb]|br|pre|p|code|strong|em|span|div)(?: [\w-]+=["'][^<>]*)? ?/?>""")
_ENTITY = re.compile(r"&#?\w{1,10};")


def without_html(text: str) -> str:
    """Convert Markdown's HTML tags. Other text is left alone: a sample may hold tags."""
    if not _SAMPLE_HEADING.search(text):
        return text
    pieces = _CODE.split(text)
    return "".join((_code if index % 2 else _prose)(piece) for index, piece in enumerate(pieces))


def _code(block: str) -> str:
    if not block.endswith("</pre>"):
        return block
    body = _unescaped(re.sub(r"<br ?/?>", "\n", _IN_PRE.sub("", block)))
    fence = "~~~" if "```" in body else "```"
    return "\n".join([fence, *[body.removesuffix("\n")] * bool(body), fence, ""])


def _prose(text: str) -> str:
    if re.search(r"^ {0,3}<pre\b", text, re.M):
        raise Unusable("a <pre> is never closed; copy all of the page")
    text = _IMAGE.sub(r"![image](\1)", _TIER.sub(r"\1", text))
    text = _TAG.sub(lambda tag: "" if tag[1] else _MARKS.get(tag[2], ""), text)
    return re.sub(r"\n{3,}", "\n\n", _unescaped(text))


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
