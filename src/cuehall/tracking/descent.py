"""Kernels that improve one guess at a tracked shot's launch, by the method of Levenberg and Marquardt.

A guess is six numbers: the direction in radians; the speed; three spins, each times the ball's radius and so
in m/s (forward roll, spin about the line of travel, side spin); and the time of the stroke. Samples are rows
of t, ball, x, y, in time order.

SciPy's `leastsq` finds the same fits from the same compiled `misses`, but takes six times as long, and
`least_squares` twenty times: a fit makes hundreds of short descents, and SciPy returns to Python for each
shot that it tries. This loop also leaves the GIL free, so that tracks are fitted on several threads.
"""

from math import cos, inf, isnan, sin, sqrt
from typing import Annotated

from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.loop import place, run
from cuehall.physics.state import MAX_BALLS, TableStruct, World
from cuehall.physics.strike import MAX_TIPS, TIP, launch
from cuehall.physics.structs import Floats, Struct

TERMS = 6
SCALES = (0.01, 0.1, 0.3, 0.3, 0.3, 0.02)
"""A change in each term that matters about as much as the others."""
NUDGE = 1e-5
"""Of a scale, for taking slopes."""
FASTEST, MOST_SPIN = 14.9, 999.0
"""Just inside what a shot's launch may be, in m/s and rad/s."""


class Workspace(Struct):
    """Each thread needs its own."""

    normal: Annotated[list[float], (TERMS + 1) * (TERMS + 1)]
    solved: Annotated[list[float], (TERMS + 1) * (TERMS + 1)]
    segment_of: Annotated[list[int], MAX_BALLS]


Scene = tuple[Floats, int, Floats]
"""Where the balls lay, the cue ball's number, and the samples."""


@kernel
def motion_of(guess: Floats, radius: float) -> tuple[float, float, float, float, float]:
    """The guess as vx, vy, wx, wy, wz."""
    x, y = cos(guess[0]), sin(guess[0])
    roll, twist = guess[2] / radius, guess[3] / radius
    return guess[1] * x, guess[1] * y, twist * x - roll * y, twist * y + roll * x, guess[4] / radius


@kernel
def misses(
    table: TableStruct, world: World, work: Workspace, scene: Scene, guess: Floats, out: Floats
) -> float:
    """Fill `out` with the misses in x and y of as many samples as it holds. Returns their sum of squares."""
    positions, cue, samples = scene
    vx, vy, wx, wy, wz = motion_of(guess, table.radius)
    if not (0 < guess[1] < FASTEST and wx * wx + wy * wy + wz * wz < MOST_SPIN * MOST_SPIN):
        return inf
    place(world, positions, cue)
    launch(table, world, vx, vy, wx, wy, wz)
    if not run(table, world):
        return inf

    total, begun = 0.0, 0
    for row in range(len(out) // 2):
        t = max(samples[row, 0] - guess[5], 0.0)
        while begun < world.segment_count and world.segments[begun].t <= t:
            work.segment_of[int(world.segments[begun].ball)] = begun
            begun += 1
        segment = world.segments[work.segment_of[int(samples[row, 1])]]
        dt = t - segment.t
        dx = segment.x + (segment.vx + 0.5 * segment.ax * dt) * dt - samples[row, 2]
        dy = segment.y + (segment.vy + 0.5 * segment.ay * dt) * dt - samples[row, 3]
        out[2 * row], out[2 * row + 1] = dx, dy
        total += dx * dx + dy * dy
    return total


@kernel
def descend(
    table: TableStruct,
    world: World,
    work: Workspace,
    scene: Scene,
    guess: Floats,
    rows: Floats,
    count: int,
    steps: int,
    cue_slope: float,
) -> float:
    """Improve the guess in place on the first `count` samples. Returns its RMSE on them.

    `rows` is scratch: TERMS + 2 rows, each of two numbers a sample and at least TERMS.
    Unless `cue_slope` is NaN, the guess is kept to what a cue can give whose elevation has that tangent.
    """
    _keep_to_cue(guess, cue_slope)
    size = 2 * count
    tried, damping = rows[TERMS + 1, :TERMS], 0.01
    total = misses(table, world, work, scene, guess, rows[TERMS, :size])
    for _ in range(steps if total < inf else 0):
        for term in range(TERMS):
            for other in range(TERMS):
                tried[other] = guess[other] + (NUDGE * SCALES[term] if other == term else 0.0)
            _keep_to_cue(tried, cue_slope)
            misses(table, world, work, scene, tried, rows[term, :size])
        _normal_equations(work, rows, size)

        before = total
        for _ in range(7):
            _solve(work, damping * total + 1e-12)
            for term in range(TERMS):
                tried[term] = guess[term] - SCALES[term] * work.solved[term * (TERMS + 1) + TERMS]
            _keep_to_cue(tried, cue_slope)
            total = min(before, misses(table, world, work, scene, tried, rows[TERMS, :size]))
            if total < before:
                for term in range(TERMS):
                    guess[term] = tried[term]
                damping /= 5
                break
            damping *= 8
        if not total < 0.999 * before:
            break
    return sqrt(total / count)


@inlined
def _keep_to_cue(guess: Floats, slope: float) -> None:
    if not isnan(slope):
        guess[3] = slope * guess[4]
        most = 2.5 * TIP * MAX_TIPS * guess[1] * sqrt(1 + slope * slope)
        spin = sqrt(guess[2] * guess[2] + guess[3] * guess[3] + guess[4] * guess[4])
        for term in range(2, 5):
            guess[term] *= most / spin if spin > most > 0 else 1.0


@inlined
def _normal_equations(work: Workspace, rows: Floats, size: int) -> None:
    """JᵀJ beside Jᵀr, from the misses of the nudged guesses and, last, of the guess itself."""
    for term in range(TERMS):
        for k in range(size):
            rows[term, k] = (rows[term, k] - rows[TERMS, k]) * (1 / NUDGE)
    for i in range(TERMS):
        for j in range(i, TERMS + 1):
            in_x = in_y = 0.0
            for k in range(0, size, 2):
                in_x += rows[i, k] * rows[j, k]
                in_y += rows[i, k + 1] * rows[j, k + 1]
            work.normal[i * (TERMS + 1) + j] = work.normal[j * (TERMS + 1) + i] = in_x + in_y


@inlined
def _solve(work: Workspace, damping: float) -> None:
    """Gauss-Jordan elimination of the damped equations. The answer is left in the last column of `solved`."""
    matrix, width = work.solved, TERMS + 1
    for cell in range(TERMS * width):
        matrix[cell] = work.normal[cell] + (damping if cell % (width + 1) == 0 else 0.0)
    for i in range(TERMS):
        pivot = matrix[i * width + i]
        for k in range(width):
            matrix[i * width + k] /= pivot
        for j in range(TERMS):
            factor = matrix[j * width + i] if j != i else 0.0
            for k in range(width):
                matrix[j * width + k] -= factor * matrix[i * width + k]
