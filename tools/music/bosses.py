"""The bosses' tunes. Each plays its world's melody faster, over a running bass and heavy drums."""

from dataclasses import replace

from tools.music import instruments as play
from tools.music.arrangements import PAD, TITLE, WORLD_1, WORLD_2, WORLD_3, WORLD_4, WORLD_5
from tools.music.notation import Arrangement, Part

_THEME, _BRIDGE = range(16), range(16, 24)
_SHAKER = "xoxoxoxoxoxoxoxo"
_TITLE_OPENING = "|".join(TITLE.parts[0].score.split("|")[:8])


def _melody(arrangement: Arrangement) -> str:
    return arrangement.parts[0].score


def _with_fill(bar: str, fill: str) -> str:
    """Drums that break their pattern in every fourth bar."""
    return "|".join([bar, bar, bar, fill])


BOSS_1 = Arrangement(
    chords=f"{WORLD_1.chords}  Em7 F G G Em7 F Dm7 Gsus",
    parts=(
        Part(play.horn, _melody(WORLD_1), -2, echo=0.2, bars=_THEME),
        Part(play.marimba, _melody(WORLD_1), -6, pan=0.3, octave=1, bars=range(8, 16)),
        Part(
            play.horn,
            """E4 . B4 - . A4 G4 . | F4 . C5 - . B4 A4 . | G4 . D5 - . C5 B4 C5 | D5 - - . |
            E5 . B5 - . A5 G5 . | A5 - - G5 - - F5 - | F5 - - E5 - - C5 - | D5 - - .""",
            -2,
            echo=0.3,
            bars=_BRIDGE,
        ),
        Part(play.marimba, "1 3 4 1 3 4 1 3 4 1 3 4 2 3 4 3", -6, pan=-0.35),
        Part(play.electric_piano, ". 123 . 123 . 123 . 234", -9, pan=0.35),
        Part(play.strings, PAD, -11, reverb=0.5),
        Part(play.synth_bass, "0 0 0 0 0 0 1 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x...x...x...x...",
        "snare": _with_fill("....x.......x...", "....x.....o.xoxo"),
        "hat": "..x...x...x...x.",
    },
    drums_loudness=-4,
    pulse=replace(WORLD_1.pulse, score="G3 D4 G4 D4 G3 D4 G4 A4 G3 D4 G4 D4 G3 D4 A4 G4"),
    pulse_drums={"tom": "...x..x....x..x.", "shaker": _SHAKER},
)

BOSS_2 = Arrangement(
    chords=f"{WORLD_2.chords}  {WORLD_2.chords}",
    parts=(
        Part(play.horn, _melody(WORLD_2), -2, reverb=0.4),
        Part(play.horn, WORLD_2.parts[1].score, -3, reverb=0.4, octave=-1, bars=range(8, 12)),
        Part(play.horn, WORLD_2.parts[1].score, -2, reverb=0.4, bars=range(24, 28)),
        Part(play.flute, _melody(WORLD_2), -7, 0.3, 0.5, octave=1, bars=range(16, 32)),
        Part(play.harp, "1 2 3 4 3 2 1 3 4 3 4 2", -7, pan=-0.35),
        Part(play.pizzicato, "123 . 123 123 . 234", -8, pan=0.35),
        Part(play.strings, PAD, -9, reverb=0.5),
        Part(play.synth_bass, "0 - 0 0 - 0 | 0 - 0 0 0 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x..x..",
        "snare": _with_fill("...x..", "......x.oxox"),
        "tom": ".....o|..o..o",
        "hat": "xooxoo",
    },
    drums_loudness=-4,
    pulse=replace(WORLD_2.pulse, score="F4 C5 F5 C5 G5 C5"),
    pulse_drums={"tom": ".xo.xo", "shaker": "xoxoxoxoxoxo"},
)

BOSS_3 = Arrangement(
    chords=f"{WORLD_3.chords}  Am Am F F Dm7 Dm7 Em Em",
    parts=(
        Part(play.electric_piano, _melody(WORLD_3), -2, pan=0.15, echo=0.3, bars=_THEME),
        Part(play.horn, _melody(WORLD_3), -5, pan=-0.1, octave=-1, bars=_THEME),
        Part(
            play.horn,
            """A4 - - E5 - - D5 C5 | E5 - - . | F4 - - C5 - - B4 A4 | C5 - - . |
            D5 - - A5 - - G5 F5 | A5 - - F5 - - D5 - | E5 - - B5 - - A5 G5 | E5 - - .""",
            -2,
            echo=0.35,
            bars=_BRIDGE,
        ),
        Part(play.synth_pluck, "123 . . 123 . . 123 . . . 234 . 123 . . .", -7, -0.35, echo=0.45),
        Part(play.celesta, "4 3 2 1 4 3 2 3", -11, pan=0.45, octave=1, bars=range(8, 24)),
        Part(play.strings, PAD, -11, reverb=0.5),
        Part(play.synth_bass, "0 - 0 0 - 0 0 - 0 - 0 0 - 0 0 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x.o.......x.....|x.o.......xo....",
        "snare": _with_fill("....x..o.o..x...", "....x..o.o..xoxx"),
        "hat": "x.xox.x.x.xox.xo",
    },
    drums_loudness=-4,
    pulse=replace(WORLD_3.pulse, score="A3 E4 A4 E4 A3 E4 G4 E4 A3 E4 A4 E4 A4 E5 A4 E4"),
    pulse_drums={"tom": "...x..x.x.....xo", "shaker": _SHAKER},
)

BOSS_4 = Arrangement(
    chords=f"{WORLD_4.chords}  Dm7 Em7 F G Dm7 Em7 F Am",
    parts=(
        Part(play.horn, _melody(WORLD_4), -2, reverb=0.4, bars=_THEME),
        Part(play.flute, _melody(WORLD_4), -7, pan=0.3, octave=1, bars=range(8, 16)),
        Part(
            play.horn,
            """D4 - - A4 - - G4 - F4 - | E4 - - B4 - - A4 - G4 - | F4 - - C5 - - B4 - A4 - |
            G4 - - D5 - - C5 - B4 - | D5 - - A5 - - G5 - F5 - | E5 - - B5 - - A5 - G5 - |
            A5 - - F5 - - C5 - F5 - | E5 - - - .""",
            -2,
            reverb=0.4,
            bars=_BRIDGE,
        ),
        Part(play.kalimba, "1 3 4 2 3 4 1 4 2 3", -7, pan=-0.35, echo=0.25, octave=1),
        Part(play.synth_pluck, "123 . . 123 . . 234 . 123 .", -6, pan=0.35, echo=0.3),
        Part(play.strings, PAD, -10, reverb=0.5),
        Part(play.synth_bass, "0 0 0 0 0 0 0 0 1 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x..x..x...",
        "snare": _with_fill("........x.", "............x.o.xoxo"),
        "tom": "..o..o...o",
        "hat": "xooxooxoxo",
    },
    drums_loudness=-4,
    pulse=WORLD_4.pulse,
    pulse_drums={"tom": ".x..x..x..", "shaker": "xoxoxoxoxoxoxoxoxoxo"},
)

# After its own world's melody, the finale recalls each earlier world on that world's instrument,
# and then brings back the title's melody.
BOSS_5 = Arrangement(
    chords=f"""{WORLD_5.chords}  G G Fmaj7 G/F Am7 Am7 Dm7 Gsus
    Cadd9 Am7 Fmaj7 Gsus Cadd9 Am7 Dm9 Gsus""",
    parts=(
        Part(play.horn, _melody(WORLD_5), -1, reverb=0.45, echo=0.2, bars=_THEME),
        Part(play.flute, _melody(WORLD_5), -8, pan=0.3, octave=1, bars=range(8)),
        Part(play.marimba, _melody(WORLD_1), -1, echo=0.2, bars=range(16, 18)),
        Part(play.flute, "F4 - - C5 | B4 - - - - - A4 G4", -1, octave=1, bars=range(18, 20)),
        Part(
            play.electric_piano,
            ". A4 E5 - - - D5 C5 | D5 E5 - - - . . .",
            -1,
            echo=0.35,
            bars=range(20, 22),
        ),
        Part(play.horn, "D4 - - A4 - - G4 F4 | G4 - A4 - C5 - D5 -", -1, bars=range(22, 24)),
        Part(play.horn, _TITLE_OPENING, 0, reverb=0.5, bars=range(24, 32)),
        Part(play.celesta, _TITLE_OPENING, -4, 0.3, 0.5, 0.3, octave=1, bars=range(24, 32)),
        Part(play.synth_pluck, "1 2 3 4 3 2 3 4 1 2 3 4 3 2 3 2", -7, pan=-0.35, echo=0.4),
        Part(play.harp, "4 3 2 1 4 3 2 1 4 3 2 1 4 3 2 3", -11, 0.45, octave=1, bars=range(8, 16)),
        Part(play.strings, PAD, -7, reverb=0.6),
        Part(play.strings, PAD, -9, reverb=0.6, octave=1, bars=range(24, 32)),
        Part(play.synth_bass, "0 - 0 0 0 - 0 0 0 - 0 0 0 - 0 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x...x...x...x...",
        "snare": _with_fill("....x.......x...", "....x...o.o.xoxx"),
        "tom": "......o.......o.",
        "hat": "..x...xo..x...xo",
    },
    drums_loudness=-3,
    pulse=WORLD_5.pulse,
    pulse_drums=WORLD_5.pulse_drums,
)

BOSSES = {"boss-1": BOSS_1, "boss-2": BOSS_2, "boss-3": BOSS_3, "boss-4": BOSS_4, "boss-5": BOSS_5}
