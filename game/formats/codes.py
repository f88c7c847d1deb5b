"""Share codes for set-ups, experiments and replays: deflated JSON in an `envelope`."""

import json
import zlib
from dataclasses import asdict, dataclass, replace
from math import isfinite
from typing import Any

from game.formats.envelope import CodeError, seal, unseal
from game.formats.fields import Fields, UnknownNameError
from game.formats.inputs import pack_inputs
from game.formats.replay_table import replay_from_table, replay_to_table
from game.formats.scene_table import MAX_CAPTION, MAX_TITLE, Table, scene_from_table, scene_to_table
from game.physics.laws import LAWS
from game.play.challenge import Replay
from game.play.rules import RULES_VERSION
from game.play.scene import Scene

MAX_UNPACKED_BYTES = 200_000

# Deflate's preset dictionary, which keeps codes short. It is part of the format: never edit it.
_COMMON = (
    b'{"kind":"experiment","name":"","values":{"m1":,"m2":},"collisions":"normal"}'
    b'{"kind":"replay","rules":1,"course":"classic","first_stage":1,"layouts":[],"inputs":""}'
    b'"uniform_gravity":9.8,"wall":[{"from":[0,0],"to":[0,1]}],"title":"","ship_start":[0,'
    b'{"kind":"custom"{"kind":"observe","scene":{"mutual_gravity":1,"collisions":"componentwise",'
    b'"box":[400,400],"time_scale":0.4,"ball":[{"x":-100,"y":0,"vx":-500,"vy":-500,'
    b'"mass":100000000,"radius":20},{"x":100,"y":0,"vx":500,"vy":500,"mass":100000000,"radius":20}]}}'
)
_RAW_DEFLATE = -15


@dataclass(frozen=True)
class ViewSettings:
    """How the Lab shows a run. The Lab brings each number into its own range."""

    options: tuple[str, ...] = ()
    """The names of those that are on, such as "trails"."""
    chart: str = ""
    """The first plot on screen."""
    followed: float = 0
    """The ball that the camera follows, counted from 1."""
    zoom: float = 1.0
    pan_x: float = 0.0
    pan_y: float = 0.0
    yaw: float = 0.0
    """With `pitch`, how far a 3-D view has been turned, in radians."""
    pitch: float = 0.0
    speed: float = 1.0


@dataclass(frozen=True)
class SetUp:
    """A scene to watch or, with `dodge`, to play in Custom. With a `view`, it opens in the Lab."""

    scene: Scene
    dodge: bool = False
    view: ViewSettings | None = None


@dataclass(frozen=True)
class ExperimentValues:
    """A Lab experiment with its quantities as someone set them."""

    experiment: str
    values: dict[str, float]
    collisions: str = "normal"
    title: str = ""
    question: str = ""
    """With `title`, someone's own words in place of the experiment's."""
    view: ViewSettings | None = None


Shared = SetUp | ExperimentValues | Replay


def encode(shared: Shared) -> str:
    if (
        isinstance(shared, Replay)
        and shared.code
        and shared.challenge.rules.version < RULES_VERSION
    ):
        return shared.code
    text = json.dumps(_to_table(shared), separators=(",", ":"), ensure_ascii=False)
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_COMMON)
    tail = pack_inputs(shared.inputs) if isinstance(shared, Replay) else b""
    return seal(packer.compress(text.encode()) + packer.flush() + tail)


def decode(text: str) -> Shared:
    """What the code or link in `text` holds. Raises CodeError."""
    body = unseal(text)
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_COMMON)
    try:
        unpacked = unpacker.decompress(body, MAX_UNPACKED_BYTES + 1)
        if len(unpacked) > MAX_UNPACKED_BYTES:
            raise CodeError("oversized")
        shared = _from_table(json.loads(unpacked), unpacker.unused_data)
        return replace(shared, code=seal(body)) if isinstance(shared, Replay) else shared
    except CodeError:
        raise
    except UnknownNameError:  # the checksum was right, so it was not damaged
        raise CodeError("newer") from None
    except (zlib.error, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        raise CodeError("altered") from None


def _to_table(shared: Shared) -> Table:
    match shared:
        case SetUp(scene, view=ViewSettings() as view):
            return {"kind": "lab", "scene": scene_to_table(scene), "view": _view_to_table(view)}
        case SetUp(scene, dodge):
            return {"kind": "custom" if dodge else "observe", "scene": scene_to_table(scene)}
        case ExperimentValues(name, values, collisions, title, question, view):
            table = {"kind": "experiment", "name": name, "values": values, "collisions": collisions}
            table |= {key: text for key, text in (("title", title), ("question", question)) if text}
            return table | {"view": _view_to_table(view)} if view else table
        case Replay():
            return replay_to_table(shared)


def _from_table(table: Any, tail: bytes) -> Shared:
    match table:
        case {"kind": "observe" | "custom" as kind, "scene": scene}:
            return SetUp(scene_from_table(scene), dodge=kind == "custom")
        case {"kind": "lab", "scene": scene, "view": view}:
            return SetUp(scene_from_table(scene), view=_view_from_table(view))
        case {"kind": "experiment", "name": str(name), "values": dict(values)}:
            numbers = {key: float(value) for key, value in values.items()}
            law = table["collisions"]
            if law not in LAWS:
                raise CodeError("newer")
            if _is_name(name) and all(map(isfinite, numbers.values())):
                fields = Fields(table, tuple(table))
                words = (
                    fields.text("title", "", MAX_TITLE),
                    fields.text("question", "", MAX_CAPTION),
                )
                view = _view_from_table(table["view"]) if "view" in table else None
                return ExperimentValues(name, numbers, law, *words, view)
        case {"kind": "replay"}:
            return replay_from_table(table, tail)
        case {"kind": str(kind)} if kind not in ("observe", "custom", "lab", "experiment"):
            raise CodeError("newer")
    raise CodeError("altered")


def _view_to_table(view: ViewSettings) -> Table:
    usual = asdict(ViewSettings())
    return {key: value for key, value in asdict(view).items() if value != usual[key]}


def _view_from_table(table: Any) -> ViewSettings:
    """A setting that a later release has added is left out, since the run is the same without."""
    fields, usual = Fields(table, tuple(table)), asdict(ViewSettings())
    del usual["options"], usual["chart"]
    numbers = {key: fields.number(key, default) for key, default in usual.items()}
    options = tuple(map(str, table.get("options", ())))
    return ViewSettings(options, fields.text("chart", "", MAX_TITLE), **numbers)


def _is_name(text: str) -> bool:
    """Whether `text` is fit to show on the screen or in a terminal."""
    return len(text) <= 40 and text.isprintable()
