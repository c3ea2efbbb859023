import asyncio
import threading

import pytest

from cuehall import Shot, solve
from cuehall.game.refusal import NotNowError, TooManyError
from cuehall.server.logs.searches import Searches
from tests.server.seats import scoring
from tests.server.test_tables import ANN, GAME, bearer, order


def open_table(client, **terms):
    return client.post(GAME, json=terms, headers=bearer(ANN)).json()["table"]


def ask(client, table, topic, token=ANN, **body):
    return client.post(f"/api/tables/{table}/{topic}", json=body, headers=bearer(token))


def shoot(client, table, number, stroke):
    return order(client, table, number, {"type": "shoot", "stroke": stroke}).json()["updates"][0]["event"]


def test_a_hint_scores_the_break_and_the_match_is_then_reviewed(client):
    table = open_table(client, mode="versus_ai", targets=[1, 1])
    review = f"/api/tables/{table}/review"
    assert client.get(f"{review}/1", headers=bearer(ANN)).status_code == 403
    best = ask(client, table, "hint", number=1, elevation=0).json()["ways"][0]
    assert best["path"][0] == "red"
    assert shoot(client, table, 1, best["stroke"])["outcome"]["kind"] == "point"
    shot = client.get(f"{review}/1", headers=bearer(ANN)).json()
    assert (shot["shots"], shot["stroke"], shot["position"]["opening"]) == (1, best["stroke"], True)
    assert (shot["best"], shot["chance"]) == (best, best["chance"])
    assert client.get(f"{review}/2", headers=bearer(ANN)).status_code == 404


def test_a_summary_names_the_worst_decision_and_counts_the_families(client):
    table, aided = open_table(client, targets=[1, 1]), open_table(client, mode="versus_ai")
    good = ask(client, aided, "hint", number=1, elevation=0).json()["ways"][0]
    soft = good["stroke"] | {"speed": 1.2}
    shoot(client, table, 1, soft)
    view = client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()["view"]
    [reply] = solve(Shot(**view["position"]), 1, 0.1)
    shoot(client, table, 2, reply.stroke.model_dump())
    summary = client.get(f"/api/tables/{table}/summary", headers=bearer(ANN)).json()
    side, _ = summary["sides"]
    assert (summary["reviewed"], summary["shots"], side["side"]) == (2, 2, 0)
    assert [(each["number"], each["advised_chance"]) for each in side["worst"]] == [(1, good["chance"])]
    assert [(each["shots"], each["points"]) for each in side["families"]] == [(1, 0)]


def test_two_people_with_different_averages_both_get_a_whole_summary(client):
    table = open_table(client, targets=[1, 1])
    for number, aim in enumerate([353, 90, 270], 1):
        shoot(client, table, number, {"aim": aim, "speed": 0.8})
    view = client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()["view"]
    shoot(client, table, 4, scoring(view["position"]))
    summaries = [
        client.get(f"/api/tables/{table}/summary?average={average}", headers=bearer(ANN)).json()
        for average in (0.4, 1.2, 0.4, 1.2)
    ]
    assert [summary["reviewed"] for summary in summaries] == [2, 2, 4, 4]
    assert [sum(row["shots"] for row in side["families"]) for side in summaries[-1]["sides"]] == [2, 2]


def test_fair_targets_give_both_sides_the_same_number_of_innings(client):
    asked = client.get("/api/practice/fair-targets", params={"white": 0.4, "yellow": 1.0})
    assert asked.json() == [10, 25]


def test_a_stroke_has_one_figure_for_each_average(client):
    table, figures = open_table(client, mode="practice"), []
    for average in (0.3, 1.5):
        way = ask(client, table, "hint", number=1, elevation=0, average=average, top=1).json()["ways"][0]
        weighed = ask(client, table, "prospects", number=1, stroke=way["stroke"], average=average).json()
        assert weighed["chance"] == way["chance"]
        figures.append(way["chance"])
    assert figures[0] < figures[1] - 0.15
    assert ask(client, table, "hint", number=1, elevation=0, average=3).status_code == 422


def test_the_coach_weighs_a_stroke_and_mends_a_near_miss(client):
    table = open_table(client, mode="practice")
    assert ask(client, table, "remedy", number=1).json() == {"remedy": None}
    ways = ask(client, table, "hint", number=1, elevation=0).json()["ways"]
    stroke = ways[0]["stroke"]
    margin = ask(client, table, "prospects", number=1, stroke=stroke).json()["margin"]
    assert margin["scores"][8][12]
    misses = [
        (abs(row - 8) + abs(column - 12), aim, margin["sides"][row])
        for row, aims in enumerate(margin["aims"])
        for column, aim in enumerate(aims)
        if aim is not None and not margin["scores"][row][column]
    ]
    _, aim, side = min(misses)
    assert shoot(client, table, 1, stroke | {"aim": aim, "side": side})["outcome"]["points"] == 0
    remedy = ask(client, table, "remedy", number=2).json()["remedy"]
    order(client, table, 2, {"type": "take_back"})
    assert shoot(client, table, 3, remedy["corrected"]["stroke"])["outcome"]["points"] == 1


def test_the_last_shot_is_given_again_just_as_it_was_shown(client):
    table = open_table(client, mode="practice")
    path = f"/api/tables/{table}/last-shot"
    assert client.get(path, headers=bearer(ANN)).json() is None
    start = client.get(f"{GAME}/{table}", headers=bearer(ANN)).json()["view"]["position"]
    played = shoot(client, table, 1, {"aim": 353, "speed": 3, "side": 2})
    again = client.get(path, headers=bearer(ANN)).json()
    assert again == {"start": start, "stroke": played["stroke"], "playback": played["playback"]}


def test_help_is_refused_between_two_people_and_the_coach_outside_practice(client):
    stroke = {"aim": 0, "speed": 2}
    assert ask(client, open_table(client), "hint", number=1, elevation=0).status_code == 403
    assert (
        ask(client, open_table(client, mode="versus_ai"), "prospects", number=1, stroke=stroke).status_code
        == 403
    )


def test_a_search_is_told_when_its_asker_leaves_and_a_full_queue_refuses():
    async def scene():
        searches, gone, begun, told = Searches(most=1), asyncio.Event(), threading.Event(), threading.Event()

        def search(cancelled):
            begun.set()
            while not cancelled():
                told.wait(0.01)
            told.set()

        first = asyncio.create_task(searches.run(search, "ann", "", gone.wait()))
        assert await asyncio.to_thread(begun.wait, 60)
        with pytest.raises(TooManyError, match="busy"):
            await searches.run(search, "bob", "", asyncio.Event().wait())
        gone.set()
        with pytest.raises(NotNowError):
            await first
        assert await asyncio.to_thread(told.wait, 60)
        await asyncio.wrap_future(searches._threads.submit(int))
        assert await searches.run(lambda _: "done", "bob", "", asyncio.Event().wait()) == "done"

    asyncio.run(scene())
