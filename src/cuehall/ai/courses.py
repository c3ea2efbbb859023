"""The course of the cue ball as a player would describe it, read from a shot's contacts."""

from math import degrees, hypot
from typing import Annotated

from cuehall.ai.kernels import Records, Task
from cuehall.carom.families import Numbers, classify, classify_by_stroke
from cuehall.disciplines.referee import judge
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.loop import place, run
from cuehall.physics.state import BOTTOM, LEFT, NEVER, NOTHING, RIGHT, LoggedContact, TableStruct, World
from cuehall.physics.strike import strike
from cuehall.physics.structs import Floats, Struct


class Course(Struct):
    scores: bool
    kiss: bool
    seconds: float
    """To the verdict."""
    elevation: float
    """As the cue had to be held, in degrees."""
    way: Annotated[list[int], 2]
    """The first two things that it meets, or NOTHING."""
    rails: Annotated[list[int], 3]
    """The first three cushions, or NOTHING."""
    first: int
    """The first ball, or NOTHING."""
    second: int
    """The second ball or, after a miss, the one that it was meant to be."""
    ahead: int
    """Cushions before the first ball."""
    cushions: int
    """Before the second ball."""
    beside: float
    """How far it passes to the left of the first ball's centre, in diameters."""
    to_degrees: float
    """The turn of the aim that changes that by 1, if the first ball is hit directly."""
    turns_left: bool
    """It leaves its first cushion anticlockwise."""
    before: float
    """Metres to the first ball."""
    after: float
    """Metres from there to the second ball or, after the game's cushions, to where it comes nearest to it."""
    roll: float
    """Its follow as it meets the first ball: 1 if it rolls naturally, and below 0 with draw."""
    meant_cushions: int
    """Before the second ball or, after a miss, before the cue ball passed it. At least the game's."""
    named_by_stroke: bool
    """Its game has the families of the gathering games. `Trials` sets it."""


def families_of(courses: Records) -> Numbers:
    if courses["named_by_stroke"].any():
        thickness = 1 - abs(courses["beside"])
        return classify_by_stroke(courses["ahead"], courses["meant_cushions"], thickness, courses["roll"])
    return classify(courses["ahead"], courses["rails"], courses["beside"] > 0, courses["turns_left"])


@kernel
def read_courses(
    table: TableStruct, world: World, positions: Floats, task: Task, strokes: Floats, courses: Records
) -> None:
    """The world must record. Lengths are taken straight from contact to contact."""
    for row in range(len(strokes)):
        stroke, course, tally = strokes[row], courses[row], world.tally
        place(world, positions, task.cue)
        course.elevation = strike(table, world, stroke[0], stroke[1], stroke[2], stroke[3], task.elevation)
        course.scores, course.kiss = run(table, world) and judge(task.rule, world)[0], tally.kiss
        course.seconds, course.first, course.cushions = world.t, tally.first, tally.cushions
        course.second = _other_target(world) if tally.second == NOTHING else tally.second
        course.ahead = tally.cushions if tally.first == NOTHING else tally.cushions_before_first
        _read_contacts(table, world, positions, course)
        _measure(world, positions, course)
        meant = _cushions_to_the_miss(world, positions, course) if tally.second == NOTHING else tally.cushions
        course.meant_cushions = max(meant, world.goal.cushions)
        course.to_degrees = degrees(2 * table.radius / (course.before + 2 * table.radius))


@inlined
def _other_target(world: World) -> int:
    for ball in range(world.count):
        if ball != world.cue and ball != world.tally.first and not world.goal.avoided >> ball & 1:
            return ball
    return NOTHING


@inlined
def _read_contacts(table: TableStruct, world: World, positions: Floats, course: Course) -> None:
    course.way[0] = course.way[1] = course.rails[0] = course.rails[1] = course.rails[2] = NOTHING
    steps, cushions, has_first = 0, 0, False
    for index in range(world.contact_count):
        contact = world.contacts[index]
        if not contact.counted:
            continue
        if steps < 2:
            course.way[steps] = contact.hit
        if contact.hit >= LEFT:
            if cushions == 0:
                course.turns_left = _anticlockwise(contact)
            if cushions < 3:
                course.rails[cushions] = contact.hit
            cushions += 1
        elif contact.hit == course.first and not has_first:
            has_first = True
            x, y = positions[contact.hit, 0] - contact.x, positions[contact.hit, 1] - contact.y
            vx, vy = contact.before.vx, contact.before.vy
            course.beside = (x * vy - y * vx) / (hypot(x, y) * hypot(vx, vy) + 1e-30)
            forward = contact.before.wy * vx - contact.before.wx * vy
            course.roll = table.radius * forward / (vx * vx + vy * vy + 1e-30)
        steps += 1


@inlined
def _anticlockwise(contact: LoggedContact) -> bool:
    if contact.hit <= RIGHT:
        return (contact.after.vy > 0) == (contact.hit == RIGHT)
    return (contact.after.vx > 0) == (contact.hit == BOTTOM)


@inlined
def _measure(world: World, positions: Floats, course: Course) -> None:
    """A miss is measured to where it was meant to end, so that it is judged like the point beside it."""
    x, y = positions[world.cue, 0], positions[world.cue, 1]
    length, nearest, cushions, has_first = 0.0, NEVER, 0, False
    for index in range(world.contact_count):
        contact = world.contacts[index]
        if not contact.counted:
            continue
        dx, dy = contact.x - x, contact.y - y
        step = hypot(dx, dy)
        if has_first and cushions >= world.goal.cushions and step > 0:
            along, gap = _nearest(positions[course.second, 0] - x, positions[course.second, 1] - y, dx, dy)
            if gap < nearest:
                nearest, course.after = gap, length + along
        x, y, length = contact.x, contact.y, length + step
        cushions += contact.hit >= LEFT
        if contact.hit == course.first and not has_first:
            course.before, length, has_first = length, 0.0, True
    if not has_first:
        course.before = length
    elif world.tally.second != NOTHING or nearest == NEVER:
        course.after = length


@inlined
def _cushions_to_the_miss(world: World, positions: Floats, course: Course) -> int:
    """Each further cushion must bring the ball twice as near, or that pass is taken to be an accident."""
    x, y, end = 0.0, 0.0, world.balls[world.cue]
    least, meant, cushions, has_first = NEVER, 0, 0, False
    for index in range(world.contact_count + 1):
        next_x, next_y, hit = end.x, end.y, NOTHING
        if index < world.contact_count:
            contact = world.contacts[index]
            if not contact.counted:
                continue
            next_x, next_y, hit = contact.x, contact.y, contact.hit
        if has_first and (next_x != x or next_y != y):
            to_x, to_y = positions[course.second, 0] - x, positions[course.second, 1] - y
            gap = _nearest(to_x, to_y, next_x - x, next_y - y)[1] * 2.0**cushions
            if gap < least:
                least, meant = gap, cushions
        x, y = next_x, next_y
        cushions += hit >= LEFT
        has_first |= hit == course.first
    return meant


@inlined
def _nearest(to_x: float, to_y: float, dx: float, dy: float) -> tuple[float, float]:
    """How far along a step it comes nearest to a place, and how near. Both start from the same point."""
    step = hypot(dx, dy)
    along = min(max((to_x * dx + to_y * dy) / step, 0.0), step)
    return along, hypot(to_x - along * dx / step, to_y - along * dy / step)
