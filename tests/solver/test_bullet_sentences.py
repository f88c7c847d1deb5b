"""Each bullet level's closing sentence is true of its bullets."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest
from pytest import approx

from game.formats import voyage
from game.play.track import Cursor, Dynamics

LEVELS = {int(each.key[:2]): each for each in voyage.levels()}


class Flight(NamedTuple):
    """One bullet, by tick from its birth. Points are complex, and speeds are units a second."""

    born: int
    path: np.ndarray

    @property
    def velocity(self):
        return np.gradient(self.path) * 60

    def seen_from(self, path):
        return Flight(self.born, self.path - path[self.born : self.born + len(self.path)])


class Sky(NamedTuple):
    masses: np.ndarray
    balls: np.ndarray
    flights: list[Flight]
    collisions: list

    def round_ball(self, ball):
        return [flight.seen_from(self.balls[ball]) for flight in self.flights]

    def at(self, tick):
        alive = (f for f in self.flights if f.born <= tick < f.born + len(f.path))
        return np.array([flight.path[tick - flight.born] for flight in alive])


@cache
def sky(number, phase=1, seconds=15):
    scene = LEVELS[number].challenge.layout(phase)
    cursor = Cursor.on(Dynamics.of(scene))
    stretches, paths = [cursor.stretch, *cursor.ticks(60 * seconds)], defaultdict(list)
    for stretch in stretches:
        for x, y, _, _, tag in stretch.bullets.each():
            paths[tag].append(complex(x, y))
    return Sky(
        np.array([ball.mass for ball in scene.world.balls]),
        np.array([[complex(x, y) for x, y, _, _ in each.state] for each in stretches]).T,
        [Flight(tag.born, np.array(path)) for tag, path in paths.items() if len(path) > 2],
        [event for stretch in stretches for event in stretch.collisions],
    )


def turns(path):
    angles = np.unwrap(np.angle(path))
    return abs(angles[-1] - angles[0]) / (2 * np.pi)


def spread(values):
    return np.ptp(values) / abs(np.mean(values))


def energy(flight, mass):
    return (np.abs(flight.velocity) ** 2 / 2 - mass / np.abs(flight.path))[1:-1]


def period(flight, mass):
    return 2 * np.pi * mass / (-2 * energy(flight, mass).mean()) ** 1.5


def gaps(points, degrees):
    angles = np.sort(np.angle(points, deg=True))
    return int((np.diff(angles, append=angles[0] + 360) > degrees).sum())


def test_26_the_ring_turns_as_one_and_keeps_its_gaps():
    assert spread([turns(flight.path) for flight in sky(26).flights]) < 0.08
    assert {gaps(sky(26).at(tick), 25) for tick in range(0, 900, 60)} == {3}


def test_27_each_bullet_stays_with_the_ball_that_pulls_it_harder():
    for blue, red in zip(sky(27).round_ball(0), sky(27).round_ball(1), strict=True):
        assert len(set(np.abs(blue.path) < np.abs(red.path))) == 1


def test_28_each_bullet_flies_almost_straight():
    for flight in sky(28).flights[:100]:
        length = np.abs(np.diff(flight.path)).sum()
        assert abs(flight.path[-1] - flight.path[0]) > 0.97 * length


def test_29_the_inner_ring_is_the_faster():
    speeds = {True: [], False: []}
    for flight in sky(29).flights:
        speeds[abs(flight.path[0]) < 140].append(np.abs(flight.velocity).mean())
    assert min(speeds[True]) > 1.2 * max(speeds[False])


@pytest.mark.parametrize(("number", "phase"), [(30, 1), (30, 3), (50, 1), (50, 3), (50, 4)])
def test_30_and_50_bullets_and_balls_obey_one_law(number, phase):
    masses, balls, flights, _ = sky(number, phase, 5)
    for flight, pulling in (flights[0], [0, 1]), (Flight(0, balls[1]), [0]):
        offsets = [flight.seen_from(balls[ball]).path for ball in pulling]
        pull = sum(-m * d / np.abs(d) ** 3 for m, d in zip(masses, offsets, strict=False))
        assert np.diff(flight.path, 2) * 3600 == approx(pull[1:-1], rel=0.01)


def test_31_the_beads_crowd_far_from_the_sun():
    beads = sky(31).at(300) - sky(31).balls[0, 300]
    nearest = np.sort(np.abs(beads[:, None] - beads))[:, 1]
    assert np.median(nearest[np.abs(beads) < 90]) > 2 * np.median(nearest[np.abs(beads) > 230])


def test_32_paths_cross_behind_the_sun():
    crossings = []
    for flight in sky(32).flights:
        along = flight.path / (flight.velocity[0] / abs(flight.velocity[0]))
        crossings += [*along.real[:-1][np.diff(along.imag > 0)][:1]]
    assert len(crossings) > 50
    assert np.mean(np.array(crossings) > 0) > 0.9


def test_33_the_near_side_runs_ahead_and_the_cloud_stretches():
    cloud = [flight for flight in sky(33).flights if not flight.born and len(flight.path) > 500]
    start, end = (np.array([flight.path[tick] for flight in cloud]) for tick in (0, 500))
    assert turns(cloud[0].path) > 1.2 * turns(cloud[-1].path)
    assert np.abs(end[:, None] - end).max() > 2 * np.abs(start[:, None] - start).max()


def test_34_a_moon_takes_bullets_at_each_crossing():
    moon = np.abs(sky(34).balls[1] - sky(34).balls[0])
    crossings = np.flatnonzero(np.diff(moon > 118))
    ends = np.array([flight.born + len(flight.path) for flight in sky(34).flights])
    assert len(crossings) >= 3
    assert all((np.abs(ends - tick) < 45).sum() >= 3 for tick in crossings[:2])


def test_35_dust_far_from_the_comet_keeps_its_energy_round_the_sun():
    dust = [f for f in sky(35).round_ball(0) if len(f.path) > 200 and np.abs(f.path).min() > 60]
    sun = sky(35).masses[0]
    changes = [np.ptp(energy(flight, sun)[90:]) / (sun / 112) for flight in dust]
    assert len(dust) > 20
    assert np.median(changes) < 0.03


def test_36_a_ring_goes_on_at_its_balls_velocity():
    blue = np.gradient(sky(36).balls[0]) * 60
    bounce = int(np.argmax(blue.real < 0))
    born = max(f.born for f in sky(36).round_ball(0) if f.born < bounce and abs(f.path[0]) < 30)
    ring, age = [flight for flight in sky(36).flights if flight.born == born], bounce - born
    assert np.mean([flight.velocity[5] for flight in ring]) == approx(blue[born], abs=2)
    lasting = [flight.velocity for flight in ring if len(flight.path) > age + 20]
    assert len(lasting) > 5
    assert all(each[age + 15] == approx(each[age - 15], abs=3) for each in lasting)


def test_37_a_drop_has_one_speed_at_each_height():
    blue = sky(37).masses[0]
    drops = [flight for flight in sky(37).round_ball(0) if len(flight.path) > 400]
    assert len(drops) > 20
    assert all(np.ptp(energy(drop, blue)) < 0.01 * blue / 62 for drop in drops)


def test_38_only_the_slower_rings_fall_back():
    blue, kinds = sky(38).masses[0], set()
    for flight in sky(38).round_ball(0):
        if flight.born < 300 and len(flight.path) > 330:
            thrown = abs(flight.velocity[0]) / np.sqrt(blue / abs(flight.path[0]))
            falls = np.abs(flight.path).argmax() < len(flight.path) - 1
            kinds.add((bool(thrown < 2**0.5), bool(falls), bool(energy(flight, blue).mean() < 0)))
    assert kinds == {(True, True, True), (False, False, False)}


def test_39_the_rings_go_on_through_the_wall():
    bounce = int(sky(39).balls[0].real.argmax())
    assert sky(39).balls[0, bounce + 60].real < 160
    assert sky(39).at(bounce + 60).real.mean() > 200


def test_40_the_balls_swap_velocities():
    clashes = [event for event in sky(40).collisions if len(event.balls) == 2]
    assert len(clashes) >= 4
    for event in clashes:
        assert [ball[2] for ball in event.after] == approx([ball[2] for ball in event.before][::-1])


@pytest.mark.parametrize(("number", "ratio"), [(41, 2 / 3), (44, 1)])
def test_41_and_44_the_bullets_keep_time_with_red_round_the_sun(number, ratio):
    masses, balls, _, _ = sky(number)
    year = period(Flight(0, balls[1] - balls[0]), masses[0])
    for flight in sky(number).round_ball(0):
        assert period(flight, masses[0]) == approx(ratio * year, rel=0.03)
        assert spread(energy(flight, masses[0])) < 0.05


def test_42_the_gas_swings_round_blue():
    gas = [flight for flight in sky(42).round_ball(0) if flight.born < 300]
    assert all(turns(flight.path) > 0.9 for flight in gas)


def test_43_the_ring_is_round_far_out_and_bent_close_in():
    assert spread(np.abs(sky(43).at(60))) < 0.01
    assert spread(np.abs(sky(43).at(185))) > 0.1


def test_45_the_heads_make_a_triangle_and_then_an_eight():
    triangle, eight = sky(45, 1).balls, sky(45, 2, 19).balls
    assert spread(np.abs(triangle - np.roll(triangle, 1, axis=0))) < 0.05
    assert np.abs(eight[1:, ::20, None] - eight[0]).min(axis=2).max() < 3
    assert np.abs(eight[0]).min() < 3


def test_46_the_passing_discs_make_a_bridge_and_tails():
    blue, red = sky(46).balls
    discs = [flight.path for flight in sky(46).flights]
    along = [((path - blue[: len(path)]) / (red - blue)[: len(path)]).real for path in discs]
    assert sum((np.abs(each - 0.5) < 0.05).any() for each in along) >= 20
    assert sum(each.min() < -0.6 for each in along) >= 5 <= sum(each.max() > 1.6 for each in along)


def test_47_the_inner_end_gains_on_the_outer():
    arm = [flight.path for flight in sky(47).flights if not flight.born][::2]
    lasting = max(map(len, arm))  # the pair swallows the innermost
    gained = [turns(path) for path in arm if len(path) == lasting]
    assert len(gained) >= 20
    assert gained == sorted(gained, reverse=True)
    assert gained[0] > gained[-1] + 0.5


def test_48_the_stream_leaves_faster_than_it_came():
    pair = sky(48).masses.sum()
    through = [energy(f, pair) for f in sky(48).flights if len(f.path) > 250 < abs(f.path[-1])]
    gains = np.array([each[-1] / each[0] for each in through])
    assert len(gains) > 20
    assert gains.min() > 1


def test_49_neighbours_end_far_apart():
    bar = [f.path for f in sky(49).flights if not f.born and len(f.path) > 360][::2]
    start, end = (np.abs(np.diff([path[tick] for path in bar])).sum() for tick in (0, 360))
    assert end > 12 * start
