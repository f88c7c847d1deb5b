"""The notes of every tune but the bosses'.

Each melody opens with the same motif: up a fifth, then a step down, like a thrown ball.
The drone and the pulse hold the tonic and its fifth, as a pedal under the changing chords.
"""

from tools.music import instruments as play
from tools.music.notation import Arrangement, Part

PAD = "1234"

TITLE = Arrangement(
    chords="Cadd9 Am7 Fmaj7 Gsus  Cadd9 Am7 Dm9 Gsus  Fmaj7 C/E Dm9 Am7  Fmaj7 Em7 Dm9 Gsus",
    parts=(
        Part(
            play.celesta,
            """C5 - G5 - - - F5 E5 | E5 - - - - - C5 D5 | E5 - A5 - - - G5 E5 | D5 - - . |
            C5 - G5 - - - F5 E5 | E5 - - - - - G5 A5 | C6 - A5 - - - F5 E5 | D5 - - . |
            . | . | . | . | F5 - C6 - - - B5 A5 | G5 - - - - - E5 G5 | F5 - E5 - - - C5 - | D5""",
            -1,
            reverb=0.55,
            echo=0.3,
        ),
        Part(
            play.flute,
            "A4 - E5 - - - D5 C5 | G4 - - C5 | F5 - - E5 D5 - C5 D5 | E5 - - .",
            -3,
            pan=0.2,
            reverb=0.5,
            bars=range(8, 12),
        ),
        Part(play.electric_piano, "1 2 3 4 - 3 2 - | 1 2 3 4 - 2 3 -", -5, pan=-0.3, echo=0.3),
        Part(play.strings, PAD, -6, reverb=0.6),
        Part(play.upright, "0 - - - - - - 0", -5, reverb=0.05),
    ),
    drums={"kick": "o......o..o.....", "shaker": "..o...x...o...xo"},
    drums_loudness=-14,
    pulse=Part(play.kalimba, "C4 G4 C5 G4 C4 G4 D5 G4", 0, echo=0.3),
    pulse_drums={"tom": "x..o....x..o...."},
)

WALTZ = Arrangement(
    chords="""C Cmaj7 Am7 Am7 F Dm7 Gsus G  C Cmaj7 Am7 C/E Dm7 G C C
    Fmaj7 G/F Em7 Am7 Dm7 G Cmaj7 C  F G/F C/E Am7 Dm7 Dm7 Gsus G""",
    parts=(
        Part(
            play.celesta,
            """C5 - G5 | G5 - - F5 E5 - | E5 - C5 | A4 - . | A4 C5 F5 | A5 - - G5 F5 - |
            G5 - C5 | D5 - . | C5 - G5 | G5 - - A5 B5 - | C6 - A5 | G5 - E5 |
            F5 - - E5 D5 - | B4 D5 G5 | C5 | . """,
            0,
            reverb=0.45,
            bars=range(16),
        ),
        Part(
            play.flute,
            """F4 - C5 | D5 - - C5 B4 - | B4 - G5 | E5 - . | D5 - A5 | G5 - - F5 D5 - | E5 |
            . E5 G5 | A5 - C6 | B5 - - A5 G5 - | G5 - E5 | C5 D5 E5 | F5 - A4 | C5 - F5 | D5 |
            - - . """,
            -1,
            reverb=0.45,
            bars=range(16, 32),
        ),
        Part(play.harp, "1 2 3 4 3 2", -9, pan=0.45, octave=1, bars=range(24, 32)),
        Part(play.pizzicato, ". 123 123", -6, pan=-0.3),
        Part(play.strings, PAD, -10, reverb=0.6, bars=range(8, 32)),
        Part(play.upright, "0 - .", -3, reverb=0.1),
    ),
    drums={"kick": "o.....", "shaker": "..x.x.|..x.xo"},
    drums_loudness=-13,
    swing=0.04,
    pulse=Part(play.marimba, "C4 G4 C5 G4 C5 G4", 0, pan=0.3),
    pulse_drums={"tom": "x.....|x....o", "rim": "..o.o."},
)

