"""`judge import` of AtCoder and Codeforces pages, and of the rules that they state."""

import pytest
from harness import SUM
from site_pages import cases, drafted, notes, refusal

SAMPLES = [("1 2\n", "3\n"), ("5 5\n", "10\n")]
KATEX = (
    '<var><span class="katex"><span class="katex-mathml"><math><mi>A</mi>'
    '<annotation>A \\le 10^9</annotation></math></span><span class="katex-html">A≤109</span>'
    "</span></var>"
)


def atcoder_half(language, story, given, answer):
    samples = "".join(
        f'<h3>{given} {n} <span class="btn btn-copy">Copy</span></h3><pre>{a}</pre>'
        f"<h3>{answer} {n}</h3><pre>{b}</pre><p>4</p>"
        for n, (a, b) in enumerate(SAMPLES, 1)
    )
    return f'<span class="lang-{language}">{story}{samples}</span>'


ATCODER_SAVED = (
    '<html><head><meta property="og:url" content="https://atcoder.jp/contests/x1/tasks/x1_a">'
    '</head><body><span class="h2">A - Two Jars <a>Editorial</a></span>'
    '<p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p><div id="task-statement">'
    + atcoder_half("ja", "<h3>問題文</h3><p>足してください。</p>", "入力例", "出力例")
    + atcoder_half(
        "en",
        f"<h3>Constraints</h3><ul><li>{KATEX}</li><li><var>B_1 &lt; 5</var></li></ul>"
        "<h3>Input</h3><pre><var>A</var> <var>B_1</var>\n</pre>",
        "Sample Input",
        "Sample Output",
    )
    + "</div><p>Footer</p></body></html>"
)
CODEFORCES_SAVED = """<html><body><div>Input</div><div class="problem-statement">
<div class="title">B2. Two Jars</div>
<div><div>time limit per test</div>1 second</div>
<div><div>memory limit per test</div>64 megabytes</div>
<div><div>input</div>standard input</div><div><div>output</div>standard output</div>
<p>Add <span class="MathJax">aa</span><script type="math/tex">a</script> to $$$b$$$.</p>
<div>Input</div><p><i>a</i> ≤ 10<sup>9</sup></p><div>Examples</div>
<div>Input<div class="input-output-copier">Copy</div></div>
<pre><div class="test-example-line">1</div><div class="test-example-line">Note</div></pre>
<div>Output</div><pre>
3
</pre><div>Input</div><pre>5<br />5<br /></pre><div>Output</div><pre>10</pre>
<div>Note</div><p>Easy.</p></div></body></html>"""


def atcoder(story="Add them.", after=""):
    return (
        "Tasks\nA - Two Jars  / \nTime Limit: 3 sec / Memory Limit: 256 MB\n\n"
        f"Problem Statement\n{story}\n\n"
        f"Sample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\n{after}"
        "Sample Input 2\nCopy\nCopy\n5 5\nSample Output 2\nCopy\nCopy\n10\nLanguage\nC++\n"
    )


def codeforces(story="Add them.", button="Copy"):
    samples = "".join(f"input{button}\n{a}output{button}\n{b}" for a, b in SAMPLES)
    return (
        "A. Two Jars\ntime limit per test2 seconds\nmemory limit per test512 megabytes\n"
        f"inputstandard input\noutputstandard output\nTwo jars.\n\nOutput\n{story}\n\n"
        f"Examples\n{samples}Note\nIt is 3.\n\nCodeforces (c) Copyright 2010\n"
    )


def statement(text):
    return drafted(text).problem_files["statement.md"].decode()


def test_a_saved_atcoder_page_gives_its_english_half():
    draft = drafted(ATCODER_SAVED)
    assert (draft.id, draft.spec["limits"]) == ("x1_a", {"time": 2.5, "memory": 1024})
    assert cases(ATCODER_SAVED) == SAMPLES
    assert statement(ATCODER_SAVED) == (
        "# A - Two Jars\n\n## Constraints\n\n- $A \\le 10^9$\n- $B_1 < 5$\n\n"
        "## Input\n\n```\nA B_1\n```\n"
    )


def test_a_page_saved_in_japanese_gives_that_half():
    page = ATCODER_SAVED.replace('"lang-en"', '"lang-en" style="display: none;"')
    assert cases(page) == SAMPLES
    assert "足してください" in statement(page)


