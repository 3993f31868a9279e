"""Driving the real page in Chromium."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LOST_SERVER = r"^WebSocket connection to |^net::ERR_"
"""What a page reports while its server is down."""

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
    """Run Chromium, which can reach nothing but this machine."""
    path = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


class Visitors:
    """Gives each visitor a browser context of their own, and watches every tab in it.

    Leaving its `with` block fails on any script error or failed request, except those that the
    test has said it `provokes`.
    """

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors, self.contexts, self._provoked = [], [], []

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        found = [each for each in self.errors if not self._is_provoked(each)]
        for context in self.contexts:
            context.close()
        assert error or not found, "\n".join(found)

    def provokes(self, *patterns):
        """Allow the errors that match, such as `^409 .*/join/` or `LOST_SERVER`."""
        self._provoked.extend(patterns)

    def _is_provoked(self, error):
        return any(re.search(pattern, error) for pattern in self._provoked)

    def _watch(self, context):
        context.on("weberror", lambda thrown: self.errors.append(f"Uncaught {thrown.error.stack}"))
        context.on("console", self._on_console)
        context.on("response", self._on_response)
        context.on("requestfailed", self._on_failure)

    def _on_console(self, line):
        # A failed request is recorded by the two handlers below, which know its address.
        if line.type == "error" and not line.text.startswith("Failed to load resource"):
            self.errors.append(line.text)

    def _on_response(self, response):
        if response.status >= 400:
            self.errors.append(f"{response.status} {response.url}")

    def _on_failure(self, request):
        # The browser itself abandons a request when its page is left, or it becomes a download.
        if request.failure != "net::ERR_ABORTED":
            self.errors.append(f"{request.failure} {request.url}")

    def page(self, device=DESKTOP, **options):
        """Open a blank page in a new browser context."""
        options = {"base_url": self.server.url, "reduced_motion": "reduce", **device, **options}
        context = self.browser.new_context(**options)
        context.set_default_timeout(15_000)
        self.contexts.append(context)
        self._watch(context)
        return context.new_page()

    def seated(self, seat, device=DESKTOP, **options):
        """Open a page for a seat that was made through the API, by way of its private link."""
        page = self.page(device, **options)
        page.goto(f"/seat/{seat.token}")
        button(page, "Take my seat").click()
        expect(prompt(page)).to_be_visible()
        return page

    def invited(self, url, name, device=DESKTOP):
        """Open a page that joins a table by an invite."""
        page = self.page(device)
        page.goto(url)
        page.get_by_label("Your name").fill(name)
        page.locator("form .main").click()
        expect(prompt(page)).to_be_visible()
        return page


def button(page, name):
    """Return the button with exactly this name."""
    return page.get_by_role("button", name=name, exact=True)


def prompt(page):
    """Return the prompt bar's text."""
    return page.locator(".prompt p:first-child")


def log(page):
    """Return the table's log."""
    return page.locator(".log")


def at_step(page, step):
    """Wait until the page shows a step."""
    expect(page.locator(".play")).to_have_attribute("data-step", step)


def fill_in_a_table(page, scenario, name, mode):
    """Fill in the home page's form for a new table."""
    page.goto("/")
    page.get_by_role("button", name=scenario).click()
    page.get_by_label("Your name").fill(name)
    page.get_by_label(mode).check()


def open_table(page, scenario, name, mode):
    """Open a new table from the home page."""
    fill_in_a_table(page, scenario, name, mode)
    button(page, "Open the table").click()


def on_the_chart(page, across, down):
    """Return the pixel at these shares of the chart's width and height."""
    box = page.locator(".chart .sea").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def tap_chart(page, across, down):
    """Click at these shares of the chart's width and height."""
    page.mouse.click(*on_the_chart(page, across, down))


def drag_through(page, first, *pixels):
    """Drag the mouse from one pixel through the others."""
    page.mouse.move(*first)
    page.mouse.down()
    for pixel in pixels:
        page.mouse.move(*pixel, steps=2)
    page.mouse.up()


def draw_on_chart(page, *shares):
    """Drag through points that are given as shares of the chart's size."""
    drag_through(page, *(on_the_chart(page, *each) for each in shares))


def violations(page):
    """Return each WCAG rule that axe finds broken, with the element that breaks it."""
    found = Axe().run(page, options=_WCAG).response["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def link_for(page, title):
    """Return the link with this title from the open dialog of invites."""
    button(page.get_by_role("region", name=title, exact=True), "Show").click()
    return page.get_by_label(f"Link for {title.lower()}").input_value()
