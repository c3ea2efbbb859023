"""The AI opponent, hints, the coach and the review, in the page."""

from playwright.sync_api import expect

from tests.browser.carom import sit_down
from tests.hall_process import wait_for

BALLS = {"white": (0.9, 0.4), "red": (1.7, 1.1), "yellow": (0.4, 1.1)}


def ways(game):
    return game.page.get_by_role("region", name="Ways to score").get_by_role("button", name="%")


def test_the_ai_shows_its_stroke_and_replay_goes_back_past_it(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="versus_ai", level="easy")
    expect(game.page.get_by_role("radio", name="Easy")).to_be_checked()
    game.aim_along(340)
    game.slider("POWER").fill("0.8")
    game.button("SHOOT").click()
    wait_for(lambda: len(game.events()) > 3, "the AI's move")
    mine, its = game.events()[2:4]
    assert (its.cue_ball, its.stroke.elevation) == ("yellow", 0)
    game.button("Skip").click()
    expect(game.page.locator(".power output")).to_contain_text(f"{its.stroke.speed:.1f} m/s")
    expect(game.button("SHOOT")).to_be_disabled()
    game.press("r")
    expect(game.remark).to_contain_text("set up again")
    game.ready()
    assert game.match().position.balls == BALLS
    assert game.shoot().stroke == mine.stroke


def test_a_take_back_that_crosses_the_ais_move_still_counts(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="versus_ai", level="easy")
    held, holding = [], True

    def connect(page_end):
        def pass_on(text):
            if held or (holding and '"played"' in text):
                held.append((page_end, text))
            else:
                page_end.send(text)

        page_end.connect_to_server().on_message(pass_on)

    game.page.route_web_socket("**/socket", connect)
    game.page.reload()
    game.ready()
    game.aim_along(340)
    game.slider("POWER").fill("0.8")
    game.button("SHOOT").click()
    game.skip()
    expect(game.remark).to_contain_text("is thinking")
    wait_for(lambda: len(game.events()) > 3, "the AI's move")
    with game.page.expect_response("**/orders") as answer:
        game.press("r")
    assert answer.value.status == 409
    holding = False
    while held:
        page_end, text = held.pop(0)
        page_end.send(text)
    expect(game.remark).to_contain_text("set up again")
    assert game.match().position.balls == BALLS


def test_a_hint_wins_the_match_and_the_review_opens_it_in_practice(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="versus_ai", targets=[1, 15])
    game.button("AI Hint").click()
    expect(ways(game)).to_have_count(3)
    expect(ways(game).first).to_have_attribute("aria-pressed", "true")
    game.button("Tip down").click()
    expect(ways(game).first).to_have_attribute("aria-pressed", "false")
    ways(game).nth(1).click()
    played = game.shoot()
    assert played.outcome.points == 1
    game.button("Review").click()
    review = game.page.get_by_role("region", name="Review")
    expect(review).to_contain_text("Shot 1 of 1White")
    match = game.table_id
    game.button("Open in Practice").click()
    game.at_another_table_than(match)
    game.wait_until(lambda practice: practice.position.balls == BALLS)
    expect(game.page.locator(".power output")).to_contain_text(f"{played.stroke.speed:.1f} m/s")
    assert game.shoot().stroke == played.stroke


def test_the_coach_shows_the_margin_and_mends_a_near_miss(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="practice")
    coach = game.page.get_by_role("region", name="Coach")
    game.button("AI Hint").click()
    expect(ways(game).first).to_have_attribute("aria-pressed", "true")
    advised = ways(game).first.locator("b").inner_text()
    game.button("Close the hint").click()
    expect(coach).to_have_attribute("aria-busy", "false")
    expect(coach.locator("b")).to_have_text(advised)

    # The playable cell nearest to the middle that is not drawn as scoring.
    x, y = coach.get_by_role("img").evaluate(
        """(picture) => {
            const inside = (name, x, y) => picture.querySelector(name).isPointInFill(new DOMPoint(x, y));
            const cells = [...Array(25 * 17).keys()].map((n) => [(n % 25) + 0.5, Math.floor(n / 25) + 0.5]);
            const away = ([x, y]) => Math.hypot(x - 12.5, y - 8.5);
            const misses = cells.filter((at) => inside(".playable", ...at) && !inside(".scoring", ...at));
            const [nearest] = misses.sort((a, b) => away(a) - away(b));
            const seen = new DOMPoint(...nearest).matrixTransform(picture.getScreenCTM());
            return [seen.x, seen.y];
        }"""
    )
    game.page.mouse.click(x, y)
    assert game.shoot().outcome.points == 0
    expect(game.remark).to_contain_text("Try this")
    game.page.route("**/remedy", lambda route: route.fulfill(status=404), times=1)
    game.page.reload()
    expect(game.page.locator(".toasts > *")).to_be_visible()
    expect(game.remark).not_to_contain_text("no way to score")
    game.page.reload()
    expect(game.remark).to_contain_text("Try this")
    game.button("Watch again").click()
    expect(game.page.get_by_role("region", name="Watch again")).to_be_visible()
    game.press("Escape")
    game.button("Try it").click()
    expect(game.remark).to_contain_text("set up again")
    assert game.shoot().outcome.points == 1


def test_a_new_average_gives_the_picked_way_again_with_that_players_chances(visit, hall):
    game = sit_down(visit, hall, BALLS, mode="versus_ai")
    picked = ways(game).and_(game.page.locator("[aria-pressed=true]"))

    def set_average(key):
        way, chance = picked.locator("span").inner_text(), picked.locator("b").inner_text()
        game.button("More ways").click()
        game.page.get_by_role("dialog").get_by_role("slider", name="My average").press(key)
        game.press("Escape")
        expect(game.page.get_by_role("dialog")).to_have_count(0)
        assert picked.locator("span").inner_text() == way
        return int(picked.locator("b").inner_text().rstrip("%")) - int(chance.rstrip("%"))

    game.button("AI Hint").click()
    ways(game).nth(1).click()
    assert set_average("End") > 15
    game.button("More ways").click()
    game.page.get_by_label("Family").select_option("Bank")
    game.page.locator(".found button").nth(1).click()
    # At the lowest average this way is too unlikely to be offered.
    assert set_average("PageDown") < 0
