"""The mistake in a stroke that missed."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.ai.coach.player import Player
from cuehall.ai.diagnosis.corrections import Correction, correction_of, rounded, ways_of
from cuehall.ai.diagnosis.mistakes import AIM, PARTS, Changes, Mistake, Part
from cuehall.ai.option import Option
from cuehall.ai.solve import Settings, best_options, chance
from cuehall.ai.strokes import rows_of, stroke_in
from cuehall.ai.trials import Cancelled, Trials
from cuehall.disciplines.discipline import Options
from cuehall.errors import field_error
from cuehall.messages import Message
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import not_a_shot

_OFFERED = 3
_SOUND = 0.4
"""A correction with this share of the player's usual chance is not compared with the coach's ways."""
_POOR = 0.25
"""A way is a poor choice if its corrected stroke has less than this share of the coach's chance."""
_SLIGHT = 0.5
"""In usual mistakes. A stroke that misses by less than this in one part always gets its correction."""
_SAME, _SAME_WAY = 0.02, 6
"""In usual mistakes: a difference that is too small to name, and one of aim within the same way."""


class Diagnosis(Message):
    part: Part | None
    """Where the main mistake is; None if the stroke scores. `thickness` is the aim if a cushion comes first,
    and `way` means that another way should have been played."""
    mistakes: list[Mistake]
    """The main one first, and a second if mending one does not do."""
    stroke: Stroke | None
    """The corrected stroke, which scores. None only if the coach finds no way at all."""
    chance: float
    """Of that stroke."""

    def to_dict(self) -> dict[str, object]:
        return self.model_dump(mode="json")


def diagnose(shot: Shot, average: float | None = None, *, intended: Stroke | None = None) -> Diagnosis:
    """Why the shot's stroke misses in a carom game, and what a player of this `average` should try.

    If the stroke that was `intended` is given, and scores, it is the corrected stroke, and the mistake is
    the difference from it that costs most.
    """
    if not isinstance(shot, Shot):
        raise not_a_shot("diagnose", shot)
    if intended is not None and not isinstance(intended, Stroke):
        raise field_error("intended", "should be a cuehall.Stroke")
    return diagnosis_of(shot, Settings.of(average=average).average, intended=intended)


def diagnosis_of(
    shot: Shot,
    average: float | None,
    *,
    intended: Stroke | None = None,
    taught: Stroke | None = None,
    options: Options | None = None,
    cancelled: Cancelled | None = None,
) -> Diagnosis:
    """A stroke that was `taught` is taken to be the intended one, unless the player aimed elsewhere."""
    played = stroke_in(shot)
    trials_at = partial(Trials, shot, options=options, cancelled=cancelled)
    trials = trials_at(elevation=played.elevation)
    player = Player.of(trials.discipline, average)
    around = Changes(trials, rows_of(played)[0])

    def named(stroke: Stroke | None, parts: Sequence[int] = ()) -> Diagnosis:
        """With no parts, the mistake is the way."""
        return Diagnosis(
            part=PARTS[parts[0]] if parts else "way",
            mistakes=around.mistakes(rows_of(stroke)[0], parts) if stroke and parts else ["poor_way"],
            stroke=stroke,
            chance=chance(shot.with_stroke(stroke), average) if stroke else 0,
        )

    def advice() -> list[Option]:
        found = best_options(trials, _OFFERED, HINT_SECONDS, player)
        return found if found or not played.elevation else best_options(trials_at(), 1, HINT_SECONDS, player)

    if _scores(trials, around.stroke):
        return Diagnosis(part=None, mistakes=[], stroke=played, chance=chance(shot, average))
    if taught and abs(around.to(rows_of(taught)[0])[0][AIM]) <= _SAME_WAY:
        intended = taught
    if intended and _scores(trials_at(elevation=intended.elevation), rows_of(intended)[0]):
        return named(intended, _wrong_parts(around, player, rows_of(intended)[0]))
    return named(*_without_intent(around, player, advice))


def _without_intent(
    around: Changes, player: Player, advice: Callable[[], list[Option]]
) -> tuple[Stroke | None, Sequence[int]]:
    trials, found = around.trials, correction_of(around, player)
    stroke = rounded(around, player, found) if found else None
    if found and stroke is not None and _is_sound(found, player):
        return trials.stroke_of(stroke), found.parts
    ways = advice()
    strokes = rows_of(*(way.stroke for way in ways))
    offered = ways_of(trials, strokes).tolist()
    [own] = ways_of(trials, found.stroke[None] if found and len(found.parts) == 1 else around.stroke[None])
    is_fair = found and found.chance >= _POOR * max((way.chance for way in ways), default=0)
    if found and stroke is not None and (is_fair or (len(found.parts) == 1 and own in offered)):
        return trials.stroke_of(stroke), found.parts
    if own in offered:
        row = offered.index(own)
        return ways[row].stroke, _wrong_parts(around, player, strokes[row])
    return ways[0].stroke if ways else None, ()


def _is_sound(found: Correction, player: Player) -> bool:
    assert player.average is not None
    slight = len(found.parts) == 1 and found.size <= _SLIGHT
    return slight or found.chance >= _SOUND * player.average / (1 + player.average)


def _wrong_parts(around: Changes, player: Player, meant: Floats) -> list[int]:
    """The one or two differences from the meant stroke that cost most by themselves."""
    trials, (change, keep_thickness) = around.trials, around.to(meant)
    differing = np.flatnonzero(np.abs(change) >= min(_SAME, np.abs(change).max()))
    alone = np.eye(len(PARTS))[differing]
    only_wrong = around.made(change * (1 - alone), keep_thickness=keep_thickness)
    points = player.tries(trials, trials.playable(only_wrong))["points"]
    order = np.lexsort((-np.abs(change[differing]), points))
    [mended] = trials.playable(around.made(change * alone[order[:1]], keep_thickness=keep_thickness))
    return [int(part) for part in differing[order[: 1 if _scores(trials, mended) else 2]]]


def _scores(trials: Trials, stroke: Floats) -> bool:
    return bool(trials.exactly(stroke[None])["scores"][0])
