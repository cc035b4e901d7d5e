"""The built page in a real browser. ``nox -s browser`` runs this, and the default tests do not."""

import os
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from sphinx.errors import ExtensionError

import pyuno
from docs._ext import ask_page
from docs.referee_page.request import LABELS
from pyuno import referee, settings, words
from tests.page.phone import PATIENCE, Phone, Site, launch

MANUAL = Path(os.environ["MANUAL"]).resolve()
DISPUTES = {each.id: each for each in referee.disputes()}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site():
    with Site(MANUAL) as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def running(browser, site):
    """Python is slow to start, so most tests share one page."""
    phone = Phone(browser)
    phone.page.goto(site.url)
    phone.wait_for_python()
    return phone


@pytest.fixture
def phone(running, site):
    running.errors.clear()
    running.page.set_viewport_size({"width": 375, "height": 740})
    running.page.emulate_media(color_scheme="light")
    running.open()
    yield running
    assert not running.errors
    assert all(url.startswith(site.origin) for url in running.requests)


@pytest.fixture
def new_phone(browser, site):
    made = []
    yield lambda **options: made.append(Phone(browser, **options)) or made[-1]
    for each in made:
        each.context.close()
    site.withheld = None
    site.python_may_load.set()


def ask(phone, question):
    phone("#q").fill(question)
    phone("#q").press("Enter")
    phone.settle()


def test_python_runs_in_a_worker_from_the_pages_own_files(phone):
    assert len(phone.page.workers) == 1
    assert any("pyuno_rules-" in url and ".whl" in url for url in phone.requests)
    assert phone.page.evaluate("typeof loadPyodide") == "undefined"
    phone.inspect("start")


def test_a_question_gets_its_answer_picture_and_source(phone):
    ask(phone, "can i put a plus 2 on a plus 4")
    best = phone("#result-search .dispute").first
    expect(best).to_have_attribute("data-dispute", "stack-two-on-four")
    expect(best.locator(".gist")).to_contain_text("No")
    expect(best.locator(".picture > svg")).to_be_visible()
    expect(best.locator(".source").first).to_contain_text("Mattel")
    expect(phone("#spoken")).to_contain_text("No")
    phone.inspect("question")

    other = phone("#result-search .dispute").nth(1)
    other.locator("summary").tap()
    expect(other.locator(".gist")).to_be_visible()


def test_an_off_topic_question_gets_no_answer(phone):
    ask(phone, "how does the knight move in chess")
    expect(phone("#result-search")).to_have_text(LABELS["en"]["no_answer"])


def test_a_house_rule_changes_the_answer_and_is_in_the_shared_link(phone):
    phone.open(dispute="stack-two-on-two")
    entry = "[data-dispute=stack-two-on-two]"
    expect(phone(f"{entry} .gist")).to_contain_text("No")
    phone("#open-house").tap()
    phone("#option-stacking").select_option("same")
    phone.inspect("house-rules")
    phone.button("Done").tap()
    expect(phone(f"{entry} .gist")).to_contain_text("Yes")

    link = phone.shared_link(entry)
    phone.open()
    expect(phone(f"{entry} .gist")).to_contain_text("No")
    phone.follow(link)
    expect(phone(f"{entry} .gist")).to_contain_text("Yes")
    expect(phone("#house-count")).to_have_text("1")


def test_clashing_house_rules_are_explained(phone):
    phone.open(house=["teams=2", "scoring=lowest"])
    expect(phone("#clash")).to_contain_text("cannot be combined")
    phone("#open-house").tap()
    expect(phone("dialog .clash")).to_contain_text("Teams")
    phone.button("Reset").tap()
    phone.button("Done").tap()
    expect(phone("#clash")).to_be_empty()


