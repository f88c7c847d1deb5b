"""A level is made, cleared, sent and beaten, all by touch on a phone."""

from itertools import pairwise
from math import pi, sin

from tests.browser.player import Player

DEVICE = {"viewport": (360, 640), "touch": True}

START, *STARS = COURSE = [(-170, -170), (170, -170), (170, 170), (-170, 170), (-170, -100)]
"""Round the walls, clear of the binary's orbit."""
FRAMES_A_SECOND = 30


def on_screen(player, place):
    box = "next(c.box for c in app.dispatcher.controls() if c.id == 'arena')"
    point = f"back().view.camera({box}).place(*{tuple(place)})"
    return player.value(f"[n * app.display.page.zoom for n in {point}]")


def touch_arena(player, *places):
    first, *rest = (on_screen(player, place) for place in places)
    player.look()
    player.tab.finger_down(1, *first)
    for place in rest:
        player.tab.finger_move(1, *place)
    player.tab.finger_up(1)
    player.frames()


def drag_round_the_course(player, seconds_a_side):
    """As a thumb does it: easing into each corner, and never quite straight."""
    player.wait_for_go()
    scale = player.value("back().arena(app.display.page).w * app.display.page.zoom") / 404
    steps = round(seconds_a_side * FRAMES_A_SECOND)

    def finger(x, y):
        return 180 + scale * x, 330 - scale * y

    player.tab.finger_down(1, *finger(*START))
    for (x0, y0), (x1, y1) in pairwise(COURSE):
        for step in range(1, steps + 1):
            share, wobble = sin(pi / 2 * step / steps) ** 2, 5 * sin(3 * pi * step / steps)
            place = x0 + (x1 - x0) * share + wobble, y0 + (y1 - y0) * share - wobble
            player.tab.finger_move(1, *finger(*place))
            player.frames(1, 1 / FRAMES_A_SECOND)
    player.tab.finger_up(1)
    player.wait_for_screen("result")
    player.wait(3)


def test_one_visitor_makes_clears_and_shares_a_level_and_another_beats_it(player, new_tab):
    player.tap("custom", "presets", "binary", "more", "tab-stars")
    touch_arena(player, player.ship, START)
    for star in STARS:
        touch_arena(player, star)
    player.tap("tab-set_up", "name")
    player.page.fill("#prompt-text", "Round 壁")
    player.page.keyboard.press("Enter")
    player.wait_until("back().scene.title == 'Round 壁'", seconds=2)
    assert player.value("len(back().scene.stars)") == len(STARS)

    player.tap("start")
    drag_round_the_course(player, seconds_a_side=3.5)
    made = player.result
    assert (made["outcome"], made["hits"]) == ("victory", 0)
    message = player.copy_link()
    link = message[message.index("http") :]
    assert "Round 壁" in message
    assert len(link) < 2000

    tab = new_tab(**DEVICE)
    tab.visit(link.removeprefix(player.tab.server.url))
    friend = Player(tab)
    assert friend.screen == "dare"
    friend.wait_until("top().card")
    friend.tap("play")
    drag_round_the_course(friend, seconds_a_side=2.3)
    assert friend.result["ticks"] < made["ticks"]
    assert any(text.startswith("You win by") for text in friend.texts())
    assert tab.problems == tab.outside_requests == []


def test_a_finger_drags_reds_mass_and_sees_the_ring_bend(player):
    player.tap("custom", "ring")
    knob, (_, end) = player.value(
        "[(m.knob, m.rail) for m in back().view.marks if hasattr(m, 'rail')][1]"
    )
    player.tab.finger_down(1, *on_screen(player, knob))
    player.tab.finger_move(1, *on_screen(player, (end[0], knob[1] - 20)))
    player.wait_until("back().workshop.preview.is_glimpse", seconds=10, rate=60)
    assert "3 seconds later" in player.texts()
    player.tab.finger_up(1)
    player.frames()
    # 20 of the rail's 104 units, which span a factor of 3,000, is a factor of 4.7.
    assert 80_000 < player.value("back().scene.world.balls[1].mass") < 110_000
    assert player.value("back().workshop.preview.is_looping")
