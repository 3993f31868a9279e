"""A page that cannot start says so, and an error in one part does not stop the others."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, at_step, button, log, prompt, violations
from tests.browser.support.turns import big_screen
from tests.support.client import Duel

pytestmark = pytest.mark.slow

CANNOT_START = "This page could not start."
WENT_WRONG = "Something went wrong"


def serve(route, text):
    route.fulfill(content_type="text/javascript", headers={"Cache-Control": "no-store"}, body=text)


FAULTS = {
    "a failed request": lambda route: route.abort(),
    "new syntax": lambda route: serve(route, "let @sabotage"),
    "a throw": lambda route: serve(route, f"{route.fetch().text()} throw Error('sabotage');"),
}


def bundle_for(script):
    return re.compile(rf"/bundle/.*[~,]{re.escape(script)}$")


def make_throw(page, *functions):
    """Make each (script, function) throw, from the next load, while `window.broken` names it."""

    def rewrite(route):
        text = route.fetch().text()
        for script, name in functions:
            before, key, after = text.partition(f'\n"{script}": ')
            throw = f"if (window.broken === '{name}') throw Error('sabotage of {name}');"
            after = re.sub(rf"(function {name}\(.*\) \{{)\n", rf"\1 {throw}\n", after, count=1)
            text = before + key + after
        serve(route, text)

    page.route("**/bundle/**", rewrite)


def failures(page):
    return page.locator(".failed span")


def test_every_page_with_a_script_says_when_it_cannot_start(visitors, server):
    visitors.provokes(
        "sabotage", r"^net::ERR_FAILED .*\.js$", "^Uncaught .*SyntaxError|^Uncaught $"
    )
    table = Duel(server)
    table.gm.do("end_scene")
    page = visitors.seated(table.gm, PHONE)
    here = f"/t/{table.gm.table}"
    scripts = {
        here: "table/main.js",
        table.gm.call("/links")[1]["screen"]["url"]: "table/big-screen.js",
        f"{here}/replay": "replay/main.js",
        f"{here}/report": "report/main.js",
        "/editor/": "editor/main.js",
        "/shipyard/": "scalawag/shipyard/main.js",
        "/": "pages/home.js",
        "/import/": "transfer/main.js",
        "/rules/": "reference/search.js",
        "/rules/wsim/": "wsim/reference/index.js",
    }

    for index, (url, script) in enumerate(scripts.items()):
        faults = list(FAULTS.values())
        for fault in faults if url == here else [faults[index % len(faults)]]:
            page.route(bundle_for(script), fault)
            page.goto(url)
            expect(page.get_by_role("alert"), url).to_contain_text(CANNOT_START)
            expect(page.get_by_text("Loading…")).to_have_count(0)
            page.unroute(bundle_for(script))
        with page.expect_event("load"):
            button(page, "Reload").tap()
        expect(page.locator("h1").first).to_be_visible()
        expect(page.locator(".watchdog"), url).to_have_count(0)


def test_a_slow_page_says_only_that_it_is_loading(visitors, server):
    page = visitors.seated(Duel(server).ann)
    held = []
    page.route(bundle_for("table/main.js"), lambda route: held.append(route))
    page.clock.install()
    with page.expect_request(bundle_for("table/main.js")):
        page.reload(wait_until="commit")

    expect(page.get_by_text("Loading…")).to_be_visible()
    page.clock.run_for("10:00")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.unroute_all()
    expect(prompt(page)).to_contain_text("Shannon")
    expect(page.locator(".watchdog")).to_have_count(0)


def test_a_part_that_throws_gives_way_to_a_message_and_the_gm_plays_on(visitors, server):
    visitors.provokes("sabotage")
    table = Duel(server)
    gwen = visitors.seated(table.gm)
    parts = {
        ("wsim/chart/layers.js", "layers"): "The chart",
        ("wsim/sheet.js", "sheet"): "The ships' sheets",
        ("table/panels/header.js", "presenceList"): "The header",
        ("table/panels/prompt.js", "promptBar"): "The prompt",
        ("table/panels/side-panel.js", "tabButton"): "The panel",
        ("table/panels/log.js", "logPanel"): "The log",
        ("table/panels/chat.js", "chatForm"): "The chat",
    }
    make_throw(gwen, *parts, ("table/dialogs/dialog-contents.js", "dialogContents"))
    gwen.reload()
    expect(prompt(gwen)).to_be_visible()

    for (_, function), name in parts.items():
        gwen.evaluate("(name) => { window.broken = name }", function)
        table.ann.do("say", text=f"Is {function} well?")
        expect(failures(gwen)).to_have_text([f"{name} could not be shown."])
        expect(button(gwen.locator(".failed"), "Reload")).to_be_in_viewport(ratio=1)
        button(gwen, "The GM's controls").click()
        button(gwen.get_by_role("dialog"), "Pause").click()
        expect(button(gwen.get_by_role("dialog"), "Pause")).to_have_count(0)
        assert table.gm.view["status"] == "paused"
        table.gm.do("pause", paused=False)
        gwen.keyboard.press("Escape")
        assert sum(f"sabotage of {function}\n" in each for each in visitors.errors) == 1

    gwen.evaluate("window.broken = 'dialogContents'")
    button(gwen, "Help").click()
    expect(failures(gwen)).to_have_text(["This dialog could not be shown."])
    assert violations(gwen) == []
    button(gwen, "Close").click()
    expect(log(gwen)).to_contain_text("Is logPanel well?")
    expect(gwen.locator(".failed, .watchdog")).to_have_count(0)


def test_a_hook_that_throws_is_reported_and_the_turn_goes_on(visitors, server):
    visitors.provokes("sabotage")
    table = Duel(server)
    ann = visitors.seated(table.ann, reduced_motion="no-preference")
    screen = big_screen(visitors, table.gm)
    hooks = {
        "weather": "wsim/index.js",
        "duration": "wsim/chart/timeline.js",
        "summarizeEntries": "table/alerts/screen-reader.js",
    }
    hooks["freshDraft"] = "wsim/draft.js"
    make_throw(ann, *((script, function) for function, script in hooks.items()))
    make_throw(screen, ("wsim/chart/layers.js", "layers"))
    screen.add_init_script("window.broken = 'layers'")
    for page in (ann, screen):
        page.reload()
    expect(prompt(ann)).to_be_visible()

    for function in hooks:
        ann.evaluate("(name) => { window.broken = name }", function)
        step = table.gm.view["step"]
        for seat in (table.ann, table.bob):
            if seat.default() and seat.view["step"] == step:
                seat.answer()
        at_step(ann, table.ann.view["step"])
        expect(ann.locator(".watchdog")).to_contain_text(WENT_WRONG)
        expect(failures(ann)).to_have_count(0)
        button(ann.locator(".watchdog"), "Dismiss").click()
        assert any(f"sabotage of {function}" in each for each in visitors.errors)

    expect(failures(screen)).to_have_text(["The chart could not be shown."])
    expect(screen.locator(".ticker")).to_contain_text(table.sam.state()["log"][-1]["text"])