def test_tapping_a_top_card_and_a_hand(phone):
    phone("#tab-cards").tap()
    phone.choose("Red")
    phone.inspect("cards-empty")
    phone.button("red Draw Two").tap()
    phone.button("red 7").tap()
    phone.choose("Blue")
    phone.button("blue 1").tap()
    phone.choose("Wild")
    phone.button("Wild Draw Four").tap()
    gist = phone("#result-table h2")
    expect(gist).to_have_text("It depends: red 7, Wild Draw Four.")
    phone.choose("Not yet")
    expect(gist).to_have_text("None of these cards may be played.")
    phone.choose("Yes")
    expect(gist).to_have_text("You may play: red 7. Only as a bluff: Wild Draw Four.")
    expect(phone("#held-hand .sign")).to_have_text(["✓", "✕", "!"])
    phone.inspect("cards", whole=True)

    link = phone.shared_link("#result-table")
    phone.button("Remove red 7").tap()
    expect(gist).to_have_text("You may play: Wild Draw Four.")
    phone.follow(link)
    expect(gist).to_contain_text("You may play: red 7.")


def test_the_cards_work_by_keyboard_alone(phone):
    def tab_to(selector):
        for _ in range(40):
            if phone(f"{selector}:focus").count():
                return
            phone.page.keyboard.press("Tab")
        pytest.fail(f"the Tab key never reaches {selector}")

    press = phone.page.keyboard.press
    phone.open(tab="cards")
    phone.choose("Red")
    phone.open()
    phone("#lang").focus()
    tab_to("#tab-question")
    press("ArrowRight")
    tab_to("[data-card='R+2']")
    press("Enter")
    press("Shift+Tab")
    press("Space")
    phone.settle()
    tab_to("#penalty input")
    press("ArrowLeft")
    expect(phone("#spoken")).to_have_text("You may play: red Reverse.")
    expect(phone("#penalty-paid")).to_be_focused()
    phone("#held-hand-0").focus()
    press("Enter")
    expect(phone("#slot-hand")).to_be_focused()


@pytest.mark.parametrize("edition", pyuno.PRESETS)
def test_every_edition_offers_its_own_cards(phone, edition):
    faces = settings.cards(pyuno.preset(edition))
    phone("#tab-cards").tap()
    phone("#edition").select_option(edition)
    expect(phone("[data-card]")).to_have_count(len(faces))
    phone.settle()
    for place in 1, 2, 3:  # Some boxes have only one of each card.
        phone("[data-card]:visible").nth(place).tap()
    phone.settle()
    expect(phone("#result-table .ruling")).to_have_count(3)
    phone.page.screenshot(path=f"build/screenshots/edition-{edition}.png", full_page=True)


def test_a_face_that_is_only_claimed_can_lie_on_top_but_not_in_the_hand(phone):
    phone("#tab-cards").tap()
    phone("#edition").select_option("liars")
    expect(phone("[data-card='RL+2']")).to_be_visible()
    phone.settle()
    phone("[data-card='R+2']").press("Enter")
    expect(phone("#held-top img")).to_have_attribute("alt", re.compile("ed Draw Two"))
    expect(phone("[data-card='R+2']")).to_be_hidden()
    expect(phone("[data-card]:focus")).to_be_visible()
    phone("#held-top-0").tap()
    expect(phone("[data-card='R+2']")).to_be_visible()


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_each_language_on_the_narrowest_phone(phone, lang):
    phone.page.set_viewport_size({"width": 320, "height": 640})
    phone.page.emulate_media(color_scheme="light" if lang == "en" else "dark")
    phone("#lang").select_option(lang)
    expect(phone("h1")).to_have_text(LABELS[lang]["title"])
    ask(phone, LABELS[lang]["ask_example"])
    asked = DISPUTES["stack-two-on-four"]
    expect(phone("#result-search summary").first).to_have_text(asked.question(lang))
    phone("#tab-account").tap()
    phone("#example").tap()
    expect(phone("#result-account h2").first).to_contain_text(LABELS[lang]["illegal"])
    phone.inspect(f"account-{lang}", whole=True)


