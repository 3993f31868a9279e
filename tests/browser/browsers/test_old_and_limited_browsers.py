"""The page in a Chromium that is made to behave as an older or more limited browser does."""

import re

import pytest
from playwright.sync_api import expect

from rules import registry
from seaboard.assets.files import assets
from tests.browser.support.chromium import PHONE, at_step, button, log, prompt
from tests.browser.support.turns import SCENARIOS, moves_in, play_a_turn, start
from tests.support.client import Duel, Seat

pytestmark = pytest.mark.slow

AS_SAFARI_16 = """{
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const lacks = [
    [window, "requestIdleCallback cancelIdleCallback scheduler navigation"],
    [Map, "groupBy"], [Object, "groupBy"], [Promise, "withResolvers try"], [URL, "canParse parse"],
    [RegExp, "escape"], [AbortSignal, "any"], [Document.prototype, "startViewTransition"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
    [iterators, "map filter take drop flatMap reduce toArray forEach some every find"],
    [Element.prototype, "checkVisibility moveBefore"],
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
  ];
  for (const [owner, names] of lacks) for (const name of names.split(" ")) delete owner[name];
}"""
AS_ANDROID = """{
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor() {
      throw new TypeError("Illegal constructor. Use ServiceWorkerRegistration.showNotification()");
    }
  };
  window.shown = [];
  ServiceWorkerRegistration.prototype.showNotification = async function (title, { body, data }) {
    if (!this.active) throw new TypeError("No active registration available");
    shown.push([title, body, data]);
  };
}"""
TAP_NOTIFICATION = """(data) => new Promise((focused) => {
  WindowClient.prototype.focus = async function () { focused(this.url) };
  const tap = { notification: { data, close() {} }, waitUntil() {} };
  dispatchEvent(Object.assign(new Event("notificationclick"), tap));
})"""
OUT_OF_SIGHT = "Object.defineProperty(document, 'hidden', { value: true })"
WITH_ALERTS = "localStorage['seaboard/alerts'] = JSON.stringify({ bell: true, notify: true })"
STORAGE = {
    "blocked": """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => { throw new DOMException("Access is denied", "SecurityError") };
      Object.defineProperty(window, name, { get });
    }""",
    "full": """Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded", "QuotaExceededError");
    }""",
}
CLIPBOARDS = {
    "missing": "delete Navigator.prototype.clipboard",
    "refusing": """Clipboard.prototype.writeText = async () => {
      throw new DOMException("Write permission denied", "NotAllowedError");
    }""",
}
CHANGED_BY_NESTING = """(sources) => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  const styles = () => [...document.querySelectorAll("body *")].flatMap((element) =>
    ["", "::before", "::after"].flatMap((part, index) => {
      const style = getComputedStyle(element, part);
      const what = `${element.tagName}.${element.getAttribute("class")}${part}`;
      const names = index && style.content === "none" ? [] : [...style];
      return names.map((name) => `${what} ${name}: ${style.getPropertyValue(name)}`);
    }));
  const flat = styles();
  document.adoptedStyleSheets = [...document.styleSheets].map((served) => {
    const whole = (_, path) => `url("${new URL(path, served.href)}")`;
    const source = sources[served.href.slice(served.href.indexOf("css/"))];
    const nested = new CSSStyleSheet();
    nested.replaceSync(source.replaceAll(/url\\("(?!data:|#)(.*?)"\\)/g, whole));
    served.disabled = true;
    return nested;
  });
  return styles().filter((style, index) => style !== flat[index]).slice(0, 10);
}"""
NESTED_RULES = """() => {
  const within = (rules) => [...rules].flatMap((rule) => [rule, ...within(rule.cssRules ?? [])]);
  return [...document.styleSheets].flatMap((sheet) => within(sheet.cssRules))
    .filter((rule) => rule instanceof CSSStyleRule && rule.cssRules.length)
    .map((rule) => rule.selectorText);
}"""


