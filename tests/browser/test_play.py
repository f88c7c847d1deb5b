"""Every mode, played with a keyboard, a mouse and a gamepad."""

import inspect
import json
import subprocess
import sys

import pytest

from game.play.ship import STRIDE
from tests.formats.test_released_runs import SECOND_VERSION, recorded
from tests.physics import pinned
from tools.web.project import ASSETS

# Copies whatever is sent to the loudspeakers into a meter.
TAP_AUDIO = """
    const connect = AudioNode.prototype.connect;
    window.heard = { peak: 0, seconds: 0 };
    AudioNode.prototype.connect = function (target, ...rest) {
        if (target instanceof AudioDestinationNode && !window.meter) {
            window.meter = this.context.createScriptProcessor(2048, 2, 1);
            meter.onaudioprocess = ({ inputBuffer }) => {
                heard.peak = Math.max(heard.peak, ...inputBuffer.getChannelData(0).map(Math.abs));
                heard.seconds += inputBuffer.duration;
            };
            connect.call(meter, target);
        }
        if (target instanceof AudioDestinationNode) connect.call(this, meter);
        return connect.call(this, target, ...rest);
    };
"""
DEVICE = {"viewport": (640, 400), "init_script": TAP_AUDIO}
PAD_A, PAD_START, PAD_SHOULDER = 0, 9, 5


def verified_natively(replay):
    command = [sys.executable, "-m", "game", "verify", "--json", replay]
    return json.loads(subprocess.check_output(command, cwd=ASSETS.parent))


def test_the_campaign_is_won_by_keys_verifies_natively_and_outlasts_a_reload(player):
    player.press("Tab", "Tab", "Tab", "Enter")
    assert player.screen == "campaign"
    for stage, banner in enumerate(["Stage Clear", "Stage Clear", "Victory"], 1):
        player.wait_until(f"back().run.stage == {stage}")
        player.fly_route()
        assert player.announcement == banner
    player.wait_for_screen("result")
    result = player.result
    assert (result["outcome"], result["ticks"], result["hits"]) == ("victory", 3 * 30 * 60, 0)
    assert f"{result['score']:,}. Rank {result['rank']}" in player.announcement
    assert verified_natively(player.copy_link()) == result | {"course": "classic"}

    player.tap("title", "settings", "volume-down")
    player.page.reload()
    player.wait_for_boot()
    player.tap("campaign")
    assert f"Best {result['score']:,}" in player.texts()
    player.tap("title", "settings")
    assert "60%" in player.texts()


def test_a_lost_run_downloads_as_a_replay_that_verifies_natively(player):
    player.tap("campaign")
    player.wait_for_go()
    player.hold("KeyD", 0.3)
    player.wait_for_screen("result")
    assert player.announcement.startswith("Game Over")
    replay = player.download("file").path()
    assert verified_natively(replay) == player.result | {"course": "classic"}
    player.press("KeyR")
    assert (player.screen, player.value("back().run.lives")) == ("campaign", 3)


@pytest.mark.parametrize("name", ["level-keys.replay", "home-made-keys.replay"])
def test_bullets_have_the_same_bits_in_the_browser(player, name):
    """The hash covers every bullet's place and velocity."""
    code = (SECOND_VERSION / name).read_text().strip()
    player.tab.run("from game.formats import codes; from game.play import playback")
    found = player.value(f"playback.verify(codes.decode({code!r})).state_hash")
    assert found == recorded("replays.json", SECOND_VERSION)[name]["state_hash"]


def test_the_pinned_physics_hash_is_the_same_in_the_browser(player):
    player.tab.run(inspect.getsource(pinned))
    assert player.value("chaotic_hash()") == pinned.CHAOTIC_HASH
    assert player.value("few_body_hash()") == pinned.FEW_BODY_HASH
    assert player.value("inelastic_hash()") == pinned.INELASTIC_HASH


def test_observe_is_edited_started_stopped_and_reset(player):
    player.tap("observe", "m1")
    player.keyboard.type("2e8\n")
    player.frames()
    x = player.value("back().scene.world.balls[0].x")
    player.press("ArrowRight")
    assert player.value("(b := back().scene.world.balls[0]).mass, b.x") == [2e8, x + 1]

    player.tap("start")
    player.wait(1)
    player.press("Enter")
    player.wait(1)
    assert f"t = {player.value('back().scene.time_scale'):.2f}" in player.texts()
    player.tap("reset")
    assert player.value("back().trial.playhead.now.t") == 0


def test_custom_is_steered_and_counts_hits(player):
    player.tap("custom", "presets", "periodic", "start")
    player.wait_until("back().dodge.ticks")
    x, y = player.ship
    player.hold("ArrowLeft", 0.2)
    assert player.ship == pytest.approx([x - 12 * STRIDE, y], abs=STRIDE)
    player.keyboard.down("ArrowUp")
    player.wait_until("back().dodge.hits")
    player.keyboard.up("ArrowUp")
    assert (player.screen, "Hits 1" in player.texts()) == ("custom", True)


def test_a_lab_experiment_is_stepped_and_played_to_its_end(player):
    player.tap("lab", "topic-energy", "cradle")
    player.wait_until("top().playback.timeline.finished")
    player.tap("step")
    assert "t = 3.000 s" in player.texts()
    player.tap("tab-view", "speed-up", "speed-up", "play")
    player.wait_until("not top().playback.playing")
    assert player.value("top().playback.playhead.at_end")


def test_the_gas_plays_and_the_wheel_zooms_it(player):
    player.tap("lab", "topic-patterns", "gas", "play")
    player.wait_until("top().playback.playhead.now.impulses > 100")
    player.page.mouse.move(200, 150)
    player.page.mouse.wheel(0, -100)
    player.wait_until("top().view.framing.zoom > 1.1")
    assert player.screen == "experiment"


def test_the_gamepad_starts_steers_focuses_and_pauses(player):
    def hold(seconds, *buttons, axes=(0, 0)):
        player.tab.hold_gamepad(buttons, axes)
        player.wait(seconds)

    hold(0.1, PAD_A)
    assert player.screen == "level"
    player.wait_for_go()
    x, y = player.ship
    hold(0.2, axes=(1, 0))
    hold(0.2, PAD_SHOULDER, axes=(0, -1))
    assert player.ship == pytest.approx([x + 12 * STRIDE, y + 6 * STRIDE], abs=STRIDE)
    hold(0.1, PAD_START)
    player.tab.unplug_gamepad()
    player.frames()
    assert player.screen == "pause"


def test_sound_is_heard_to_follow_its_switch(player):
    def listen(seconds):
        player.page.wait_for_function(f"heard.seconds >= {seconds}", polling=20)
        return player.page.evaluate("heard.peak")

    def reset_meter():
        player.page.evaluate("heard = { peak: 0, seconds: 0 }")

    def peak_of_a_countdown():
        reset_meter()
        listen(0.5)  # what was already on its way
        reset_meter()
        player.press("Escape")
        player.wait_for_go()
        peak = listen(1)
        player.press("Escape")
        return peak

    player.press("Enter", "ArrowLeft", "Escape")
    assert peak_of_a_countdown() > 0.02
    player.tap("sound")
    assert peak_of_a_countdown() == 0
    player.tap("sound")
    assert peak_of_a_countdown() > 0.02


def test_the_live_region_announces_each_screen(player):
    said = [player.announcement]
    for control in "help", "close", "lab", "head-on-1-2":
        player.tap(control)
        said.append(player.announcement)
    assert said == ["Two-Body Dodge", "How to play", "Two-Body Dodge", "Lab", "Head-on, 1 and 2"]