def test_typed_text_stays_text(phone):
    phone.open(tab="account", account=f"players: Ann, Bo\ntop: R5\n{MARKUP} plays R1")
    expect(phone("#result-account .problem")).to_contain_text("img src")
    phone.open(tab="account", account="players: <b, Bo\ntop: R5\nBo plays R1")
    expect(phone("#result-account dt").nth(1)).to_contain_text("<b")
    phone.open(tab="cards", top=MARKUP, hand=[MARKUP], house=[MARKUP], edition=MARKUP)
    expect(phone("#held-top")).to_have_text(MARKUP)
    phone.open(q=MARKUP, dispute=MARKUP)
    expect(phone("#q")).to_have_value(MARKUP)
    expect(phone("img:not(.card), b")).to_have_count(0)


def test_disputes_are_answered_while_python_loads_and_a_question_waits(new_phone, site):
    site.python_may_load.clear()
    phone = new_phone(locale="nn-NO")
    phone.page.goto(site.url)
    expect(phone("#status-text")).to_have_text(LABELS["nb"]["script"]["loading"])
    phone(".dispute > summary").first.tap()
    stacking = DISPUTES["stack-two-on-two"]
    expect(phone(".dispute .gist").first).to_contain_text(stacking.answer(lang="nb").verdict)
    phone.inspect("loading")

    phone("#edition").select_option("no_mercy")
    expect(phone(".dispute .outdated").first).to_be_visible()
    phone("#edition").select_option("official")
    expect(phone(".dispute .outdated").first).to_be_hidden()
    phone("#edition").select_option("no_mercy")
    phone("#q").fill("kan man legge +2 på +2")
    phone("#q").press("Enter")
    site.python_may_load.set()
    phone.wait_for_python()
    answer = stacking.answer(rules=pyuno.preset("no_mercy"), lang="nb")
    expect(phone("#result-search .gist").first).to_contain_text(answer.verdict)
    expect(phone(".outdated:visible")).to_have_count(0)


@pytest.mark.parametrize("withheld", ["worker.js", "pyodide.mjs", ".wasm", "stdlib", "pyuno_rules"])
def test_a_failure_to_load_is_told(new_phone, site, withheld):
    site.withheld = withheld
    phone = new_phone()
    phone.page.goto(f"{site.url}#tab=cards&top=R5&hand=R1")
    expect(phone("#status")).to_contain_text("could not be loaded", timeout=PATIENCE)
    if withheld == ".wasm":
        phone.inspect("failed", whole=True)
        site.withheld = None
        phone.button("Try again").tap()
        phone.wait_for_python()
        expect(phone("#result-table h2")).to_have_text("You may play: red 1.")


def test_opened_as_a_file_it_says_what_to_do(new_phone):
    phone = new_phone(locale="sv-SE")
    phone.page.goto((MANUAL / "ask" / "index.html").as_uri())
    expect(phone("#status-text")).to_have_text(LABELS["sv"]["script"]["file"])


def test_without_javascript_the_common_disputes_are_still_answered(new_phone, site):
    phone = new_phone(java_script_enabled=False)
    phone.page.goto(site.url)
    phone(".dispute > summary").first.tap()
    expect(phone(".dispute .gist").first).to_be_visible()


def test_the_manual_and_the_page_link_to_each_other(new_phone, site):
    site.python_may_load.clear()
    phone = new_phone()
    phone.page.goto(site.url)
    phone.page.get_by_role("link", name="About this page").tap()
    phone.page.get_by_role("link", name="Open the referee page").tap()
    expect(phone.page).to_have_url(re.compile("/ask/"))


def test_built_without_node_it_says_so_and_answers_the_common_disputes(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(tmp_path))
    folder = tmp_path / "ask"
    fetch = partial(ask_page.fetch_runtime, folder)
    with pytest.raises(ExtensionError, match="npm is not on the PATH"):
        ask_page.write_page(folder, fetch, required=True)
    ask_page.write_page(folder, fetch)

    phone = Phone(browser)
    phone.page.goto((folder / "index.html").as_uri())
    expect(phone("#missing")).to_contain_text("built without Node.js")
    phone(".dispute > summary").first.tap()
    expect(phone(".dispute .gist").first).to_be_visible()
    phone.context.close()
