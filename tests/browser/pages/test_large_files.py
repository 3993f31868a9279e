"""A browser that sends too large a file reads why it was refused."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button
from tests.browser.support.editor import field, open_editor, status_line

POST_210_MB = """async () => {
  const body = new Blob([new Uint8Array(210 * 2 ** 20)]);
  return (await (await fetch("/api/import", { method: "POST", body })).json()).error;
}"""


@pytest.mark.slow
def test_a_refusal_that_comes_before_the_upload_ends_is_read(visitors):
    visitors.provokes("^413 ")
    page = visitors.page()
    page.goto("/import/")

    assert "the limit for a table is 200 MB" in page.evaluate(POST_210_MB)


@pytest.mark.slow
def test_a_picture_just_past_the_limit_is_refused(visitors, tmp_path):
    with (tmp_path / "chart.png").open("wb") as file:
        file.truncate(30 * 2**20 + 1)
    page = open_editor(visitors, "new=skirmish")

    button(page, "Trace").click()
    field(page, "Open a picture").set_input_files(tmp_path / "chart.png")

    expect(status_line(page)).to_contain_text("the limit is 30 MB")
