"""The course and Today's practice, over the page's routes and with the clock moved on."""

import secrets
import time
from datetime import datetime, timedelta, timezone
from functools import cache

import numpy as np
import pytest

from cuehall.carom.course.book import LESSONS, lessons_of
from cuehall.carom.course.figures import FigureAimer
from cuehall.disciplines.position import Position
from cuehall.training.course import STEPS
from cuehall.training.quiz import making, setting
from cuehall.training.quiz.question import Question
from tests.releases import rows_of, tables_holding
from tests.server.test_devices import engine_of, link_from
from tests.training.player import Sitting, Trainee

SEOUL = timezone(timedelta(hours=9))
FIRST, SECOND = (lesson.id for lesson in lessons_of("three_cushion")[:2])


@cache
def _made(discipline, table, family):
    return making.made_question(
        discipline, table, discipline.play.usual_average, family, np.random.default_rng(0)
    )


@pytest.fixture(autouse=True)
def few_searches(monkeypatch):
    """Each family's position is made once."""

    def made_question(discipline, table, _average, family, *_):
        return _made(discipline, table, family).model_copy(update={"subject": f"made:{secrets.token_hex(8)}"})

    monkeypatch.setattr(setting, "made_question", made_question)


@pytest.fixture
def set_clock(monkeypatch):
    """To a day from 1, and an hour in Seoul. It runs on from there."""
    real = time.time
    midnight = datetime.now(SEOUL).replace(hour=0, minute=0, second=0, microsecond=0)

    def set_clock(day, hour=19.0):
        ahead = (midnight + timedelta(days=day, hours=hour)).timestamp() - real()
        monkeypatch.setattr(time, "time", lambda: real() + ahead)

    return set_clock


class Today(Sitting):
    def __init__(self, player, average=0.6, game="three_cushion"):
        self.query = f"game={game}&average={average}&utc_offset=32400"
        opened = player(f"today?{self.query}", {})
        self.game, self.player, self.average = game, player, average
        self.table, self.view = opened["table"], opened["view"]
        self.plan = self.view["quiz"]["plan"]
        self.asked = [self.view["quiz"]["question"]["subject"]] * self.view["quiz"]["number"]

    def parts(self, part):
        return [task for task in self.plan["tasks"] if task["part"] == part]

    def make(self):
        """A position of the course is made with its own stroke, mirrored as it is."""
        question = Question(**self.view["quiz"]["question"])
        if question.subject not in STEPS:
            return super().make()
        lesson, step = STEPS[question.subject]
        [stroke] = (stroke for at, stroke in setting._views(lesson.shot(step)) if at == question.position)
        return self.do(type="shoot", stroke=stroke.model_dump())

    def play(self, missing=(), until=10):
        while True:
            if self.view["quiz"]["stage"] == "asked":
                self.miss() if self.view["quiz"]["number"] in missing else self.make()
            if self.view["quiz"]["number"] == until:
                return self.player(f"tables/{self.table}/day-summary?{self.query}")
            self.go_on()


def test_a_week_of_practices(ann, set_clock):
    asked, summaries, lessons = {}, {}, []
    for day in range(1, 8):
        set_clock(day)
        today = Today(ann)
        asked[day] = [task["subject"] for task in today.parts("miss")]
        lessons.append(today.parts("lesson")[0]["subject"].split(":")[1])
        if day == 1:
            assert [task["part"] for task in today.plan["tasks"]] == ["lesson"] * 4 + ["fresh"] * 6
        else:
            promised = summaries[day - 1]["next"]
            assert (promised["misses"], promised["lesson"]["id"]) == (len(asked[day]), lessons[-1])
            assert {task["family"] for task in today.parts("weakest")} == {promised["weakest"]}
        summaries[day] = today.play(missing={1: (2, 5, 6), 2: (2,)}.get(day, ()))
        if day == 1:
            variation, twice_missed, made_up = (today.asked[number - 1] for number in (2, 5, 6))

    assert lessons == [lesson.id for lesson in lessons_of("three_cushion")[:7]]
    assert {day: subjects for day, subjects in asked.items() if subjects} == {
        2: [variation, twice_missed, made_up],
        3: [twice_missed],
        5: [variation, made_up],
        6: [twice_missed],
    }
    first, second = summaries[1], summaries[2]
    assert (first["scored_before"], first["lesson"]["made"]) == (None, [True, False, True, True])
    assert (first["next"]["weakest"], first["next"]["is_tomorrow"]) == (LESSONS[FIRST].family, True)
    assert (second["scored_before"], second["misses"]) == (7, {"scored": 2, "tries": 3})
    course = ann("course")
    assert [all(each["made"]) for each in course["lessons"][:8]] == [True] * 7 + [False]
    assert course["next"] == course["lessons"][7]["id"]
    # The seven standard strokes were shown, so they are not the player's own.
    assert sum(each["simulated"]["tries"] for each in ann("progress")["families"]) == 63

    for day, due in (11, []), (12, [variation, made_up]), (30, [twice_missed]):
        set_clock(day)
        today = Today(ann)
        assert [task["subject"] for task in today.parts("miss")] == due
        today.play(until=2)


