"""Around an online match: waiting, leaving, a rematch, a replay, and a line or a server that fails."""

import json
import re

import httpx2
from playwright.sync_api import expect

from tests.browser.online import BALLS_DRAWN, PLAIN_HTTP, SMALL, Player, client, holding
from tests.hall_process import PATIENCE, HallProcess, wait_for
from tests.server.seats import host, join, pair

__all__ = ["client"]


def rooms_of(client, name):
    return [room["code"] for room in client.get("/api/rooms").json()["rooms"] if room["seats"]["A1"] == name]


def test_a_host_who_practises_is_called_when_the_room_fills(visit, hall, client):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ann = Player(visit, hall, "online")
    ann.call_oneself("Practising")
    ann.choose("Create Room")
    ann.page.route("**/api/rooms", lose_the_answer, times=1)
    ann.dialog_button("Create Room").dblclick(delay=80)
    ann.press_button("Practise meanwhile")
    ann.sees("You will be notified")
    (first,) = rooms_of(client, "Practising")

    ann.choose("Play Online")
    ann.choose("Create Room")
    ann.press_button("Create Room")
    ann.sees("Waiting for players")
    ann.press("Escape")
    ann.choose("Play Online")
    expect(ann.page.get_by_role("button", name="Return to your seat")).to_have_count(2)
    ann.page.get_by_role("button", name="Return to your seat").first.click()
    ann.press_button("Leave room")
    ann.sees(f"Return to your seat in room {first}")
    assert rooms_of(client, "Practising") == [first]

    ann.page.reload()
    expect(ann.button(f"Waiting in {first}")).to_be_visible()
    bob = join(client, first)
    ann.sees("Practising vs Bob: the match has begun")
    ann.press_button("Go to the match")
    ann.sees("Break: hit the red first")
    ann.button("Other break spot").click()
    wait_for(lambda: bob.room["balls"]["white"] == [0.71, 0.5275], "the other spot")

    ann.choose("Free Practice")
    ann.sees("If you are away for 2 minutes on your turn")
    ann.press_button("Keep playing")
    expect(ann.button(f"Room {first}")).to_be_visible()


def test_a_rematch_disturbs_nobody_and_is_withdrawn_by_leaving(visit, hall, client):
    seats = pair(client, targets=[1, 1])
    ann, bob = (Player(visit, hall, f"room={seat.code}", holding(seat)) for seat in seats)
    for player in (ann, bob):
        player.sees("Bob")
    reviewed = list(seats[0].room["balls"].values())
    seats[0].score()
    bob.press_button("Review")
    expect(bob.button("Open in Practice")).to_be_enabled()
    ann.dialog_button("Rematch").dblclick(delay=80)
    bob.sees("Ann would like a rematch")
    expect(bob.button("Open in Practice")).to_be_visible()
    assert bob.page.evaluate(BALLS_DRAWN, reviewed)
    expect(ann.page.get_by_role("alert")).to_have_count(0)

    bob.button("Open in Practice").click()
    expect(bob.button("Back to the review")).to_be_visible()
    bob.page.reload()
    bob.ready()
    expect(ann.page.locator(".room-ending")).not_to_contain_text("Bob")
    assert seats[0].snapshot["view"]["room"]["left"] == []

    ann.press("Escape")
    ann.button(f"Room {seats[0].code}").click()
    ann.press_button("Leave room")
    bob.sees("Ann has left the room")
    wait_for(lambda: not seats[0].room["rematch"], "the request to be withdrawn")
    assert seats[1].do("rematch").json()["status"] == "finished"
    seats[0].do("rematch")
    bob.press_button("Go to the match")
    bob.sees("Break: hit the red first")


def test_a_guest_reads_the_terms_of_a_pasted_invitation_and_its_room_goes_with_its_host(visit, hall, client):
    seat = host(client, "Vanishing", public=False, shot_clock=30, bank_points=2)
    guest = Player(visit, hall, "online", **SMALL)
    guest.page.get_by_label("Room code").fill(f"{hall.url}/three-cushion?room={seat.code}")
    guest.press("Enter")
    guest.sees("Private · 1 vs 1 · bank shots 2 · 30 s clock")
    guest.sees("Vanishing")
    assert seat.room["seats"]["B1"] is None
    client.post("/api/player/forget", headers=seat.headers).raise_for_status()
    guest.sees("This room has closed")
    guest.sees("Join Room")
    assert "Vanishing" not in guest.page.content()


