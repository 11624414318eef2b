"""Made-up problems, laid out as each kind of public collection has its own."""

import textwrap

from site_pages import html_table

BRIEFLY = ("--seed", 1, "--quick", "--shrink-seconds", 1, "-j", 1)
EDITORIAL = "Keep a running record"
GREATEST = "return max(nums)"
GREATEST_TOO = "return sorted(nums)[-1]"
NEVER_NEGATIVE = "return max(0, *nums)"


def method(body, name="greatest", parameters="nums: List[int]"):
    heading = f"class Solution:\n    def {name}(self, {parameters}) -> int:\n"
    return heading + textwrap.indent(body, " " * 8) + "\n"


def description(story="Return the greatest number in <code>nums</code>."):
    return f"""<p>{story}</p>

<p><strong class="example">Example 1:</strong></p>
<pre>
<strong>Input:</strong> nums = [1,5,2]
<strong>Output:</strong> 5
</pre>

<p><strong>Constraints:</strong></p>
<ul>
<li><code>1 &lt;= nums.length &lt;= 8</code></li>
<li><code>-9 &lt;= nums[i] &lt;= 9</code></li>
</ul>
"""


def slug(title):
    return title.lower().replace(" ", "-")


def write_doocs(space, number, title, files, statement=None, root="../doocs"):
    page = f"""---
tags:
    - Greedy
---

# [{number}. {title}](https://leetcode.com/problems/{slug(title)})

## Description

<!-- description:start -->

{statement or description()}
<!-- description:end -->

## Solutions

{EDITORIAL}.
"""
    for name, text in ({"README_EN.md": page} | files).items():
        space.write(f"{root}/solution/0000-0099/{number:04}.{title}/{name}", text)
    space.write(f"{root}/LICENSE", "The first licence")


def write_walkccc(space, number, title, code, suffix=".py", root="../walkccc"):
    space.write(f"{root}/solutions/{number}. {title}/{number}{suffix}", code)
    space.write(f"{root}/LICENSE", "The second licence")


def write_leethub(space, number, title, code, root="../leethub"):
    name, link = f"{number:04}-{slug(title)}", f"https://leetcode.com/problems/{slug(title)}/"
    heading = f'<h2><a href="{link}">{number}. {title}</a></h2><h3>Easy</h3><hr>'
    space.write(f"{root}/{name}/README.md", f"{heading}{description()}\n## Notes\n{EDITORIAL}\n")
    space.write(f"{root}/{name}/{name}.py", code)


def write_programmers(space, root, number, title, files, score="100.0"):
    table = html_table([["nums", "result"], ["[1, 5, 2]", "5"]])
    page = (
        f"# [level 1] {title} - {number} \n\n"
        f"[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number}) \n\n"
        f"### 구분\n\n탐욕법\n\n### 채점결과\n\n정확성: {score}<br/>합계: {score} / 100.0\n\n"
        "### 문제 설명\n\n<p>nums에서 가장 큰 수를 return 하세요.</p>\n\n<h5>제한사항</h5>\n\n"
        "<ul>\n<li>1 ≤ nums의 길이 ≤ 8</li>\n<li>-9 ≤ nums의 원소 ≤ 9</li>\n</ul>\n\n"
        f"<h5>입출력 예</h5>\n{table}\n\n> 출처: 프로그래머스 코딩 테스트 연습"
    )
    _write_hub_folder(space, f"{root}/프로그래머스/1", number, title, page, files)


def write_baekjoon(space, root, number, title, files):
    page = (
        f"# [Bronze V] {title} - {number} \n\n"
        f"[문제 링크](https://www.acmicpc.net/problem/{number}) \n\n"
        "### 분류\n\n사칙연산\n\n### 문제 설명\n\n<p>두 수를 더한다.</p>\n\n"
        "### 입력 \n\n <p>첫째 줄에 A와 B가 주어진다. (-9 ≤ A, B ≤ 9)</p>\n\n"
        "### 출력 \n\n <p>합을 출력한다.</p>\n"
    )
    _write_hub_folder(space, f"{root}/백준/Bronze", number, title, page, files)


def _write_hub_folder(space, level, number, title, page, files):
    name = title.replace(" ", "\u2005")
    folder = f"{level}/{number}.\u2005{name}"
    space.write(f"{folder}/README.md", page)
    for suffix, code in files.items():
        space.write(f"{folder}/{name}{suffix}", code)


def register(space, *roots):
    for root in roots:
        space.judge("-C", ".", "import", root, status=0)


def stress(space, code, status, name="mine.py", rounds=60):
    space.write(name, code)
    return space.json("stress", name, "--rounds", rounds, *BRIEFLY, status=status)


def flat(text):
    """The text on one line, since the terminal's messages are wrapped."""
    return " ".join(text.split())
