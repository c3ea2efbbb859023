"""Finds each lesson's standard stroke and variations, and writes carom/course/lessons.jsonl again.

A lesson's balls, route and topic are given in that file. Of the round strokes that suit the topic, this keeps
the one that is likely to score and needs the simplest changes when a ball moves by half a diamond. Name
lessons or games as arguments to find only those again. With --check it writes nothing, and fails if a lesson
is out of date.
"""

import json
import sys
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.courses import families_of
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.carom.course.book import FILE, LESSONS, Lesson, Topic, Variation
from cuehall.carom.course.figures import LONG_CUSHIONS, FigureAimer, Figures
from cuehall.carom.families import FAMILIES, TWICE_AROUND
from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.diamonds import ACROSS, ALONG

VARIATIONS = 3
MOVES = ((-0.5, 0.0), (0.5, 0.0), (0.0, -0.5), (0.0, 0.5))
HOURS = (1, 1.5, 2, 3, 4, 4.5, 5, 6, 7, 7.5, 8, 9, 10, 10.5, 11, 12)
TIPS = [(0, 12), *product((1, 2, 3), HOURS)]
FULL_ENGLISH = [(4, hour) for hour in (2, 3, 9, 10)]
"""Only for doubling the rail."""
LIKELY_ENOUGH = 0.6
"""Above this chance, the simpler lesson is the better one."""
STANDARDS = 7
"""So many of the likeliest strokes are tried as the standard one."""
ERRORS = unit_errors(160, np.random.default_rng(0))
STEADY, SURE = 0.08, 0.85
"""With that share of the player's error a stroke must score so often, or it is on its margin's edge."""
GAIN = 1.4
"""A changed stroke must score so many times as often as the standard one does there."""
SUITS: dict[Topic, Callable[[Figures], bool]] = {
    "thin": lambda figures: figures.hit <= 1 / 4,
    "thick": lambda figures: figures.hit >= 5 / 8 and figures.follow > 0.5,
    "draw": lambda figures: figures.follow < -0.9,
}
"""Other topics are played at or above the centre, unless their family needs draw."""


class Tested(NamedTuple):
    stroke: Stroke | None
    scores: bool = False
    teachable: bool = False
    """It scores surely, by the lesson's route and with no kiss."""
    chance: float = 0.0


class Bench:
    """Tries round strokes from one position of a lesson, each only once."""

    def __init__(self, lesson: Lesson, position: Position) -> None:
        self.lesson, self.shot = lesson, lesson.table.shot(position)
        self.trials, self.player = Trials(self.shot), Player.of(DISCIPLINES[lesson.game])
        self.aimer = FigureAimer(self.shot, lesson.route[0], lesson.passes)
        self.tested: dict[Figures, Tested] = {}

    def teachable(self, wanted: list[Figures]) -> list[Figures]:
        new = {each: self.aimer.stroke(each) for each in wanted if each not in self.tested}
        self.tested |= {figures: Tested(stroke) for figures, stroke in new.items()}
        aimed = [(figures, stroke) for figures, stroke in new.items() if stroke]
        courses = self.trials.courses(rows_of(*(stroke for _, stroke in aimed)))
        fitting = (families_of(courses) == FAMILIES.index(self.lesson.family)) & ~courses["kiss"]
        fitting &= (courses["cushions"] >= TWICE_AROUND) == (self.lesson.topic == "twice_around")
        for row in np.flatnonzero(courses["scores"]):
            figures, stroke = aimed[row]
            good = fitting[row] and self.chance(stroke, STEADY, 24) >= SURE and self.on_route(stroke)
            self.tested[figures] = Tested(stroke, True, bool(good), self.chance(stroke) if good else 0.0)
        return [each for each in wanted if self.tested[each].teachable]

    def chance(self, stroke: Stroke, share: float = 1, tries: int = len(ERRORS)) -> float:
        return float(
            self.player.tries(self.trials, rows_of(stroke), share * ERRORS[:tries])["points"][0] / tries
        )

    def on_route(self, stroke: Stroke) -> bool:
        path = simulate(self.shot.with_stroke(stroke)).reading.path
        return list(path[: len(self.lesson.route)]) == self.lesson.route and path.count(path[-1]) == 1

    def scores(self, figures: Figures) -> bool:
        self.teachable([figures])
        return self.tested[figures].scores


