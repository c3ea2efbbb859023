from cuehall.shots.shot import Shot
from cuehall.tables.geometry import CAROM

R = CAROM.ball_radius
BREAK = Shot(balls={"white": (0.71, 0.8925), "yellow": (0.71, 0.71), "red": (2.13, 0.71)})
OPEN = Shot(balls={"white": (1.9, 0.5), "yellow": (0.5, 1.1), "red": (0.3, 0.25)})
AWKWARD = {
    "in a corner": Shot(balls={"white": (R, R), "yellow": (1.4, 0.7), "red": (2.5, 1.0)}),
    "frozen to a cushion and a ball": Shot(
        balls={"white": (1, R), "yellow": (1 + 2 * R, R), "red": (1.2, 0.9)}
    ),
    "frozen between both": Shot(
        balls={"white": (1, 0.7), "yellow": (1 - 2 * R, 0.7), "red": (1 + 2 * R, 0.7)}
    ),
    "on a cushion behind a ball": Shot(balls={"white": (1, R), "yellow": (1, 3 * R), "red": (2.5, 1.0)}),
    "yellow to play": Shot(balls={"red": (0.3, 0.3), "yellow": (2, 1), "white": (1, 0.2)}, cue_ball="yellow"),
}
DEAD_TABLE = {
    "rolling_friction": 0.3,
    "sliding_friction": 0.5,
    "cushion_restitution": 0.6,
    "cushion_restitution_fade": 0.1,
    "cushion_frequency_ratio": 1.7,
    "ball_restitution": 0.5,
}
HOPELESS = Shot(
    balls={"white": (1.42, 0.71), "yellow": (R, R), "red": (2.84 - R, 1.42 - R)}, physics=DEAD_TABLE
)
