"""Plays the rules with no server, and finds strokes that do what a test needs under any constants."""

import numpy as np

from cuehall.disciplines.discipline import Options
from cuehall.disciplines.position import Position
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.game.rules import CommandContext
from cuehall.match.commands import Shoot
from cuehall.match.events import Placed
from cuehall.match.rules import Matches
from cuehall.match.terms import NewMatch
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import geometry_of

RULES = Matches(THREE_CUSHION, physics_for("carom"))


def stroke_for(match, kind, seed=0):
    random = np.random.default_rng(seed)
    for _ in range(100_000):
        aim, speed, side = random.uniform((0, 1.5, -3), (360, 5, 3)).tolist()
        stroke = Stroke(aim=aim, speed=speed, side=side, follow=1)
        if match.judge(simulate(match.shot(stroke))).kind == kind:
            return stroke
    raise AssertionError(f"found no stroke that gives {kind}")


def break_position(cue_ball, size=None):
    return THREE_CUSHION.opening(geometry_of("carom", size), THREE_CUSHION.cue_balls.index(cue_ball))


def outcome_of(result):
    return result.shot.discipline.outcome(result.shot.position, result, Options())


class Playing:
    def __init__(self, discipline=THREE_CUSHION, **terms):
        self.events, self.match, self.rules = [], None, Matches(discipline, physics_for("carom"))
        self.happen(self.rules.open(NewMatch(**terms), CommandContext("ann", 0.0, 0)))

    @property
    def view(self):
        return self.rules.view(self.match)

    @property
    def scores(self):
        return [tally.score for tally in self.match.sheet.tallies]

    def happen(self, event):
        """As the log would: through JSON."""
        self.events.append(self.rules.events.validate_json(event.model_dump_json()))
        self.match = self.rules.apply(self.match, self.events[-1])

    def place(self, cue_ball="white", zone=None, finishing=False, **balls):
        conditions = {"cue_ball": cue_ball, "zone": zone, "finishing": finishing}
        self.happen(Placed(position=Position(game=self.match.position.game, balls=balls, **conditions)))

    def do(self, command, player="ann"):
        for event in self.rules.decide(self.match, command, CommandContext(player, 0.0, 0)):
            self.happen(event)
        return self.events[-1]

    def play(self, kind, player="ann"):
        return self.do(Shoot(stroke=stroke_for(self.match, kind)), player)
