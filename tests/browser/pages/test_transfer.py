"""Exporting from the table, importing on the page, and checking the dice on the report."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button, log, violations
from tests.support.transfer import play_until


def export_from(page, holds):
    page.get_by_role("button", name="settings").click()
    page.get_by_text("Export", exact=True).click()
    expect(page.get_by_text(holds)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the table").click()
    return download.value.path()


def choose_file(page, file):
    page.goto("/import/")
    page.get_by_label("Choose a file").set_input_files(file)


@pytest.mark.slow
def test_a_gm_moves_a_table_ends_it_and_checks_its_dice(visitors, duel):
    page = visitors.seated(duel.gm)
    choose_file(page, export_from(page, "Your file holds the whole table"))
    expect(button(page, "Copy link for Ann")).to_be_visible()
    assert violations(page) == []
    with page.expect_popup() as opened:
        button(page, "This is me: Gwen").click()
    expect(log(opened.value)).to_contain_text("The table is imported")

    play_until(3, duel.gm, duel.ann, duel.bob)
    duel.gm.do("end_scene")
    page.goto(f"/t/{duel.gm.table}/report")
    page.get_by_label("A hash that you noted").fill(duel.gm.view["dice_hash"])
    button(page, "Check the dice").click()
    expect(page.locator(".verdict")).to_contain_text("true")
    expect(page.locator("#dice")).to_contain_text("is that of key 1 of scene 1")


@pytest.mark.slow
def test_a_player_reads_their_record_and_replays_it(visitors, duel):
    duel.ann.do("say", text="<b>Wear ship</b>", to="side")
    duel.ann.answer(plots={"shannon": "L1R1"})
    duel.bob.answer()
    page = visitors.seated(duel.ann)

    choose_file(page, export_from(page, "only what you can see here"))

    expect(page.locator(".record")).to_contain_text("<b>Wear ship</b>")
    with page.expect_popup() as opened:
        button(page, "Replay scene 1").click()
    button(opened.value, "On a turn").click()
    expect(log(opened.value)).to_contain_text("Shannon sails L1R1.")


def test_a_record_cannot_put_its_own_markup_in_the_replay(visitors, duel, tmp_path):
    page = visitors.seated(duel.ann)
    record = json.loads(export_from(page, "only what you can see here").read_text("utf-8"))
    link = {"tag": "a", "name": "a", "classes": "", "props": {"href": "/"}, "children": ["Mine"]}
    record["scenes"][0]["turns"][0]["patch"]["scenario"]["title"] = link
    (tmp_path / "record.json").write_text(json.dumps(record), "utf-8")

    choose_file(page, tmp_path / "record.json")
    with page.expect_popup() as opened:
        button(page, "Replay scene 1").click()

    expect(opened.value.locator(".scrubber")).to_be_visible()
    assert opened.value.locator("h1 *").count() == 0
