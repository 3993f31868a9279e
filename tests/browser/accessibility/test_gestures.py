"""Pinching, dragging, holding and scrolling on the chart."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import pixel_of
from tests.browser.support.chromium import PHONE, button, prompt
from tests.browser.support.lessons import learner

_CORNER = "(ship) => ({ x: ship.getBoundingClientRect().x, y: ship.getBoundingClientRect().y })"

_ZOOM_AND_CLICK = """([clientX, clientY]) => {
  const at = { clientX, clientY, bubbles: true };
  const target = document.elementFromPoint(clientX, clientY);
  target.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: -300 }));
  target.dispatchEvent(new MouseEvent("click", at));
}"""


@pytest.fixture
def phone(visitors, duel):
    """The page, and a function that moves fingers on it."""
    page = visitors.seated(duel.ann, PHONE)
    session = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    return page, touch


def width_shown(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return float(page.locator(".sea").get_attribute("viewBox").split()[2])


@pytest.mark.slow
def test_spreading_two_fingers_to_twice_the_span_doubles_the_scale(phone):
    page, touch = phone
    before = width_shown(page)
    touch("touchStart", (145, 320), (245, 320))
    for spread in range(10, 51, 10):
        touch("touchMove", (145 - spread, 320), (245 + spread, 320))
    touch("touchEnd")

    assert width_shown(page) == pytest.approx(before / 2, rel=0.02)
    expect(page.locator("#plot")).to_have_value("")


@pytest.mark.slow
def test_pressing_and_holding_pings_the_chart(phone):
    page, touch = phone
    touch("touchStart", (200, 320))

    expect(page.locator(".point")).to_have_text("Ann")


@pytest.mark.slow
def test_a_ship_keeps_up_with_a_finger_and_stays_where_it_is_left(phone):
    page, touch = phone
    ship = page.locator('.ship[data-ship="shannon"]')
    before = ship.evaluate(_CORNER)
    ship.evaluate(f"(ship) => void (onpointermove = () => window.corner = ({_CORNER})(ship))")
    touch("touchStart", (100, 320))
    touch("touchMove", (140, 350))
    sliding = page.wait_for_function("() => window.corner").json_value()
    touch("touchEnd")
    expect(page.locator(".pan-layer")).to_have_css("transform", "none")

    moved = pytest.approx({"x": before["x"] + 40, "y": before["y"] + 30}, abs=1)
    assert sliding == moved
    assert ship.evaluate(_CORNER) == moved


@pytest.mark.slow
def test_a_click_straight_after_the_wheel_lands_where_it_points(visitors, server):
    page = visitors.seated(learner(server, "scalawag/lesson", seed=1))
    button(page, "Seal").click()
    expect(prompt(page)).to_contain_text("Move")
    width_shown(page)
    spot, outcome = pixel_of(page, -3, 1), page.locator(".orders .outcome", has_text="To ")
    page.mouse.click(*spot)
    wanted = outcome.inner_text()
    button(page, "Undo").click()
    expect(outcome).to_have_count(0)

    page.evaluate(_ZOOM_AND_CLICK, spot)

    expect(outcome).to_have_text(wanted)
