"""Markdown, JUnit and HTML: true to the verdicts, and users' text stays text."""

import json
import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from harness import SUM, need
from markdown_it import MarkdownIt

NAME = "<img src=x onerror=alert(1)>|*a*_b_`c`[d](e)&amp;풀이.py"
PRINTED = "```\n</pre></script><script>document.title='hit'</script>]]>\x1b[2J\0"
STEP_THROUGH = """<script>
const player = document.querySelector(".player"), next = player.querySelectorAll("button")[1];
const frames = [player.querySelector(".board").textContent];
for (; !next.disabled; frames.push(player.querySelector(".board").textContent)) next.click();
const link = [...document.querySelectorAll(".case a")].pop();
link.click();
document.title = JSON.stringify({
  frames, move: player.querySelector("output").textContent,
  opened: document.querySelector(link.hash + " pre").checkVisibility(),
  page: getComputedStyle(document.body).backgroundColor,
  fetched: performance.getEntriesByType("resource").length,
});
</script>"""


@pytest.fixture
def mixed(adder):
    adder.write("solutions/sum/reference.py", SUM)
    adder.write(f"solutions/sum/{NAME}", f"print({PRINTED!r})")
    adder.write("solutions/sum/broken.py", "def (")
    adder.write("solutions/sum/later.rb", "puts 3")
    adder.write("solutions/sum/wrong_answer/as_expected.py", "print(3)")
    adder.write("solutions/sum/wrong_answer/passes.py", SUM)
    return adder


def report(space, name, *arguments, status=1):
    assert space.judge("run", "--all", "-o", name, *arguments, status=status).stdout == ""
    return space.read(name)


def test_markdown_renders_as_the_same_text(mixed):
    rendered = MarkdownIt("commonmark").enable("table").render(report(mixed, "out.md"))
    page = BeautifulSoup(rendered, "html.parser")
    rows = [[cell.text for cell in row("td")] for row in page.tbody("tr")]
    assert [f"solutions/sum/{NAME}", "FAIL WA", "0/2"] in [[r[0], *r[2:4]] for r in rows]
    assert not page(["img", "script", "em", "a"])
    assert any("</pre></script>" in block.text for block in page("pre"))


def test_junit_fails_just_what_was_not_expected(mixed):
    root = ElementTree.fromstring(report(mixed, "out.xml"))
    counts = {
        suite.get("name").removeprefix("sum: solutions/sum/"): [
            int(suite.get(key)) for key in ("tests", "failures", "skipped")
        ]
        for suite in root
    }
    assert counts == {
        "reference.py": [2, 0, 0],
        NAME: [2, 2, 0],
        "broken.py": [1, 1, 0],
        "later.rb": [1, 0, 1],
        "wrong_answer/as_expected.py": [3, 0, 0],
        "wrong_answer/passes.py": [3, 1, 0],
    }
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("12", "4", "0")


def test_html_holds_the_grid_and_diffs_as_text(mixed):
    page = BeautifulSoup(report(mixed, "page", "--format", "html"), "html.parser")
    grid = {
        row.th.text: [c["title"] for c in row.select(".case")] for row in page.select(".grid tr")
    }
    assert grid["wrong_answer/as_expected.py"] == ["sample-1: AC", "2: WA"]
    assert NAME in grid and not page("img") and len(page("script")) == 1
    assert "42" in [mark.text for mark in page("mark")]
    assert "]]>\\x1b[2J\\x00" in page.text and "SyntaxError" in page.text
    assert len(page.select(".chart circle")) == 8


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "colour"), [(1, "rgb(255, 255, 255)"), (0, "rgb(17, 22, 28)")])
def test_page_steps_through_a_replay_in_chromium(bundled, scheme, colour):
    need("chromium")
    wrong = "solutions/marbles/wrong_answer/pass_through.py"
    html = report(bundled, "page.html", wrong, "--only", "leader-*", "--only", "sample-*", status=0)
    page = bundled.write("page.html", html.replace("</body>", STEP_THROUGH + "</body>"))
    flags = [
        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
        "--disable-background-networking", "--disable-component-update", "--dump-dom",
        f"--user-data-dir={bundled.temp}", f"--blink-settings=preferredColorScheme={scheme}",
        *["--no-sandbox"] * (os.geteuid() == 0),
    ]  # fmt: skip
    argv = [shutil.which("chromium"), *flags, page.as_uri()]
    dom = subprocess.run(argv, capture_output=True, timeout=90, check=True).stdout
    seen = json.loads(BeautifulSoup(dom, "html.parser").title.text)
    assert len(seen["frames"]) == 3 and seen["move"].startswith("2/2 ")
    assert "#RB.#" in seen["frames"][0] and "*" in seen["frames"][-1]
    assert (seen["opened"], seen["page"], seen["fetched"]) == (True, colour, 0)


def test_junit_fails_when_a_named_file_could_not_be_judged(adder):
    adder.write("languages.yaml", "languages: {rare: {extensions: [.rare], run: no-such-tool}}")
    adder.write("a.rare", "")
    done = adder.judge("run", "a.rare", "-p", "sum", "--format", "junit", status=2)
    assert 'errors="1"' in done.stdout


def test_a_step_may_bring_its_own_lines(adder):
    steps = [{"move": "start", "lines": ["<b>a", "b"]}, {"move": "add", "lines": ["\x1b[2J"]}]
    replay = json.dumps({"summary": "Done.", "steps": steps})
    adder.write("problems/sum/explain.py", f"print({replay!r})")
    shown = adder.judge("explain", "sum", status=0).stdout.splitlines()
    assert [line.split() for line in shown[:3]] == [
        ["start", "1.", "add"], ["<b>a", "\\x1b[2J"], ["b"]
    ]  # fmt: skip
    adder.write("sum.py", "print(0)")
    page = BeautifulSoup(report(adder, "page.html", "sum.py"), "html.parser")
    drawn = json.loads(page.select_one(".player")["data-replay"])["steps"]
    assert drawn[0]["lines"] == ["<b>a", "b"] and not page.select(".player b")
