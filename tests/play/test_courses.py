from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from game.play.courses import Course, CourseKind
from game.play.modes.campaign import layout_choice

TODAY = date(2027, 1, 31)
DAYS = [TODAY + timedelta(n) for n in range(1200)]


def picks(course, today=TODAY, seed=0):
    return tuple(layout_choice(Course.drawn(course, today), stage, 12, seed) for stage in (1, 2, 3))


def test_classic_is_always_the_first_layouts():
    assert {picks(CourseKind.CLASSIC, day, seed) for seed, day in enumerate(DAYS)} == {
        ((0, (False, 0)),) * 3
    }


def test_daily_depends_on_the_date_alone():
    assert len({picks(CourseKind.DAILY, seed=seed) for seed in range(20)}) == 1
    assert len({picks(CourseKind.DAILY, day) for day in DAYS}) > 1000


@pytest.mark.parametrize("choices", [12, 13, 16])
@pytest.mark.parametrize("stage", [1, 2, 3])
def test_daily_repeats_no_layout_the_same_way_up_within_90_days(stage, choices):
    days = [layout_choice(Course.drawn(CourseKind.DAILY, day), stage, choices, 0) for day in DAYS]
    assert all(pick not in days[n + 1 : n + 91] for n, pick in enumerate(days))
    assert all(today[0] != tomorrow[0] for today, tomorrow in pairwise(days))


def test_shuffle_depends_on_the_seed_alone_and_favours_no_layout():
    assert len({picks(CourseKind.SHUFFLE, day, seed=5) for day in DAYS}) == 1
    drawn = [pick for seed in range(1200) for pick in picks(CourseKind.SHUFFLE, seed=seed)]
    counts = Counter(layout for layout, _ in drawn)
    assert all(240 < counts[layout] < 360 for layout in range(12))
    assert len(set(drawn)) == 12 * 8


@pytest.mark.parametrize(
    ("name", "course"),
    [
        ("classic", Course(CourseKind.CLASSIC)),
        ("shuffle", Course(CourseKind.SHUFFLE)),
        ("daily-2027-01-31", Course(CourseKind.DAILY, day=TODAY)),
        ("endless", Course(CourseKind.SHUFFLE, "endless")),
        ("endless-daily-2027-01-31", Course(CourseKind.DAILY, "endless", TODAY)),
        ("voyage/2/07-moon", Course(CourseKind.VOYAGE, chapter=2, level="07-moon")),
    ],
)
def test_a_course_and_its_stored_name_give_each_other(name, course):
    assert (Course.named(name), course.name) == (course, name)


@pytest.mark.parametrize("name", ["", "daily-2027-02-30", "daily-20270131", "voyage/1", "a b"])
def test_other_names_are_no_course(name):
    assert Course.named(name) is None