class Found(NamedTuple):
    worth: float
    variation: Variation


def round_figures(lesson: Lesson) -> list[Figures]:
    gathers = DISCIPLINES[lesson.game].play.gathers
    diamonds = ALONG if lesson.route[0] in LONG_CUSHIONS else ACROSS
    hits = np.arange(1, 8) / 8 if lesson.passes else np.arange(2, 10 * diamonds - 1) / 10
    slowest = 3.5 if lesson.topic == "twice_around" else 2.5 if not gathers else 1.0
    speeds = [slowest + step / 2 for step in range(5 if lesson.passes else 4)]
    suits = SUITS.get(lesson.topic, lambda figures: figures.follow >= 0 or lesson.family == "draw")
    tips = TIPS + FULL_ENGLISH * (lesson.family == "double_the_rail")
    every = (Figures(hit, tip[0], tip[1], speed) for hit, tip, speed in product(hits.tolist(), tips, speeds))
    needs_side = any(hit not in lesson.balls for hit in lesson.route)
    return [figures for figures in every if suits(figures) and (needs_side or not figures.side)]


def distance(lesson: Lesson, figures: Figures) -> float:
    """From the standard stroke, in about the steps that a player would take."""
    standard = lesson.standard
    tips = abs(figures.side - standard.side) + abs(figures.follow - standard.follow)
    hit = abs(figures.hit - standard.hit) * (8 if lesson.passes else 3)
    return hit + tips / 1.2 + 2 * abs(figures.lengths - standard.lengths)


def names_its_tip(lesson: Lesson, figures: Figures) -> bool:
    """A player would wonder at a tip that has moved while the lesson names only another change."""
    is_same = (figures.tips, figures.hour) == (lesson.standard.tips, lesson.standard.hour)
    return is_same or bool({"less_side", "more_side", "lower", "higher"} & set(lesson.changes(figures)))


def named_only(lesson: Lesson, figures: Figures, sign: int = 1) -> Figures:
    """The standard stroke with just the changes that the lesson names, or with their opposites."""
    standard, changes = lesson.standard, set(lesson.changes(figures))
    side = standard.side + sign * (figures.side - standard.side) * bool(changes & {"less_side", "more_side"})
    up = standard.follow + sign * (figures.follow - standard.follow) * bool(changes & {"lower", "higher"})
    hit = standard.hit + sign * (figures.hit - standard.hit)
    lengths = standard.lengths + sign * (figures.lengths - standard.lengths)
    tips, hour = min(float(np.hypot(side, up)), 4.9), float(np.arctan2(side, up)) * 6 / np.pi
    return Figures(min(max(hit, 0.01), 1) if lesson.passes else hit, tips, hour, max(lengths, 0.1))


def variation_at(lesson: Lesson, bench: Bench, near: list[Figures]) -> tuple[float, Figures] | None:
    """The simplest change that scores where the standard stroke does not, and whose opposite misses."""
    standard = lesson.standard
    if bench.teachable([standard]):
        return min(bench.tested[standard].chance, LIKELY_ENOUGH) - 0.3, standard
    unchanged = bench.tested[standard]
    if unchanged.scores or unchanged.stroke is None or bench.chance(unchanged.stroke, STEADY, 24) > 0.3:
        return None
    least = GAIN * bench.chance(unchanged.stroke)

    def worth(figures: Figures) -> float:
        cost = 0.15 * (len(lesson.changes(figures)) - 1) + 0.03 * distance(lesson, figures)
        # Speed does turn the ball's path, but players correct by thickness and tip first.
        cost += 0.25 * (figures.lengths != standard.lengths)
        return min(bench.tested[figures].chance, LIKELY_ENOUGH) - cost

    for figures in sorted(bench.teachable(near), key=worth, reverse=True):
        is_true = bench.scores(named_only(lesson, figures)) and not bench.scores(
            named_only(lesson, figures, -1)
        )
        if is_true and bench.tested[figures].chance >= least:
            return worth(figures), figures
    return None


