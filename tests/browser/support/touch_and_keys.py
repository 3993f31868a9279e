"""Playing without a mouse: by a finger, or by keys and what a screen reader is told."""

import time

from playwright.sync_api import expect

from tests.browser.support.chromium import log, prompt

_REST_SECONDS = 0.15
_TOO_SMALL = """() => [...document.querySelectorAll(
    ":is(.chart, .panel-content, .prompt) :is(button, select, summary, textarea, input)")]
  .map((each) => (each.matches("[type=radio], [type=checkbox]") ? each.closest("label") : each))
  .filter((each) => each.checkVisibility())
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, .panel-content, .prompt, .tool-card")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.className || each.tagName)"""


def swipe(page, first, *pixels):
    """Swipe a finger, which rests before it lifts. After a fling, Chromium swallows a tap."""
    session = page.context.new_cdp_session(page)
    touches = [("touchStart", [first]), *(("touchMove", [each]) for each in pixels)]
    touches.append(("touchEnd", []))
    began = time.time() - len(touches) * _REST_SECONDS
    for index, (kind, fingers) in enumerate(touches):
        points = [{"x": x, "y": y} for x, y in fingers]
        event = {"type": kind, "touchPoints": points, "timestamp": began + index * _REST_SECONDS}
        session.send("Input.dispatchTouchEvent", event)


def touch_problems(page):
    """Return the controls under 44 px, and the parts that scroll sideways."""
    return page.evaluate(_TOO_SMALL) + page.evaluate(_TOO_WIDE)


def tab_to(page, control):
    """Press Tab until a control has the focus."""
    expect(control).to_be_visible()
    for _ in range(150):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def seal_by_key(page, key="Enter"):
    """Press the key once the step has been on show long enough for the page to accept it."""
    expect(page.locator(".prompt .main")).to_be_enabled()
    page.keyboard.press(key)


def wait_for_guards(page):
    """Wait until no button is guarded. A forced or a raw press does not wait by itself."""
    expect(page.locator("[data-guarded]")).to_have_count(0)


def say(page, text):
    """Chat, and wait to read it. Any command that the page gave earlier has then been answered."""
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")
    expect(log(page)).to_contain_text(text)


def has_the_focus(page):
    """Return whether any element of the page has the focus."""
    return page.evaluate("document.activeElement !== document.body")


def chart_text(page):
    """Return the lines of the chart's description for screen readers."""
    expect(prompt(page)).to_be_visible()
    page.keyboard.press("w")
    return page.locator(".chart-text li")
