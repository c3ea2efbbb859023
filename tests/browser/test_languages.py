"""Choosing a language and loading its words. test_fit.py checks that they fit on each screen."""

import re

from playwright.sync_api import expect

from tests.words import words_of


def test_the_language_is_chosen_on_any_page_remembered_and_loaded_alone(visit, hall):
    page, fetched = visit("/pool-rush", locale="tr-TR"), []
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    page.on("request", lambda request: fetched.extend(re.findall(r"\.(\w\w)-[\w-]+\.json", request.url)))
    page.locator(".language select").select_option(label="한국어")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.goto(f"{hall.url}/three-cushion?mode=practice&quality=low")
    page.get_by_role("button", name=words_of("practice", "ko")["notebook"], exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text(words_of("notebook", "ko")["empty"])
    assert (set(fetched), page.title()) == ({"ko"}, words_of("pages", "ko")["three-cushion"]["title"])
    page.goto(f"{hall.url}/?lang=es")
    expect(page.locator(".motto")).to_have_text(words_of("hall", "es")["motto"])
    page.locator(".language select").select_option("vi")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    for _ in range(2):
        page.go_back()
        expect(page.locator("html")).to_have_attribute("lang", "vi")


def test_a_page_whose_words_fail_to_load_says_so_and_opens_when_they_come(visit):
    page = visit("/", locale="es", before=lambda page: page.route("**/*.json", lambda route: route.abort()))
    expect(page.get_by_role("dialog")).to_have_text(words_of("pages", "es")["notLoaded"])
    page.unroute("**/*.json")
    expect(page.locator(".motto")).to_have_text(words_of("hall", "es")["motto"])
    expect(page.get_by_role("dialog")).to_have_count(0)