COMET = Arrangement(
    chords="Dm9 Dm9 G/D G/D Fmaj7 Cadd9 G Am7  Fmaj7 G Am7 Cadd9 Fmaj7 G Dm9 Am7",
    parts=(
        Part(
            play.flute,
            """D5 - - A5 - - - - | - - G5 - F5 - E5 F5 | D5 - - B4 - - - - | - . |
            F5 - - C6 - - - - | - - B5 - G5 - E5 G5 | D5 - - - - - B4 D5 | E5 - - . |
            A5 - - G5 - - A5 - | B5 - - G5 - - D5 - | E5 - - A5 - - C6 - | G5 - - . |
            A5 - - G5 - - F5 - | G5 - - D5 - - B4 - | D5 | - . """,
            -2,
            reverb=0.5,
            echo=0.35,
        ),
        Part(play.synth_pluck, "1 2 4 1 2 4 3 2 1 2 4 1 2 4 3 4", -5, pan=-0.25, echo=0.5),
        Part(play.celesta, ". | . . . . . . . . 4 3 2 1 . . . .", -10, 0.5, 0.6, 0.5, octave=2),
        Part(play.strings, PAD, -8, reverb=0.6),
        Part(play.synth_bass, "0 - - 0 - - 0 -", -3, reverb=0.03),
    ),
    drums={"kick": "x.....x.....o...", "snare": "........x.......", "hat": "..x...o...x...xo"},
    pulse=Part(play.marimba, "D4 . D5 A4 . D5 A4 . D4 . D5 A4 . D5 A4 D5", 0, pan=0.3),
    pulse_drums={"tom": "x..o..x.x..o..o.", "shaker": "xoxoxoxoxoxoxoxo"},
)

STORM = Arrangement(
    chords="""Em Em Fmaj7 Em Em Em Dm/E Fmaj7  Em Em Fmaj7 Em Cmaj7 Am Fmaj7 Fmaj7
    Am G6 Fmaj7 Em Am G6 Fmaj7 Dm/E""",
    parts=(
        Part(
            play.horn,
            """. | . | . | . | E4 - - B4 - - A4 G4 | B4 - - . | A4 - - F4 - - D4 F4 | E4 - - . |
            E4 - - B4 - - A4 G4 | B4 - - - - - D5 E5 | F5 - - E5 - - C5 - | B4 - - . |
            G4 - - B4 - - E5 - | E5 - - D5 - - C5 - | A4 | - . |
            A4 - - E5 - - D5 C5 | D5 - - B4 - - G4 - | A4 - - C5 - - F5 - | E5 - - . |
            A4 - - E5 - - G5 A5 | G5 - - E5 - - D5 - | C5 - - A4 - - C5 - | A4 - F4 -""",
            -2,
            reverb=0.35,
            echo=0.3,
        ),
        Part(play.synth_pluck, "123 . . 123 . . 234 . | . 123 . 123 . . 234 .", -7, -0.3, echo=0.5),
        Part(play.harp, "4 3 2 1 4 3 2 1 4 3 2 1 4 3 2 3", -11, 0.4, octave=1, bars=range(16, 24)),
        Part(play.strings, PAD, -9, reverb=0.5),
        Part(play.synth_bass, "0 - 0 0 0 - 0 0 0 - 0 0 0 - 0 0", -2, reverb=0.02),
    ),
    drums={
        "kick": "x...x...x...x...",
        "snare": "....x.......x...|....x.......x..o",
        "hat": "..x...x...x...xo",
    },
    drums_loudness=-4,
    pulse=Part(play.synth_pluck, "E4 E5 B4 E4 E5 B4 E4 E5 B4 E4 E5 B4 E4 E5 B4 E5", 0, pan=0.3),
    pulse_drums={"tom": "x..x..x...x..o..|x..x..x...x.oxox", "shaker": "xoxoxoxoxoxoxoxo"},
)

WORLD_1 = Arrangement(
    chords="G G Fadd9 C G Em7 Fadd9 Gsus  Cadd9 G Am7 Em7 Cadd9 Dm7 Fadd9 Gsus",
    parts=(
        Part(
            play.marimba,
            """G4 . D5 - . C5 B4 . | D5 - B4 G4 - . . . | A4 . C5 - . F5 G5 . | E5 - - . |
            G4 . D5 - . C5 B4 . | D5 - E5 G5 - . E5 D5 | C5 . A4 - . G4 A4 C5 | D5 - - . |
            E5 . G5 - . E5 D5 . | B4 - D5 - . . . . | C5 . E5 - . A5 G5 . | E5 - - . |
            E5 . G5 - . A5 G5 E5 | F5 - D5 - . C5 A4 . | C5 - A4 - . G4 F4 A4 | G4 - - . """,
            0,
            echo=0.2,
        ),
        Part(play.flute, "4 - - 3 | 3 - 2 -", -10, 0.35, 0.6, octave=1, bars=range(8, 16)),
        Part(play.electric_piano, "123 - . 123 - - . . | . 123 - . 234 - - .", -5, pan=-0.3),
        Part(play.strings, PAD, -13, reverb=0.6),
        Part(play.upright, "0 - - 0 . . 0 .", -3, reverb=0.05),
    ),
    drums={"kick": "x..o....", "rim": "..o...x.", "shaker": "xoxoxoxo"},
    drums_loudness=-10,
    swing=0.1,
    pulse=Part(play.pizzicato, "G3 D4 G4 D4 G3 D4 G4 A4", 0, pan=0.3),
    pulse_drums={"tom": "x..o.x..|x..o.xoo"},
)