def test_a_match_that_a_partner_resigns_under_an_open_dialog_is_announced(visit, hall, client):
    ann = host(client, teams="2v2")
    partner = [join(client, ann.code, name) for name in ("Bob", "Cy", "Di")][1]
    cy = Player(visit, hall, f"room={ann.code}", holding(partner))
    cy.button("Setup").click()
    cy.sees("Bank")
    ann.do("resign")
    expect(cy.page.get_by_role("alert")).to_have_text(re.compile("Bob.*Di.* win"))
    cy.press("Escape")
    cy.sees("Ann resigned")
    expect(cy.page.get_by_text("Congratulations").or_(cy.page.get_by_role("alert"))).to_have_count(0)
    cy.press_button("Lobby")
    cy.choose("My Matches")
    cy.sees("your side resigned")


def test_an_outage_shows_over_the_lobby_and_a_full_room_says_that_one_watches(visit, hall, client):
    late = Player(visit, hall, "online", **SMALL)
    late.call_oneself("Late")
    late.page.get_by_label("Room code").fill(pair(client)[0].code)
    late.page.route("**/lobby/rooms/*", lambda route: route.abort())
    late.press_button("Join Room")
    late.page.get_by_text("Can't connect to the server").click(trial=True)
    late.page.unroute("**/lobby/rooms/*")
    late.sees("Every seat is taken, so you are watching")


def test_a_shot_that_arrives_after_its_turn_is_dropped_and_a_replay_skips_the_time_out(visit, hall, client):
    seat, held = host(client, shot_clock=6, public=False), []
    ann = Player(visit, hall, f"room={seat.code}", holding(seat), PLAIN_HTTP)
    ann.sees("Waiting for players")
    ann.page.route("**/orders", lambda route: held.append(route))
    bob = join(client, seat.code)
    ann.button("SHOOT").click()
    ann.sees("Ann ran out of time")
    bob.shoot()
    for route in held:
        route.continue_()
    ann.page.unroute("**/orders")
    ann.sees("The game continued")
    ann.page.wait_for_function(
        """() => document.querySelector(".toasts").getBoundingClientRect().top
            >= document.querySelector(".remark").getBoundingClientRect().bottom"""
    )
    expect(ann.page.get_by_role("alert")).to_have_count(0)
    bob.do("resign")
    ann.sees("Bob resigned")
    assert (len(held) > 0, bob.room["shots"]) == (True, 1)

    table = seat.snapshot["table"]
    ann.press_button("Copy replay link")
    link = wait_for(lambda: ann.page.evaluate("window.copied"), "the link")
    assert table not in link
    ann.page.goto(f"{hall.url}/three-cushion?replay={table}&match=1&quality=low")
    ann.sees("Bob resigned")
    assert ann.page.url == f"{link}&quality=low"
    ann.press("Escape")
    ann.button("Previous shot").click()
    ann.sees("Shot 0 of 1")
    expect(ann.button("Previous shot")).to_be_disabled()


def test_a_shot_pressed_while_the_server_is_away_is_played_though_the_clock_has_run(visit, tmp_path):
    with HallProcess(tmp_path) as hall, httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client:
        seat = host(client, shot_clock=8)
        ann = Player(visit, hall, f"room={seat.code}", holding(seat))
        ann.sees("Waiting for players")
        join(client, seat.code)
        room = seat.room
        ann.line_up(room, scores=False)
        with ann.page.expect_request("**/orders"):
            ann.page.route("**/orders", lambda route: (hall.kill(), route.continue_()), times=1)
            ann.button("SHOOT").click()
        ann.sees("Can't connect to the server")
        wait_for(lambda: ann.page.evaluate("Date.now()") > 1000 * room["deadline"], "the deadline")
        hall.start()
        ann.sees("Bob is away")
        events = [json.loads(body) for body in ann.log.read(seat.snapshot["table"], after=2)]
        assert [event["type"] for event in events[:2]] == ["clock_restarted", "played"]
        assert events[1]["stroke"] == ann.previewed
        expect(ann.page.get_by_role("alert")).to_have_count(0)


def test_a_lined_up_stroke_outlasts_a_reload_after_the_clock_has_restarted(visit, tmp_path):
    with HallProcess(tmp_path) as hall, httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client:
        seat = pair(client, shot_clock=600)[0]
        ann = Player(visit, hall, f"room={seat.code}", holding(seat))
        ann.ready()
        ann.button("Side 2").click()
        lined_up = ann.page.get_by_role("img", name="Tip Position: side 2.0 right")
        expect(lined_up).to_be_visible()
        address, number = ann.page.url, seat.snapshot["number"]
        ann.page.goto(f"{hall.url}/healthz")
        hall.kill()
        hall.start()
        ann.page.goto(address)
        ann.ready()
        assert seat.snapshot["number"] == number + 1
        expect(lined_up).to_be_visible()
