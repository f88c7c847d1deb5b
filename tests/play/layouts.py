"""Scenes simple enough to work out by hand."""

from game.physics import Ball, World
from game.play.arena import arena_world
from game.play.scene import Scene


def ball(x, y, vx=0.0, vy=0.0, mass=1.0):
    """At a mass of 1, gravity moves nothing by as much as a unit in a minute."""
    return Ball(x=x, y=y, vx=vx, vy=vy, mass=mass, radius=20.0)


def open_space(*balls):
    """No gravity and no walls, with the ship at the origin."""
    return Scene(world=World(balls=balls), ship_start=(0.0, 0.0))


def in_arena(first, second, time_scale=1.0):
    return Scene(world=arena_world(first, second), time_scale=time_scale, ship_start=(0.0, 0.0))


CALM = in_arena(ball(-170, 170), ball(170, -170))
SWEEP = in_arena(ball(-180, 0, vx=180), ball(170, -170))
"""A ball crosses the origin at 1 s, 3 s, 5 s and so on."""
BRUSH = in_arena(ball(-180, 33, vx=180), ball(170, -170))
"""As SWEEP, but passing 7 units clear of a ship at the origin."""
PAIR = in_arena(ball(60, 50), ball(60, -50))
"""A tether of 100 units that stands still, 60 units east of the ship."""
SQUEEZE = in_arena(ball(-180, 100), ball(-100, 100, vx=-5000, mass=1e10))
"""Hundreds of thousands of collisions in the first tick."""
