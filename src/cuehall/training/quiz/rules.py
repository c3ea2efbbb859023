"""A test as a game: it says when a shot counts, and leaves the shot to the match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cuehall.ai.solve import family_played
from cuehall.carom.families import Family
from cuehall.game.records import HomeworkRecord, Record, SeatRecord, TryRecord
from cuehall.game.rules import CommandContext
from cuehall.match import moves
from cuehall.match.commands import Shoot
from cuehall.match.events import Placed, Played
from cuehall.match.practice import check_position
from cuehall.match.reasons import MatchReason
from cuehall.match.rules import Matches, MatchRules
from cuehall.match.state import Match
from cuehall.match.terms import Terms
from cuehall.match.view import View
from cuehall.messages import Message
from cuehall.shots.equipment import on_usual_table
from cuehall.training.match_shots import miss_in
from cuehall.training.quiz.question import HOMEWORK, QUESTIONS, Plan, Question
from cuehall.training.reasons import TrainingReason


class NewQuiz(Message):
    plan: Plan
    question: Question


class Pose(Message):
    type: Literal["pose"] = "pose"
    question: Question


class TryAgain(Message):
    """The same position, for a shot that does not count."""

    type: Literal["try_again"] = "try_again"


class Begun(NewQuiz):
    type: Literal["begun"] = "begun"
    player: str


class Posed(Placed):
    question: Question | None = None
    """None when the last one is set up again."""


class Tried(Played):
    family: Family | None
    """Of the stroke that was played."""


Command = Annotated[Shoot | Pose | TryAgain, Field(discriminator="type")]
Event = Annotated[Begun | Posed | Tried, Field(discriminator="type")]


class Answer(Message):
    subject: str
    title: str
    family: Family | None
    scored: bool


class Standing(Message):
    plan: Plan
    question: Question
    number: int = 1
    """Of the question, from 1."""
    scored: int = 0
    answers: list[Answer] = Field(default_factory=list)
    """The latest ten that counted."""
    stage: Literal["asked", "answered", "trying_again"] = "asked"


class QuizView(View):
    quiz: Standing
    length: int | None


@dataclass(frozen=True, slots=True)
class Quiz:
    match: Match
    standing: Standing

    def changed(self, match: Match, **standing: object) -> "Quiz":
        return Quiz(match, self.standing.model_copy(update=standing))


class Quizzes(MatchRules[Quiz, Event, Command]):
    suffix = "-test"
    setups = TypeAdapter(NewQuiz)
    commands = TypeAdapter(Command)
    events = TypeAdapter(Event)

    def __init__(self, matches: Matches) -> None:
        super().__init__(matches.discipline)
        self._matches = matches

    def open(self, setup: NewQuiz, context: CommandContext) -> Begun:
        check_position(self.discipline, setup.question.position, setup.question.table.size)
        return Begun(plan=setup.plan, question=setup.question, player=context.player)

    def decide(self, state: Quiz, command: Command, context: CommandContext) -> Sequence[Event]:
        match, standing = state.match, state.standing
        if context.player not in match.players:
            raise MatchReason.NOT_IN_MATCH.error()
        if isinstance(command, Shoot):
            if standing.stage == "answered":
                raise TrainingReason.SHOT_ALREADY_TRIED.error()
            played, result = moves.shoot(match, command, context)
            return [Tried(**dict(played), family=family_played(result.shot))]
        if standing.stage == "asked":
            raise TrainingReason.SHOT_NOT_TRIED.error()
        if isinstance(command, TryAgain):
            return [_posed(standing.question).model_copy(update={"stroke": match.last and match.last.stroke})]
        if standing.number == standing.plan.length:
            raise TrainingReason.TEST_OVER.error()
        check_position(self.discipline, command.question.position, command.question.table.size)
        return [_posed(command.question).model_copy(update={"question": command.question})]

    def apply(self, state: Quiz | None, event: Event) -> Quiz:
        if isinstance(event, Begun):
            table, players = event.question.table, (event.player, event.player)
            match = Match(Terms(mode="practice"), table.physics, players, event.question.position)
            standing = Standing(plan=event.plan, question=event.question)
            return Quiz(replace(match, size=table.size, blind=True), standing)
        assert state is not None
        match, standing = replace(state.match.after(event), edit=None), state.standing
        if isinstance(event, Posed) and event.question:
            return state.changed(match, stage="asked", question=event.question, number=standing.number + 1)
        if isinstance(event, Posed):
            return state.changed(match, stage="trying_again")
        if standing.stage == "trying_again":
            return state.changed(match, stage="answered")
        question, scored = standing.question, event.outcome.points > 0
        # A mis-hit can look like any family, so a miss goes to the one that the position asked for.
        family = event.family if scored else question.family or event.family
        answer = Answer(subject=question.subject, title=question.title, family=family, scored=scored)
        answers = [*standing.answers, answer][-QUESTIONS:]
        return state.changed(match, stage="answered", scored=standing.scored + scored, answers=answers)

    def match_of(self, state: Quiz) -> Match:
        return state.match

    def view(self, state: Quiz) -> QuizView:
        view, standing = self._matches.view(state.match), state.standing
        shooter = None if standing.stage == "answered" else view.shooter
        fixed: dict[str, object] = {"shooter": shooter, "may_take_back": False, "frozen": []}
        return QuizView(**dict(view) | fixed, quiz=standing, length=standing.plan.length)

    def records(self, before: Quiz | None, state: Quiz) -> list[Record]:
        player, standing = state.match.players[0], state.standing
        if before is None:
            return [SeatRecord(player)]
        if (before.standing.stage, standing.stage) != ("asked", "answered"):
            return []
        question, answer = standing.question, standing.answers[-1]
        position = on_usual_table(question.position, question.table.size).model_dump_json()
        task = standing.plan.task(standing.number)
        record = TryRecord(
            player,
            self.discipline.name,
            standing.number,
            "shown" if task and task.shows_stroke else "test",
            question.counted_as,
            answer.family,
            answer.scored,
            position,
            miss_in(state.match.last) if state.match.last else None,
        )
        if standing.plan.source != "homework":
            return [record]
        assignment, _, number = answer.subject.removeprefix(HOMEWORK).partition(":")
        setup = question.model_dump(mode="json", include={"position", "table"})
        return [record, HomeworkRecord(player, assignment, number, answer.scored, setup)]

    def answer(self, state: Quiz, question: object) -> Message:
        return self._matches.answer(state.match, question)


def _posed(question: Question) -> Posed:
    table = question.table
    return Posed(position=question.position, size=table.size, physics=table.physics.to_dict())