def test_a_saved_codeforces_page():
    assert drafted(CODEFORCES_SAVED).spec["limits"] == {"time": 1, "memory": 64}
    assert cases(CODEFORCES_SAVED) == [("1\nNote\n", "3\n"), ("5\n5\n", "10\n")]
    assert statement(CODEFORCES_SAVED) == (
        "# B2. Two Jars\n\n## Statement\n\nAdd $a$ to $b$.\n\n## Input\n\na ≤ 10^9\n\n"
        "## Note\n\nEasy.\n"
    )


@pytest.mark.parametrize("button", ["Copy", "\nCopy", ""])
def test_a_pasted_codeforces_page(button):
    page = codeforces(button=button)
    assert (drafted(page).id, cases(page), notes(page)) == ("a-two-jars", SAMPLES, "")
    assert drafted(page).spec["limits"] == {"time": 2, "memory": 512}


@pytest.mark.parametrize(
    "after",
    [
        "",
        "3\n+\n𝑁\n3+N is odd.\n\n",
        "The jars hold \n3.\n\n",
        "合計は \n3 です。\n\n",
        "A \n1\n\u200b\n =1.\n\n",
    ],
)
def test_commentary_is_cut_from_a_pasted_atcoder_answer(after):
    assert cases(atcoder(after=after)) == SAMPLES
    assert ("as commentary" in notes(atcoder(after=after))) == bool(after)


def test_markdown_with_named_fences_in_any_order():
    blocks = [("input1", "1 2"), ("input2", "5 5"), ("output1", "3"), ("output2", "10")]
    page = "## Input\n\n$a_i * b_i$\n\n" + "".join(f"```{n}\n{b}\n```\n\n" for n, b in blocks)
    assert (cases(page), statement(page)) == (SAMPLES, "## Input\n\n$a_i * b_i$\n")
    assert "the limits were not found" in notes(page)


@pytest.mark.parametrize(
    ("page", "formula"),
    [
        (atcoder("Here \n1≤A \ni\n\u200b\n ≤10 \n18\n  holds."), "Here 1≤A_i≤10^{18} holds."),
        (atcoder("Take \n𝑁\n≤\n10\n5\nN≤10 \n5\n  jars."), "Take N≤10^5 jars."),
        (codeforces("Take 𝑛\n (1≤𝑛≤2⋅105\n)."), "Take n (1≤n≤2⋅10^5)."),
        (codeforces("Take n\n𝑛\n (n≤102\n𝑛\n≤\n10\n2\n)."), "Take n (n≤10^2)."),
    ],
)
def test_copied_formulas_are_restored(page, formula):
    assert formula in statement(page)


@pytest.mark.parametrize(
    ("sentence", "rules"),
    [
        ("If there are several answers, print any of them.", {"many_answers": True}),
        ("You may print the pairs in any order.", {"many_answers": True}),
        ("複数ある場合、どれを出力しても構いません。", {"many_answers": True}),
        ("If there are several answers, print the smallest.", {}),
        ("He opens the jars in any order. In any case he wins.", {}),
        ("You can print each letter in any case.", {"ignore_case": True}),
        ("Its absolute or relative error must not exceed 10^{-6}.", {"tolerance": 1e-6}),
        ("絶対誤差が 10^{-3} 以下なら正解です。", {"tolerance": {"absolute": 1e-3}}),
    ],
)
@pytest.mark.parametrize("page", [atcoder, codeforces])
def test_stated_rules_are_carried_over(page, sentence, rules):
    draft = drafted(page(sentence))
    assert {k: v for k, v in draft.spec.items() if k not in ("title", "limits")} == rules
    assert len(draft.notes) == len(rules)


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (atcoder("This is an interactive task."), "is interactive"),
        (codeforces("Guess.\nInteraction\nAsk."), "is interactive"),
        (atcoder().partition("Sample")[0], "AtCoder page has no sample input"),
        (codeforces().partition("Examples")[0], "Codeforces page has no sample input"),
        (codeforces().partition("outputCopy")[0], "sample 1 has no output"),
    ],
)
def test_a_page_is_refused_with_what_it_lacks(page, cause):
    assert cause in refusal(page)


def test_many_answers_are_mentioned_beside_a_wrong_answer_only(adder):
    adder.judge("import", "-", "--id", "jars", stdin=codeforces("Print any of them."), status=0)
    for code, is_said in [("print(4)\n", True), (SUM, False)]:
        adder.write("a.py", code)
        assert ("may be right too" in adder.judge("run", "a.py", "-p", "jars").stdout) == is_said
