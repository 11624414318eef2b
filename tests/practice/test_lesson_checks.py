"""`judge verify` on a course's problem: take a sound one, break a part, and expect its fault."""

import shutil

import pytest
from harness import need

FOLDER = "problems/frost-spells"


@pytest.fixture
def lesson(space):
    need("node")
    space.copy_bundled("frost-spells")
    return space


def edit(space, name, old, new):
    text = space.read(f"{FOLDER}/{name}")
    assert old in text
    space.write(f"{FOLDER}/{name}", text.replace(old, new))


def remove(space, *names):
    for name in names:
        (space.root / FOLDER / name).unlink()


def assert_faults(space, *expected):
    faults = space.json("verify", "frost-spells", status=1)["problems"][0]["faults"]
    for words in expected:
        assert any(words in fault for fault in faults), (words, faults)
    assert len(faults) == len(expected), faults


@pytest.mark.slow
def test_a_sound_problem_passes(lesson):
    lesson.judge("verify", status=0)


def test_each_missing_or_misshapen_part_is_named(lesson):
    shutil.copytree(lesson.root / FOLDER, lesson.root / "problems/twin")
    edit(lesson, "problem.yaml", "minutes: 15\n", "")
    edit(lesson, "hints.md", "\n3. ", "\n```\n")
    edit(lesson, "editorial.md", "Traps:", "Traps:" + "\nmore" * 30)
    remove(lesson, "statement.ko.md", "cases/sample-2.in", "cases/sample-2.out")
    remove(lesson, "cases/random-1.out")
    remove(lesson, "solutions/brute_force.py", "solutions/spell_lengths.js")
    lesson.write(f"{FOLDER}/cases/padded.in", "1 1\n" + " " * 30_000 + "-1\n")
    lesson.write(f"{FOLDER}/cases/padded.out", "1 1\n")
    for hint in lesson.root.glob(f"{FOLDER}/cases/*.hint"):
        hint.unlink()
    faults = "\n".join(lesson.json("verify", "frost-spells", status=1)["problems"][0]["faults"])
    for words in (
        "needs `minutes`",
        "twin has the `order` 1 in basics too",
        "statement.ko.md is missing",
        "hints.md must be a numbered list of 3 hints, but has 2",
        "hints.md holds code",
        "editorial.md takes 48 lines",
        "two or three samples, but has 1",
        "random-1 has no answer",
        "padded is over 20 KB",
        "zero-ends-a-spell is caught by no case that has a .hint",
        "needs a second solution",
        "needs a brute force",
    ):
        assert words in faults


@pytest.mark.slow
def test_a_mistake_that_a_sample_gives_away_does_not_count(lesson):
    remove(lesson, "solutions/brute_force.py")
    edit(lesson, "mistakes.yaml", "length > least", "length < least")
    assert_faults(lesson, "needs a brute force")
    edit(lesson, "mistakes.yaml", "temperature <= 0", "temperature < 99")
    assert_faults(lesson, "needs a brute force", "but has 2; longer-than-k fails sample-")


@pytest.mark.slow
def test_a_brute_force_that_differs_on_no_stored_case_is_still_caught(lesson):
    edit(lesson, "solutions/brute_force.py", "if night < 0", "if night < 0 and nights[0] != -17")
    assert_faults(lesson, "brute_force.py gets WA against the reference")


@pytest.mark.slow
def test_a_simulation_needs_a_replay_and_an_input_with_no_guess(lesson):
    remove(lesson, "solutions/brute_force.py")
    edit(lesson, "problem.yaml", "track: basics", "track: simulation")
    edit(lesson, "problem.yaml", "T <= 30", "T <= 30  # guess")
    assert_faults(lesson, "needs a brute force", "needs an explain program", "no guessed or unread")


@pytest.mark.slow
def test_the_limit_must_leave_a_margin_on_both_sides(lesson):
    def taking(seconds):
        wait = f"import time\nwhile time.process_time() < {seconds}: pass\n"
        return wait + lesson.read(f"{FOLDER}/solutions/brute_force.py")

    lesson.write(f"{FOLDER}/solutions/time_limit_exceeded/slow.py", taking(0.7))
    lesson.write(f"{FOLDER}/solutions/reference.py", taking(0.25))
    edit(lesson, "problem.yaml", "time: 2", "time: 0.6")
    remove(lesson, "mistakes.yaml", "solutions/brute_force.py")
    for path in lesson.root.glob(f"{FOLDER}/cases/[!s]*"):
        path.unlink()
    assert_faults(
        lesson,
        "over a third of its 0.6 s",
        "slow.py should get TLE, but gets AC within 1.2 s",
        "needs 3 known mistakes",
        "needs a brute force",
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [("difficulty: tough", "easy"), ("order: first", "order"), ("minutes: 0", "minutes")],
)
def test_a_wrong_course_key_is_an_error_with_its_line(space, line, words):
    space.problem("sum", {}, line)
    refusal = space.refusal("show", "sum")
    assert "problem.yaml" in refusal and "2" in refusal and words in refusal
