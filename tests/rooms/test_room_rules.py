import pytest

from cuehall.disciplines.position import Position
from cuehall.game.refusal import ImpossibleError, NotNowError, NotSeatedError
from cuehall.game.rules import HOUSE, CommandContext
from cuehall.match.commands import Choose, Shoot
from cuehall.match.events import Placed
from cuehall.rooms.commands import Claim, Leave, Rematch, Resign, Sit, Stand
from cuehall.rooms.room import STROKE_SECONDS
from cuehall.rooms.rules import Rooms
from cuehall.rooms.terms import Founding, Patience, RoomTerms
from tests.match.playing import RULES, break_position, stroke_for

ROOMS = Rooms(RULES)
SOFT = Shoot(stroke={"aim": 180, "speed": 0.8})


class Sitting:
    """A room with no server. Each player is named after the seat that they take first."""

    def __init__(self, *, full=True, **terms):
        self.now, self.room = 1000.0, None
        founding = Founding(
            code="ABCD", name="A1", terms=RoomTerms(**terms), patience=Patience(claim=120, idle=7200)
        )
        self.happen([ROOMS.open(founding, CommandContext("A1", self.now, 0))])
        for seat in self.room.terms.order[1:] if full else ():
            self.do(seat, Sit(name=seat))

    def happen(self, events):
        for event in events:
            self.room = ROOMS.apply(self.room, ROOMS.events.validate_json(event.model_dump_json()))
        return events

    def do(self, player, command, **away):
        return self.happen(ROOMS.decide(self.room, command, CommandContext(player, self.now, 0, away)))

    def play(self, kind):
        return self.do(self.room.turn, Shoot(stroke=stroke_for(self.room.match, kind)))[0]

    def wait(self, seconds, up_since=0, **away):
        self.now += seconds
        lapsed = ROOMS.lapse(self.room, CommandContext(HOUSE, self.now, 0, away, up_since))
        return [event.type for event in self.happen(lapsed)]


@pytest.mark.parametrize(
    ("rotation", "order"),
    [("inning", "A1 A1 B1 B1 B1 A2 B2 A1"), ("shot", "A1 A2 B1 B2 B1 A1 B2 A2")],
)
def test_teammates_take_turns(rotation, order):
    sitting, shooters = Sitting(teams="2v2", rotation=rotation), []
    for scores in (True, False, True, True, False, False, False, False):
        played = sitting.play("point" if scores else "missed_both")
        shooters.append(played.player)
        assert played.cue_ball == {"A": "white", "B": "yellow"}[played.player[0]]
    assert " ".join(shooters) == order


def test_a_teammate_may_not_shoot_or_respot_for_another():
    sitting = Sitting(teams="2v2")
    touching = {"white": (1, 1), "red": (1.0615, 1), "yellow": (2, 1)}
    sitting.happen([Placed(position=Position(balls=touching, cue_ball="white"))])
    for command in (Choose(type="respot"), Shoot(stroke={"aim": 90, "speed": 1})):
        with pytest.raises(NotNowError, match="A1 plays next"):
            sitting.do("A2", command)
    sitting.do("A1", Choose(type="respot"))
    assert ROOMS.view(sitting.room).frozen == []


def test_seats_are_picked_changed_and_given_up_while_the_room_waits():
    sitting = Sitting(teams="2v2", full=False)
    sitting.do("bob", Sit(name="Bob", seat="A2"))
    assert sitting.do("bob", Sit(name="Bob")) == []
    with pytest.raises(NotNowError, match="A1 is taken"):
        sitting.do("bob", Sit(name="Bob", seat="A1"))
    sitting.do("bob", Sit(name="Bob", seat="B2"))
    sitting.do("A1", Stand())
    assert (list(sitting.room.seats), ROOMS.view(sitting.room).shooter) == (["B2"], None)
    sitting.do("bob", Stand())
    assert ROOMS.listing(sitting.room) is None
    with pytest.raises(ImpossibleError, match="only A1 and B1"):
        Sitting(full=False).do("bob", Sit(name="Bob", seat="B2"))


def test_the_clock_starts_when_the_balls_stop_and_its_end_is_the_innings():
    sitting = Sitting(teams="2v2", shot_clock=30)
    rolling = STROKE_SECONDS + sitting.play("point").playback.duration
    assert ROOMS.listing(sitting.room).due == pytest.approx(1000 + rolling + 30)
    balls = sitting.room.match.position.balls
    assert (sitting.wait(rolling + 29.9), sitting.wait(0.2), sitting.wait(0)) == ([], ["timed_out"], [])
    view = ROOMS.view(sitting.room)
    assert (view.shooter, view.position.cue_ball, view.position.balls, view.sheet.run) == (
        "B1",
        "yellow",
        balls,
        0,
    )
    assert view.room.deadline == sitting.now + 30
    assert (sitting.wait(30), sitting.room.turn) == (["timed_out"], "A2")
    assert [(tally.shots, tally.innings) for tally in sitting.room.match.sheet.tallies] == [(1, 1), (0, 0)]


def test_a_claim_needs_two_minutes_away_on_the_other_sides_turn():
    sitting = Sitting()
    sitting.wait(119)
    with pytest.raises(NotNowError, match="still has 1 s"):
        sitting.do("B1", Claim(), A1=0)
    sitting.wait(100)
    for player, away, reason in [
        ("B1", {}, "not away"),
        ("B1", {"A1": 1200}, "101 s"),
        ("A1", {"B1": 0}, "turn"),
    ]:
        with pytest.raises(NotNowError, match=reason):
            sitting.do(player, Claim(), **away)
    sitting.do("B1", Claim(), A1=1099)
    assert (sitting.room.match.winner, ROOMS.view(sitting.room).room.ending) == (1, "claimed")


