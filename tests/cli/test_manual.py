"""The manual's links lead somewhere, and its reference lists the options that exist."""

import re

import pytest
from harness import ROOT

from judge.cli.main import COMMANDS, command_parser, top_parser

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OPTION = r"--?[A-Za-z][a-z-]*"


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors_of(page):
    """Return the anchors that GitHub gives the headings: `## A, b.c` has `a-bc`."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def options_in_help(parser):
    listing = "\n".join(re.findall(r"^  (-.*?)(?:  |$)", parser.format_help(), flags=re.MULTILINE))
    return set(re.findall(OPTION, re.sub(r"\{.*\}", "", listing)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page))
    assert links
    assert [link for link in links if not resolves(page, link)] == []


def test_the_reference_lists_each_option_with_its_commands():
    section = prose_of(ROOT / "docs/reference.md").split("\n## Options\n")[1].split("\n## ")[0]
    everywhere = set(re.findall(f"`({OPTION})", section.split("\n|")[0]))
    assert everywhere == options_in_help(top_parser())
    listed = {
        (command, option)
        for commands, options in re.findall(r"\n\| ([a-z, ]+) \| (.*?) \|", section)
        for command in commands.split(", ")
        for option in re.findall(f"`({OPTION})", options)
    }
    assert listed == {
        (command, option)
        for command in COMMANDS
        for option in options_in_help(command_parser(command)) - everywhere
    }
