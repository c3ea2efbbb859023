import json
import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.lightning import PullControls
from tests.hall_process import HallProcess
from tests.server.seats import pair
from tests.training.player import Trainee

GAMES = {"Three-cushion": "/three-cushion", "Pool Rush": "/pool-rush", "Lightning Break": "/lightning-break"}


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (844, 390), (667, 375)])
def test_each_game_is_in_sight_with_its_picture_one_tap_away(visit, width, height):
    page = visit("/", viewport={"width": width, "height": height})
    for name, path in GAMES.items():
        card = page.get_by_role("article").filter(has=page.get_by_role("link", name=name, exact=True))
        expect(card).to_be_in_viewport(ratio=1)
        expect(card.get_by_role("img")).to_have_js_property("naturalWidth", 1280)
        box = card.bounding_box()
        in_picture = [box["x"] + 30, box["y"] + 30]
        assert page.evaluate("at => document.elementFromPoint(...at).pathname", in_picture) == path
    for name in "Four-ball", "Straight rail", "One-cushion":
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("link", name=name)).to_have_attribute(
            "href", "/" + name.lower().replace(" ", "-")
        )
    assert serious_findings(page) == []


def test_a_newcomer_shoots_in_any_game_with_two_taps_and_can_then_continue(visit, hall):
    page = visit("/", phone=True)
    hand = PullControls()
    hand.take_controls(page)
    go_on = page.get_by_role("link", name="Continue")

    def press_shoot():
        page.get_by_role("button", name="SHOOT").tap()

    def drag(*places):
        for place in *places, None:
            hand.touch(1, place)

    def pull_the_slider():
        expect(hand.slider).to_have_attribute("aria-disabled", "false")
        groove = hand.slider.locator(".groove").bounding_box()
        drag((groove["x"], groove["y"]), (groove["x"], groove["y"] + groove["height"] / 2))

    def pull_the_ball():
        expect(page.locator(".status")).to_contain_text("Shots:")
        page.wait_for_function("() => !cuehallStage.busy")
        x, y = page.evaluate(
            "cuehallStage.toScreen(cuehallStage.scene.getObjectByName('cue').position.toArray())"
        )
        drag((x, y), (x - 60, y))

    def is_shot(response):
        return (
            response.url.endswith("/orders") and response.request.post_data_json["command"]["type"] == "shoot"
        )

    strokes = {"Pool Rush": pull_the_ball}
    strokes |= dict.fromkeys(["Lightning Break", "Eight-ball", "Nine-ball"], pull_the_slider)
    strokes |= dict.fromkeys(["Three-cushion", "Straight rail", "One-cushion", "Four-ball"], press_shoot)
    expect(page.get_by_role("article")).to_have_count(len(strokes))
    for name, stroke in strokes.items():
        page.get_by_role("link", name=name, exact=True).tap()
        with page.expect_response(is_shot) as shot:
            stroke()
        assert shot.value.ok, name
        left = page.url
        page.goto(hall.url)

    expect(go_on).to_contain_text("Four-ball · 2 Players")
    assert hall.url + go_on.get_attribute("href") == left
    for name in "Notebook", "Progress":
        page.get_by_role("link", name=name).tap()
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        page.goto(hall.url)


def test_the_hall_says_while_the_engine_is_being_prepared_or_the_server_is_away(visit):
    page = visit("/", before=lambda page: page.route("**/healthz", lambda route: route.fulfill(status=503)))
    expect(page.get_by_text("The server is starting")).to_be_visible()
    page.route("**/healthz", lambda route: route.fulfill(status=503, json={"code": "try_again"}))
    expect(page.get_by_text("The server can’t save right now")).to_be_visible()
    page.route("**/healthz", lambda route: route.abort())
    expect(page.get_by_text("The server is not answering")).to_be_visible()
    page.unroute("**/healthz")
    expect(page.locator(".news:visible")).to_have_count(0)


