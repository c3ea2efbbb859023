"""Shots from pooltool 0.6: a `System`, or the JSON or msgpack file that it saved. pooltool is not imported.

Its long side is its y axis, so everything is given a quarter turn: our x is its y, and our y is the width
less its x.
"""

import json
import warnings
from collections.abc import Iterator
from math import dist, hypot
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import msgpack
import numpy as np
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    model_validator,
)

from cuehall.errors import read_as
from cuehall.files.documents import Document, Unreadable
from cuehall.messages import Point
from cuehall.physics.strike import MAX_TIPS, TIP
from cuehall.shots.kernel_input import GRAVITY
from cuehall.shots.shot import Shot, balls_of
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import NO_SQUIRT, pooltool_constants
from cuehall.tables.geometry import TABLES

AGREES = 0.005
"""m. Ordinary shots end closer than this to where pooltool's default models leave them."""
_POCKETED = 4
"""One of pooltool's states of motion."""

Vector = Annotated[tuple[float, float, float], BeforeValidator(lambda array: np.asarray(array).tolist())]


class _Part(BaseModel):
    """As much of one of pooltool's objects as a shot needs. A file has the same names as the object."""

    model_config = ConfigDict(from_attributes=True, allow_inf_nan=False)


class _State(_Part):
    rvw: Annotated[tuple[Vector, Vector, Vector], BeforeValidator(lambda array: np.asarray(array).tolist())]
    """Place, velocity and spin."""
    s: int


class _History(_Part):
    states: list[_State]

    @model_validator(mode="before")
    @classmethod
    def _unzipped(cls, given: object) -> object:
        """In msgpack it is three arrays (rvw, s and time), or nothing if it is empty."""
        match given:
            case None:
                return {"states": []}
            case [[*rvws], [*motions], _]:
                return {"states": [{"rvw": rvw, "s": s} for rvw, s in zip(rvws, motions, strict=True)]}
        return given


class _Params(_Part):
    m: PositiveFloat
    R: PositiveFloat
    u_s: float
    u_r: float
    u_sp_proportionality: float
    e_b: PositiveFloat
    e_c: float
    f_c: float
    g: float


class _Ball(_Part):
    state: _State
    history: _History
    params: _Params


class _CueSpecs(_Part):
    M: PositiveFloat
    end_mass: NonNegativeFloat


class _Stroke(_Part):
    V0: float
    phi: float
    theta: float
    a: float
    b: float
    cue_ball_id: str


class _Cue(_Stroke):
    specs: _CueSpecs


class _Agent(_Part):
    initial: Any = None


class _Event(_Part):
    event_type: str
    agents: list[_Agent] = Field(min_length=1)


class _Segment(_Part):
    p1: Vector
    p2: Vector


class _Segments(_Part):
    linear: dict[str, _Segment]


class _Table(_Part):
    table_type: str
    cushion_segments: _Segments


class _System(_Part):
    cue: _Cue
    table: _Table
    balls: dict[str, _Ball]
    events: list[_Event] = []

    def is_as_played(self) -> bool:
        """Whether it was simulated, and neither the stroke nor a ball's place has been changed since."""
        blows = (event.agents[0].initial for event in self.events if event.event_type == "stick_ball")
        played = read_as(_Stroke, next(blows, None) or self.cue, "the stroke in its events")
        return all(getattr(played, name) == getattr(self.cue, name) for name in _Stroke.model_fields) and all(
            ball.history.states[-1:] == [ball.state] for ball in self.balls.values()
        )


def from_pooltool(system: object) -> Shot:
    """The shot of a pooltool `System`, or of the path of a file that it saved, as it was before the stroke.

    A system that was played and then given another stroke or position starts where its balls lie now.
    A ValueError names what cannot be converted, and a warning what will play differently here.
    """
    if not isinstance(system, str | PathLike):
        shot, remarks = converted(system)
    else:
        try:
            shot, remarks = converted(_read(Path(system)))
        except ValueError as error:
            raise ValueError(f"{system}: {error}") from None
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return shot


def _read(path: Path) -> object:
    """As in pooltool, the file's name tells its format."""
    suffix = path.suffix.lower()
    if suffix not in (".json", ".msgpack"):
        raise ValueError("should be a .json or .msgpack file that a pooltool System saved")
    content = path.read_bytes()
    try:
        return json.loads(content) if suffix == ".json" else msgpack.unpackb(content, object_hook=_array)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise ValueError(f"not valid {suffix[1:]}: {error}") from None


def read_packed(path: Path) -> Iterator[Document | Unreadable]:
    """A msgpack file's one object, as `read_documents` gives those of a JSON file."""
    try:
        system = _read(path)
    except ValueError as error:
        yield Unreadable(1, str(error))
        return
    yield Document(1, system) if isinstance(system, dict) else Unreadable(1, "not a pooltool System")


def _array(fields: dict[Any, Any]) -> object:
    """msgpack-numpy's arrays and scalars. Its own decoder would unpickle whatever a file asked for."""
    if b"nd" not in fields:
        return fields
    return np.frombuffer(fields[b"data"], fields[b"type"]).reshape(fields.get(b"shape", ())).tolist()


def is_system(document: dict[str, Any]) -> bool:
    """Whether a file's object is pooltool's. No shot has one of these keys."""
    return "multisystem" in document or isinstance(document.get("cue"), dict)


