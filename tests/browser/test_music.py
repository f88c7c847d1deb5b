"""The music in the page, which Web Audio decodes and mixes away from the main thread."""

import pytest

from game.ui.audio.tunes import TUNES
from tests.browser.player import Player
from tests.browser.test_offline import visit_and_keep

NOTE_LOOPS = """
    window.loops = [];
    window.screensAtFetch = [];
    const realFetch = fetch;
    window.fetch = (url, ...rest) => {
        if (String(url).endsWith(".ogg")) screensAtFetch.push(document.body.dataset.screen);
        return realFetch(url, ...rest);
    };
    const { start, connect } = AudioBufferSourceNode.prototype;
    Object.assign(AudioBufferSourceNode.prototype, {
        connect(target) {
            this.volume = target.gain;
            return connect.call(this, target);
        },
        start(when, offset) {
            if (this.volume) loops = [...loops.slice(-2), Object.assign(this, { when, offset })];
            start.call(this, when, offset);
        },
    });
"""
DEVICE = {"viewport": (640, 400), "init_script": NOTE_LOOPS}

# Records the layers on the audio thread while the main thread does nothing but wait.
SILENT_BLOCKS_DURING_A_STALL = """async () => {
    const [bed] = loops, { context } = bed;
    const code = `registerProcessor("gaps", class extends AudioWorkletProcessor {
        process([[left]]) {
            this.port.postMessage([currentTime, Boolean(left?.some((sample) => sample))]);
            return true;
        }
    })`;
    await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(code)}`);
    const meter = new AudioWorkletNode(context, "gaps", { numberOfOutputs: 0 });
    AudioNode.prototype.connect.call(bed, meter);
    await new Promise((resolve) => (meter.port.onmessage = ({ data }) => data[1] && resolve()));
    const start = context.currentTime, blocks = [];
    while (context.currentTime < start + 0.5);
    await new Promise((resolve) => (meter.port.onmessage = ({ data: [time, sounded] }) => {
        if (time > start + 0.5) resolve();
        else blocks.push(sounded);
    }));
    return [blocks.length, blocks.filter((sounded) => !sounded).length];
}"""

# The largest difference, for each layer, between one turn of the bed and a turn minutes later.
DRIFT = """async (turns) => {
    const [{ buffer, loopStart, loopEnd }] = loops;
    const turn = Math.round((loopEnd - loopStart) * buffer.sampleRate), differences = [];
    for (const { loopStart, loopEnd, offset } of loops) {
        const context = new OfflineAudioContext(1, turns * turn, buffer.sampleRate);
        const copy = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
        copy.connect(context.destination);
        copy.start(0, offset);
        const samples = (await context.startRendering()).getChannelData(0);
        const last = samples.subarray((turns - 1) * turn);
        differences.push(last.reduce((most, x, i) => Math.max(most, Math.abs(x - samples[i])), 0));
    }
    return differences;
}"""

LOUDNESS_BY_SECOND = """(buffer) => [0, 1].flatMap((side) => [0, 1, 2, 3, 4].map((second) => {
    const rate = buffer.sampleRate;
    const samples = buffer.getChannelData(side).subarray(second * rate, (second + 1) * rate);
    return Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / rate);
}))"""


def wait_for_music(player, tune):
    end = sum(TUNES[tune].loops[0])
    playing = f"Math.abs(loops[0]?.loopEnd - {end}) < 1e-6 && loops[0].volume.value > 0.3"
    for _ in range(300):
        player.frames(1, 0.05)
        if player.page.evaluate(playing):
            return
        player.page.wait_for_timeout(30)
    pytest.fail(f"{tune} did not start")


@pytest.fixture
def listening(player):
    player.tap("observe")
    wait_for_music(player, "title")
    return player


def test_a_long_frame_cannot_break_the_music(listening):
    blocks, silent = listening.page.evaluate(SILENT_BLOCKS_DURING_A_STALL)
    assert (blocks > 150, silent) == (True, 0)