WORLD_2 = Arrangement(
    chords="""Fmaj7 G/F Fmaj7 G/F Am7 Cadd9 Dm9 Gsus
    Dm9 Am7 Fmaj7 Cadd9 Dm9 Am7 G/F G/F""",
    parts=(
        Part(
            play.flute,
            """F4 - - C5 - - | B4 - - - A4 G4 | A4 - C5 E5 - - | D5 - - - - . |
            A4 - - E5 - - | D5 - - - E5 G5 | F5 - E5 C5 - A4 | D5 - - - - . |
            . | . | . | . | D5 - - A5 - - | G5 - - E5 - C5 | B4 - - D5 - B4 | G4 - - - . . """,
            -2,
            reverb=0.6,
        ),
        Part(
            play.celesta,
            "D5 - - A5 - - | G5 - E5 C6 - - | A5 - G5 E5 - C5 | D5 - E5 G5 - -",
            -2,
            pan=0.2,
            reverb=0.6,
            echo=0.3,
            bars=range(8, 12),
        ),
        Part(play.harp, "1 2 3 4 3 2 | 1 3 2 4 2 3", -3, pan=-0.3, reverb=0.45),
        Part(play.strings, PAD, -7, reverb=0.7),
        Part(play.upright, "0 - - - - 0", -5, reverb=0.1),
    ),
    drums={"kick": "o....o", "shaker": ".o.x.o"},
    drums_loudness=-15,
    pulse=Part(play.kalimba, "F4 C5 F5 C5 G5 C5 F4 C5 F5 C5 G5 C5", 0, pan=0.35),
    pulse_drums={"tom": "x.ox..|x.ox.o"},
)

WORLD_3 = Arrangement(
    chords="Am7 Am7 Dm9 Dm9 Fmaj7 Em7 Am7 Am7  Dm9 G6 Cmaj7 Fmaj7 Dm9 Em7 Fmaj7 Em7",
    parts=(
        Part(
            play.electric_piano,
            """. A4 E5 - - - D5 C5 | D5 E5 - - - . . . | . D5 A5 - - - G5 F5 | E5 - - . |
            . C5 E5 G5 A5 - G5 E5 | G5 - - E5 D5 - B4 G4 | A4 | . |
            . A4 D5 E5 F5 - A5 - | G5 - - E5 - - D5 - | . G4 B4 C5 E5 - G5 - | E5 - - C5 - - A4 - |
            . D5 A5 - - - G5 F5 | G5 - E5 - D5 - B4 - | C5 - - A4 - - C5 - | B4 - - . """,
            -1,
            pan=0.15,
            reverb=0.4,
            echo=0.35,
        ),
        Part(play.electric_piano, "123 - - 1234 - - - . | 123 - - - - 234 - -", -5, pan=-0.35),
        Part(play.celesta, ". | . | . | . . . . . 4 3 2", -9, 0.5, 0.7, 0.4, octave=1),
        Part(play.strings, PAD, -12, reverb=0.7, bars=range(8, 16)),
        Part(play.upright, "0 - - 0 - 0 - . | 0 - - - . 0 - 0", -2, reverb=0.03),
    ),
    drums={"kick": "x..o.x..|x....x.o", "snare": "..o...o.", "hat": "xoxoxoxo"},
    drums_loudness=-6,
    swing=0.14,
    pulse=Part(play.marimba, "A3 E4 A4 E4 A3 E4 G4 E4", 0, pan=0.3),
    pulse_drums={"tom": "xo..xo..", "rim": ".o.x.o.."},
)

WORLD_4 = Arrangement(
    chords="Dm7 Cadd9 Dm7 G/D Dm7 Cadd9 Fmaj7 Am7  G Am7 Fmaj7 Cadd9 G Fmaj7 Am7 Am7",
    parts=(
        Part(
            play.horn,
            """D4 - - A4 - - G4 - F4 - | G4 - - E4 - - - - . . | D4 - - A4 - - C5 - D5 - |
            B4 - - - . | D4 - - A4 - - G4 - F4 - | G4 - - C5 - - D5 - E5 - |
            F5 - - E5 - - C5 - A4 - | A4 - - - . | G4 - - D5 - - C5 - B4 - | C5 - - - . |
            A4 - - E5 - - D5 - C5 - | D5 - - - . | B4 - - D5 - - G5 - D5 - |
            E5 - - C5 - - A4 - C5 - | A4 | - . . . . """,
            -3,
            reverb=0.55,
        ),
        Part(play.kalimba, "1 3 4 2 3 4 1 4 2 3", -4, pan=-0.35, echo=0.25, octave=1),
        Part(play.pizzicato, ". 123 . . 123 . . 234 . .", -9, pan=0.35),
        Part(play.strings, PAD, -10, reverb=0.6),
        Part(play.upright, "0 - - 0 - - 0 - 0 -", -3, reverb=0.05),
    ),
    drums={"kick": "x..o..x...", "rim": "........x.|.....o..x.", "shaker": "xooxooxoxo"},
    pulse=Part(play.synth_pluck, "D4 A4 D5 D4 A4 D5 D4 A4 D4 A4", 0, pan=0.2, echo=0.3),
    pulse_drums={"tom": "x.ox.ox.x.|x.ox.oxoxo"},
)

