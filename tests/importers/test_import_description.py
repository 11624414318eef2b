"""What an import adds so that a problem can be stressed."""

import yaml

PAGE = """문제 설명
상자의 무게 boxes가 주어질 때, 가장 무거운 것을 return 하도록 solution 함수를 완성해주세요.
제한사항
1 ≤ boxes의 길이 ≤ 50
1 ≤ boxes의 원소 ≤ 900
{}
입출력 예
boxes\tresult
[3, 8]\t8
"""


def imported(adder, text):
    said = adder.judge("import", "-", "--id", "box", stdin=text, status=0).stdout
    return said, adder.read("problems/box/problem.yaml")


def test_draft_is_written_as_literal_blocks_and_shown(adder):
    said, spec = imported(adder, PAGE.format(""))
    blocks = "  layout: |\n    boxes[boxes_len]\n  rules: |\n    1 <= boxes_len <= 50\n"
    assert blocks in spec and blocks in said
    assert "judge stress FILE -p box" in said
    assert "guessed" not in said and "many_answers" not in spec


def test_unread_line_is_marked_and_any_order_allows_many_answers(adder):
    said, spec = imported(adder, PAGE.format("합은 홀수입니다.\n같으면 아무거나 return 합니다."))
    assert "    ? 합은 홀수입니다.\n" in said and "only called possible" in said
    assert yaml.safe_load(spec)["many_answers"] is True


def test_problem_that_cannot_be_described_is_imported_all_the_same(adder):
    said, spec = imported(adder, "cube\tresult\n[[[1]]]\t1\n")
    assert "input" not in yaml.safe_load(spec) and "judge stress" not in said


def test_page_that_gets_no_draft_says_so_with_the_next_step(adder):
    page = PAGE.format("").replace("[3, 8]", "[[[3, 8]]]")
    said = imported(adder, page)[0]
    assert "No description" in said and "judge describe box --prompt" in said