def test_a_practice_goes_on_anywhere_until_the_players_own_midnight(start, set_clock):
    ann = Trainee(start())
    set_clock(1, hour=8.5)
    begun = Today(ann)
    begun.play(missing=(1, 2), until=2)
    ann = Trainee(start(), ann.token)
    set_clock(1, hour=23.9)
    again = Today(ann)
    assert (again.table, again.view) == (begun.table, begun.view)
    assert Today(Trainee(ann.client)).table != begun.table
    assert Trainee(ann.client).refusal(f"tables/{begun.table}/day-summary") == "not_in_match"

    set_clock(2, hour=0.1)
    assert ann(f"tables/{begun.table}/day-summary?{begun.query}")["next"]["is_tomorrow"] is False
    subjects = [task["subject"] for task in Today(ann).plan["tasks"]]
    assert subjects[:5] == [*(f"lesson:{FIRST}:{step}" for step in range(4)), None]


def test_a_better_family_is_named_with_its_figures(client, set_clock):
    ann = Trainee(client)
    set_clock(1)
    Today(ann).play(missing=range(10), until=4)
    set_clock(2)
    gain = Today(ann).play(until=4)["gains"]
    now, before = {"scored": 4, "tries": 4}, {"scored": 0, "tries": 3}
    assert gain == [{"family": LESSONS[FIRST].family, "now": now, "before": before}]


@pytest.mark.parametrize(("game", "average", "level"), [("three_cushion", 1.1, 3), ("four_ball", 4, 1)])
def test_a_new_player_starts_at_the_level_of_their_average(client, game, average, level):
    today = Today(Trainee(client), average, game)
    first = next(lesson for lesson in lessons_of(game) if lesson.level == level)
    assert today.view["position"]["balls"] == first.positions[0].model_dump(mode="json")["balls"]


def test_a_lesson_is_studied_and_then_tested_in_mirror_images(client):
    ann = Trainee(client)
    steps = ann(f"course/{SECOND}")["steps"]
    assert [step["move"] is None for step in steps] == [True, False, False, False]
    assert ann.refusal(f"course/{SECOND}?game=four_ball") == "no_such_lesson"
    sitting = Sitting(ann, source="lesson", lesson=SECOND)
    assert (sitting.view["length"], sitting.view["stroke"]) == (4, None)
    assert sitting.view["position"] != steps[0]["shot"]["position"]
    sitting.miss()
    advice = ann(f"tables/{sitting.table}/debrief")["advice"]
    assert advice["notation"]["thickness"]["fraction"] == steps[0]["way"]["notation"]["thickness"]["fraction"]
    sitting.do(type="try_again")
    sitting.do(type="shoot", stroke=advice["stroke"])
    assert sitting.view["last_shot"]["outcome"]["points"] == 1
    sitting.go_on()
    sitting.make()
    assert ann("course")["lessons"][1]["made"] == [False, True, None, None]
    unfinished = {"plan": {"source": "daily"}, "number": 1, "asked": [], "average": 1}
    assert ann.ask("quiz/question", unfinished).status_code == 422


def test_a_miss_in_a_lesson_is_corrected_as_the_lesson_says(client):
    ann, lesson = Trainee(client), LESSONS[FIRST]
    named = {"thinner": {"too_thick"}, "thicker": {"too_thin"}, "less_side": {"too_much_side"}}
    named |= {"more_side": {"too_little_side"}, "softer": {"too_hard"}, "harder": {"too_soft"}}
    named |= {
        "lower": {"too_much_follow", "too_little_draw"},
        "higher": {"too_little_follow", "too_much_draw"},
    }
    table = ann("games/three-cushion/tables", {"mode": "practice"})["table"]
    changed = [each for each in ann(f"course/{FIRST}")["steps"][1:] if each["move"]["changes"]]
    assert changed
    for step in changed:
        shot = lesson.table.shot(Position(**step["shot"]["position"]))
        standard = FigureAimer(shot, lesson.route[0], lesson.passes).stroke(lesson.standard)
        for command in step["shot"], {"type": "shoot", "stroke": standard.model_dump()}:
            answer = ann(f"tables/{table}/orders", {"number": None, "command": command})
        remedy = ann(f"tables/{table}/remedy", {"number": answer["updates"][-1]["number"], "lesson": FIRST})[
            "remedy"
        ]
        assert remedy["corrected"]["notation"] == step["way"]["notation"]
        assert set(remedy["mistakes"]) <= set().union(*(named[each] for each in step["move"]["changes"]))


def test_the_course_follows_a_merge_and_is_downloaded_and_removed_with_its_player(ann, set_clock):
    phone = Trainee(ann.client)
    set_clock(1)
    begun = Today(ann)
    begun.play(missing=(2,), until=2)
    Today(phone).play(missing=(1, 3), until=3)
    phone("player/link/use", link_from(ann))
    assert ann("course")["lessons"][0]["made"] == [True, True, False, None]
    assert Today(ann).table == begun.table
    set_clock(2)
    # Ann missed the second position, but it has since been made on the phone.
    assert {task["subject"] for task in Today(ann).parts("miss")} == {f"lesson:{FIRST}:{n}" for n in (0, 2)}
    assert ann("progress/habits", {})["misses"] == 3
    stored = ann("player/data")
    assert [len(stored[table]) for table in ("tries", "misses", "mistakes")] == [5, 3, 3]
    ann("player/forget", {})
    assert tables_holding(engine_of(ann.client), f"lesson:{FIRST}") == set()
    assert rows_of(engine_of(ann.client))["mistakes"] == []
