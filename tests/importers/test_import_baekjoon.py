"""`judge import` of Baekjoon pages."""

import pytest
from harness import SUM
from site_pages import (
    cases,
    drafted,
    notes,
    pasted_page,
    saved_page,
)


def test_a_saved_baekjoon_page_is_judged_with_its_allowance(adder):
    adder.write("page.html", saved_page())
    adder.judge("import", "page.html", status=0)
    result = adder.submit("a.py", SUM, problem="두 수 더하기")
    assert (result["verdict"], result["limits"]) == ("AC", {"time": 5, "memory": 288})
    assert adder.read("problems/90001/statement.md") == (
        "# 두 수 더하기\n\n## 문제\n\n두 수는 10^9 이하이다.\n\n## 출력\n\n합을 출력한다.\n"
    )


@pytest.mark.parametrize(
    ("cells", "limits"),
    [
        ({"time": "1 초 (추가 시간 없음) "}, {"time": 1, "memory": 288}),
        ({"memory": "128 MB (추가 메모리 없음)"}, {"time": 5, "memory": 128}),
    ],
)
def test_a_cancelled_bonus_leaves_the_other(adder, cells, limits):
    adder.judge("import", "-", stdin=saved_page(**cells), status=0)
    assert adder.submit("a.py", SUM, problem="90001")["limits"] == limits


def test_a_memory_limit_below_what_can_be_measured_is_raised():
    draft = drafted(saved_page(memory="4 MB"))
    assert draft.spec["limits"]["memory"] == 16
    assert "4 MB became 16 MB" in draft.notes[0]


def test_limits_by_language_are_listed():
    below = '<section id="problem-time-limit"><ul><li>Java 11: 3 초</li><li>Ada: 9 초</li></ul>'
    assert "(Java 11: 3 초)" in notes(saved_page(time="1 초 (<a>하단 참고</a>)", below=below))
    assert "10 s (assumed) stands in" in notes(saved_page(time="하단 참고"))


@pytest.mark.parametrize(
    ("sentence", "tolerance"),
    [
        ("절대/상대 오차는 10<sup>-6</sup>까지 허용한다.", 1e-6),
        ("절대 오차 또는 상대 오차가 10-9 이하이면 정답이다.", 1e-9),
        ("상대 오차는 $5 \\times 10^{-4}$까지 허용한다.", {"relative": 5e-4}),
        ("0.01 이하의 오차는 허용한다.", {"absolute": 0.01}),
        ("Keep the absolute or relative error at most 10⁻³.", 1e-3),
        ("1e-9 이하의 오차로 답이 바뀌는 입력은 없다.", None),
    ],
)
def test_a_stated_rules_is_carried_over(sentence, tolerance):
    draft = drafted(saved_page(badge="spj", output=sentence))
    assert draft.spec.get("tolerance") == tolerance
    assert ("special judge" if tolerance is None else "may be off by") in draft.notes[0]


def test_a_special_judge_is_mentioned_again_beside_a_failure(adder):
    adder.judge("import", "-", stdin=saved_page(badge="spj"), status=0)
    adder.write("a.py", "print(4)\n")
    assert "special judge" in adder.judge("run", "a.py", "-p", "90001", status=1).stdout


@pytest.mark.parametrize(
    ("heading", "title", "note"),
    [
        ("두 수 더하기 성공다국어", "두 수 더하기", ""),
        ("두 수 더하기 성공스페셜 저지", "두 수 더하기", "special judge"),
        ("두 수 더하기 서브태스크", "두 수 더하기", "partial scores"),
        ("시험 점수 성공", "시험 점수", ""),
    ],
)
def test_a_pasted_baekjoon_page_gives_its_title_limits_and_badges(heading, title, note):
    draft = drafted(pasted_page(heading))
    assert (draft.id, draft.spec["title"]) == ("90001", title)
    assert draft.spec["limits"] == {"time": 0.5, "memory": 64, "allowance": "baekjoon"}
    assert [note in each for each in draft.notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("samples", "expected", "note"),
    [
        ("예제 입력 1 \n예제 출력 1 \n  *\n\n***\n", [("", "  *\n\n***\n")], ""),
        ("예제 입력 1\n복사\n\n힌트\n\n예제 출력 1\n복사\n\n2\n\n", [("힌트\n", "2\n")], ""),
        (
            "## 예제 입력 1\n```\n\n1\n```\n## 예제 출력 1\n```\n2\n```\n끝",
            [("\n1\n", "2\n")],
            None,
        ),
        ("예제 입력 1\n1\n예제 출력 1\n2\n하나를 더한다.\n\n", [("1\n", "2\n")], "as commentary"),
        (
            "예제 입력 1\n5\n예제 출력 1\n6\n예제 입력 2\n1\n예제 출력 2\n2\n1 + 1\n\n",
            [("5\n", "6\n")],
            "sample 2, which was left out",
        ),
    ],
)
def test_pasted_samples_end_where_they_should(samples, expected, note):
    assert cases(pasted_page(samples=samples)) == expected
    assert (note or "") in notes(pasted_page(samples=samples))


def test_a_sample_of_one_space_is_kept():
    assert cases(pasted_page(samples="예제 입력 1\n \n예제 출력 1\n0\n")) == [(" \n", "0\n")]


def test_tier_badge_in_the_title_gives_no_note():
    tier = "![image](https://static.solved.ac/tier_small/1.svg)Bronze V"
    draft = drafted(pasted_page(f"# 90001번: 두 수 더하기 - {tier}"))
    assert (draft.spec["title"], draft.notes) == ("두 수 더하기", ())
