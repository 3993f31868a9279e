"""Driving the scenario editor."""

import json

from playwright.sync_api import expect

from tests.browser.support.chromium import button


def editor(visitors, query, *device):
    return opened(visitors.page(*device), query)


def opened(page, query):
    page.goto(f"/editor/?{query}")
    expect(verdict(page)).to_have_text("Ready to play.")
    return page


def verdict(page):
    return page.get_by_role("status")


def field(page, label):
    return page.get_by_label(label, exact=True)


def write(page, label, text):
    field(page, label).fill(text)
    field(page, label).blur()


def fault_at(control):
    """Return the refusal that is shown under a field."""
    return control.locator("xpath=..").locator(".field-fault")


def download(page):
    with page.expect_download() as saving:
        button(page, "Download").click()
    return saving.value


def file_of(page):
    return json.loads(download(page).path().read_text("utf-8"))
