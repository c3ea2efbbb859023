import pytest

from cuehall.disciplines.registry import DISCIPLINES
from tests.training.player import Trainee

CAROM_GAMES = [name for name, discipline in DISCIPLINES.items() if not discipline.pockets_balls]


@pytest.mark.parametrize("game", CAROM_GAMES)
def test_the_taught_stroke_scores_and_the_one_given_at_the_start_does_not(client, game):
    player = Trainee(client)
    taught = player(f"practice/introduction?game={game}")
    table = player(f"games/{DISCIPLINES[game].slug}/tables", {"mode": "practice"})["table"]

    def points(stroke):
        for command in taught["start"], {"type": "shoot", "stroke": stroke}:
            answer = player(f"tables/{table}/orders", {"number": None, "command": command})
        return answer["updates"][-1]["event"]["outcome"]["points"]

    assert points(taught["start"]["stroke"]) <= 0
    assert points(taught["stroke"]) == 1