def seated_as(visitors, seat, *scripts):
    page = visitors.seated(seat, PHONE)
    for script in scripts:
        page.add_init_script(script)
    page.reload()
    expect(prompt(page)).to_be_visible()
    return page


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_turn_is_played_without_what_safari_16_lacks(visitors, server, game):
    gm = Seat.host(server, scenario=SCENARIOS[game], seed=4)
    ann, bob = gm.invite("Ann"), gm.invite("Bob")
    start(gm, ann, bob)
    page = seated_as(visitors, ann, AS_SAFARI_16)

    play_a_turn({ann: page}, [bob])
    expect(log(page)).to_contain_text(moves_in(ann)[0]["text"])
    page.locator(".term-link:visible").first.tap()
    button(page.locator(".term-card"), "Close").tap()
    expect(page.locator(".term-card")).to_have_count(0)

    # It drops nested rules, so it is sent flat ones, which must have the same effect.
    assert page.evaluate(NESTED_RULES) == []
    sources = {name: each.source.decode() for name, each in assets().items() if "css/" in name}
    assert page.evaluate(CHANGED_BY_NESTING, sources) == []


def test_the_other_pages_start_without_what_safari_16_lacks(visitors, server):
    table = Duel(server)
    table.ann.answer()
    table.bob.answer()
    table.gm.do("end_scene")
    page = seated_as(visitors, table.gm, AS_SAFARI_16)
    here = f"/t/{table.gm.table}"
    drawn = {
        f"{here}/replay": ".sea [data-ship]",
        f"{here}/report": "#tracks svg",
        "/editor/": "#editor button",
        "/shipyard/": "#shipyard button",
        "/import/": "#choose > *",
        "/rules/wsim/": "figure svg",
    }
    for url, selector in drawn.items():
        page.goto(url)
        expect(page.locator(selector).first, url).to_be_attached()


def test_android_is_notified_through_a_service_worker(visitors, server):
    table = Duel(server)
    ann = seated_as(visitors, table.ann, AS_ANDROID, WITH_ALERTS)
    ann.evaluate(OUT_OF_SIGHT)

    table.gm.do("nudge", seat=table.ann.state()["you"]["seat"])
    nudge = table.ann.state()["log"][-1]["text"]
    expect(ann.locator(".banner", has_text=nudge)).to_be_visible()
    ann.wait_for_function("() => shown.length", polling=50)
    assert ann.evaluate("shown") == [["Your turn", nudge, ann.url]]

    (worker,) = ann.context.service_workers
    assert worker.evaluate(TAP_NOTIFICATION, ann.url) == ann.url


def test_an_alert_that_fails_does_not_stop_the_updates(visitors, server):
    visitors.provokes("AudioContext is not defined", "No workers here")
    refusing = "navigator.serviceWorker.register = () => Promise.reject(Error('No workers here'))"
    table = Duel(server)
    ann = seated_as(visitors, table.ann, AS_ANDROID, WITH_ALERTS, refusing, "delete AudioContext")
    ann.evaluate(OUT_OF_SIGHT)

    table.ann.answer()
    table.bob.answer()
    at_step(ann, table.ann.view["step"])
    expect(ann.locator("[role=status].sr-only")).to_contain_text(re.compile("Shannon sails"))


@pytest.mark.parametrize("storage", STORAGE)
def test_a_turn_is_played_when_nothing_can_be_stored(visitors, server, storage):
    table = Duel(server)
    page = seated_as(visitors, table.ann, STORAGE[storage])

    play_a_turn({table.ann: page}, [table.bob])
    expect(log(page)).to_contain_text("Shannon sails 1.")
    for url, selector in {
        "/": "h1",
        "/editor/": "#editor button",
        "/shipyard/": "#shipyard button",
    }.items():
        page.goto(url)
        expect(page.locator(selector).first, url).to_be_attached()


@pytest.mark.parametrize("clipboard", CLIPBOARDS)
def test_a_link_is_copied_without_the_clipboard_api(visitors, server, clipboard):
    table = Duel(server)
    page = seated_as(visitors, table.gm, CLIPBOARDS[clipboard])
    page.evaluate("() => { document.oncopy = ({ target }) => { window.copied = target.value } }")

    button(page, "Invite").tap()
    players = page.get_by_role("region", name="Players", exact=True)
    players.get_by_role("button", name="Copy").tap()
    expect(players).to_contain_text("Copied")
    assert page.evaluate("copied").endswith(f"/join/{table.gm.invites['player']}")
