"""The stops of the tour at which a run is chosen, played or watched."""

from dataclasses import replace

from game.formats import codes, voyage
from game.formats.saves import Saved
from game.formats.scene_file import format_scene
from game.play.challenge import Replay
from game.ui.screens.play.attempt import LOSSES_BEFORE_HELP
from game.ui.screens.play.finale import FinaleScreen
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.play.run_player import Turn
from game.ui.toolkit.inputs import FileOpened, Pasted
from tests.ui.flying import lose


def walk(player):
    for part in _campaign, _endless, _voyage, _boss, _from_a_file, _dare:
        player.session.navigator.go("title")
        player.send()
        yield from part(player)


def _to_result(player):
    player.press("Escape")
    assert player.host.screen == "result"


def _win(player):
    """By the rules alone, as flying it on screen at every size would be slow."""
    screen = player.back
    screen.player.waits_for_steering = False
    screen.player.countdown.update(9)
    for steer in screen.run.layout.route:
        screen.run.tick(steer)
    screen.on_turn(Turn.DECIDED)


def _campaign(player):
    player.tap("campaign")
    for player.session.steering.device in "keys", "gamepad", "touch":
        player.send()
        yield "how to steer"
    player.start_playing()
    player.press("Escape")
    yield "pause"
    player.tap("modes")
    yield "modes"
    player.tap("lab")
    yield "leave"
    player.press("Escape", "Escape")
    yield "countdown"
    _win(player)
    player.send()
    yield "stage clear"
    player.wait(2, 1)
    player.back.player.countdown.update(9)
    lose(player)
    yield "game over"
    _to_result(player)
    yield "result"
    player.tap("share")
    yield "share"
    player.press("Escape")
    player.tap("more")
    yield "more"
    player.tap("show-me")
    yield "show me"
    player.tap("back")
    player.send()
    player.choose("practise")
    yield "practice"
    player.session.save.add_progress(Saved(records={"classic": 12_345}))
    player.session.navigator.go("campaign")
    for course in "daily", "shuffle", "classic":
        player.tap(course)
        yield course


def _endless(player):
    player.tap("endless")
    yield "endless courses"
    player.tap("daily")
    yield "endless daily"
    player.tap("play")
    yield "endless"
    player.back.player.countdown.update(9)
    lose(player)
    _to_result(player)
    yield "endless result"


def _voyage(player):
    player.tap("voyage")
    for world in sorted({level.chapter for level in voyage.levels()}):
        player.tap(f"world-{world}")
        yield f"world {world}"
    say = player.session.say
    levels = [level for level in voyage.levels() if not level.is_boss]
    wordiest = max(levels, key=lambda level: len(say(f"level_seen.{level.key}")))
    player.session.navigator.show(LevelScreen(player.session, wordiest.challenge))
    player.send()
    yield "level"
    _win(player)
    _to_result(player)
    yield "level result"
    player.session.navigator.show(FinaleScreen(player.session))
    player.send()
    yield "finale"


def _boss(player):
    boss = voyage.levels()[-1]
    player.session.save.add_progress(Saved(medals={boss.course.name: 0}))
    player.tap("voyage", f"world-{boss.chapter}", "practice", boss.key)
    yield "phases"
    player.tap("close", "practice", boss.key)
    yield "entrance"
    player.press("Enter")
    yield "first phase"
    run = player.back.run
    run.next_stage()
    player.send()
    yield "second phase"
    for _ in range(LOSSES_BEFORE_HELP):
        run.dodge.hits = 3
        player.back.on_turn(Turn.DECIDED)
    _to_result(player)
    yield "stuck"


def _from_a_file(player):
    mine = replace(voyage.levels()[0].scene, title="Mine")
    player.send(FileOpened("mine.toml", format_scene(mine).encode()))
    yield "level from a file"


def _dare(player):
    level = voyage.levels()[0]
    player.send(Pasted(codes.encode(Replay(level.challenge, level.scene.route))))
    player.wait_for(lambda: player.top.card)
    yield "dare"
    player.tap("watch")
    yield "replay"
    player.tap("back", "play")
    yield "dared"
    player.back.player.countdown.update(9)
    lose(player)
    _to_result(player)
    yield "dare result"
