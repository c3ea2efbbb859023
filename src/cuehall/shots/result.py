"""What a shot did. Each part is read from the engine's log when it is first asked for."""

from functools import cached_property, lru_cache
from math import inf
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cuehall.disciplines.pool.referee import LOST, WON
from cuehall.disciplines.referee import FOULS
from cuehall.disciplines.verdict import Reading, Verdict
from cuehall.messages import Point
from cuehall.physics import state
from cuehall.physics.structs import Floats
from cuehall.shots.diagram.shapes import Sheet
from cuehall.shots.diagram.shot import draw
from cuehall.shots.documents import Contact, Impact, Kiss, ResultDocument, States
from cuehall.shots.kernel_input import name_of
from cuehall.shots.kernels import Judgement
from cuehall.shots.shot import Motion, Shot

_IMPACT_FIELDS = ["t", "ball", "hit", "x", "y", "speed"]


class Result:
    def __init__(
        self,
        shot: Shot,
        names: tuple[str, ...],
        elevation: float | None,
        judgement: Judgement,
        dropped: int,
        places: list[Any],
        tally: bytes,
        segments: bytes,
        contacts: bytes,
    ) -> None:
        """`names` gives the balls by number, `dropped` a bit for each, and `places` each one's last x and y.

        The bytes are copies of the engine's records, which NumPy reads by their types.
        """
        self.shot = shot
        self.elevation = elevation
        """Of the cue as it struck, in degrees; None for a shot with a launch."""
        self._names = names
        self._judgement = judgement
        self._dropped = dropped
        self._places = places
        self._tally_log = tally
        self._segment_log = segments
        self._contact_log = contacts
        self._final: dict[str, Point] | None = None

    @property
    def id(self) -> str | int | float | None:
        return self.shot.id

    @property
    def final(self) -> dict[str, Point]:
        """Where each ball that is still on the table came to rest."""
        if self._final is None:  # The lock of a cached_property would cost more than the work.
            final, places = self.shot.balls.copy(), iter(self._places)
            for name in self._names:
                final[name] = next(places), next(places)
            dropped = self._dropped
            while dropped:
                number = dropped.bit_length() - 1
                del final[self._names[number]]
                dropped ^= 1 << number
            self._final = final
        return self._final

    @property
    def verdict(self) -> Verdict | None:
        """By the rules of the shot's game; None if it has none."""
        discipline = self.shot.discipline
        return _verdict(self._judgement, discipline.pockets_balls) if discipline else None

    @property
    def first(self) -> str | None:
        """The first ball that the cue ball met."""
        return self._ball(self._tally["first_ball"])

    @property
    def kiss(self) -> Kiss | None:
        """The earliest one, on the carom table."""
        tally = self._tally
        if not tally["kiss"] or self.shot.table != "carom":
            return None
        balls = self._names[tally["kiss_ball"]], self._names[tally["kiss_hit"]]
        return Kiss(balls, (tally["kiss_x"], tally["kiss_y"]), tally["kiss_t"])

    @property
    def left_corners(self) -> set[str]:
        """For a shot with a `zone`: the balls that were outside the corner zones while they moved."""
        return self._balls_in("left_corners")

    @property
    def railed(self) -> set[str]:
        """On a table with pockets: the balls that met a cushion after the cue ball's first hit."""
        return self._balls_in("railed") if self.shot.geometry.pockets else set()

    @cached_property
    def reading(self) -> Reading:
        tally, counted = self._tally, np.flatnonzero(self._contacts["counted"])
        first, second = self._ball(tally["first"]), self._ball(tally["second"])
        return Reading(
            path=tuple(name_of(self._names, hit) for hit in self._contacts["hit"][counted].tolist()),
            contacts=tuple(counted.tolist()),
            first_ball=first,
            second_ball=second,
            cushions_before_first=tally["cushions_before_first" if first else "cushions"],
            miss=None if second or tally["miss"] == inf else tally["miss"],
        )

    @cached_property
    def impacts(self) -> list[Impact]:
        """Of all balls, in time order."""
        return self._impacts_in(self._contacts)

    @cached_property
    def steps(self) -> list[Impact]:
        """The cue ball's impacts that make up `reading.path`."""
        return self._impacts_in(self._contacts[self._contacts["counted"]])

    @cached_property
    def contacts(self) -> list[Contact]:
        """The same events as `impacts`, each with the ball's motion before and after it."""
        pocket_at, motions = self.shot.geometry.pocket_at, self._contacts[["before", "after"]].tolist()
        return [
            Contact(
                t=impact.t,
                ball=impact.ball,
                hit=impact.hit,
                pocket=pocket_at((impact.x, impact.y)) if impact.hit == "pocket" else None,
                position=(impact.x, impact.y),
                before=_motion(*before),
                after=_motion(*after),
            )
            for impact, (before, after) in zip(self.impacts, motions, strict=True)
        ]

    @cached_property
    def pocketed(self) -> list[str]:
        """In the order in which they dropped."""
        return [impact.ball for impact in self.impacts if impact.hit == "pocket"]

    @property
    def duration(self) -> float:
        """Seconds until no ball moves across the cloth."""
        return float(self._segments["t"][-1])

    @property
    def launch(self) -> Motion:
        """Of the cue ball."""
        first = self._segments[self._names.index(self.shot.cue_ball)]
        return _motion(*first[["vx", "vy", "wx", "wy", "wz"]].tolist())

    @cached_property
    def segments(self) -> dict[str, Floats]:
        """Each ball's motion, a row for each stretch: t, x, y, vx, vy, ax, ay, wx, wy, wz, dwx, dwy.

        A row holds from its t to the next one's, while wz fades to zero at `spin_deceleration`.
        """
        numbers, number_of = self._segments["ball"], self._names.index
        rows = self._segments.view(np.float64).reshape(len(numbers), -1)
        return {name: rows[numbers == number_of(name), 1:] for name in self.shot.balls}

    def positions(self, times: ArrayLike) -> dict[str, Floats]:
        """Each ball's (x, y) at these times: at rest after the end, and NaN once it is pocketed."""
        return {name: states.position for name, states in self.states(times).items()}

    def states(self, times: ArrayLike) -> dict[str, States]:
        """Each ball's position, velocity and spin at these times; all NaN once it is pocketed."""
        fading, states = self.shot.physics.spin_deceleration, {}
        moments = np.clip(np.asarray(times, dtype=np.float64), 0, np.finfo(np.float32).max)
        for name, segments in self.segments.items():
            rows = segments[np.searchsorted(segments[:, 0], moments, side="right") - 1]
            if name not in self.final:
                rows = np.where(moments[..., None] > segments[-1, 0], np.nan, rows)
            dt = moments[..., None] - rows[..., :1]
            side_spin = np.sign(rows[..., 9:10]) * np.maximum(np.abs(rows[..., 9:10]) - fading * dt, 0)
            states[name] = States(
                position=rows[..., 1:3] + (rows[..., 3:5] + 0.5 * rows[..., 5:7] * dt) * dt,
                velocity=rows[..., 3:5] + rows[..., 5:7] * dt,
                spin=np.concatenate([rows[..., 7:9] + rows[..., 10:12] * dt, side_spin], axis=-1),
            )
        return states

    def to_document(self) -> ResultDocument:
        return ResultDocument(**{name: getattr(self, name) for name in ResultDocument.model_fields})

    def to_dict(self) -> dict[str, Any]:
        """The result as plain JSON values."""
        return self.to_document().model_dump(mode="json")

    def save(self, path: str | PathLike[str]) -> None:
        """Write the shot's diagram to an .svg file, or to a .png one if matplotlib is installed."""
        Sheet([draw(self)]).save(Path(path))

    def __repr__(self) -> str:
        outcome = repr(self.verdict) if self.verdict else f"pocketed {self.pocketed}"
        return f"<Result: {len(self.impacts)} contacts in {self.duration:.1f} s, {outcome}>"

    def _repr_svg_(self) -> str:
        return Sheet([draw(self)]).svg()

    def _ball(self, number: int) -> str | None:
        return None if number == state.NOTHING else self._names[number]

    def _balls_in(self, bits: str) -> set[str]:
        return {name for number, name in enumerate(self._names) if self._tally[bits] >> number & 1}

    def _impacts_in(self, contacts: NDArray[np.void]) -> list[Impact]:
        names, columns = self._names, (contacts[field].tolist() for field in _IMPACT_FIELDS)
        return [
            Impact(t, names[ball], name_of(names, hit), x, y, speed)
            for t, ball, hit, x, y, speed in zip(*columns, strict=True)
        ]

    @cached_property
    def _contacts(self) -> NDArray[np.void]:
        return np.frombuffer(self._contact_log, state.LoggedContact.dtype)

    @cached_property
    def _segments(self) -> NDArray[np.void]:
        return np.frombuffer(self._segment_log, state.LoggedSegment.dtype)

    @cached_property
    def _tally(self) -> dict[str, Any]:
        fields = state.Tally.dtype
        return dict(zip(fields.names or (), np.frombuffer(self._tally_log, fields).item(), strict=True))


@lru_cache(maxsize=1024)
def _verdict(judgement: Judgement, pool: bool) -> Verdict:
    scores, foul, cushions, cushions_before_first, rack = judgement
    if pool:
        ending = {"wins": rack == WON, "loses": rack == LOST}
        return Verdict(scores=scores, cushions=cushions, bank=False, foul=FOULS[foul], **ending)
    bank = scores and cushions_before_first > 0
    return Verdict(scores=scores, cushions=cushions, bank=bank, foul=FOULS[foul])


def _motion(vx: float, vy: float, wx: float, wy: float, wz: float) -> Motion:
    return Motion(velocity=(vx, vy), spin=(wx, wy, wz))
