"""What the kernels work on: a table, which they only read, and a world, which holds one shot.

SI units. The origin is a corner of the playing surface, x runs along the long side, and z is up.
"""

from typing import Annotated

from cuehall.physics.structs import Struct

MAX_BALLS = 16
SPIN_SPENT = 40_000
"""Only spin that presses a row of balls makes this many events. From here on a contact takes that spin."""
JAMMED = 45_000
"""Only balls wedged between cushions make this many. From here on a contact stops its balls dead."""
EVENT_CAP = 50_000
"""A shot with more events than this is reported as an error."""
NEVER = float("inf")

# What a ball can hit. The numbers from 0 up to MAX_BALLS are the other balls.
NOTHING = -1
LEFT, RIGHT, BOTTOM, TOP, POCKET, STICK = range(MAX_BALLS, MAX_BALLS + 6)

# What a ball is doing.
RESTING, ROLLING, SLIDING, POCKETED = range(4)

# What the cue did wrong. Where it did both, the tally keeps the higher number.
CLEAN, PUSH, DOUBLE_HIT = range(3)

# How far a shot is run.
AT_REST, AT_FIRST_CONTACT, WHEN_SETTLED = range(3)

PARTING_SPEED = 0.003
"""m/s. Nothing parts slower, so spin that presses a ball against something gives finitely many bounces."""


class Wall(Struct):
    """A straight piece of cushion on a table with jaws. It starts at a jaw's tip."""

    x: float
    y: float
    along_x: float
    along_y: float
    length: float
    normal_x: float
    normal_y: float
    cushion: int


class Hole(Struct):
    """A ball drops when its centre enters this circle."""

    x: float
    y: float
    radius: float


class TableStruct(Struct):
    """Shape and constants. `cuehall.tables.constants.Physics` explains the latter."""

    length: float
    width: float
    radius: float
    nose_height: float
    cushion_width: float
    has_spin: bool
    has_cue: bool
    """Whether the cue is an object, which must clear the rails and can hit the ball twice."""

    gravity: float
    sliding_friction: float
    rolling_friction: float
    rolling_friction_growth: float
    spin_deceleration: float
    ball_restitution: float
    ball_friction_fast: float
    ball_friction_slow: float
    ball_friction_decay: float
    cushion_restitution: float
    cushion_restitution_fade: float
    cushion_friction: float
    cushion_frequency_ratio: float
    tilt_sin: float
    tilt_cos: float
    slate_holds: bool
    squirt_mass_ratio: float
    squirt_spin_share: float
    ideal_cue: bool

    wall_count: int
    """With none, the cushions are a plain rectangle."""
    walls: Annotated[list[Wall], 18]
    corner_mouth: float
    side_mouth: float
    """How far short of a corner, and of a long side's middle, the straight nose of a cushion ends."""
    hole_count: int
    holes: Annotated[list[Hole], 6]


class Ball(Struct):
    """A ball's state at its own time t, and the constant rates at which that changes."""

    t: float
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    wx: float
    wy: float
    wz: float
    dwx: float
    dwy: float
    phase: int

    due: float
    """When the phase ends or, if sooner, the ball meets something other than a ball."""
    hit: int
    """What it meets then."""
    normal_x: float
    normal_y: float
    """Of the cushion that it meets, pointing into the table."""


class Meeting(Struct):
    """Two balls are going to touch, unless either has an event first."""

    t: float
    first: int
    second: int
    """The higher number."""


class Motion(Struct):
    vx: float
    vy: float
    wx: float
    wy: float
    wz: float


class LoggedSegment(Struct):
    """A ball's motion from t until its next segment."""

    ball: float
    t: float
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    wx: float
    wy: float
    wz: float
    dwx: float
    dwy: float


class LoggedContact(Struct):
    t: float
    ball: int
    hit: int
    x: float
    y: float
    speed: float
    """How fast the two were closing; for a pocket, the ball's own speed."""
    counted: bool
    """Whether it is part of the cue ball's path up to its second target."""
    before: Motion
    after: Motion


class Goal(Struct):
    """What the cue ball is meant to do. It says what the tally counts, and when a search may stop.

    Sets of balls and cushions have a bit for each number. Every ball that is not avoided is a target.
    """

    cushions: int
    """How many it needs before its second target. A miss is measured only once it has them."""
    avoided: int
    """The balls that it must never touch."""
    openers: int
    """What it may meet first; with none, anything."""
    runs_on: bool
    """Whether what happens after the second target can still matter."""
    corner_length: float
    corner_width: float
    """The sides of a triangle in each corner that balls are watched leaving; 0 for none."""


class Tally(Struct):
    """What has touched what so far. A referee needs nothing else."""

    fault: int
    """Of the cue: CLEAN, PUSH or DOUBLE_HIT."""
    opener: int
    """The first ball or cushion that the cue ball met."""
    first_ball: int
    touched: int
    """A bit for each ball that the cue ball has met."""
    first: int
    second: int
    """The first two targets that it met."""
    cushions: int
    """Before the second target."""
    cushions_before_first: int
    miss: float
    """The least gap to the second target, once the first was met and the cushions made; else NEVER."""
    route: int
    """The counted contacts folded into one number: shots that go the same way share it."""
    last: int
    """The latest thing that the cue ball hit."""
    creeping: int
    """A bit for each cushion that the ball has touched and not yet been clear of."""
    left_corners: int
    """A bit for each ball that has been moving or hit outside the goal's corner triangles."""
    kiss: bool
    """Before the second target, two object balls met, or the cue ball met the first target again."""
    kiss_ball: int
    kiss_hit: int
    kiss_t: float
    kiss_x: float
    kiss_y: float
    """The two balls of the earliest kiss, and when and where they touched."""

    # The rest is kept only on a table with pockets.
    pocketed: int
    """A bit for each ball that has dropped."""
    pockets: int
    """Three bits for each of them: the number of its hole."""
    first_pocketed: int
    """Of the object balls."""
    first_balls: int
    first_t: float
    first_x: float
    """A bit for each ball that the cue ball met at the instant of its first hit; that time; and their x."""
    reach: float
    """The cue ball's greatest x up to that hit."""
    railed: int
    """A bit for each ball that has met a cushion since that hit."""
    frozen: int
    """Four bits for each ball: the cushions that it has touched ever since the start, which do not count."""


class World(Struct):
    """All that a shot needs, reused from one shot to the next. Each thread needs its own."""

    stop: int
    records: bool
    """Whether to fill `segments` and `contacts`."""
    measures_miss: bool
    goal: Goal

    t: float
    count: int
    cue: int
    tally: Tally
    balls: Annotated[list[Ball], MAX_BALLS]
    tip: Ball
    """The cue's tip as it follows through; it is gone at `tip.due`."""
    aim_x: float
    aim_y: float
    """The unit vector along which the cue points, seen from above."""
    meeting_count: int
    meetings: Annotated[list[Meeting], MAX_BALLS * (MAX_BALLS - 1) // 2]

    segment_count: int
    contact_count: int
    logs = ("segments", "contacts")  # The system gives them memory only as far as they are written.
    segments: Annotated[list[LoggedSegment], 2 * EVENT_CAP + MAX_BALLS]
    contacts: Annotated[list[LoggedContact], EVENT_CAP]
