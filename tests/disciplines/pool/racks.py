"""Plays pool matches with no server, from positions in which each stroke's result is plain."""

from math import atan2, degrees

from cuehall.disciplines.position import Position, RackState
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.commands import Choose, Shoot
from cuehall.match.events import Placed
from cuehall.shots.shot import Stroke
from tests.match.playing import Playing

RADIUS = 0.028575
CUE, IN_LINE = (1.27, 0.6), (1.27, 0.25)
"""A ball at the second is straight in to the bottom middle pocket from the first."""
POT = Stroke(aim=270, speed=2, follow=-1.5)
SCRATCH = Stroke(aim=270, speed=2, follow=4)
"""It pots that ball, and follows it in."""
TOUCH = Stroke(aim=270, speed=0.38)
"""It reaches that ball, and neither gets to a cushion."""
NOTHING = Stroke(aim=0, speed=0.1)
FAR, FARTHER, FARTHEST = (2.2, 1.0), (2.3, 0.8), (0.3, 1.0)


def at(start, end, speed=2.0, **english):
    return Stroke(aim=degrees(atan2(end[1] - start[1], end[0] - start[0])) % 360, speed=speed, **english)


class Rack(Playing):
    def __init__(self, game, balls=None, terms=None, **conditions):
        super().__init__(DISCIPLINES[game], **(terms or {}))
        if balls:
            self.lay(balls, **conditions)

    def lay(self, balls, **conditions):
        fields = {"rack": RackState(side=self.match.side), "cue_ball": "cue"} | conditions
        self.happen(Placed(position=Position(game=self.position.game, balls={"cue": CUE} | balls, **fields)))

    @property
    def position(self):
        return self.match.position

    def hit(self, stroke, **declared):
        return self.do(Shoot(stroke=stroke, **declared)).outcome.rack

    def choose(self, choice):
        self.do(Choose(type=choice))
