"""Playing a lesson as a newcomer would."""

from itertools import cycle

from playwright.sync_api import expect

from rules import registry
from tests.browser.support.chromium import button
from tests.support.client import Seat

LESSONS = [key for key in registry.scenarios() if key.endswith("/lesson")]
MOST_PRESSES = 120
FINGER = 36

_AWAITS_US = """() => {
  const says = document.querySelector(".guide")?.dataset.says;
  const isAsked = document.querySelector(".prompt.urgent .main:not([aria-disabled=true])");
  return (says === "end" || (isAsked && document.querySelector("[data-guided]"))) && says;
}"""
_SITUATION = """() => [
  document.querySelector(".play").dataset.step,
  document.querySelector(".guide").dataset.says,
  document.querySelectorAll(".log li").length,
  document.querySelector(".orders .outcome")?.textContent,
].join()"""


def learner(server, scenario, name="Ann", **more):
    """Start a game against the novice captain, and return the first side's seat."""
    seat = Seat.host(server, name, "player", scenario, **more)
    first, *rivals = registry.scenario(scenario).side_ids
    seat.do("take_side", side=first)
    for side in rivals:
        seat.do("give_side", side=side, to="computer", level="novice")
    seat.do("start")
    return seat


def guide(page):
    """Return the guide's strip."""
    return page.get_by_role("region", name="Guide", exact=True)


def guide_shows(page, step):
    """Wait until the guide shows a step."""
    expect(guide(page)).to_have_attribute("data-says", step)


def pointed_at(page):
    """Return the element that the guide points at first."""
    return page.locator('[data-guided="first"]')


def make_tap():
    """Return a function that taps, and never so soon again that it makes a double tap."""
    shares = cycle((0.15, 0.85))

    def tap(target):
        box = target.bounding_box()
        is_wide = box["width"] > 2 * FINGER
        target.tap(
            position={"x": box["width"] * next(shares), "y": FINGER / 2} if is_wide else None
        )

    return tap


def follow(page, press, choose=None):
    """Yield each step that the guide shows, and then press what it points at, or `choose`."""
    for _ in range(MOST_PRESSES):
        step = page.wait_for_function(_AWAITS_US).json_value()
        yield step
        if step == "end":
            return
        before = page.evaluate(_SITUATION)
        press((choose or _what_it_asks_for)(page))
        page.wait_for_function(f"before => ({_SITUATION})() !== before", arg=before)
    raise AssertionError("The lesson never ended.")


def _what_it_asks_for(page):
    onward = button(guide(page), "Next")
    return onward if onward.count() else pointed_at(page)
