"""What the page says as a table fills up, and how it joins a message that comes in pieces."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, Visitors, button
from tests.support.client import Duel
from tests.support.damage import fill
from tests.support.server import Server

pytestmark = pytest.mark.slow


def test_the_gm_is_warned_and_everyone_is_told_when_the_table_is_full(browser, tmp_path):
    with Server(tmp_path, SEABOARD_LIMITS="on") as server, Visitors(browser, server) as visitors:
        duel = Duel(server)
        gm, ann = visitors.seated(duel.gm), visitors.seated(duel.ann, PHONE)
        fill(duel.gm, 0.76)
        duel.bob.do("say", text="Ahoy")

        expect(gm.get_by_text("has used most of its storage")).to_be_visible()
        expect(ann.get_by_text("has used most of its storage")).to_have_count(0)
        button(gm, "Dismiss").click()
        expect(gm.get_by_text("has used most of its storage")).to_have_count(0)

        fill(duel.gm, 0.96)
        duel.bob.answer()
        for page in (gm, ann):
            expect(page.get_by_text("storage is full, so play has stopped").first).to_be_visible()
        expect(button(gm, "Reopen")).to_have_count(0)


def test_pieces_are_held_until_the_last_and_keep_their_nulls(visitors):
    page = visitors.page()
    page.goto("/")

    frames = page.evaluate("""async () => {
        const { Pieces } = await import("/static/js/table/connection/pieces.js");
        const pieces = new Pieces();
        return [
            { type: "update", rev: 2, view: {}, log: [1], more: true },
            { type: "pong" },
            { type: "update", rev: 2, view: { ships: { a: null } }, log: [], more: true },
            { type: "update", rev: 2, view: { ships: { b: 1 }, turn: 3 }, log: [2] },
            { type: "update", rev: 3, view: {}, log: [3] },
        ].map((piece) => pieces.add(piece)).map((it) => it && [it.type, it.view, it.log]);
    }""")

    assert frames == [
        None,
        ["pong", None, None],
        None,
        ["update", {"ships": {"a": None, "b": 1}, "turn": 3}, [1, 2]],
        ["update", {}, [3]],
    ]