def test_a_wrong_address_leads_back_to_the_hall(visit):
    page = visit("/three-cushions")
    expect(page.get_by_role("heading", name="Page not found")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("link", name="Back to the hall").click()
    expect(page.get_by_role("link", name="Pool Rush")).to_be_visible()


def test_a_player_whose_storage_is_cleared_comes_back_as_the_same_player(visit):
    page = visit("/pool-rush")
    token = page.wait_for_function("() => localStorage['cuehall.token']").json_value()
    page.evaluate("localStorage.clear()")
    page.reload()
    assert page.wait_for_function("() => localStorage['cuehall.token']").json_value() == token


def test_a_player_takes_their_data_to_another_device_downloads_it_and_removes_it(visit, hall):
    with httpx2.Client(base_url=hall.url) as client:
        ann, bob = pair(client, name="김행복")
        bob.do("resign")
        page = visit("/", phone=True)
        page.get_by_role("link", name="Your data").click()
        page.get_by_label("Key from another device").fill(ann.token[:-1])
        page.get_by_label("Key from another device").press("Enter")
        expect(page.get_by_text("That key was not found on this server")).to_be_visible()
        page.get_by_label("Key from another device").fill(ann.token)
        assert serious_findings(page) == []
        page.get_by_label("Key from another device").press("Enter")
        expect(page.get_by_text("That player is 김행복, with 1 match and 0 positions")).to_be_visible()
        with page.expect_navigation():
            page.get_by_role("button", name="Change key").press("Enter")
        expect(page.get_by_text("This browser now uses that key")).to_be_visible()
        with page.expect_download() as saved:
            page.get_by_role("button", name="Download my data").press("Enter")
        assert json.loads(saved.value.path().read_bytes())["matches"][0]["names"] == [["김행복"], ["Bob"]]
        page.get_by_role("button", name="Remove my data").press("Enter")
        page.get_by_role("button", name="Remove permanently").press("Enter")
        expect(page.get_by_text("Your data has been removed")).to_be_visible()
        assert page.evaluate("localStorage['cuehall.token']") != ann.token
        assert bob.get("/api/games/three-cushion-online/career").json()["matches"][0]["names"] == [
            [""],
            ["Bob"],
        ]


def test_the_host_keeps_their_player_at_the_shared_address_which_links_lead_to(visit, tmp_path):
    shared, requested = "http://hall.test", []
    with HallProcess(tmp_path, "--public-url", shared) as hall, httpx2.Client(base_url=hall.url) as client:

        def proxy(route):
            # Not `route.fetch`, which would add the cookies of the hall's own address.
            sent, headers = route.request, route.request.all_headers() | {"host": "hall.test"}
            path = sent.url.removeprefix(shared)
            answer = httpx2.request(sent.method, hall.url + path, headers=headers, content=sent.post_data)
            kind = answer.headers["content-type"]
            route.fulfill(status=answer.status_code, content_type=kind, body=answer.content)

        page = visit("/pool-rush", at=hall, before=lambda page: page.route(f"{shared}/**", proxy))
        page.on("request", lambda request: requested.append(request.url))
        ann = Trainee(client, page.wait_for_function("() => localStorage['cuehall.token']").json_value())
        ann.keep("Thin")
        page.goto(f"{hall.url}/three-cushion?mode=practice&quality=low")
        page.get_by_role("button", name="Share", exact=True).click()
        expect(page.get_by_role("textbox", name="Link")).to_have_value(
            re.compile(f"^{shared}/three-cushion#shot=")
        )
        page.goto(f"{hall.url}/?lang=es#move")
        page.wait_for_url(f"{shared}/")
        expect(page.get_by_role("link", name="Tus datos")).to_be_visible()
        assert page.evaluate("localStorage['cuehall.token']") == ann.token
        assert not any(ann.token in url or "handover=" in url for url in requested)
        page.unroute_all(behavior="ignoreErrors")


def test_all_that_the_manifest_names_is_served(hall):
    with httpx2.Client(base_url=hall.url) as client:
        manifest = client.get("/manifest.webmanifest").json()
        for icon in manifest["icons"]:
            assert client.get(icon["src"]).headers["content-type"].startswith(icon["type"])
        for shortcut in manifest["shortcuts"]:
            assert 'rel="manifest"' in client.get(shortcut["url"]).text
