"""Sea terms that explain themselves."""

import re

import pytest
from playwright.sync_api import expect

from rules import registry
from tests.browser.support.chromium import PHONE, at_step, button, log, violations
from tests.browser.support.lessons import learner
from tests.browser.support.touch_and_keys import chart_text
from tests.support.client import Duel

_GLOSSARY = "async game => (await import(`/static/js/${game}/glossary.js`)).TERMS"
_UNFOUND = """async terms => {
  const { TermFinder } = await import("/static/js/table/glossary/finder.js");
  const finder = new TermFinder(terms);
  const isFound = (term) => finder.usesIn(term.name)[0]?.term === term;
  return terms.filter((term) => !isFound(term)).map(({ name }) => name);
}"""
_GLOSS = """async () => {
  const { h, render } = await import("/static/js/lib/dom.js");
  const { TermLinker } = await import("/static/js/table/glossary/linker.js");
  const linker = new TermLinker("wsim", (await import("/static/js/wsim/glossary.js")).TERMS);
  const view = { seats: { 1: { name: "Old Rake" } }, sides: [], game: {} };
  const gloss = (part) => linker.addLinks({ view }, part);
  const marks = (part) => {
    const root = document.createElement("div");
    render(root, gloss(part));
    return [...root.querySelectorAll("a")].map((link) => link.textContent);
  };
  const [plain, raked] = [h("p", null, "She sails."), h("p", null, h("b", null, "A rake."))];
  return {
    once: marks(h("section", null, h("p", null, "She rakes, and rakes."), h("p", null, "Raked."))),
    wholeWords: marks(h("p", null, "A brake for the passport.")),
    names: marks(h("p", null, "Old Rake is fouled.")),
    theirs: marks(h("p", null, h("bdi", null, "rake"), h("button", null, "Grapple"))),
    same: [gloss(plain) === plain, gloss(raked) !== raked, gloss(raked) === gloss(raked)],
  };
}"""


def term(place, words):
    return place.get_by_role("link", name=words, exact=True)


def card(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


@pytest.mark.slow
def test_each_term_is_found_by_its_name_and_cites_a_rule_that_exists(visitors):
    page = visitors.page()
    page.goto("/")
    for game in registry.GAMES:
        terms = page.evaluate(_GLOSSARY, game)
        anchors = re.findall(r'\bid="([\w-]+)"', page.request.get(f"/rules/{game}/").text())

        assert terms
        assert {each["rule"] for each in terms} - set(anchors) == set()
        assert page.evaluate(_UNFOUND, terms) == []


@pytest.mark.slow
def test_only_a_first_use_in_our_own_prose_is_marked_and_the_rest_is_untouched(visitors):
    page = visitors.page()
    page.goto("/")
    assert page.evaluate(_GLOSS) == {
        "once": ["rakes"],
        "wholeWords": [],
        "names": ["fouled"],
        "theirs": [],
        "same": [True, True, True],
    }


@pytest.mark.slow
def test_a_term_opens_by_key_or_click_and_no_key_there_gives_an_order(visitors, server):
    seat = learner(server, "wsim/lesson", seed=1)
    seat.do("say", text="I shall rake her")
    page = visitors.seated(seat)
    orders = page.get_by_role("region", name="Orders")

    quarter = term(orders, "wind on the quarter")
    quarter.press("Enter")
    expect(card(page, "Wind on the quarter")).to_contain_text("It is the fastest.")
    expect(term(page, "Read the rule")).to_have_attribute("href", "/rules/wsim/#attitude")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".term-card")).to_have_count(0)
    expect(quarter).to_be_focused()

    orders.get_by_text("What these words mean").click()
    term(orders, "Back sails").click()
    button(card(page, "Back sails"), "Close").click()
    at_step(page, "1.0.1.plot")

    # Three ahead and a turn to port leave her across Magpie's bow, at long range.
    seat.answer(plots={"halcyon": "3L"})
    at_step(page, "1.0.1.action")
    seat.answer(orders={"halcyon": {"fire": {"starboard": {"target": "magpie", "aim": "rigging"}}}})
    log(page).get_by_text("Halcyon rakes Magpie").click()
    log(page).get_by_role("link", name=re.compile("^rake$", re.I)).click()
    expect(card(page, "Rake")).to_contain_text("down an enemy's length")
    expect(page.locator(":is(button, label, summary, [data-kind=say]) .term-link")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_tapped_term_is_explained_within_a_phones_screen(visitors, server, theme):
    page = visitors.seated(Duel(server).ann, PHONE, color_scheme=theme)
    page.locator(".orders .title .term-link").tap()

    box = page.locator(".term-card").bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"]
    assert 0 <= box["y"] <= 844 - box["height"]
    assert violations(page) == []
    page.locator(".scene h1").tap()
    expect(page.locator(".term-card")).to_have_count(0)


@pytest.mark.slow
def test_no_term_is_linked_in_what_is_written_for_a_screen_reader(visitors, server):
    page = visitors.seated(learner(server, "skirmish/lesson", seed=1))
    expect(page.get_by_role("region", name="Orders").get_by_role("link").first).to_be_visible()
    expect(page.locator(".sr-only", has_text="port").first).to_be_attached()
    expect(page.locator(".sr-only a")).to_have_count(0)

    expect(chart_text(page).filter(has_text=re.compile("port|starboard")).first).to_be_visible()
    expect(page.locator(".chart-text a")).to_have_count(0)
