"""Looks at a screen in every language and at every size, having opened it once.

CUEHALL_SCREENS names a folder in which to save the screens, each in the language that fits worst.
"""

import os
from collections import defaultdict
from functools import reduce
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.online import HURRY
from tests.words import LANGUAGES, words_of

PHONES = [(667, 375), (844, 390), (390, 844), (360, 740)]
DESKTOPS = [(1280, 720), (1024, 768)]
FOLDER = os.environ.get("CUEHALL_SCREENS")
ALL_LANGUAGES, MISFITS = (
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("all_languages.js", "misfits.js")
)
IN_EACH_LANGUAGE = f"""async (languages) => {{
    {MISFITS}
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const found = languages.map((language) => (showLanguage(language), [language, misfits()]));
    showLanguage("en");
    return found;
}}"""


class Reader:
    """Finds controls by the keys of their words, such as `practice.keep`."""

    def __init__(self, visit, path, script="", sizes=PHONES, **options):
        def prepare(page):
            for each in ALL_LANGUAGES, HURRY, script:
                page.add_init_script(each)

        self.sizes, self.found = list(sizes), defaultdict(list)
        viewport = dict(zip(("width", "height"), sizes[0], strict=True))
        self.page = visit(path, before=prepare, phone=sizes is PHONES, viewport=viewport, **options)

    @property
    def faults(self):
        return "\n".join(f"{fault} ({', '.join(where)})" for fault, where in self.found.items())

    def go(self, path):
        origin = self.page.evaluate("location.origin")
        self.page.goto(f"{origin}{path}{'&' if '?' in path else '?'}quality=low")

    def words(self, key):
        area, *path = key.split(".")
        return reduce(dict.get, path, words_of(area))

    def press(self, key, role="button"):
        # Or the press might be taken for the second half of a double click.
        self.page.keyboard.press("Shift")
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        within.get_by_role(role, name=self.words(key), exact=True).first.click()

    def fill(self, key, text):
        self.page.get_by_label(self.words(key), exact=True).fill(text)

    def look(self, name, at):
        """At the screen, once it shows what the selector `at` names."""
        expect(self.page.locator(at).first).to_be_visible()
        for width, height in self.sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            found = self.page.evaluate(IN_EACH_LANGUAGE, LANGUAGES)
            for language, faults in found:
                for fault in faults:
                    self.found[f"{name}, {fault}"].append(f"{language} {width}")
            if FOLDER:
                self._save(f"{name} {width}", max(found, key=lambda each: len(each[1]))[0])
        # The next look then begins at the present size.
        self.sizes.reverse()

    def glance(self, key, at="dialog[open]:not(.loading)"):
        """At the dialog that the button opens."""
        self.press(key)
        self.look(key, at)
        self.page.keyboard.press("Escape")

    def each_tab(self, name):
        tabs = self.page.locator("dialog[open] :is(nav, .segmented)").first.locator("input, button")
        for number, tab in enumerate(tabs.all()):
            self.page.keyboard.press("Shift")
            tab.click()
            self.look(f"{name} {number}", "dialog[open]")

    def _save(self, name, language):
        self.page.evaluate("showLanguage", language)
        self.page.screenshot(path=f"{FOLDER}/{name}.png")
        self.page.evaluate("showLanguage", "en")
