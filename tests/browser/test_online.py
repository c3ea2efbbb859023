"""Online matches between real pages."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.online import BALLS_DRAWN, HURRY, PLAIN_HTTP, SMALL, Player, client, holding
from tests.hall_process import wait_for
from tests.server.seats import Seat, host, join

__all__ = ["client"]

NAMES = {"A1": "<b>x</b>", "B1": "김행복", "A2": "Şükrü", "B2": "Di"}


def test_two_players_meet_play_and_play_again(visit, hall, client):
    ann = Player(visit, hall, "", PLAIN_HTTP)
    ann.choose("Play Online")
    ann.call_oneself(NAMES["A1"])
    ann.choose("Create Room")
    ann.choose("Private")
    ann.page.get_by_label("Side B target").fill("1")
    ann.press_button("Create Room")
    ann.press_button("Copy room code")
    code = wait_for(lambda: ann.page.evaluate("window.copied"), "the code")

    bob = Player(visit, hall, "online", **SMALL)
    bob.call_oneself(NAMES["B1"])
    for typed in ("OOOO", f" {code.lower()} "):
        bob.page.get_by_label("Room code").fill(typed)
        bob.press("Enter")
        bob.sees("no room with that code" if typed == "OOOO" else "Private · 1 vs 1")
    bob.press_button("Sit here, in B1")
    bob.sees(f"{NAMES['A1']} to play")
    ann.ready()
    expect(ann.page.locator(".names bdi")).to_have_text([NAMES["A1"], NAMES["B1"]])
    expect(ann.page.get_by_role("button", name=re.compile("Replay|Trajectory|Hint"))).to_have_count(0)

    ann.button("Side 2").click()
    expect(bob.page.get_by_role("img", name="Tip Position: side 2.0 right")).to_be_visible()
    ann.button("Center").click()
    ann.button("On fire").click()
    expect(bob.page.get_by_role("log")).to_have_text(f"{NAMES['A1']}: On fire")

    ann.play(client.get(f"/api/rooms/{code}").json(), scores=False)
    bob.sees("Your turn")
    expect(bob.button("Watch again")).to_have_count(0)
    bob.page.reload()
    bob.play(client.get(f"/api/rooms/{code}").json(), scores=True)
    for player in (ann, bob):
        player.shows(client.get(f"/api/rooms/{code}").json())
        player.sees(f"{NAMES['B1']} wins")

    ann.press_button("Copy replay link")
    ann.press_button("Rematch")
    bob.sees("would like a rematch")
    bob.press_button("Rematch")
    bob.ready()
    ann.sees(f"{NAMES['B1']} to play")

    ann.page.goto(ann.page.evaluate("window.copied") + "&quality=low")
    ann.sees("Shot 2 of 2")
    ann.sees(f"{NAMES['B1']} wins")
    ann.press_button("Lobby")
    ann.choose("My Matches")
    ann.sees(f"0–1 against {NAMES['B1']}")
    ann.page.get_by_role("listitem").get_by_role("button", name="Review").click()
    expect(ann.button("Open in Practice")).to_be_enabled()
    expect(ann.page.get_by_role("group", name="Match replay")).to_have_count(0)


def test_four_players_take_turns_by_inning_and_by_shot(visit, hall, client):
    """Each turn is a seat, and whether it scores."""
    matches = {"inning": "A1+ A1- B1- A2- B2+", "shot": "A1+ A2- B1- A1- B2+"}
    players, first = {}, host(client, public=False)
    for rotation, turns in matches.items():
        terms = {"teams": "2v2", "rotation": rotation, "targets": [15, 1], "name": NAMES["A1"]}
        opener = Seat(client, client.post("/api/rooms", json=terms, headers=first.headers))
        code = opener.code
        for seat in ("A1", "B2", "A2", "B1"):
            if seat in players:
                players[seat].page.goto(f"{hall.url}/three-cushion?room={code}&quality=low")
            else:
                players[seat] = Player(
                    visit, hall, f"room={code}", *[holding(first)] * (seat == "A1"), **SMALL
                )
            if seat != "A1":
                players[seat].call_oneself(NAMES[seat])
                players[seat].press_button(f"Sit here, in {seat}")
        for turn in turns.split():
            players[turn[:2]].play(opener.room, scores=turn[2] == "+")
            for player in players.values():
                player.shows(opener.room)
        for player in players.values():
            player.sees(f"{NAMES['B1']} & {NAMES['B2']} win")


def test_no_screen_from_the_lobby_to_the_review_has_a_serious_accessibility_fault(visit, hall, client):
    ann, found = host(client, teams="2v2", targets=[1, 1], shot_clock=600), {}
    bob = Player(visit, hall, "online")
    bob.call_oneself("Bob")
    for tab in ("Create Room", "Other Device", "My Matches", "Join Room"):
        bob.choose(tab)
        found[tab] = serious_findings(bob.page)
    bob.page.goto(f"{hall.url}/three-cushion?room={ann.code}&quality=low")
    bob.sees("Ann")
    found["seats"] = serious_findings(bob.page)
    bob.press_button("Sit here, in B1")
    wait_for(lambda: ann.room["seats"]["B1"], "the seat")
    for name in ("Cy", "Di"):
        join(client, ann.code, name)
    ann.shoot()
    bob.ready()
    found["table"] = serious_findings(bob.page)
    bob.play(ann.room, scores=True)
    bob.sees("Congratulations")
    found["result"] = serious_findings(bob.page)
    bob.press_button("Review")
    expect(bob.button("Open in Practice")).to_be_enabled()
    found["review"] = serious_findings(bob.page)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_watcher_sees_the_clock_run_out_and_who_is_away(visit, hall, client):
    ann = host(client, "Clocked", shot_clock=2)
    bob = join(client, ann.code)
    watcher = Player(visit, hall, "online", **SMALL)
    watcher.page.get_by_role("listitem").filter(has_text=ann.code).get_by_role("button", name="Watch").click()
    expect(watcher.page.get_by_title("away")).to_have_count(2)
    bob.get(f"/api/rooms/{ann.code}")
    expect(watcher.page.get_by_role("timer")).to_have_text(re.compile("[012]"))
    watcher.sees("Clocked ran out of time")
    expect(watcher.page.get_by_title("away")).to_have_count(1)
    expect(watcher.button("SHOOT")).to_be_disabled()
    ann.do("resign")
    watcher.sees("Clocked resigned")


def test_a_rematch_reaches_a_hidden_tab_that_has_yet_to_show_the_last_shot(visit, hall, client):
    ann = host(client, targets=[1, 1])
    bob = Player(visit, hall, f"room={ann.code}", holding(join(client, ann.code)), **SMALL)
    bob.sees("Ann")
    bob.page.evaluate(
        """() => {
            window.requestAnimationFrame = () => 0;
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    ann.score()
    ann.do("rematch")
    bob.sees("Ann would like a rematch")
    bob.press_button("Rematch")
    expect(bob.button("SHOOT")).to_be_enabled()
    bob.button("Emotes and room").click()
    bob.button(f"Room {ann.code}").click()
    bob.press_button("Resign")
    bob.press_button("Yes, resign")
    bob.sees("Bob resigned")
    expect(bob.page.get_by_text("Congratulations")).to_have_count(0)


def test_a_dead_line_is_noticed_on_waking_and_the_page_catches_up(visit, hall, client):
    ann, lines = host(client), []
    seat = join(client, ann.code)

    def connect(page_end):
        """The first line goes dead after its welcome, and neither end is told."""
        server_end, first = page_end.connect_to_server(), not lines
        lines.append([])

        def pass_on(text):
            if not (first and any("welcome" in earlier for earlier in lines[0])):
                page_end.send(text)
                lines[-1].append(text)

        server_end.on_message(pass_on)

    def prepare(page):
        page.add_init_script(f"{HURRY}; {holding(seat)}")
        page.route_web_socket("**/socket", connect)

    page = visit(f"/three-cushion?room={ann.code}", before=prepare, **SMALL)
    wait_for(lambda: page.title() and lines and lines[0], "the welcome")
    for shooter in (ann, seat, ann):
        shooter.shoot()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(BALLS_DRAWN, arg=list(ann.room["balls"].values()), polling=100)
    expect(page.get_by_role("button", name="SHOOT")).to_be_enabled()
