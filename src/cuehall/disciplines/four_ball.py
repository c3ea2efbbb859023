"""Four-ball as Korean clubs play it (sagu): both reds, and never the other player's ball."""

from collections.abc import Mapping

from cuehall.disciplines.carom import Carom
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.play import LEAVE_VALUES, STROKE_FAMILIES, Play
from cuehall.disciplines.position import Conditions, Position, Side, other
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.spots import spots_on
from cuehall.disciplines.verdict import Outcome, PlayedShot
from cuehall.messages import Point
from cuehall.tables.geometry import Geometry, Size

FINISH_CUSHIONS = 3


class FourBall(Carom):
    name = "four_ball"
    size = Size(length=2.448, width=1.224, ball=0.0655)
    balls = ("white", "yellow", "red", "red2")
    cushions = 0
    power = (0.1, 6.0)
    usual_target = 10
    conditions = ("opening", "finishing")
    options = (*Carom.options, "foul_penalty", "finishes")
    play = Play(
        usual_speed=1.4,
        speed_spread=0.65,
        familiar_speeds=(0.15, 2.4),
        error_scales={0.3: 4.4, 0.5: 3.92, 1.0: 2.98, 2.0: 2.4, 4.0: 1.87, 10.0: 1.39},
        usual_average=1.0,
        levels={"easy": 0.5, "medium": 2.0, "hard": 10.0},
        families=STROKE_FAMILIES,
        leave_values=LEAVE_VALUES / "four_ball.json",
    )

    def opening(self, table: Geometry, side: Side = 0, seed: int = 0) -> Position:
        spots, cue_ball = spots_on(table), self.cue_balls[side]
        behind = round((spots.foot[0] + table.length) / 2, 6), spots.foot[1]
        places = {cue_ball: spots.start, self.cue_balls[other(side)]: behind}
        places |= {"red": spots.foot, "red2": spots.head}
        balls = {ball: places[ball] for ball in self.balls}
        return Position(game=self.name, balls=balls, cue_ball=cue_ball, opening=True)

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        if conditions.cue_ball not in self.cue_balls:
            raise ValueError("cue_ball: four-ball is played with the white or the yellow")
        super().check(table, balls, conditions)

    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        return (
            super()
            .demands(table, conditions)
            ._replace(
                cushions=FINISH_CUSHIONS if conditions.finishing else 0,
                avoided=tuple(ball for ball in self.cue_balls if ball != conditions.cue_ball),
                must_meet_a_target=True,
            )
        )

    def targets(self, position: Position) -> list[str]:
        return ["red2", "red"]

    def outcome(self, position: Position, played: PlayedShot, options: Options) -> Outcome:
        outcome = super().outcome(position, played, options)
        return outcome.model_copy(update={"points": -self.foul_cost(options)}) if outcome.is_foul else outcome

    def foul_cost(self, options: Options) -> int:
        return int(options.foul_penalty)

    def play_in(self, position: Position) -> Play:
        """The finish is played for itself, at the speeds of three-cushion on a smaller table."""
        if not position.finishing:
            return self.play
        return self.play._replace(
            usual_speed=2.8, speed_spread=0.33, familiar_speeds=(2.0, 3.6), leave_values=None
        )

    def points_to_win(self, target: int, options: Options) -> int:
        return target + options.finishes

    def at_score(self, position: Position, score: int, target: int) -> Position:
        """A penalty that takes the score below the target must be made up before the finish goes on."""
        return position.changed(finishing=score >= target)


FOUR_BALL = FourBall()
