"""What is claimed of every layout in the campaign."""

import re
from datetime import date
from functools import cache
from statistics import mean

import pytest

from game.formats import bundled, courses
from game.play.challenge import Replay
from game.play.courses import CourseKind
from game.play.modes.campaign import CAMPAIGN
from game.play.orientation import ORIENTATIONS
from game.play.playback import verify
from game.play.results import Outcome
from game.play.rules import Goal
from game.play.stars import RidingStar
from game.solver import proofs
from game.solver.ephemeris import follow
from tests.solver.cases import slow_but
from tools import find_stages
from tools.design import bot, policies, standing
from tools.design.stages import DESIGNS

STAGES = 1, 2, 3
CLASSIC = courses.campaign_challenge(CourseKind.CLASSIC, date.min)

every_stage = pytest.mark.parametrize("stage", STAGES)
FILES = {f"{stage}/{path.stem}": path for stage in STAGES for path in bundled.stage_files(stage)}
every_layout = pytest.mark.parametrize("name", slow_but(FILES, "1/01", "2/01", "3/01"))


@cache
def table_of(path):
    return follow(bundled.read(path))


@every_stage
def test_there_are_twelve_different_layouts(stage):
    assert len({bundled.read(path).world for path in bundled.stage_files(stage)}) >= 12


@every_layout
def test_a_layout_has_its_stages_character_and_every_star_can_be_reached_in_time(name):
    table = table_of(FILES[name])
    layout = table.layout
    assert (len(layout.world.balls), layout.goal, layout.time_limit) == (2, Goal.SURVIVE, 30)
    assert sum(isinstance(star, RidingStar) for star in layout.stars) >= 2
    assert DESIGNS[int(name[0])].first_fault(table) is None
    assert find_stages.takes_every_star(table)
    assert standing.starts_fairly(table.challenge)
    assert proofs.route_faults(table.challenge, layout.route) == []


@pytest.mark.parametrize("name", slow_but(FILES, "1/01"))
def test_turned_or_mirrored_a_layout_starts_fairly_and_its_route_wins(name):
    """A quarter turn and a mirror, which between them make all eight ways up, change no bit."""
    upright = table_of(FILES[name])
    for way in ORIENTATIONS[1], ORIENTATIONS[4]:
        layout = way.layout(upright.layout)
        challenge = CAMPAIGN.challenge([layout])
        assert standing.starts_fairly(challenge)
        assert proofs.route_faults(challenge, layout.route) == []
        ends = [complex(*way.point(end.real, end.imag)) for end in upright.positions[-1]]
        assert follow(layout).positions[-1].tolist() == ends


@pytest.mark.slow
@pytest.mark.parametrize(("stage", "aim"), [(1, 0.9), (2, 0.65), (3, 0.35)])
def test_the_bot_clears_about_the_intended_share(stage, aim):
    tables = map(table_of, bundled.stage_files(stage))
    rates = [bot.play(table, 20, seed=10**7 + n).won.mean() for n, table in enumerate(tables)]
    # Over three standard errors of 240 runs.
    assert mean(rates) == pytest.approx(aim, abs=0.1)


@pytest.mark.slow
def test_the_first_waltz_leads_a_newcomer_to_thread_and_to_fill_the_chain():
    assert find_stages.share_taught(table_of(bundled.stage_files(1)[0]), seed=10**7) >= 0.7


@pytest.mark.slow
def test_no_cheap_policy_ranks_above_c_on_classic():
    ranks = {policies.play(CLASSIC, policy).rank for policy in policies.cheap_policies().values()}
    assert ranks <= {"C", "D"}


def test_the_proven_routes_rank_s():
    inputs = tuple(steer for layout in CLASSIC.layouts for steer in layout.route)
    result = verify(Replay(CLASSIC, inputs))
    assert (result.outcome, result.hits, result.rank) == (Outcome.VICTORY, 0, "S")


@pytest.mark.slow
def test_the_search_makes_a_layout_again():
    text = bundled.stage_files(2)[0].read_text(encoding="utf-8")
    candidate = int(re.match(r"# Candidate (\d+)", text)[1])
    assert find_stages.file_text(candidate, find_stages.try_candidate(2, candidate)) == text