def test_the_layers_repeat_to_the_sample(listening):
    assert listening.page.evaluate("new Set(loops.map(({ when }) => when)).size") == 1
    assert listening.page.evaluate(DRIFT, 4) == pytest.approx([0, 0, 0], abs=1e-3)


def test_the_tune_changes_with_the_screen_and_a_hidden_tab_has_none(listening):
    listening.tab.run("back().music = 'waltz'")
    wait_for_music(listening, "waltz")
    for hidden, state in ("true", "suspended"), ("false", "running"):
        listening.page.evaluate(f"""
            Object.defineProperty(document, "hidden", {{ value: {hidden}, configurable: true }});
            document.dispatchEvent(new Event("visibilitychange"));
        """)
        listening.page.wait_for_function(f"loops[0].context.state === '{state}'", polling=20)


def test_a_slowed_sky_changes_the_mix_without_restarting_a_layer(listening):
    listening.tab.run("back().music = 'boss-2'; music = app.session.speaker.music")
    wait_for_music(listening, "boss-2")
    began = listening.page.evaluate("loops.map(({ when }) => when)")
    for _ in range(15):
        listening.tab.run("music.slowed = True")
        listening.frames(1, 0.05)
    listening.page.wait_for_function(
        "Math.abs(loops[0].volume.value / loops[2].volume.value - 0.25) < 0.01", polling=20
    )
    assert listening.page.evaluate("loops.map(({ when }) => when)") == began
    listening.tab.run("music.slowed = False; graze = app.session.speaker._banks['graze'][0]")
    listening.tab.run("from game.ui.audio.speaker import _at_half_speed")
    assert listening.value("_at_half_speed(graze).get_length() / graze.get_length()") == 2


def test_a_browser_with_no_vorbis_plays_the_same_samples(listening):
    """Safari before 18.4."""
    listening.page.evaluate("""window.decodedByBrowser = loops[0].buffer;
        loops[0].context.decodeAudioData = () => Promise.reject(null); 0""")
    try:
        for tune in "waltz", "title":
            listening.tab.run(f"back().music = {tune!r}")
            wait_for_music(listening, tune)
    finally:
        listening.page.evaluate("delete loops[0].context.decodeAudioData")
    assert listening.page.evaluate("loops[0].buffer !== decodedByBrowser")
    ours, theirs = (
        listening.page.evaluate(f"({LOUDNESS_BY_SECOND})({buffer})")
        for buffer in ("loops[0].buffer", "decodedByBrowser")
    )
    assert ours == pytest.approx(theirs, rel=0.02)


def test_with_no_vorbis_a_tune_that_comes_late_in_a_run_waits_for_a_pause(listening):
    listening.page.evaluate("""loops[0].context.decodeAudioData = () =>
        new Promise((_, refuse) => setTimeout(() => refuse((window.refused = true)), 500)); 0""")
    try:
        listening.tab.run("app.session.navigator.go('campaign')")
        listening.wait(1)
        listening.page.wait_for_function("window.refused", polling=20)
        listening.wait(0.5)
        assert listening.value("app.session.speaker.music._playing") is None
        listening.press("Escape")
        listening.wait_until("app.session.speaker.music._playing", seconds=30)
    finally:
        listening.page.evaluate("delete loops[0].context.decodeAudioData")


def test_music_is_fetched_after_the_first_frame_and_is_kept_offline(new_tab):
    tab = new_tab(offline_support=True, **DEVICE)
    visit_and_keep(tab)
    tab.server.stop()
    tab.page.reload()
    player = Player(tab)
    player.tap("observe")
    wait_for_music(player, "title")
    assert tab.page.evaluate("screensAtFetch.length > 0 && screensAtFetch.every(Boolean)")


def test_a_rattle_flows_through_the_mixer_of_the_page(listening):
    listening.tab.run("speaker = app.session.speaker")
    assert listening.value("speaker.rattles([n / 2000 for n in range(500)])")
    listening.tab.wait_until("speaker.update(0) or not speaker._rattle._unplayed")
