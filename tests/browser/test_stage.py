"""What the shared scene promises to every game, tried on the smallest of them."""

from playwright.sync_api import expect

from tests.browser.rush import RushPage

TEN_FRAMES = "async () => { for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame); }"


def test_nothing_is_drawn_at_rest_and_new_racks_take_no_more_memory(visit, hall):
    rush = RushPage(visit, hall, phone=True, pixels=True)
    held = []
    for _ in range(2):
        rush.shoot(90, 0.05)
        expect(rush.status).to_contain_text("Shots: 1")
        rush.page.get_by_role("button", name="Reset Rack").click()
        expect(rush.status).to_contain_text("Shots: 0")
        rush.ready()
        held.append(rush.page.evaluate("cuehallStage.resources"))
    assert held[0] == held[1]
    assert 0 < rush.page.evaluate("cuehallStage.drawCalls") < 60

    frames = rush.page.evaluate("cuehallStage.frames")
    rush.page.evaluate(TEN_FRAMES)
    assert rush.page.evaluate("cuehallStage.frames") == frames


def test_a_shot_comes_to_its_end_in_a_hidden_tab(visit, hall):
    rush = RushPage(visit, hall)
    rush.pull(90, 0.05)
    frames = rush.page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
            return cuehallStage.frames;
        }"""
    )
    rush.release()
    expect(rush.status).to_contain_text("Shots: 1")
    assert rush.page.evaluate("cuehallStage.frames") == frames


def test_a_lost_picture_is_explained_and_comes_back(visit, hall):
    page = RushPage(visit, hall, phone=True, pixels=True).page
    page.evaluate("window.loss = cuehallStage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')")
    page.evaluate("loss.loseContext()")
    expect(page.get_by_text("The 3D view stopped working")).to_be_visible()
    frames = page.evaluate("loss.restoreContext(), cuehallStage.frames")
    expect(page.get_by_text("The 3D view stopped working")).to_be_hidden()
    page.wait_for_function("before => cuehallStage.frames > before", arg=frames)


def test_a_browser_without_webgl_is_told_so(visit):
    without = "HTMLCanvasElement.prototype.getContext = () => null"
    page = visit("/pool-rush", before=lambda page: page.add_init_script(without))
    expect(page.get_by_role("alert")).to_contain_text("WebGL")
