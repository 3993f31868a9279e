"""Driving the real page in Chromium."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    path = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


class Visitors:
    """Gives each visitor a browser context of their own, and gathers every console error."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors, self.contexts = [], []

    def page(self, device=DESKTOP, **options):
        options = {"base_url": self.server.url, "reduced_motion": "reduce", **device, **options}
        self.contexts.append(self.browser.new_context(**options))
        page = self.contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        return page

    def seated(self, seat, device=DESKTOP, **options):
        """A page for a seat made through the API, by way of its private link."""
        page = self.page(device, **options)
        page.goto(f"/seat/{seat.token}")
        button(page, "Take my seat").click()
        expect(prompt(page)).to_be_visible()
        return page

    def invited(self, url, name, device=DESKTOP):
        page = self.page(device)
        page.goto(url)
        page.get_by_label("Your name").fill(name)
        page.locator("form .main").click()
        expect(prompt(page)).to_be_visible()
        return page

    def close(self):
        for context in self.contexts:
            context.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def prompt(page):
    return page.locator(".prompt p:first-child")


def log(page):
    return page.locator(".log")


def at_step(page, step):
    expect(page.locator(".play")).to_have_attribute("data-step", step)


def fill_in_a_table(page, scenario, name, mode):
    page.goto("/")
    page.get_by_role("button", name=scenario).click()
    page.get_by_label("Your name").fill(name)
    page.get_by_label(mode).check()


def open_table(page, scenario, name, mode):
    fill_in_a_table(page, scenario, name, mode)
    button(page, "Open the table").click()


def on_the_chart(page, across, down):
    """A pixel, by its shares of the chart's width and height."""
    box = page.locator(".chart .sea").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def tap_chart(page, across, down):
    page.mouse.click(*on_the_chart(page, across, down))


def drag_through(page, first, *pixels):
    page.mouse.move(*first)
    page.mouse.down()
    for pixel in pixels:
        page.mouse.move(*pixel, steps=2)
    page.mouse.up()


def draw_on_chart(page, *shares):
    drag_through(page, *(on_the_chart(page, *each) for each in shares))


def violations(page):
    found = Axe().run(page, options=_WCAG).response["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def link_for(page, title):
    """From the open dialog of invites."""
    button(page.get_by_role("region", name=title, exact=True), "Show").click()
    return page.get_by_label(f"Link for {title.lower()}").input_value()
