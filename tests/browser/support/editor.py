"""Driving the scenario editor."""

import json

from playwright.sync_api import expect

from tests.browser.support.chromium import button


def open_editor(visitors, query, *device):
    """Open the editor with a query string, in a new browser context."""
    return go_to_editor(visitors.page(*device), query)


def go_to_editor(page, query):
    """Open the editor in a page, and wait until its draft has been checked."""
    page.goto(f"/editor/?{query}")
    expect(status_line(page)).to_have_text("Ready to play.")
    return page


def status_line(page):
    """Return the editor's status line."""
    return page.get_by_role("status")


def field(page, label):
    """Return the control with exactly this label."""
    return page.get_by_label(label, exact=True)


def write(page, label, text):
    """Fill in a field, and leave it."""
    field(page, label).fill(text)
    field(page, label).blur()


def fault_at(control):
    """Return the refusal that is shown under a field."""
    return control.locator("xpath=..").locator(".field-fault")


def download(page):
    """Press Download, and return the download."""
    with page.expect_download() as saving:
        button(page, "Download").click()
    return saving.value


def downloaded_scenario(page):
    """Download the draft, and return its JSON."""
    return json.loads(download(page).path().read_text("utf-8"))
