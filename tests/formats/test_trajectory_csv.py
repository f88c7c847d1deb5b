from game.formats.trajectory_csv import header, row
from game.physics import Ball, World


def test_the_header_numbers_the_balls_from_one():
    assert header(2) == "t,x1,y1,vx1,vy1,x2,y2,vx2,vy2,energy,px,py\n"


def test_a_row_has_every_digit_and_the_totals():
    world = World(balls=(Ball(x=1 / 3, y=5, vx=3, vy=-0.0, mass=2, radius=1),), uniform_gravity=10)
    assert row(world, 0.5, world.start) == "0.5,0.3333333333333333,5.0,3.0,0.0,109.0,6.0,0.0\n"
