import re

import pytest

from tests.server.test_tables import ANN, bearer

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def test_pages_carry_a_policy_and_their_release_and_are_compressed(client):
    page = client.get("/three-cushion")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    assert f'name="release" content="{client.app.state.release}"' in page.text
    script = client.get(re.search(r'src="(/assets/[^"]+\.js)"', page.text)[1]).headers
    assert (script["content-type"].split(";")[0], "immutable" in script["cache-control"]) == (
        "text/javascript",
        True,
    )


@pytest.mark.parametrize(("path", "kind"), [("/", "text/html"), ("/icon.svg", "image/svg+xml")])
def test_a_file_is_the_same_with_and_without_compression(client, path, kind):
    packed, plain = client.get(path), client.get(path, headers={"Accept-Encoding": "identity"})
    assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert packed.content == plain.content
    assert int(packed.headers["content-length"]) < int(plain.headers["content-length"])
    for answer in packed, plain:
        assert answer.headers["content-type"].startswith(kind)
        assert "Accept-Encoding" in answer.headers["vary"]


@pytest.mark.parametrize("path", ["/", "/pictures/pool-rush.webp"])
def test_what_a_browser_has_already_is_not_sent_again(client, path):
    again = client.get(path, headers={"If-None-Match": client.head(path).headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_a_wrong_address_gives_a_browser_a_page_and_a_program_a_refusal(client):
    for path in ("/billiards", "/api/billiards", "/assets", "/%00", "/..%2f..%2fapp.py"):
        page, refusal = client.get(path, headers=BROWSER), client.get(path)
        assert (page.status_code, page.headers["content-type"].split(";")[0]) == (404, "text/html")
        assert (refusal.status_code, refusal.json()["reason"]) == (404, "no_such_path")
    assert client.post("/api/billiards").status_code == 404
    assert client.get("/api/simulate").json()["reason"] == client.post("/").json()["reason"] == "wrong_method"


@pytest.mark.parametrize(
    ("path", "location"),
    [("/pool-rush/?lang=ko", "/pool-rush?lang=ko"), ("/api/rooms/", "/api/rooms"), ("//club/", "/club")],
)
def test_a_trailing_slash_is_redirected_with_no_scheme_or_host(client, path, location):
    answer = client.get(f"http://testserver{path}", follow_redirects=False)
    assert (answer.status_code, answer.headers["location"]) == (307, location)


def test_the_cookie_gives_the_token_back_and_is_itself_no_credential(client):
    cookie = client.post("/api/player/token", headers=bearer(ANN)).headers["set-cookie"]
    assert {"HttpOnly", "Path=/api/player/token", "SameSite=strict"} <= set(cookie.split("; "))
    assert client.post("/api/player/token").json() == {"token": ANN}
    assert client.post("/api/player/token", headers={"Origin": "http://elsewhere"}).status_code == 403
    assert client.get("/api/lobby", headers={"Cookie": cookie.split(";")[0]}).status_code == 401
    behind_tls = client.post("/api/player/token", headers={"Origin": "https://testserver"})
    assert "Secure" in behind_tls.headers["set-cookie"]
