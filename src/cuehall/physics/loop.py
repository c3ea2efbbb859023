"""The event loop: jump to the next contact or change of phase, resolve it, and look ahead again.

Each ball keeps its own clock and its own next event, and `meetings` lists the pairs that will touch. An event
renews only what concerns its balls. Of events that tie, a ball's own come first, and then lower numbers.
"""

from math import isnan, sqrt

from cuehall.physics.boundary import look_for_boundary
from cuehall.physics.cloth import advance, begin_phase
from cuehall.physics.collision import collide
from cuehall.physics.compiled import inlined, kernel, lowest_bit
from cuehall.physics.cue import look_for_tip, rebound_from_tip
from cuehall.physics.cushion import rebound
from cuehall.physics.log import close_contact, log_segment, open_contact
from cuehall.physics.meetings import renew_meetings
from cuehall.physics.pocketing import begin_pocket_tally, note_pocket_contact, note_reach
from cuehall.physics.state import (
    AT_FIRST_CONTACT,
    EVENT_CAP,
    JAMMED,
    MAX_BALLS,
    NEVER,
    NOTHING,
    POCKET,
    POCKETED,
    RESTING,
    SPIN_SPENT,
    STICK,
    WHEN_SETTLED,
    Ball,
    TableStruct,
    World,
)
from cuehall.physics.structs import Floats
from cuehall.physics.tally import (
    clear_tally,
    count_contact,
    is_settled,
    note_clearance,
    note_corners,
    note_miss,
)


@kernel
def place(world: World, positions: Floats, cue: int) -> None:
    """Begin a shot, with balls at rest at these (x, y). The one numbered `cue` is the cue ball.

    A ball at NaN is off the table.
    """
    world.t, world.count, world.cue = 0.0, len(positions), cue
    world.segment_count = world.contact_count = world.meeting_count = 0
    world.tip.due = 0.0
    for index in range(world.count):
        ball = world.balls[index]
        ball.t, ball.x, ball.y = 0.0, positions[index, 0], positions[index, 1]
        ball.phase = POCKETED if isnan(ball.x) else RESTING
        ball.vx = ball.vy = ball.wx = ball.wy = ball.wz = 0.0
    clear_tally(world.tally)


@kernel
def run(table: TableStruct, world: World) -> bool:
    """Play a struck shot as far as `world.stop` says. Returns False if it reached the event cap.

    AT_FIRST_CONTACT leaves the cue ball as it arrives, with what it is about to hit in `tally.last`.
    WHEN_SETTLED leaves the balls in mid-shot: only the tally is complete.
    """
    goal, tally = world.goal, world.tally
    changed, has_pockets = (1 << world.count) - 1, table.hole_count > 0
    if has_pockets:
        begin_pocket_tally(table, world)
    for events in range(EVENT_CAP):
        t, index, hit = _next_event(table, world, changed)
        if t == NEVER:
            return True
        needs_one_ball = tally.first != NOTHING and tally.second == NOTHING
        if world.measures_miss and needs_one_ball and tally.cushions >= goal.cushions:
            note_miss(table, world, t)
        if goal.corner_length > 0:
            note_corners(table, world, index, t)
            if 0 <= hit < MAX_BALLS:
                note_corners(table, world, hit, t)
        world.t = t

        if hit == world.cue:
            index, hit = hit, index
        ball = world.balls[index]
        if index == world.cue:
            note_clearance(table, tally, ball, t)
            if has_pockets and not tally.first_balls:
                note_reach(tally, ball, t)
        advance(table, ball, t)
        changed = 1 << index
        if hit == NOTHING:
            continue
        if world.stop == AT_FIRST_CONTACT:
            tally.last = hit
            return True

        if hit < MAX_BALLS:
            changed |= 1 << hit
        _resolve(table, world, index, hit, events)
        if has_pockets:
            note_pocket_contact(table, world, index, hit)
        if world.stop == WHEN_SETTLED and is_settled(world):
            return True
    return False


@inlined
def _next_event(table: TableStruct, world: World, changed: int) -> tuple[float, int, int]:
    """When, which ball, and what it hits. `changed` has a bit for each ball whose motion is new."""
    rest = changed
    while rest:
        _look_ahead(table, world, lowest_bit(rest))
        rest &= rest - 1
    renew_meetings(table, world, changed)

    t, index = NEVER, 0
    for other in range(world.count):
        due = world.balls[other].due
        index = other if due < t else index
        t = min(t, due)
    hit, own = world.balls[index].hit, True
    for entry in range(world.meeting_count):
        meeting = world.meetings[entry]
        if meeting.t < t or (meeting.t == t and not own and (meeting.first, meeting.second) < (index, hit)):
            t, index, hit, own = meeting.t, meeting.first, meeting.second, False
    return t, index, hit


@inlined
def _look_ahead(table: TableStruct, world: World, index: int) -> None:
    ball = world.balls[index]
    begin_phase(table, ball)
    if world.records:
        log_segment(world, index)
    if ball.phase == POCKETED:
        return
    if ball.phase != RESTING:
        look_for_boundary(table, ball)
    # In the open the ball outruns the tip, so only a contact can bring the two together.
    if ball.t < world.tip.due and index == world.cue and world.tally.last != NOTHING:
        look_for_tip(table, world.tip, ball)


@inlined
def _resolve(table: TableStruct, world: World, index: int, hit: int, events: int) -> None:
    ball = world.balls[index]
    if world.records:
        open_contact(world, index, hit)
    if hit < MAX_BALLS:
        advance(table, world.balls[hit], world.t)
        speed = collide(table, ball, world.balls[hit])
    elif hit == STICK:
        speed = rebound_from_tip(table, world.tip, ball)
    elif hit == POCKET:
        speed = sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
        ball.vx = ball.vy = ball.wx = ball.wy = ball.wz = 0.0
        ball.phase = POCKETED
    else:
        speed = rebound(table, ball, ball.normal_x, ball.normal_y)
    if events >= SPIN_SPENT:
        _calm(ball, events)
        if hit < MAX_BALLS:
            _calm(world.balls[hit], events)
    counted = count_contact(table, world, index, hit)
    if world.records:
        close_contact(world, ball, speed, counted)


@inlined
def _calm(ball: Ball, events: int) -> None:
    """Impacts of two balls at a time never settle a pressed or wedged row, so its energy is taken away."""
    ball.wx = ball.wy = 0.0
    if events >= JAMMED:
        ball.vx = ball.vy = 0.0