def converted(given: object) -> tuple[Shot, list[str]]:
    """The shot, and remarks on what will play differently here."""
    if hasattr(given, "multisystem") or (isinstance(given, dict) and "multisystem" in given):
        raise ValueError("this is a MultiSystem; give one of its systems")
    system = read_as(_System, given, "a pooltool System")
    table, length, width, nose_height = _measures(system.table)
    played = system.is_as_played()
    starts = {name: ball.history.states[0] if played else ball.state for name, ball in system.balls.items()}
    balls = {name: ball for name, ball in system.balls.items() if starts[name].s != _POCKETED}
    if (struck := system.cue.cue_ball_id) not in balls:
        raise ValueError(f"cue.cue_ball_id: {struck[:40]!r} is not on the table")
    params, names = balls[struck].params, _names(table, [struck, *balls])
    for name, ball in balls.items():
        if ball.params != params:
            raise ValueError(
                f"balls.{name}.params: differ from the cue ball's, but cuehall needs all balls to be alike"
            )
        if name != struck and np.any(starts[name].rvw[1:]):
            raise ValueError(f"balls.{name}: is moving, but only the cue ball can start in motion")

    def place(state: _State) -> Point:
        return state.rvw[0][1], width - state.rvw[0][0]

    shot = Shot.from_dict(
        {
            "table": table,
            "size": {"length": length, "width": width, "ball": 2 * params.R},
            "balls": {names[name]: place(starts[name]) for name in balls},
            "cue_ball": names[struck],
            "physics": _physics(params, system.cue.specs, nose_height),
            **_start(system.cue, starts[struck], params),
        }
    )
    if shot.geometry == TABLES[table]:
        shot = shot.model_copy(update={"size": None})

    remarks = [f"ball {name!r} was renamed to {ours!r}" for name, ours in names.items() if name != ours]
    if table == "pool":
        remarks.append(
            "pooltool's pockets and rounded jaws are not converted, so WPA pockets are used instead"
        )
    elif played and (shot.stroke or shot.launch):
        final = simulate(shot).final
        if (apart := max(dist(final[names[name]], place(balls[name].state)) for name in balls)) > AGREES:
            remarks.append(
                f"a ball ends {100 * apart:.1f} cm from where pooltool left it: either the shot is "
                "very sensitive, or it used non-default pooltool models, which cuehall does not have"
            )
    return shot, remarks


def _measures(table: _Table) -> tuple[str, float, float, float]:
    """Our table's name, its length and width, and the nose's height."""
    name = {"billiard": "carom", "pocket": "pool"}.get(table.table_type)
    if name is None:
        raise ValueError(f"table: is of the type {table.table_type[:40]!r}, but should be billiard or pocket")
    noses = table.cushion_segments.linear
    # pooltool takes a table's measures from the segments of these names.
    if not {"3", "9", "12", "18"} <= noses.keys() or (name == "carom" and len(noses) != 4):
        raise ValueError("table: has custom cushions, which cannot be converted")
    if noses["3"].p1[0] or noses["18"].p1[1]:
        raise ValueError("table: its playing surface must have a corner at the origin")
    return name, noses["9"].p1[1], noses["12"].p1[0], noses["3"].p1[2]


def _names(table: str, theirs: list[str]) -> dict[str, str]:
    """A ball whose name our table lacks takes the first that is free."""
    known = balls_of(table)
    if len(set(theirs)) > len(known):
        raise ValueError(
            f"balls: there are {len(set(theirs))}, but the {table} table has at most {len(known)}"
        )
    free = (name for name in known if name not in theirs)
    return {name: name if name in known else next(free) for name in dict.fromkeys(theirs)}


def _physics(params: _Params, cue: _CueSpecs, nose_height: float) -> dict[str, float | bool]:
    heavier = params.g / GRAVITY
    mass_ratio = min(params.m / cue.end_mass, NO_SQUIRT) if cue.end_mass else NO_SQUIRT
    return pooltool_constants(nose_height / params.R - 1, mass_ratio, params.e_b) | {
        "sliding_friction": params.u_s * heavier,
        "rolling_friction": params.u_r * heavier,
        "spin_deceleration": 2.5 * params.u_sp_proportionality * params.g,
        "cushion_restitution": params.e_c,
        "cushion_friction": params.f_c,
        "ideal_cue": True,
    }


def _start(cue: _Cue, ball: _State, params: _Params) -> dict[str, object]:
    """As in pooltool, the cue strikes only a ball that is at rest."""
    _, (vx, vy, _), (wx, wy, wz) = ball.rvw
    if any((vx, vy, wx, wy, wz)):
        return {"launch": {"velocity": (vy, -vx), "spin": (wy, -wx, wz)}}
    if cue.V0 <= 0:
        return {}
    if (offset := hypot(cue.a, cue.b)) > MAX_TIPS * TIP + 1e-12:
        raise ValueError(
            f"cue: strikes {offset:.3g} R from the centre, but the limit is {MAX_TIPS * TIP:g} R"
        )
    # V0 is the cue's own speed, and the blow is elastic (Alciatore's technical proof A.30).
    speed = 2 * cue.V0 / (1 + params.m / cue.specs.M + 2.5 * offset**2)
    stroke = {"aim": (cue.phi - 90) % 360, "speed": speed, "side": 0 - cue.a / TIP, "follow": cue.b / TIP}
    return {"stroke": stroke | {"elevation": cue.theta}}