def test_turns_lost_to_the_clock_count_towards_a_claim():
    sitting = Sitting(shot_clock=50)
    sitting.wait(50)
    sitting.wait(50)
    sitting.wait(20)
    assert sitting.do("B1", Claim(), A1=0)[0].winner == 1


def test_a_rematch_needs_everyone_and_swaps_the_break():
    sitting = Sitting(teams="2v2")
    for breaker, cue_ball in [("B1", "yellow"), ("A1", "white")]:
        sitting.play("point")
        sitting.do("A2", Resign())
        for seat in ("A1", "A1", "B1", "B2"):
            sitting.do(seat, Rematch())
        assert sitting.room.match.winner == 1
        sitting.do("A2", Rematch())
        view = ROOMS.view(sitting.room)
        assert (view.shooter, view.position.cue_ball, view.position.opening) == (breaker, cue_ball, True)
        assert [tally.score for tally in view.sheet.tallies] == [0, 0]


def test_a_watcher_can_do_nothing():
    for command in (Resign(), Claim(), Rematch(), Stand(), Choose(type="respot")):
        with pytest.raises(NotSeatedError):
            Sitting().do("watcher", command)


def test_a_running_clock_does_not_keep_an_abandoned_room_open():
    sitting = Sitting(shot_clock=600)
    assert [sitting.wait(600) for _ in range(13)] == [["timed_out"]] * 11 + [["closed"], []]


def test_shots_played_at_once_are_all_shown_before_the_next_players_clock_starts():
    sitting = Sitting(shot_clock=20)
    shots = [sitting.play(kind) for kind in ["point"] * 4 + ["missed_both"]]
    showing = sum(STROKE_SECONDS + shot.playback.duration for shot in shots)
    assert (sitting.room.turn, sitting.room.deadline) == ("B1", pytest.approx(1000 + showing + 20))


@pytest.mark.parametrize("away_for", [5, 32])
def test_the_shooter_has_a_whole_clock_once_the_server_is_back(away_for):
    sitting = Sitting(shot_clock=20)
    back = sitting.now + away_for
    assert [sitting.wait(seconds, back) for seconds in (away_for, 19.9, 0.1)] == [
        ["clock_restarted"],
        [],
        ["timed_out"],
    ]


def test_a_time_out_on_the_break_gives_the_other_ball_the_break_spot():
    sitting = Sitting(shot_clock=20)
    sitting.wait(20)
    view = ROOMS.view(sitting.room)
    assert (view.position, view.room.timed_out) == (break_position("yellow"), "A1")


def test_turns_lost_to_the_clock_are_not_innings():
    sitting = Sitting(shot_clock=20)
    for _ in range(4):
        sitting.wait(20)
    sitting.play("point")
    sheet = sitting.room.match.sheet
    assert (sheet.inning, sheet.tallies[0].innings, sheet.tallies[0].average) == (1, 1, 1)


def test_the_clock_of_a_room_that_everybody_has_left_stops_until_somebody_comes_back():
    sitting = Sitting(shot_clock=20)
    assert [sitting.wait(20, A1=0, B1=0) for _ in range(4)] == [["timed_out"], ["timed_out"], [], []]
    assert ROOMS.listing(sitting.room).due >= 1000 + 7200
    assert (sitting.wait(1, A1=0), sitting.room.deadline) == (["clock_restarted"], sitting.now + 20)
    assert [sitting.wait(20, A1=0) for _ in range(3)] == [["timed_out"]] * 3


def test_the_breaker_may_choose_the_other_spot():
    sitting = Sitting()
    with pytest.raises(NotNowError, match="A1 plays next"):
        sitting.do("B1", Choose(type="switch_break_spot"))
    sitting.do("A1", Choose(type="switch_break_spot"))
    assert sitting.room.match.position.balls["white"] == (0.71, 0.5275)


def test_a_rematch_of_pairs_keeps_the_order_and_starts_from_the_breaker():
    sitting = Sitting(teams="2v2")
    for order in ("B1 A2 B2 A1", "A1 B1 A2 B2"):
        sitting.do("B2", Resign())
        assert ROOMS.view(sitting.room).room.ended_by == "B2"
        for seat in sitting.room.terms.order:
            sitting.do(seat, Rematch())
        assert " ".join(sitting.do(sitting.room.turn, SOFT)[0].player for _ in range(4)) == order


@pytest.mark.parametrize("closes_the_page", [False, True])
def test_a_request_for_a_rematch_leaves_with_its_player(closes_the_page):
    sitting = Sitting()
    sitting.do("A1", Resign())
    sitting.do("A1", Rematch())
    if closes_the_page:
        sitting.do("B1", Rematch(), A1=1000)
    else:
        sitting.do("A1", Leave())
        sitting.do("B1", Rematch())
    room = ROOMS.view(sitting.room).room
    assert (room.status, room.left, room.rematch) == ("finished", ["A1"], ["B1"])
    sitting.do("A1", Rematch())
    assert (sitting.room.status, sitting.room.left) == ("playing", ())


def test_under_an_innings_limit_a_time_out_is_an_inning_and_can_end_the_match():
    sitting = Sitting(shot_clock=20, innings_limit=1)
    sitting.wait(21)
    sitting.wait(21)
    innings = [tally.innings for tally in sitting.room.finish.tallies]
    assert (sitting.room.status, sitting.room.finish.how, innings) == ("finished", "innings", [1, 1])