def sets_of(lesson: Lesson, found: list[Found]) -> Iterator[tuple[float, list[Variation]]]:
    """A set moves at least two balls. It is worth more if it moves one of them both ways."""
    for chosen in combinations(found, VARIATIONS):
        variations = [each.variation for each in chosen]
        said = [tuple(lesson.changes(each.figures)) for each in variations]
        moves = {(each.ball, lesson.direction(each.ball, each.by)) for each in variations}
        pairs = [
            set(said[one]) & set(said[other])
            for one, other in combinations(range(VARIATIONS), 2)
            if variations[one].ball == variations[other].ball
            and not np.add(variations[one].by, variations[other].by).any()
        ]
        is_varied = len({each.ball for each in variations}) > 1 and len(moves) == VARIATIONS
        # The same change for opposite moves would teach no rule.
        if is_varied and said.count(()) <= 1 and not any(pairs):
            yield sum(each.worth for each in chosen) + 0.2 * len(pairs) + 0.15 * len(set(said)), variations


def benches_of(lesson: Lesson) -> dict[tuple[str, tuple[float, float]], Bench]:
    reference = lesson.position()
    table = lesson.table.shot(reference).geometry
    balls = [reference.cue_ball, *reversed(DISCIPLINES[lesson.game].targets(reference))]
    moved = {(ball, by): lesson.position(ball, by) for ball, by in product(balls, MOVES)}
    return {move: Bench(lesson, each) for move, each in moved.items() if not table.fault(each.balls)}


def with_strokes(lesson: Lesson) -> tuple[float, Lesson] | None:
    """The lesson with its best standard stroke and variations, and how good those are."""
    reference, benches, every = Bench(lesson, lesson.position()), benches_of(lesson), round_figures(lesson)

    def appeal(figures: Figures) -> float:
        """A standard stroke is a gentle one near half a ball, which leaves room to change it both ways."""
        strain = 0.05 * figures.lengths + 0.02 * figures.tips
        off_centre = (
            3 * (figures.hit - 0.45) ** 2 if lesson.passes and lesson.topic not in ("thin", "thick") else 0
        )
        return reference.tested[figures].chance - strain - off_centre

    options = []
    for standard in sorted(reference.teachable(every), key=appeal, reverse=True)[:STANDARDS]:
        taught = lesson.model_copy(update={"standard": standard})
        near = [
            each
            for each in every
            if distance(taught, each) <= 3.1
            and each.side * standard.side >= 0
            and 1 <= len(taught.changes(each)) <= 2
            and names_its_tip(taught, each)
        ]
        found = [
            Found(best[0], Variation(*move, best[1]))
            for move, bench in benches.items()
            if (best := variation_at(taught, bench, near))
        ]
        options += [
            (worth + 1.5 * appeal(standard), taught.model_copy(update={"variations": variations}))
            for worth, variations in sets_of(taught, found)
        ]
    return max(options, key=lambda option: option[0], default=None)


def as_line(lesson: Lesson) -> str:
    text = json.dumps(lesson.model_dump(mode="json", exclude_defaults=True), separators=(",", ":"))
    return text.replace(".0,", ",").replace(".0]", "]") + "\n"


def main(arguments: list[str]) -> None:
    names, lessons = set(arguments) - {"--check"}, dict(LESSONS)
    if unknown := names - {*LESSONS, *(lesson.game for lesson in LESSONS.values())}:
        sys.exit(f"There is no lesson or game named {', '.join(sorted(unknown))}.")
    for lesson in LESSONS.values():
        if names and not names & {lesson.id, lesson.game}:
            continue
        if (best := with_strokes(lesson)) is None:
            sys.exit(f"{lesson.id}: no round stroke has {VARIATIONS} variations. Move one of its balls.")
        lessons[lesson.id] = found = best[1]
        changes = (" and ".join(found.changes(each.figures)) or "the same" for each in found.variations)
        print(f"{lesson.id:<32}{tuple(found.standard)!s:<24}{', '.join(changes)}", flush=True)
    if "--check" not in arguments:
        FILE.write_text("".join(map(as_line, lessons.values())), encoding="utf-8")
    elif stale := [name for name, lesson in lessons.items() if lesson != LESSONS[name]]:
        sys.exit(f"These lessons are out of date: {', '.join(stale)}.")


if __name__ == "__main__":
    main(sys.argv[1:])
