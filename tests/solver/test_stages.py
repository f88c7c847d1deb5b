import pytest

from game.formats import bundled
from game.solver import proofs
from game.solver.ephemeris import challenge_of


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_classic_can_be_won(stage):
    layout = bundled.read(bundled.stage_files(stage)[0])
    assert proofs.route_faults(challenge_of(layout), layout.route) == []
