"""Using a voyage's chart and its tools in a browser."""

from playwright.sync_api import expect

from tests.browser.support.chromium import button

_ON_SCREEN = """([x, y]) => {
  const spot = new DOMPoint(x * 40, y * 40);
  const { x: left, y: top } = spot.matrixTransform(document.querySelector(".sea").getScreenCTM());
  return [left, top];
}"""


def on_screen(page, square):
    """Return the pixel in the middle of a square."""
    return page.evaluate(_ON_SCREEN, square)


def tap(page, square):
    page.mouse.click(*on_screen(page, square))


def select_tool(page, tool):
    button(page, tool).click()
    expect(page.get_by_role("region", name=tool)).to_be_visible()


def drag(page, start, end):
    page.mouse.move(*on_screen(page, start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, end), steps=4)
    page.mouse.up()


def fill_in(page, label, value):
    page.get_by_label(label, exact=True).fill(str(value))
    page.get_by_label(label, exact=True).blur()


def type_in(page, text):
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def type_a_square(page, text):
    """Press G, and enter a square in the field that takes the focus."""
    page.keyboard.press("g")
    expect(page.locator("input:focus")).to_have_count(1)
    type_in(page, text)