WORLD_5 = Arrangement(
    chords="Am7 Fadd9 C Gsus Am7 Fadd9 Dm7 G  C C/E F Dm7 Am7 Fmaj7 Gsus G",
    parts=(
        Part(
            play.horn,
            """A4 - E5 - - - D5 C5 | C5 - - A4 | G4 - C5 - - - D5 E5 | D5 - - . |
            A4 - E5 - - - D5 C5 | C5 - F5 G5 | A5 - F5 - - - E5 C5 | D5 - - . |
            C5 - G5 - - - F5 E5 | E5 - - G5 | A5 - C6 - - - B5 A5 | F5 - - . |
            E5 - A5 - - - G5 E5 | E5 - C5 A4 | C5 - - D5 | B4 - - . """,
            -1,
            reverb=0.55,
            echo=0.2,
        ),
        Part(play.celesta, "4 2 3 1 4 2 3 4", -10, 0.45, 0.5, 0.3, octave=2, bars=range(8, 16)),
        Part(play.harp, "1 2 3 4 3 2 3 4 1 2 3 4 3 2 3 2", -7, pan=-0.4, reverb=0.4),
        Part(play.strings, PAD, -4, reverb=0.7),
        Part(play.synth_bass, "0 - - 0 0 - - 0", -4, reverb=0.05),
    ),
    drums={"kick": "x.....o.x.......", "snare": "............x...", "tom": "....|..............oo"},
    drums_loudness=-7,
    pulse=Part(play.pizzicato, "C4 . C4 G4 C5 . C4 G4 C4 . C4 G4 C5 . G4 C5", 0, pan=0.3),
    pulse_drums={"tom": "x.oox.o.x.oox.o.", "shaker": "xoxoxoxoxoxoxoxo"},
)

ENDLESS = Arrangement(
    chords="""Am Am Fmaj7 Fmaj7 Cadd9 Cadd9 G6 Em7  Am Am Fmaj7 Fmaj7 Cadd9 Cadd9 G6 Em7
    Dm9 Dm9 Am7 Am7 Fmaj7 Fmaj7 Gsus G""",
    parts=(
        Part(
            play.horn,
            """. | . | . | . | . | . | . | . |
            A4 - - E5 - - D5 - | C5 - D5 E5 - - . . | F4 - - C5 - - B4 - | A4 - - . |
            C5 - - G5 - - F5 - | E5 - D5 E5 - - G5 - | D5 - - B4 - - D5 - | E5 - - . |
            F5 - - E5 - - D5 - | A5 - - . | G5 - - E5 - - C5 - | E5 - - . |
            A4 - - C5 - - E5 - | A5 - - G5 - - E5 - | D5 | - - B4 - """,
            -2,
            reverb=0.4,
            echo=0.4,
        ),
        Part(
            play.celesta,
            "A5 - - E6 - - D6 - | C6 | . | . | G5 - - D6 - - C6 - | G5 | . | . ",
            -5,
            pan=0.3,
            reverb=0.6,
            echo=0.5,
            bars=range(8),
        ),
        Part(play.synth_pluck, "1 3 4 1 3 4 2 3 1 3 4 1 3 4 3 2", -5, pan=-0.3, echo=0.45),
        Part(play.strings, PAD, -8, reverb=0.6),
        Part(play.synth_bass, ". 0 . 0 . 0 . 0 | . . 0 - . . 0 - . . 0 - . 0 0 -", -3, reverb=0.02),
    ),
    drums={"kick": "x...x...x...x...", "snare": "....o.......o...", "hat": "..x...x...x..ox."},
    drums_loudness=-4,
    pulse=Part(play.marimba, "A4 A4 E5 A4 . A4 E5 . A4 A4 E5 A4 . A5 E5 .", 0, pan=0.35),
    pulse_drums={"tom": "...x..x....x..xo", "shaker": "xoxoxoxoxoxoxoxo"},
)

ARRANGEMENTS = {
    "title": TITLE,
    "waltz": WALTZ,
    "comet": COMET,
    "storm": STORM,
    "world-1": WORLD_1,
    "world-2": WORLD_2,
    "world-3": WORLD_3,
    "world-4": WORLD_4,
    "world-5": WORLD_5,
    "endless": ENDLESS,
}
