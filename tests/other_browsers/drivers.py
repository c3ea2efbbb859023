"""Firefox and WebKit as Debian builds them, which Playwright cannot drive, through the W3C's protocols."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2
from websockets.sync.client import connect

from tests.hall_process import PATIENCE, wait_for
from tests.needs import need

# Nothing but the hall is asked for, and WebGL is allowed on a software renderer.
FIREFOX_SETTINGS = {"webgl.force-enabled": True, "ui.prefersReducedMotion": 1, "network.dns.disabled": True}


@contextmanager
def running(names, *arguments, **options):
    program = next(filter(None, map(shutil.which, names)), None)
    need(program, names[0])
    with subprocess.Popen([program, *arguments], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen():
    """Gives the environment of a program that is to draw there."""
    with running(["Xvfb"], "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE) as xvfb:
        yield os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}


class Firefox:
    """WebDriver BiDi, which Firefox serves itself."""

    def __init__(self, channel):
        self.channel = channel
        self.call("session.new", capabilities={})
        self.tab = {"context": self.call("browsingContext.getTree")["contexts"][0]["context"]}

    def call(self, method, **params):
        self.channel.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.channel.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self.call("script.evaluate", expression=script, target=self.tab, awaitPromise=False)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", actions=actions, **self.tab)


class WebKit:
    """Classic WebDriver."""

    def __init__(self, client):
        self.client, self.session = client, ""
        self.session = "/" + self.call("", capabilities={})["sessionId"]

    def call(self, path, **params):
        answer = self.client.post(f"/session{self.session}{path}", json=params)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.call("/actions", actions=actions)


@contextmanager
def firefox(folder, environment):
    settings = (f'user_pref("{name}", {json.dumps(value)});' for name, value in FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("\n".join(settings))
    log = folder / "firefox.log"
    flags = "--profile", folder, "--remote-debugging-port", "0", "--width", "900", "--height", "600"
    with log.open("w") as output, running(["firefox-esr", "firefox"], *flags, env=environment, stderr=output):
        address = wait_for(lambda: re.search(r"ws://127\.0\.0\.1:\d+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", max_size=None, proxy=None) as channel:
            yield Firefox(channel)


@contextmanager
def webkit(folder, environment):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def answers():
        with suppress(httpx2.ConnectError):
            return client.get("/status")

    home = environment | {"HOME": str(folder)}
    with (
        running(["WebKitWebDriver"], f"--port={port}", env=home),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
    ):
        wait_for(answers, "WebKit's driver")
        browser = WebKit(client)
        try:
            yield browser
        finally:
            client.delete(f"/session{browser.session}")
